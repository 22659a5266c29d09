package measure

import (
	"cmp"
	"math"
	"slices"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/internal/canvas/palette"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/sim"
)

// Distances measures from a model, as it is dragged, to the nearest enemies, and
// to the zone and any flag that it is near. Its labels are placed for a view of so many points
// to the inch, which is turned clockwise by so many degrees.
func Distances(s *sim.State, m *sim.Model, scale, turn float64) Sketch {
	const enemiesShown, enemyRange, objectiveRange = 3, 16 * geometry.Inch, 6 * geometry.Inch
	var k Sketch
	room := labelRoom{state: s, held: m, scale: scale, turn: turn}
	measure := func(to geometry.Circle, within geometry.Length) {
		if !m.Base.Within(to, within) || m.Base.Within(to, sim.Contact) {
			return
		}
		way := m.Base.Span(to)
		k.draw(canvas.Line(canvas.At(way.From), canvas.At(way.To)).Edged(palette.Alpha(aqua, 0.8), 1.25))
		onLine := canvas.At(way.At(0.7))
		if at, found := room.take(onLine, way.From.BearingTo(way.To).Degrees()+90); found {
			k.draw(canvas.Line(onLine, at).Edged(palette.Alpha(aqua, 0.5), 1))
			k.label(at, narrate.Inches(m.Base.Gap(to)), aqua)
		}
	}
	var enemies []*sim.Model
	for o := range s.Standing() {
		if s.Opposes(m.Seat, o.Seat) {
			enemies = append(enemies, o)
		}
	}
	slices.SortFunc(enemies, func(a, b *sim.Model) int { return cmp.Compare(m.Base.Gap(a.Base), m.Base.Gap(b.Base)) })
	var groups []sim.ModelID // one trooper stands for a unit
	for _, o := range enemies {
		if len(groups) < enemiesShown && !slices.Contains(groups, o.Group) {
			groups = append(groups, o.Group)
			measure(o.Base, enemyRange)
		}
	}
	for _, zone := range s.Zones() {
		measure(edgeOf(&zone, m.Base.Center), objectiveRange)
	}
	for flag := range s.StandingFlags() {
		measure(flag.Base, s.Rules.FlagContestRange+geometry.Inch)
	}
	return k
}

// Half the size of a distance's label, in points.
const labelHalfWidth, labelHalfHeight = 26, 9

// labelRoom finds places for the labels round a model that is being dragged.
type labelRoom struct {
	state *sim.State
	held  *sim.Model
	scale float64
	turn  float64
	taken []canvas.Point
}

// take returns a place near a point, to one side or the other along a bearing, where a label
// hides the fewest models. It never hides the held model or an earlier label.
func (r *labelRoom) take(near canvas.Point, across float64) (best canvas.Point, found bool) {
	const steps, step = 6, 12 // points
	fewest := math.MaxInt
	for i := range 2*steps + 1 {
		side := float64(1 - 2*(i%2))
		at := near.Step(across, side*float64((i+1)/2)*step/r.scale)
		onLabel := func(other canvas.Point) bool { return r.overlaps(at, other, labelHalfWidth, labelHalfHeight) }
		if r.hides(at, r.held) || slices.ContainsFunc(r.taken, onLabel) {
			continue
		}
		hidden := 0
		for m := range r.state.Standing() {
			if r.hides(at, m) {
				hidden++
			}
		}
		if hidden < fewest {
			best, fewest, found = at, hidden, true
		}
	}
	if found {
		r.taken = append(r.taken, best)
	}
	return best, found
}

func (r *labelRoom) hides(label canvas.Point, m *sim.Model) bool {
	radius := m.Base.Radius.Inches() * r.scale
	return r.overlaps(label, canvas.At(m.Base.Center), radius, radius)
}

// overlaps reports whether a label lies on a box, whose halves are in points.
func (r *labelRoom) overlaps(label, center canvas.Point, halfWidth, halfHeight float64) bool {
	d := center.Add(label.Times(-1)).Turned(r.turn).Times(r.scale)
	return math.Abs(d.X) < labelHalfWidth+halfWidth && math.Abs(d.Y) < labelHalfHeight+halfHeight
}
