package bot

import (
	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/sim"
)

// obstacle is a circle that a model's centre must stay out of, or a piece of
// terrain. The zero obstacle is none.
type obstacle struct {
	disc
	piece *piece
}

func (o obstacle) exists() bool { return o.r > 0 }

// covers reports whether no part of a goal is free of o.
func (o obstacle) covers(g goal) bool {
	return o.piece == nil && o.r > g.within && g.at.within(o.at, o.r-g.within)
}

// firstInWay returns the first thing that the model cannot pass, or would stop on,
// and how far it gets before that.
func (w *walker) firstInWay(way *ray) (free float64, first obstacle) {
	end, wide := way.end(), w.me.r+margin
	free, first.disc = w.firstBase(w.me, way, end)
	if w.byFlag(end, w.flagRadius+wide+margin) {
		free, first = w.meetFlags(way, free, first)
	}
	for _, p := range w.solid {
		if way.nears(p.at, p.r+wide) && (p.Kind == sim.Obstruction || w.charging && !w.me.Traits.Has(sim.Pathfinder) || w.on(p, end)) {
			free, first = w.meet(way, p, free, first)
		}
	}
	if w.wary || w.skirting {
		return w.shun(way, free, first)
	}
	return free, first
}

// The functions below return an obstacle and how far off it is, if it comes before
// the first so far.

func (w *walker) meetFlags(way *ray, free float64, first obstacle) (float64, obstacle) {
	for owner := range w.state.Flags.All() {
		if flag := (disc{w.flags[owner], w.flagRadius + w.me.r + margin}); way.end().within(flag.at, flag.r) {
			if d, _ := way.enters(flag.at, flag.r); d < free {
				free, first = d, obstacle{disc: flag}
			}
		}
	}
	return free, first
}

func (w *walker) meet(way *ray, p *piece, free float64, first obstacle) (float64, obstacle) {
	if from, _, crosses := w.through(way, p); crosses && from < free {
		return from, obstacle{disc{p.at, p.r + w.me.r + margin}, p}
	}
	return free, first
}

// shun adds what the model could pass, and would rather not.
func (w *walker) shun(way *ray, free float64, first obstacle) (float64, obstacle) {
	me := w.me
	if w.wary {
		for foe := range w.along(way, me.r+margin+usualReach, w.enemies) {
			reach := disc{foe.at, me.r + margin + foe.r + foe.reach}
			if d, enters := way.enters(reach.at, reach.r); enters && d < free && !me.at.within(reach.at, reach.r) {
				free, first = d, obstacle{disc: reach}
			}
		}
	}
	for i := 0; w.skirting && i < len(w.mires); i++ {
		if p := w.mires[i]; !w.on(p, way.from) {
			free, first = w.meet(way, p, free, first)
		}
	}
	return free, first
}

// on reports whether the model would be on a piece at a place.
func (w *walker) on(p *piece, at vec) bool { return p.within(at, w.me.r+margin/2) }

// through returns from where to where on a way the model is on a piece. It is a
// little wide, as a graze's length changes fast with the line.
func (w *walker) through(way *ray, p *piece) (from, to float64, crosses bool) {
	return p.through(way, w.me.r+margin/2)
}

// afford cuts a way down to a budget, and returns what it costs.
func (w *walker) afford(way *ray, budget float64) float64 {
	if way.length > budget {
		way.length = budget
	}
	for _, p := range w.mires {
		if way.nears(p.at, p.r+w.me.r+margin) {
			return w.affordRough(way, budget)
		}
	}
	return way.length
}

func (w *walker) affordRough(way *ray, budget float64) float64 {
	var room [4]geometry.Stretch
	rough := room[:0]
	for _, p := range w.mires {
		if from, to, crosses := w.through(way, p); crosses {
			rough = append(rough, geometry.Stretch{From: from, To: to})
		}
	}
	extra := 0.0
	for _, on := range geometry.Merge(rough) {
		if length := min(on.To-on.From, way.length-on.From, mul(budget-extra-on.From, 0.5)); length > 0 {
			extra, w.slowed = extra+length, true
			way.length = min(way.length, budget-extra)
		}
	}
	return way.length + extra
}
