package board

import (
	"math"
	"time"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

const (
	// fightRange is how near an enemy a model is counted as in the fight.
	fightRange = 12 * geometry.Inch
	// fightBorder is the room left round the fight, in inches.
	fightBorder = 2.5
	// The fight is framed only if that is this much closer than the whole table, and
	// never closer than the second.
	leastFraming, mostFraming = 1.15, 3
	// glideTime is how long the view takes to cover most of the way to what it follows.
	glideTime = 90 * time.Millisecond
)

// fight returns the box round the zones, a seat's caster and all the models that are near an enemy.
// It reports false if none is near an enemy yet.
func fight(s *sim.State, seat sim.Seat) (box geometry.Box, begun bool) {
	box = geometry.BoxOf(s.Rules.Center(), s.Rules.Center())
	take := func(c geometry.Circle) {
		box.Min = geometry.Point{X: min(box.Min.X, c.Center.X-c.Radius), Y: min(box.Min.Y, c.Center.Y-c.Radius)}
		box.Max = geometry.Point{X: max(box.Max.X, c.Center.X+c.Radius), Y: max(box.Max.Y, c.Center.Y+c.Radius)}
	}
	for _, zone := range s.Zones() {
		take(zone.Shape.Bounds())
	}
	for m := range s.Standing() {
		fights := s.SeatsWithin(m.Base, fightRange)&s.Enemies(m.Seat) != 0
		if fights || m.Seat == seat && m.Profile.Type == sim.Caster {
			take(m.Base)
		}
		begun = begun || fights
	}
	return box, begun
}

// Frame closes in on the fight and on a seat's caster, or shows the whole table while
// those are spread over most of it. It leaves alone a view that the user has set.
func (c *Camera) Frame(s *sim.State, seat sim.Seat) {
	if c.steered {
		return
	}
	box, begun := fight(s, seat)
	c.show(box)
	if !begun || c.zoom < leastFraming {
		c.zoom = 1
	}
}

// Toggle shows the whole table if it is not shown. Otherwise it closes in on the fight, and
// lets [Camera.Frame] keep it in view from then on.
func (c *Camera) Toggle(s *sim.State, seat sim.Seat) {
	c.steered = c.Zoomed()
	if c.Zoomed() {
		c.zoom = 1
		return
	}
	box, _ := fight(s, seat)
	c.show(box)
	c.zoom = max(c.zoom, zoomStep)
}

func (c *Camera) show(box geometry.Box) {
	low, high := canvas.At(box.Min), canvas.At(box.Max)
	size := high.Add(low.Times(-1)).Turned(c.turn)
	scale := min(c.Area.W/(math.Abs(size.X)+2*fightBorder), c.Area.H/(math.Abs(size.Y)+2*fightBorder))
	c.center = low.Add(high).Times(0.5)
	c.zoom = max(1, min(mostFraming, scale/c.whole().Scale()))
	c.goal = nil
}

// inView reports whether a point is clear of the edges of the view.
func (c *Camera) inView(p geometry.Point) bool {
	const clearance = 30
	return !c.Zoomed() || c.Area.Inset(clearance).Contains(c.At(p))
}

// Reveal brings a point into view at once, if it is not.
func (c *Camera) Reveal(p geometry.Point) {
	if !c.inView(p) {
		c.center, c.goal = canvas.At(p), nil
	}
}

// Follow glides to the middle of some points, unless all are in view.
func (c *Camera) Follow(points ...geometry.Point) {
	var middle canvas.Point
	seen := true
	for _, p := range points {
		middle = middle.Add(canvas.At(p).Times(1 / float64(len(points))))
		seen = seen && c.inView(p)
	}
	if !seen && c.grabbed == nil && !c.fingers.handling() {
		c.goal = &middle
	}
}

// FollowAction is [Camera.Follow] for the models that an action names.
func (c *Camera) FollowAction(s *sim.State, a *sim.Action) {
	var points []geometry.Point
	for _, id := range [...]sim.ModelID{a.Model, a.Target} {
		if m := s.Model(id); m != nil && m.Status != sim.Waiting {
			points = append(points, m.Base.Center)
		}
	}
	c.Follow(points...)
}

// glide moves the view some of the way to its goal.
func (c *Camera) glide(f *ui.Frame) {
	elapsed := min(f.Now.Sub(c.glidedAt), glideTime/2)
	c.glidedAt = f.Now
	if c.goal == nil {
		return
	}
	f.Wake()
	goal, share := c.onTable(*c.goal), float64(elapsed)/float64(glideTime)
	c.center = c.center.Times(1 - share).Add(goal.Times(share))
	if c.center.Distance(goal)*c.Scale() < 1 {
		c.center, c.goal = goal, nil
	}
}

// TurnToward turns the view by quarters, so that a corner of the table is at the bottom left.
// The corner at the origin is there when the view is not turned.
func (c *Camera) TurnToward(corner geometry.Point) {
	fromMiddle := canvas.At(corner).Shift(-c.side/2, -c.side/2)
	for quarter := range 4 {
		turn := 90 * float64(quarter)
		if at := fromMiddle.Turned(turn); at.X < 0 && at.Y < 0 {
			c.turn = turn
		}
	}
}

// Direction returns the step on the table that goes so far right and up on the screen.
func (c *Camera) Direction(right, up geometry.Length) geometry.Point {
	return Snap(canvas.At(geometry.Point{X: right, Y: up}).Turned(-c.turn))
}
