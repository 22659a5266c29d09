package view

import "github.com/kommandant/kommandant/sim"

// RunUp is [sim.ChargeRunUp] in inches.
var RunUp = Inches(sim.ChargeRunUp)

// Lane returns where a charge on a target ends, if one gets there. It goes straight at the
// target or, if something is in the way, skims that on one side or the other.
func (w *Walker) Lane(target *Model, budget float64) (Vec, bool) {
	me := w.Me
	way := Ray{From: me.At}
	way.Dir, _ = me.At.Toward(target.At)
	longest, shortest := w.MeleeRanges(me, target)
	end, blocker, ok := w.laneAlong(way, target, budget, longest, shortest)
	if ok || !blocker.Exists() {
		return end, ok
	}
	for _, side := range [...]float64{Left, Right} {
		way.Dir, _ = w.past(me.At, blocker, side)
		if end, _, ok := w.laneAlong(way, target, budget, longest, shortest); ok {
			return end, true
		}
	}
	return Vec{}, false
}

// StraightLane returns where a move at a target's centre ends, if it gets to touch it.
func (w *Walker) StraightLane(target *Model, budget float64) (Vec, bool) {
	way := Ray{From: w.Me.At}
	way.Dir, _ = way.From.Toward(target.At)
	const near = 0.3 // inside any melee range
	end, _, ok := w.laneAlong(way, target, budget, near, near)
	return end, ok
}

// laneAlong returns where a charge in one direction ends, or else what blocks it, if anything.
// It must get within the longest range. It goes on to the shortest, and far enough for the
// boost, if it can.
func (w *Walker) laneAlong(way Ray, target *Model, budget, longest, shortest float64) (Vec, Obstacle, bool) {
	contact := w.Me.R + target.R
	way.Length = budget
	least, reaches := way.Enters(target.At, contact+longest-Margin/2)
	if !reaches {
		return Vec{}, Obstacle{}, false
	}
	touching, _ := way.Enters(target.At, contact+2*Margin)
	everyWeapon, _ := way.Enters(target.At, contact+shortest-Margin/2)
	way.Length = max(least, everyWeapon, min(touching, RunUp+Margin), 3*Margin)
	w.Afford(&way, budget-2*Margin)
	free, blocker := w.FirstInWay(&way)
	if blocker.Exists() && (free-2*Margin <= least || !w.shorten(&way, free)) {
		return Vec{}, blocker, false
	}
	return way.End(), Obstacle{}, way.Length >= least && w.OnTable(way.End())
}

// MeleeRanges returns how near m must be to a target to use any melee weapon, and all of them.
func (t *Table) MeleeRanges(m, target *Model) (longest, shortest float64) {
	if t.State.MustTouch(m.Model, target.Model) {
		touch := Inches(sim.Contact) - Hair
		return touch, touch
	}
	return m.Reach, m.shortestReach
}
