package bot

import (
	"math"

	"github.com/kommandant/kommandant/sim"
)

// inView reports whether me, at a place and turned the right way, would plainly
// see a target: centre to centre, or along either edge. The referee also finds
// slivers of sight, which cost far more to look for than they are worth.
func (f *field) inView(me *body, at vec, target *body) bool {
	axis := ray{from: at}
	axis.dir, axis.length = at.toward(target.at)
	for _, p := range f.screens {
		if axis.passes(p.at, p.r+margin) && screened(me, target, &axis, p) {
			return false
		}
	}
	const centre, left, right, edge, wide = 1, 2, 4, 0.99, 0.02
	open, spread := centre|left|right, (target.r-me.r)/axis.length
	for o := range f.along(&axis, max(me.r, target.r)+wide, sim.AllSeats) {
		ahead := axis.ahead(o.at)
		if o == me || o == target || o.r < target.r || ahead <= 0 || ahead > axis.length || o.Conditions.Has(sim.KnockedDown) {
			continue
		}
		aside := axis.aside(o.at)
		out := mul(edge, me.r+mul(spread, ahead))
		r := o.r + wide
		open &^= centre*oneIf(math.Abs(aside) < r) | left*oneIf(math.Abs(aside-out) < r) | right*oneIf(math.Abs(aside+out) < r)
	}
	return open != 0
}

// screened reports whether a piece spoils the line from centre to centre.
func screened(me, target *body, axis *ray, p *piece) bool {
	const forestDepth = 3
	line := ray{axis.from.step(axis.dir, me.r), axis.dir, axis.length - me.r - target.r}
	switch from, to, crosses := p.through(&line, 0.01); {
	case !crosses:
		return false
	case p.Kind == sim.Obstruction || from > 0 && to < line.length:
		return true
	default:
		return p.Kind == sim.Forest && to-from > forestDepth
	}
}

// shelter returns roughly what a foe adds to its DEF against guns and spells.
func (f *field) shelter(foe *body) int32 {
	if !foe.sheltered {
		f.findShelter(foe)
	}
	return foe.shelter
}

func (f *field) findShelter(foe *body) {
	if foe.cover == unknown {
		foe.cover = 0
		for i := range f.pieces {
			if p := &f.pieces[i]; p.at.within(foe.at, p.r) && p.Shape.Contains(foe.Base) {
				foe.cover = max(foe.cover, shelterOf[p.Kind])
			}
		}
	}
	foe.sheltered, foe.shelter = true, foe.cover
	for o := range f.within(foe.at, foe.sense, sim.AllSeats.Without(foe.Seat)) {
		if foe.inMeleeWith(o, 0) {
			foe.shelter += inMeleeDEF
			break
		}
	}
}

const (
	inMeleeDEF = 4
	// usualReach is the longest melee range that bots look out for.
	usualReach = 2
)

var shelterOf = [sim.Cloud + 1]int32{sim.Forest: 2, sim.Cloud: 2, sim.Hill: 2, sim.Rubble: 4, sim.Trench: 4}
