package balance

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/kommandant/kommandant/internal/support/enum"
	"github.com/kommandant/kommandant/sim"
)

// Figures are what the games under one set of rules show.
type Figures struct {
	Seats      BySeat[Rate]           `json:"seats"`
	FairShare  float64                `json:"fair_share"` // the win rate of each seat, if the sides are equal
	Players    []PlayerFigures        `json:"players"`
	Armies     []NamedRate            `json:"armies"`
	ArmyBySeat []ArmySeats            `json:"army_by_seat"` // in the order of Armies
	Bots       []NamedRate            `json:"bots"`
	SeatGap    float64                `json:"seat_gap"` // the best seat's win rate less the worst's
	Gap        Mean                   `json:"seat_gap_interval"`
	PointsFrom Keyed[Ending, float64] `json:"points_from"`
	DecidedBy  Keyed[Ending, float64] `json:"decided_by"` // what ends games
	// HingesOn is the share of games that would have other winners without a source's points.
	HingesOn Keyed[Ending, float64] `json:"hinges_on"`
	PerGame  Keyed[Measure, Mean]   `json:"per_game"`
	ByRound  []Round                `json:"by_round"`
	Examples Examples               `json:"examples"`

	// Set holds the rules and the counts behind the figures.
	Set *RuleSet `json:"-"`
}

// PlayerFigures is a player's win rate over all the seats that they held.
type PlayerFigures struct {
	Player
	Rate
	Games int64 `json:"games"`
}

// NamedRate is the win rate of an army or a bot, per seat that it held.
type NamedRate struct {
	Name string `json:"name"`
	Rate
	Games int64 `json:"games"`
}

// ArmySeats is an army's win rate in each seat that it held.
type ArmySeats struct {
	Name  string           `json:"name"`
	Seats BySeat[SeatRate] `json:"seats"`
}

// SeatRate is a win rate in one seat.
type SeatRate struct {
	Rate
	Games int64 `json:"games"`
}

// Round is what happened in one round, as a mean over all games, those that
// ended sooner included. So its "rounds" is the share of games that reached it.
type Round struct {
	Round   int                     `json:"round"`
	PerGame Keyed[Measure, float64] `json:"per_game"`
}

// Examples are games worth a look. The typical one is of the median length in
// turns. Of those with the most turns, the longest has the most actions.
type Examples struct {
	Typical  Example `json:"typical,omitzero"`
	Shortest Example `json:"shortest,omitzero"`
	Longest  Example `json:"longest,omitzero"`
}

// Example is one game of a run.
type Example struct {
	GameRef
	Turns int `json:"turns"`
}

// Keyed holds values in the order of an enumeration, and is a JSON object with
// that enumeration's names in that order.
type Keyed[K enum.Value, V any] []V

// MarshalJSON implements [json.Marshaler].
func (k Keyed[K, V]) MarshalJSON() ([]byte, error) {
	return orderedObject(enum.All[K]()[:len(k)], func(key K) V { return k[key] })
}

// orderedObject writes a JSON object whose keys keep their order.
func orderedObject[K enum.Value, V any](keys []K, valueOf func(K) V) ([]byte, error) {
	object := []byte{'{'}
	for i, key := range keys {
		value, err := json.Marshal(valueOf(key))
		if err != nil {
			return nil, err
		}
		if i > 0 {
			object = append(object, ',')
		}
		object = fmt.Appendf(object, "%q:%s", key.String(), value)
	}
	return append(object, '}'), nil
}

const (
	person  = "person" // the bot of a seat that had none
	unnamed = "unnamed"
)

