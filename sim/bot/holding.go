package bot

import (
	"math"

	"github.com/kommandant/kommandant/sim"
)

// holding is what a place does for the scenario.
type holding struct {
	inZone   bool
	contests sim.Set[sim.Seat] // the owners of the flags that it is near
}

// holdings sums up what one seat's models hold.
type holdings struct {
	inZone           int
	effort, touching [sim.SeatCount]int // by flag
}

// add counts a body in, or out if n is -1.
func (h *holdings) add(b *body, n int) {
	h.inZone += n * oneIf(b.inZone)
	for owner := range b.contests.All() {
		h.effort[owner] += n * b.bulk
		h.touching[owner] += n * oneIf(b.touches.Has(owner))
	}
}

func (f *field) holdingAt(p vec, radius float64) holding {
	h, reach := holding{inZone: p.within(f.center, f.zoneRadius+radius)}, f.flagRadius+f.contestRange+radius
	if !f.byFlag(p, reach+margin) {
		return h
	}
	for owner := range f.flags {
		h.contests |= sim.Set[sim.Seat](oneIf(p.within(f.flags[owner], reach))) << owner
	}
	return h
}

// byFlag reports whether p is within d of where any flag stands or stood. They mirror each other.
func (f *field) byFlag(p vec, d float64) bool {
	return vec{f.center.x - math.Abs(p.x-f.center.x), f.center.y - math.Abs(p.y-f.center.y)}.within(f.flags[sim.SW], d)
}

// count sums up what the foes hold.
func (f *field) count() {
	f.era, f.inZone = f.era+1, 0
	clear(f.nearFlag[:])
	for seat := range f.enemies.All() {
		f.inZone += f.held[seat].inZone
		for owner, effort := range &f.held[seat].effort {
			near := &f.nearFlag[owner]
			if effort > 0 {
				near.seats, near.effort = near.seats.With(seat), near.effort+effort
			}
		}
	}
}

func (k *mind) wantedFlags() sim.Set[sim.Seat] {
	return k.state.Flags.Without(k.seat) &^ k.stance.AvoidFlags
}

// openFlags returns the flags that it wants, and could clear with that much effort.
func (k *mind) openFlags(effort int) (open sim.Set[sim.Seat]) {
	for owner := range k.nearFlag {
		open |= sim.Set[sim.Seat](oneIf(k.nearFlag[owner].effort <= effort)) << owner
	}
	return open & k.wantedFlags()
}
