package bot

import (
	"math/bits"
	"math/rand/v2"

	"github.com/kommandant/kommandant/geometry"
)

// rng is the stream from which a bot's choices are drawn.
type rng struct{ rand.PCG }

// seed starts the stream of a moment. A change early in a game thus leaves the
// choices of later turns alone, as it does their dice.
func (l *rng) seed(seed uint64, at moment) {
	const golden = 0x9e3779b97f4a7c15
	key := uint64(at.round)<<16 | uint64(at.phase)<<8 | uint64(at.turn)
	l.Seed(seed*golden, (key+1)*golden)
	l.Uint64()
}

// below returns a number from 0 up to n, and the same on 32-bit machines.
func (l *rng) below(n int) int {
	hi, _ := bits.Mul64(l.Uint64(), uint64(n))
	return int(hi)
}

func (l *rng) oneIn(n int) bool { return l.below(n) == 0 }

// between returns a length on the grid, from least to most.
func (l *rng) between(least, most geometry.Length) geometry.Length {
	steps := max(0, (most-least)/geometry.Grid)
	return (least/geometry.Grid + geometry.Length(l.below(int(steps)+1))) * geometry.Grid
}

func (l *rng) bearing() geometry.Bearing { return geometry.Bearing(l.below(360)) * geometry.Degree }

func pick[T any](l *rng, from []T) T { return from[l.below(len(from))] }
