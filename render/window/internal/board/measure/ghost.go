package measure

import (
	"strings"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/internal/canvas/palette"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/internal/tactics"
	"github.com/kommandant/kommandant/sim"
)

// Ghost is a position being tried for a model.
type Ghost struct {
	Model  sim.ModelID
	At     geometry.Point
	Facing geometry.Bearing
}

// Suppose returns a copy of s in which the ghosts' models have moved, so that any
// other measurement can be taken from there.
func Suppose(s *sim.State, ghosts []Ghost) *sim.State {
	if len(ghosts) == 0 {
		return s
	}
	supposed := s.Clone()
	for _, g := range ghosts {
		g.enter(supposed)
	}
	return supposed
}

// enter moves the ghost's model in a copy of the game, unless that is off the table.
func (g Ghost) enter(s *sim.State) {
	_ = s.Apply(sim.Event{Kind: sim.Moved, Seat: s.Model(g.Model).Seat, Model: g.Model, At: g.At, Facing: g.Facing})
}

// Sketch draws the ghost, and says what would hold there. Supposed is the
// [Suppose] of s with all the ghosts.
func (g Ghost) Sketch(s, supposed *sim.State) Sketch {
	m, ghost := s.Model(g.Model), supposed.Model(g.Model)
	var k Sketch
	at := canvas.At(g.At)
	r := m.Base.Radius.Inches()
	edge := chalk
	way, cost, far := wayThere(s, m, g.At)
	facts := []string{far}
	if !supposed.Fits(ghost, g.At) {
		edge, facts = alarm, []string{"it does not fit"}
	} else {
		facts = append(facts, standing(supposed, ghost)...)
	}
	facing := g.Facing.Degrees()
	k.draw(canvas.Line(way...).Edged(palette.Alpha(chalk, 0.6), 1.25).Dashed(3),
		canvas.Disc(at, r).Filled(palette.Alpha(palette.Seat(m.Seat), 0.55)).Edged(edge, 1.25).Dashed(2),
		canvas.Arc(at, r, facing-90, facing+90).Edged(edge, 2.5))
	k.label(at.Shift(0, -r-0.7), narrate.Inches(cost), edge)
	k.Says = narrate.Model(s, m) + " there: " + strings.Join(facts, " · ")
	return k
}

// wayThere returns the shortest way to a point and its cost, or the straight one
// if no run gets there.
func wayThere(s *sim.State, m *sim.Model, to geometry.Point) (way []canvas.Point, cost geometry.Length, words string) {
	path, cost, found := tactics.Shortest(s, m, to, s.MoveLimit(m, sim.Run))
	switch {
	case !found:
		path = []geometry.Point{to}
		cost = s.Cost(m, to)
		words = "beyond a run"
	case cost > s.MoveLimit(m, sim.Move):
		words = "a run away"
	default:
		words = "an advance away"
	}
	return append(canvas.Path(m.Base.Center), canvas.Path(path...)...), cost, words
}

// standing lists what matters about where m is.
func standing(s *sim.State, m *sim.Model) []string {
	var facts []string
	for _, zone := range s.Zones() {
		if zone.Holds(m.Base) {
			facts = append(facts, "in "+narrate.Zone(s, &zone))
		}
	}
	for flag := range s.StandingFlags() {
		if flag.Base.Within(m.Base, sim.Contact) {
			facts = append(facts, "touching "+narrate.Flag(s, flag))
		}
	}
	if m.Profile.Type == sim.Caster && s.Rules.InKillbox(m.Base, s.Round) {
		facts = append(facts, "in the killbox")
	}
	if s.InMelee(m) {
		facts = append(facts, "in melee")
	}
	return append(facts, Exposure(s, m).Says)
}
