package balance

import (
	"math/rand/v2"

	"github.com/kommandant/kommandant/sim"
)

// deckSize returns how many games it takes for each army of a pool to have each seat
// equally often. A pool smaller than the table is in the deck more than once.
func deckSize(pool, players int) int { return pool * ((players + pool - 1) / pool) }

// draw returns which armies of a pool sit at the table of a seed, in the order of the seats.
//
// The seeds come in runs of [deckSize]. For each run the deck is shuffled and laid in a ring,
// and each game takes the next stretch of it. So every army has every seat once in a run, and
// meets other rivals in the next.
func draw(pool, players int, seed uint64) (armies [sim.SeatCount]int) {
	const stream = 0x706f6f6c // any number, but not that of another use of the seed
	size := uint64(deckSize(pool, players))
	ring := rand.New(rand.NewPCG(seed/size, stream)).Perm(int(size))
	for nth := range players {
		armies[nth] = ring[(seed+uint64(nth))%size] % pool
	}
	return armies
}
