package balance

import (
	"crypto/sha256"
	"encoding/binary"

	"github.com/kommandant/kommandant/sim"
)

// seatings is the number of ways to seat four players.
const seatings = 24

// seating returns the player in each seat, for the nth seating. There are six orders
// in which four can sit round a table. Each is used four times running, moved on by
// one seat each time, so that even a short run gives every player every seat equally often.
func seating(n int) (players [sim.SeatCount]int) {
	rings := [seatings / sim.SeatCount][sim.SeatCount]int{
		{0, 1, 2, 3}, {0, 2, 1, 3}, {0, 1, 3, 2}, {0, 3, 2, 1}, {0, 3, 1, 2}, {0, 2, 3, 1},
	}
	for seat := range players {
		players[seat] = rings[n/sim.SeatCount][(seat+n)%sim.SeatCount]
	}
	return players
}

// firstSeed returns the seed of a run's first game. The others count on from it.
// A seed's remainder by 24 is its seating, so the seed is enough to play a game again.
// Runs start far apart, at numbers that a spreadsheet shows in full.
func firstSeed(run uint64) uint64 {
	const starts = 4_000_000_000
	sum := sha256.Sum256(binary.BigEndian.AppendUint64([]byte("kommandant balance "), run))
	return (1 + binary.BigEndian.Uint64(sum[:])%starts) * seatings
}
