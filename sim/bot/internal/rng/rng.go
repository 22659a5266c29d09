// Package rng is the stream from which a bot's choices are drawn. It is apart from the dice,
// and the same on every machine.
package rng

import (
	"encoding/binary"
	"math/bits"
	"math/rand/v2"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/sim"
)

// Stream is a seeded stream of choices.
type Stream struct{ rand.PCG }

// Start starts the stream of one seat's turn, or its part of set-up. A change early in a
// game thus leaves the choices of later turns alone, as it does their dice.
func (r *Stream) Start(seed uint64, s *sim.State) {
	const golden = 0x9e3779b97f4a7c15
	key := uint64(s.Round)<<16 | uint64(s.Phase)<<8 | uint64(s.Turn)
	r.Seed(seed*golden, (key+1)*golden)
	r.Uint64()
}

// Below returns a number from 0 up to n, and the same on 32-bit machines.
func (r *Stream) Below(n int) int {
	hi, _ := bits.Mul64(r.Uint64(), uint64(n))
	return int(hi)
}

// OneIn is true once in n times.
func (r *Stream) OneIn(n int) bool { return r.Below(n) == 0 }

// Between returns a length on the grid, from least to most.
func (r *Stream) Between(least, most geometry.Length) geometry.Length {
	steps := max(0, (most-least)/geometry.Grid)
	return (least/geometry.Grid + geometry.Length(r.Below(int(steps)+1))) * geometry.Grid
}

// Bearing returns a whole number of degrees.
func (r *Stream) Bearing() geometry.Bearing { return geometry.Bearing(r.Below(360)) * geometry.Degree }

// Dice returns a seed for dice of the bot's own, on which to try things out.
func (r *Stream) Dice() (seed sim.Seed) {
	for i := 0; i < len(seed); i += 8 {
		binary.LittleEndian.PutUint64(seed[i:], r.Uint64())
	}
	return seed
}

// Pick returns one of some values.
func Pick[T any](r *Stream, from []T) T { return from[r.Below(len(from))] }
