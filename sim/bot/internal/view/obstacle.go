package view

import (
	"github.com/kommandant/kommandant/geometry"
)

// Obstacle is a circle that a model's centre must stay out of, or a piece of
// terrain. The zero obstacle is none.
type Obstacle struct {
	Disc
	piece *piece
}

// Exists reports whether o is any obstacle.
func (o Obstacle) Exists() bool { return o.R > 0 }

// covers reports whether no part of a goal is free of o.
func (o Obstacle) covers(g Goal) bool {
	return o.piece == nil && o.R > g.Within && g.At.Within(o.At, o.R-g.Within)
}

// FirstInWay returns the first thing that the model cannot pass, or would stop on,
// and how far it gets before that.
func (w *Walker) FirstInWay(way *Ray) (free float64, first Obstacle) {
	end, wide := way.End(), w.Me.R+Margin
	free, first.Disc = w.firstBase(w.Me, way, end)
	if w.amongFlags(end, wide) {
		free, first = w.meetFlags(way, end, free, first)
	}
	stops := w.going.Stops
	if w.Charging {
		stops = w.going.StopsCharge
	}
	for i := range w.solid {
		p := &w.solid[i]
		if way.nears(p.At, p.R+wide) && (stops.Has(p.kind) || w.on(p, end)) {
			free, first = w.meet(way, p, free, first)
		}
	}
	if w.Wary || w.Skirting {
		return w.shun(way, free, first)
	}
	return free, first
}

// The functions below return an obstacle and how far off it is, if it comes before
// the first so far.

// meetFlags finds a flag on which the way would end. Flags can be crossed.
func (w *Walker) meetFlags(way *Ray, end Vec, free float64, first Obstacle) (float64, Obstacle) {
	for i := range w.Flags {
		flag := &w.Flags[i]
		keepOut := Disc{flag.At, flag.R + w.Me.R + Margin}
		if !end.Within(keepOut.At, keepOut.R) || !w.State.Stands(flag.ID) {
			continue
		}
		if d, _ := way.Enters(keepOut.At, keepOut.R); d < free {
			free, first = d, Obstacle{Disc: keepOut}
		}
	}
	return free, first
}

func (w *Walker) meet(way *Ray, p *piece, free float64, first Obstacle) (float64, Obstacle) {
	if from, _, crosses := w.through(way, p); crosses && from < free {
		return from, Obstacle{Disc{p.At, p.R + w.Me.R + Margin}, p}
	}
	return free, first
}

// shun adds what the model could pass, and would rather not.
func (w *Walker) shun(way *Ray, free float64, first Obstacle) (float64, Obstacle) {
	me := w.Me
	if w.Wary {
		for foe := range w.Along(way, me.R+Margin+UsualReach, w.Enemies) {
			reach := Disc{foe.At, me.R + Margin + foe.R + foe.Reach}
			if d, enters := way.Enters(reach.At, reach.R); enters && d < free && !me.At.Within(reach.At, reach.R) {
				free, first = d, Obstacle{Disc: reach}
			}
		}
	}
	for i := 0; w.Skirting && i < len(w.rough); i++ {
		if p := &w.rough[i]; w.going.Slows.Has(p.kind) && !w.on(p, way.From) {
			free, first = w.meet(way, p, free, first)
		}
	}
	return free, first
}

// on reports whether the model would be on a piece at a place.
func (w *Walker) on(p *piece, at Vec) bool { return p.within(at, w.Me.R+Margin/2) }

// through returns from where to where on a way the model is on a piece. It is a
// little wide, as a graze's length changes fast with the line.
func (w *Walker) through(way *Ray, p *piece) (from, to float64, crosses bool) {
	return p.through(way, w.Me.R+Margin/2)
}

// Afford cuts a way down to a budget, and returns what it costs.
func (w *Walker) Afford(way *Ray, budget float64) float64 {
	if way.Length > budget {
		way.Length = budget
	}
	for i := 0; w.going.Slows != 0 && i < len(w.rough); i++ {
		if p := &w.rough[i]; way.nears(p.At, p.R+w.Me.R+Margin) {
			return w.affordRough(way, budget)
		}
	}
	return way.Length
}

// affordRough is Afford where rough ground is near, each inch of which costs an extra one.
func (w *Walker) affordRough(way *Ray, budget float64) float64 {
	var room [4]geometry.Stretch
	rough := room[:0]
	for i := range w.rough {
		p := &w.rough[i]
		if from, to, crosses := w.through(way, p); crosses && w.going.Slows.Has(p.kind) {
			rough = append(rough, geometry.Stretch{From: from, To: to})
		}
	}
	extra := 0.0
	for _, on := range geometry.Merge(rough) {
		if length := min(on.To-on.From, way.Length-on.From, Mul(budget-extra-on.From, 0.5)); length > 0 {
			extra += length
			w.Slowed = true
			way.Length = min(way.Length, budget-extra)
		}
	}
	return way.Length + extra
}
