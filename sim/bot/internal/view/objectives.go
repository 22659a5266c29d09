package view

import (
	"math"

	"github.com/kommandant/kommandant/sim"
)

// ZoneID is a zone's place in [sim.State.Zones].
type ZoneID uint8

// Holding is what a place does for the scenario.
type Holding struct {
	Zones    sim.Set[ZoneID]
	Contests sim.Set[sim.FlagID] // the flags that it is near, standing or not
}

// Presence is who is at an objective.
type Presence struct {
	// Weight counts each seat's models in a zone. At a flag, where even one model is much
	// to clear, it counts the attacks that would destroy them.
	Weight [sim.SeatCount]int
	Seats  sim.Set[sim.Seat] // those with any weight
}

func (p *Presence) add(seat sim.Seat, weight int) {
	p.Weight[seat] += weight
	p.Seats = p.Seats.Without(seat)
	if p.Weight[seat] > 0 {
		p.Seats = p.Seats.With(seat)
	}
}

// Of returns the weight of some seats together.
func (p *Presence) Of(seats sim.Set[sim.Seat]) int {
	sum := 0
	for seat := range (seats & p.Seats).All() {
		sum += p.Weight[seat]
	}
	return sum
}

// Zone is a zone, and who is in it.
type Zone struct {
	*sim.Zone
	ID ZoneID
	Presence
	// Radius is half of its least width. For steering, a zone is all that lies this near
	// its spine: the centre of a circle, or the middle line of a rectangle.
	Radius float64
	area   piece
}

// Covers reports whether a base at p is in z.
func (z *Zone) Covers(p Vec, radius float64) bool { return z.area.within(p, radius) }

// Spine returns the point of z's spine that is nearest to p.
func (z *Zone) Spine(p Vec) Vec {
	a := &z.area
	if a.round {
		return a.At
	}
	along, half := a.front, a.half.Y-z.Radius
	if a.half.X > a.half.Y {
		along, half = Vec{a.front.Y, -a.front.X}, a.half.X-z.Radius
	}
	return a.At.Step(along, max(-half, min(half, a.At.To(p).Dot(along))))
}

// Flag is a flag, and who is near it.
type Flag struct {
	*sim.Flag
	Disc
	Presence
	Touching Presence // by models
}

// touchGap is the gap at which bots mean to stop by a flag: well inside base to base.
var touchGap = Mul(Inches(sim.Contact), 0.6)

// Touch returns the goal of touching f, for a base of some radius.
func (f *Flag) Touch(radius float64) Goal { return Goal{f.At, f.R + radius + touchGap} }

// Contest returns the goal of contesting f, a little inside the range that counts.
func (t *Table) Contest(f *Flag, radius float64) Goal {
	const inside = 0.2
	return Goal{f.At, f.R + radius + max(touchGap, t.ContestRange-inside)}
}

// layOut notes the scenario's zones and flags, with nobody at them.
func (t *Table) layOut() {
	zones, flags := t.State.Zones(), t.State.AllFlags()
	t.ContestRange = Inches(t.State.Rules.FlagContestRange)
	t.Zones = t.Zones[:0]
	for i := range zones {
		width, depth := zones[i].Shape.Size()
		t.Zones = append(t.Zones, Zone{Zone: &zones[i], ID: ZoneID(i), Radius: Inches(min(width, depth) / 2), area: pieceOf(&zones[i].Shape)})
	}
	t.Flags = t.Flags[:0]
	t.flagBounds = [2]Vec{{math.Inf(1), math.Inf(1)}, {math.Inf(-1), math.Inf(-1)}}
	for i := range flags {
		f := Flag{Flag: &flags[i], Disc: Disc{VecOf(flags[i].Base.Center), Inches(flags[i].Base.Radius)}}
		t.Flags = append(t.Flags, f)
		low, high := &t.flagBounds[0], &t.flagBounds[1]
		*low = Vec{min(low.X, f.At.X-f.R), min(low.Y, f.At.Y-f.R)}
		*high = Vec{max(high.X, f.At.X+f.R), max(high.Y, f.At.Y+f.R)}
	}
	t.InZones = [sim.SeatCount]int{}
}

// amongFlags reports whether p is within d of the box round all the flags.
func (t *Table) amongFlags(p Vec, d float64) bool {
	low, high := t.flagBounds[0], t.flagBounds[1]
	return p.X+d >= low.X && p.Y+d >= low.Y && p.X-d <= high.X && p.Y-d <= high.Y
}

// HoldingAt returns what a base at p holds.
func (t *Table) HoldingAt(p Vec, radius float64) (h Holding) {
	for i := range t.Zones {
		if t.Zones[i].Covers(p, radius) {
			h.Zones = h.Zones.With(ZoneID(i))
		}
	}
	reach := radius + t.ContestRange
	if !t.amongFlags(p, reach) {
		return h
	}
	for i := range t.Flags {
		if f := &t.Flags[i]; p.Within(f.At, f.R+reach) {
			h.Contests = h.Contests.With(f.ID)
		}
	}
	return h
}

// hold counts m in at the objectives where it now stands, and out at those where it stood.
func (t *Table) hold(m *Model) {
	var now Holding
	var touches sim.Set[sim.FlagID]
	if m.OnTable() {
		now = t.HoldingAt(m.At, m.R)
	}
	for id := range now.Contests.All() {
		if t.Flags[id].Base.Within(m.Base, sim.Contact) {
			touches = touches.With(id)
		}
	}
	if now == m.Holding && touches == m.Touches {
		return
	}
	t.count(m, -1)
	m.Holding = now
	m.Touches = touches
	t.count(m, +1)
	t.Version++
}

func (t *Table) count(m *Model, sign int) {
	if m.Zones != 0 {
		t.InZones[m.Seat] += sign
	}
	for id := range m.Zones.All() {
		t.Zones[id].add(m.Seat, sign)
	}
	for id := range m.Contests.All() {
		t.Flags[id].add(m.Seat, sign*m.AttacksToKill)
	}
	for id := range m.Touches.All() {
		t.Flags[id].Touching.add(m.Seat, sign)
	}
}
