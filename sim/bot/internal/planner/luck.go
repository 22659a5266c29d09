package planner

import (
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/rng"
)

// luck is the dice of one trial.
//
// An expert can afford only a few trials of each plan, so it takes care that luck cancels out.
// Each attack of each model has its own place on a tape of dice, and so rolls the same in two
// plans that differ elsewhere. And trials come in pairs: the second rolls a 1 for each 6 of the
// first, a 2 for each 5, and so on.
type luck struct {
	tape *tape
	key  uint64
}

const (
	tapeBits = 13
	// tapeTail is more dice than one action rolls.
	tapeTail = 1 << 10
)

type tape [1<<tapeBits + tapeTail]sim.Face

var faceUp, faceDown = newTapes()

func newTapes() (up, down *tape) {
	const faces = 6
	var stream rng.Stream
	stream.Seed(1, 1)
	up, down = &tape{}, &tape{}
	for i := range up {
		up[i] = sim.Face(1 + stream.Below(faces))
		down[i] = faces + 1 - up[i]
	}
	return up, down
}

// luckyPair returns the dice of two trials that mirror each other.
func luckyPair(choices *rng.Stream) []luck {
	key := choices.Uint64()
	return []luck{{faceUp, key}, {faceDown, key}}
}

func (l luck) onTape() bool { return l.tape != nil }

// facesFor returns the dice for a model's action, after some that have rolled.
func (l luck) facesFor(model, after int) []sim.Face {
	const golden = 0x9e3779b97f4a7c15
	mixed := (l.key + uint64(model)<<20 + uint64(after)) * golden
	mixed = (mixed ^ mixed>>32) * golden
	return l.tape[mixed>>(64-tapeBits):]
}
