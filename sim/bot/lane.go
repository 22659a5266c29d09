package bot

import "github.com/kommandant/kommandant/sim"

// lane returns where a charge on a target ends, if one gets there. It goes
// straight at the target, or else skims what is in the way.
func (w *walker) lane(target *body, budget float64) (vec, bool) {
	me := w.me
	contact := me.r + target.r
	way := ray{from: me.at}
	way.dir, _ = me.at.toward(target.at)
	var first obstacle
	for _, side := range [...]float64{0, 1, -1} {
		if side != 0 {
			way.dir, _ = w.past(me.at, first, side)
		}
		way.length = budget
		least, reaches := way.enters(target.at, contact+me.reach-0.01)
		if !reaches {
			if side == 0 {
				break
			}
			continue
		}
		// Close enough for every weapon and far enough for the boost, if that can be had.
		closest, _ := way.enters(target.at, contact+0.006)
		all, _ := way.enters(target.at, contact+me.shortestIn(w.state)-0.002)
		way.length = max(least, all, min(closest, runUp+margin), 0.01)
		w.afford(&way, budget-2*margin)
		free, o := w.firstInWay(&way)
		hit := o.exists() && (free-2*margin <= least || !w.shorten(&way, free))
		if !hit && way.length >= least && w.onTable(way.end()) {
			return way.end(), true
		}
		if side == 0 {
			first = o
			if !hit {
				break
			}
		}
	}
	return vec{}, false
}

// runUp is how far a charge must go for its boost.
const runUp = 3

// shortestIn returns how near b must be to use all its melee weapons.
func (b *body) shortestIn(s *sim.State) float64 {
	if s.Rules.CommandGroups && b.Traits.Has(sim.Officer) {
		return 0.009
	}
	return b.shortest
}
