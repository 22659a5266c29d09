package balance

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kommandant/kommandant/internal/support/enum"
	"github.com/kommandant/kommandant/sim"
)

// A side is a player, or a team of two. It is sides that win, so partners have one
// win rate, and a fair share is one over the number of sides.

// FairShare returns the win rate of each seat, if the sides are equal.
func FairShare(rules *sim.Settings) float64 { return float64(fairWin(rules)) / WholeWin }

// fairWin is [FairShare] out of [WholeWin].
func fairWin(rules *sim.Settings) int64 { return WholeWin / int64(rules.Sides(rules.Seats()).Len()) }

// shareOfWin returns a seat's part of a win by those winners, out of [WholeWin].
func shareOfWin(rules *sim.Settings, winners sim.Set[sim.Seat], seat sim.Seat) int64 {
	if !winners.Has(seat) {
		return 0
	}
	return WholeWin / int64(rules.Sides(winners).Len())
}

// Seats returns the seats in play. Saved games may have filled more than the rules shown.
func (set *RuleSet) Seats() sim.Set[sim.Seat] {
	seats := set.Rules.Seats()
	for seat := range sim.AllSeats.All() {
		if set.Totals.Seats[seat].Games > 0 {
			seats = seats.With(seat)
		}
	}
	return seats
}

// team returns the seats whose record is shown as one with a seat's.
func (set *RuleSet) team(seat sim.Seat) sim.Set[sim.Seat] {
	team := set.Rules.Team(seat)
	for partner := range team.All() {
		// Among saved games, some may have had no teams.
		if set.Totals.Seats[partner] != set.Totals.Seats[seat] {
			return sim.SetOf(seat)
		}
	}
	return team
}

// Sides returns the first seat of each side.
func (set *RuleSet) Sides() []sim.Seat {
	var sides []sim.Seat
	var covered sim.Set[sim.Seat]
	for seat := range set.Seats().All() {
		if !covered.Has(seat) {
			sides = append(sides, seat)
		}
		covered |= set.team(seat)
	}
	return sides
}

// SideName names a seat's side: "nw", or "nw + se".
func (set *RuleSet) SideName(seat sim.Seat) string {
	var names []string
	for member := range set.team(seat).All() {
		names = append(names, member.String())
	}
	return strings.Join(names, " + ")
}

// SideTitle names a seat's side with its place in the first round.
func (set *RuleSet) SideTitle(seat sim.Seat) string {
	order := slices.Collect(set.Seats().All())
	places := []string{"first", "second", "third"}[:len(order)-1]
	return fmt.Sprintf("%s (%s)", set.SideName(seat), append(places, "last")[slices.Index(order, seat)])
}

// everyone is "all four players", or however many they are.
func (set *RuleSet) everyone() string {
	return []string{2: "both players", 3: "all three players", 4: "all four players"}[set.Seats().Len()]
}

// BySeat holds a value for each seat in play, and is a JSON object in seat order.
type BySeat[V any] map[sim.Seat]V

// MarshalJSON implements [json.Marshaler].
func (b BySeat[V]) MarshalJSON() ([]byte, error) {
	seats := slices.DeleteFunc(enum.All[sim.Seat](), func(seat sim.Seat) bool {
		_, inPlay := b[seat]
		return !inPlay
	})
	return orderedObject(seats, func(seat sim.Seat) V { return b[seat] })
}
