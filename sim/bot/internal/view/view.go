package view

import (
	"math"

	"github.com/kommandant/kommandant/sim"
)

// InView reports whether me, at a place and turned the right way, would plainly
// see a target: centre to centre, or along either edge. The referee also finds
// slivers of sight, which cost far more to look for than they are worth.
func (f *Table) InView(me *Model, at Vec, target *Model) bool {
	axis := Ray{From: at}
	axis.Dir, axis.Length = at.Toward(target.At)
	for _, p := range f.screens {
		if axis.Passes(p.At, p.R+Margin) && screened(me, target, &axis, p) {
			return false
		}
	}
	const centre, left, right, edge, wide = 1, 2, 4, 0.99, 0.02
	open, spread := centre|left|right, (target.R-me.R)/axis.Length
	for o := range f.Along(&axis, max(me.R, target.R)+wide, sim.AllSeats) {
		ahead := axis.ahead(o.At)
		if o == me || o == target || o.R < target.R || ahead <= 0 || ahead > axis.Length || o.Conditions.Has(sim.KnockedDown) {
			continue
		}
		aside := axis.Aside(o.At)
		out := Mul(edge, me.R+Mul(spread, ahead))
		r := o.R + wide
		open &^= centre*OneIf(math.Abs(aside) < r) | left*OneIf(math.Abs(aside-out) < r) | right*OneIf(math.Abs(aside+out) < r)
	}
	return open != 0
}

// screened reports whether a piece spoils the line from centre to centre.
func screened(me, target *Model, axis *Ray, p *piece) bool {
	const forestDepth = 3
	line := Ray{axis.From.Step(axis.Dir, me.R), axis.Dir, axis.Length - me.R - target.R}
	switch from, to, crosses := p.through(&line, 0.01); {
	case !crosses:
		return false
	case p.Kind == sim.Obstruction || from > 0 && to < line.Length:
		return true
	default:
		return p.Kind == sim.Forest && to-from > forestDepth
	}
}

// Shelter returns roughly what a foe adds to its DEF against guns and spells.
func (f *Table) Shelter(foe *Model) int32 {
	if !foe.sheltered {
		f.findShelter(foe)
	}
	return foe.Shelter
}

func (f *Table) findShelter(foe *Model) {
	if foe.cover == Unknown {
		foe.cover = 0
		for i := range f.pieces {
			if p := &f.pieces[i]; p.At.Within(foe.At, p.R) && p.Shape.Contains(foe.Base) {
				foe.cover = max(foe.cover, shelterOf[p.Kind])
			}
		}
	}
	foe.sheltered, foe.Shelter = true, foe.cover
	for o := range f.Within(foe.At, foe.MeleeHorizon, sim.AllSeats.Without(foe.Seat)) {
		if foe.InMeleeWith(o, 0) {
			foe.Shelter += InMeleeDEF
			break
		}
	}
}

const (
	InMeleeDEF = 4
	// UsualReach is the longest melee range that bots look out for.
	UsualReach = 2
)

var shelterOf = [sim.Cloud + 1]int32{sim.Forest: 2, sim.Cloud: 2, sim.Hill: 2, sim.Rubble: 4, sim.Trench: 4}
