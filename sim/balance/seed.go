package balance

import (
	"crypto/sha256"
	"encoding/binary"

	"github.com/kommandant/kommandant/internal/balance"
)

// firstSeed returns the seed of a run's first game. The others count on from it.
// A seed's remainder by the number of seatings is its seating, so the seed is enough to play a game again.
// Runs start far apart, at numbers that a spreadsheet shows in full.
func (p *plan) firstSeed() uint64 {
	const starts = 4_000_000_000
	sum := sha256.Sum256(binary.BigEndian.AppendUint64([]byte("kommandant balance "), p.Seed))
	cycle := 1 + binary.BigEndian.Uint64(sum[:])%starts
	if p.roster.pool {
		// A run begins with a fresh deck, so that the armies come out even.
		deck := uint64(deckSize(len(p.roster.armies), len(p.players)))
		cycle += deck - cycle%deck
	}
	return cycle * balance.MaxSeatings
}
