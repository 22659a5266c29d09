package chain

import (
	"slices"

	"github.com/kommandant/kommandant/geometry"
)

const (
	// EscortRange is how near a unit must be for its commander to jump or follow.
	EscortRange = 3 * geometry.Inch

	shiftStep      = geometry.Inch / 10
	farthestShift  = 12 * geometry.Inch
	shiftPrecision = geometry.Grid / 4
	maxShifts      = 8 // for one move
)

// Shift is the least move that takes a command stand out of another's way.
type Shift struct {
	Stand    int
	To       geometry.Shape
	Distance geometry.Length
	// Stuck is set if there is no free place within 12 in.
	Stuck bool
}

// area is where a command stand may not be, as a test for each part of it.
type area []func(*geometry.Shape) bool

// meets reports whether s is on any part of the area. It moves that part to the front, since the
// next place to be tried is close by and likely to be on it too.
func (a area) meets(s *geometry.Shape) bool {
	for i, part := range a {
		if part(s) {
			a[0], a[i] = part, a[0]
			return true
		}
	}
	return false
}

// areaOfMove returns the ground that a move covers.
func areaOfMove(u *Stand, path []geometry.Point, end *geometry.Shape) area {
	way := area{func(s *geometry.Shape) bool { return overlap(end, s) }}
	// A command stand goes anywhere, so only the place where it stops counts.
	if u.Commands != Troops {
		return way
	}
	mover := interior(&u.Shape)
	for _, to := range path {
		start := mover
		leg := geometry.Segment{From: mover.Center(), To: to}
		way = append(way, func(s *geometry.Shape) bool { return sweeps(&start, leg, s) })
		mover = placed(&mover, to, mover.Facing())
	}
	return way
}

func (v *Verdict) clearWay(stands []Stand, m Move) {
	way := areaOfMove(&stands[m.Stand], m.Path, &v.End)
	stands = slices.Clone(stands)
	stands[m.Stand].Shape = v.End
	for i := range stands {
		if c := &stands[i]; i != m.Stand && c.Commands != Troops && way.meets(&c.Shape) {
			if len(v.Shifts) == maxShifts {
				v.fault("more command stands are in the way than the %d that can be ruled on at once", maxShifts)
				return
			}
			shift := shiftOff(way, stands, i)
			c.Shape = shift.To
			v.Shifts = append(v.Shifts, shift)
		}
	}
}

// sweeps reports whether a mover runs into s on one leg.
func sweeps(mover *geometry.Shape, leg geometry.Segment, s *geometry.Shape) bool {
	if !leg.Within(s.Center(), mover.Bounds().Radius+s.Bounds().Radius) {
		return false
	}
	by := leg.To.Sub(leg.From)
	// As the mover sees it, s comes the other way.
	back := func(p geometry.Point) geometry.Segment { return geometry.Segment{From: p, To: p.Sub(by)} }
	switch {
	case mover.Round():
		return s.Blocks(leg, mover.Bounds().Radius)
	case s.Round():
		return mover.Blocks(back(s.Center()), s.Bounds().Radius)
	}
	for i, corner := range mover.Corners() {
		if s.Blocks(geometry.Segment{From: corner, To: corner.Add(by)}, 0) || mover.Blocks(back(s.Corners()[i]), 0) {
			return true
		}
	}
	return mover.WithinShape(s, 0)
}

// shiftOff finds the nearest place for a commander that is off a mover's way and free of
// other stands. It tries ever wider rings, a degree at a time. Where a ring has a free
// place, it bisects back towards the ring before.
func shiftOff(way area, stands []Stand, commander int) Shift {
	from := stands[commander].Shape
	best := Shift{Stand: commander, To: from, Stuck: true}
	taken := slices.Clone(way)
	for i := range stands {
		if o := &stands[i].Shape; i != commander && o.Bounds().Within(from.Bounds(), farthestShift+shiftStep) {
			taken = append(taken, func(s *geometry.Shape) bool { return overlap(s, o) })
		}
	}
	var to geometry.Shape
	inside := innerCircle(&from)
	try := func(b geometry.Bearing, d geometry.Length) bool {
		// The inner circle is much quicker to test, and most places already fail on that.
		inside.Center = from.Center().Step(b, d)
		to = geometry.Disc(inside)
		if taken[0](&to) {
			return false
		}
		to = placed(&from, inside.Center, from.Facing())
		if taken.meets(&to) {
			return false
		}
		d = from.Center().Distance(to.Center())
		if best.Stuck || d < best.Distance {
			best = Shift{Stand: commander, To: to, Distance: d}
		}
		return true
	}
	for ring := shiftStep; ring <= farthestShift && best.Stuck; ring += shiftStep {
		for degrees := range 360 {
			b := geometry.Degrees(float64(degrees))
			if !try(b, ring) {
				continue
			}
			for blocked, free := ring-shiftStep, ring; free-blocked > shiftPrecision; {
				if mid := (blocked + free) / 2; try(b, mid) {
					free = mid
				} else {
					blocked = mid
				}
			}
		}
	}
	return best
}

// Jump is a commander's choice of stands to go to.
type Jump struct {
	Commander int
	To        []int
}

// Jumps returns where commanders may jump when a unit is destroyed: each of its
// division and corps commanders within 3 in, to any survivor of that formation.
func Jumps(stands []Stand, destroyed int) []Jump {
	var jumps []Jump
	for i := range stands {
		c := &stands[i]
		if !c.canEscort(&stands[destroyed]) {
			continue
		}
		jump := Jump{Commander: i}
		for j := range stands {
			if j != i && j != destroyed && c.leads(&stands[j]) {
				jump.To = append(jump.To, j)
			}
		}
		jumps = append(jumps, jump)
	}
	return jumps
}

// Followers returns the commanders who may go with a unit that routs or retreats
// from melee, or stay: those of its division, within 3 in.
func Followers(stands []Stand, fleeing int) []int {
	var followers []int
	for i := range stands {
		if c := &stands[i]; c.Commands == Division && c.canEscort(&stands[fleeing]) {
			followers = append(followers, i)
		}
	}
	return followers
}

// leads reports whether c is a division or corps commander with u in its formation.
func (c *Stand) leads(u *Stand) bool {
	return c.Commands == Division && u.inDivisionOf(c) || c.Commands == Corps && u.Side == c.Side && u.Corps == c.Corps
}

func (c *Stand) canEscort(u *Stand) bool {
	return u.Commands == Troops && c.leads(u) && c.Shape.WithinShape(&u.Shape, EscortRange)
}