func figuresOf(study *Study, set *RuleSet) Figures {
	t := &set.Totals
	f := Figures{Set: set, Armies: namedRates(t.Armies, unnamed), Bots: namedRates(t.Bots, person), Examples: examplesOf(t)}
	f.FairShare = FairShare(&set.Rules)
	f.Seats = BySeat[Rate]{}
	for seat := range set.Seats().All() {
		f.Seats[seat] = rateOf(t.Seats[seat], 1)
	}
	f.Gap = gapOf(set)
	f.SeatGap = f.Gap.Mean
	f.ArmyBySeat = armiesBySeat(t, f.Armies)
	for _, p := range study.Players {
		f.Players = append(f.Players, PlayerFigures{p, rateOf(t.Players[p.Name], 1), t.Players[p.Name].Games})
	}
	f.PointsFrom = sharesOf(t.Measures[ZonePoints].Total, t.Measures[FlagPoints].Total, t.Measures[CasterPoints].Total)
	f.DecidedBy = sharesOf(t.Endings[:]...)
	for _, hinged := range t.Hinged {
		f.HingesOn = append(f.HingesOn, ratio(hinged, t.Games))
	}
	games := sampleOf(t.Games, 1)
	for measure, sum := range t.Measures {
		m := games.mean(sum, 1)
		m.Low = max(m.Low, 0)
		if isShare(Measure(measure)) {
			m = shareOf(sum.Total, t.Games)
		}
		f.PerGame = append(f.PerGame, m)
	}
	for round, counts := range t.Rounds {
		if counts[Rounds] == 0 {
			continue
		}
		r := Round{Round: round}
		// The later measures are counted by game, not by round.
		for _, n := range counts[:DealsMade] {
			r.PerGame = append(r.PerGame, ratio(n, t.Games))
		}
		f.ByRound = append(f.ByRound, r)
	}
	return f
}

// seatsByRate returns a seat of each side, from the best to the worst.
func (f *Figures) seatsByRate() []sim.Seat {
	return slices.SortedStableFunc(slices.Values(f.Set.Sides()), func(a, b sim.Seat) int {
		return cmp.Compare(f.Seats[b].WinRate, f.Seats[a].WinRate)
	})
}

func namedRates(records WinsByName, nameless string) []NamedRate {
	rates := []NamedRate{}
	for _, name := range slices.Sorted(maps.Keys(records)) {
		rates = append(rates, NamedRate{cmp.Or(name, nameless), rateOf(records[name], 1), records[name].Games})
	}
	slices.SortStableFunc(rates, func(a, b NamedRate) int { return cmp.Compare(b.WinRate, a.WinRate) })
	return rates
}

func armiesBySeat(t *Totals, order []NamedRate) []ArmySeats {
	records := map[string]*[sim.SeatCount]Wins{}
	for name, seats := range t.ArmySeats {
		records[cmp.Or(name, unnamed)] = seats
	}
	armies := []ArmySeats{}
	for _, army := range order {
		if records[army.Name] == nil {
			continue
		}
		row := ArmySeats{army.Name, BySeat[SeatRate]{}}
		for seat, wins := range records[army.Name] {
			if wins.Games > 0 {
				row.Seats[sim.Seat(seat)] = SeatRate{rateOf(wins, 1), wins.Games}
			}
		}
		armies = append(armies, row)
	}
	return armies
}

func examplesOf(t *Totals) Examples {
	var e Examples
	var seen int64
	for turns, l := range t.Lengths {
		if l.Games == 0 {
			continue
		}
		e.Longest = Example{cmp.Or(l.Busiest, l.First), turns}
		if seen == 0 {
			e.Shortest = Example{l.First, turns}
		}
		if 2*seen < t.Games {
			e.Typical = Example{l.First, turns}
		}
		seen += l.Games
	}
	return e
}

func sharesOf(counts ...int64) []float64 {
	var total int64
	for _, n := range counts {
		total += n
	}
	shares := make([]float64, len(counts))
	for i, n := range counts {
		shares[i] = ratio(n, total)
	}
	return shares
}

func ratio(n, of int64) float64 {
	if of == 0 {
		return 0
	}
	return float64(n) / float64(of)
}
