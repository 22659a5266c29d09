package view

import "github.com/kommandant/kommandant/sim"

// Lane returns where a charge on a target ends, if one gets there. It goes
// straight at the target, or else skims what is in the way.
func (w *Walker) Lane(target *Model, budget float64) (Vec, bool) {
	me := w.Me
	contact := me.R + target.R
	way := Ray{From: me.At}
	way.Dir, _ = me.At.Toward(target.At)
	var first obstacle
	for _, side := range [...]float64{0, 1, -1} {
		if side != 0 {
			way.Dir, _ = w.past(me.At, first, side)
		}
		way.Length = budget
		least, reaches := way.Enters(target.At, contact+me.Reach-0.01)
		if !reaches {
			if side == 0 {
				break
			}
			continue
		}
		// Close enough for every weapon and far enough for the boost, if that can be had.
		closest, _ := way.Enters(target.At, contact+0.006)
		all, _ := way.Enters(target.At, contact+me.ShortestIn(w.State)-0.002)
		way.Length = max(least, all, min(closest, RunUp+Margin), 0.01)
		w.Afford(&way, budget-2*Margin)
		free, o := w.FirstInWay(&way)
		hit := o.Exists() && (free-2*Margin <= least || !w.shorten(&way, free))
		if !hit && way.Length >= least && w.OnTable(way.End()) {
			return way.End(), true
		}
		if side == 0 {
			first = o
			if !hit {
				break
			}
		}
	}
	return Vec{}, false
}

// RunUp is how far a charge must go for its boost.
const RunUp = 3

// ShortestIn returns how near b must be to use all its melee weapons.
func (b *Model) ShortestIn(s *sim.State) float64 {
	if s.Rules.CommandGroups && b.Traits.Has(sim.Officer) {
		return 0.009
	}
	return b.shortest
}
