package view

import (
	"math"

	"github.com/kommandant/kommandant/sim"
)

// Holding is what a place does for the scenario.
type Holding struct {
	InZone   bool
	Contests sim.Set[sim.Seat] // the owners of the flags that it is near
}

// holdings sums up what one seat's models hold.
type holdings struct {
	InZone           int
	Effort, Touching [sim.SeatCount]int // by flag
}

// add counts a body in, or out if n is -1.
func (h *holdings) add(b *Model, n int) {
	h.InZone += n * OneIf(b.InZone)
	for owner := range b.Contests.All() {
		h.Effort[owner] += n * b.AttacksToKill
		h.Touching[owner] += n * OneIf(b.Touches.Has(owner))
	}
}

func (f *Table) HoldingAt(p Vec, radius float64) Holding {
	h, reach := Holding{InZone: p.Within(f.Center, f.ZoneRadius+radius)}, f.FlagRadius+f.ContestRange+radius
	if !f.byFlag(p, reach+Margin) {
		return h
	}
	for owner := range f.Flags {
		h.Contests |= sim.Set[sim.Seat](OneIf(p.Within(f.Flags[owner], reach))) << owner
	}
	return h
}

// byFlag reports whether p is within d of where any flag stands or stood. They mirror each other.
func (f *Table) byFlag(p Vec, d float64) bool {
	return Vec{f.Center.X - math.Abs(p.X-f.Center.X), f.Center.Y - math.Abs(p.Y-f.Center.Y)}.Within(f.Flags[sim.SW], d)
}

// count sums up what the foes hold.
func (f *Table) count() {
	f.Version, f.InZone = f.Version+1, 0
	clear(f.NearFlag[:])
	for seat := range f.Enemies.All() {
		f.InZone += f.Held[seat].InZone
		for owner, effort := range &f.Held[seat].Effort {
			near := &f.NearFlag[owner]
			if effort > 0 {
				near.Seats, near.Effort = near.Seats.With(seat), near.Effort+effort
			}
		}
	}
}
