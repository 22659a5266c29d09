package balance

import (
	"fmt"

	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/sim"
)

// MaxSeatings is the number of ways to seat four players. The number for two or
// three, or for teams, divides it.
const MaxSeatings = 24

// Seating is the player in each seat in play, by their number from 0.
type Seating [sim.SeatCount]int

// Seatings returns every way to seat the players. Each order in which they can sit round
// the table is used once from each seat before the next, so that even a short run gives
// every player every seat equally often. Players 0 and 2 stay partners, if there are teams.
func Seatings(rules *sim.Settings) []Seating {
	rings := map[int][][]int{
		2: {{0, 1}},
		3: {{0, 1, 2}, {0, 2, 1}},
		4: {{0, 1, 2, 3}, {0, 2, 1, 3}, {0, 1, 3, 2}, {0, 3, 2, 1}, {0, 3, 1, 2}, {0, 2, 3, 1}},
	}[rules.Seats().Len()]
	if rules.Teams {
		rings = [][]int{{0, 1, 2, 3}, {0, 3, 2, 1}}
	}
	var all []Seating
	for _, ring := range rings {
		for first := range ring {
			var seating Seating
			next := first
			for seat := range rules.Seats().All() {
				seating[seat] = ring[next%len(ring)]
				next++
			}
			all = append(all, seating)
		}
	}
	return all
}

// CountError is a list of names that does not fit the number of players.
type CountError struct {
	What           string // "bots" or "armies"
	Players, Names int
}

func (e *CountError) Error() string {
	players := narrate.PlayerCount(e.Players)
	return fmt.Sprintf("name %s %s, or one for all %s players, not %d", players, e.What, players, e.Names)
}
