package balance

import "github.com/kommandant/kommandant/sim"

// Tally is the sum of games under one set of rules. Its size does not grow with
// their number.
type Tally struct {
	Games   int64 `json:"games"`
	Actions int64 `json:"actions"`

	Seats   [sim.SeatCount]Wins `json:"seats"`
	Players Teams               `json:"players"`
	Armies  Teams               `json:"armies"`
	Bots    Teams               `json:"bots"` // people are under ""

	Measures [MeasureCount]Sum  `json:"measures"`
	Endings  [EndingCount]int64 `json:"endings"`
	Rounds   []Counts           `json:"rounds"`  // by round, from 0
	Lengths  []Length           `json:"lengths"` // by turns played, from 0
	Heat     [LayerCount]Heat   `json:"heat"`
}

// Sum is what a mean and its error take.
type Sum struct {
	Total   int64 `json:"total"`
	Squares int64 `json:"squares"`
}

func (s *Sum) add(x int64) { s.merge(Sum{x, x * x}) }

func (s *Sum) merge(o Sum) { s.Total, s.Squares = s.Total+o.Total, s.Squares+o.Squares }

// Wins is the record of something that holds one or more seats in a game. Its
// seats in one game are not independent, so the sums are over games.
type Wins struct {
	Games    int64 `json:"games"`
	Held     Sum   `json:"held"` // seats
	Won      Sum   `json:"won"`  // out of Whole
	Products int64 `json:"products"`
}

// Add counts a game.
func (w *Wins) Add(held, won int64) {
	w.merge(Wins{1, Sum{held, held * held}, Sum{won, won * won}, held * won})
}

func (w *Wins) merge(o Wins) {
	w.Games, w.Products = w.Games+o.Games, w.Products+o.Products
	w.Held.merge(o.Held)
	w.Won.merge(o.Won)
}

// Teams holds the records of players, armies or bots, by name.
type Teams map[string]Wins

func (t *Teams) add(g *Game, name func(*sim.Entrant) string) {
	for left := sim.AllSeats; left != 0; {
		var team string
		var held, won int64
		for seat := range left.All() {
			if n := name(&g.Seats[seat]); held == 0 || n == team {
				team = n
				held++
				won += g.Share(seat)
				left = left.Without(seat)
			}
		}
		var game Wins
		game.Add(held, won)
		t.credit(team, game)
	}
}

func (t *Teams) credit(name string, more Wins) {
	if *t == nil {
		*t = Teams{}
	}
	more.merge((*t)[name])
	(*t)[name] = more
}

func (t *Teams) merge(o Teams) {
	for name, wins := range o {
		t.credit(name, wins)
	}
}

// Length counts the games of so many turns. It remembers the earliest and, as most
// games may last to the final turn, the one with the most actions.
type Length struct {
	Games   int64 `json:"games,omitempty"`
	First   Ref   `json:"first,omitzero"`
	Busiest Ref   `json:"busiest,omitzero"`
	Actions int64 `json:"actions,omitempty"` // of the busiest
}

func (l *Length) merge(o Length) {
	if o.Games > 0 && (l.Games == 0 || o.First.Number < l.First.Number) {
		l.First = o.First
	}
	if o.Actions > l.Actions || o.Actions == l.Actions && o.Busiest.Number < l.Busiest.Number {
		l.Busiest, l.Actions = o.Busiest, o.Actions
	}
	l.Games += o.Games
}

// Add counts a finished game.
func (t *Tally) Add(g *Game) {
	t.Games, t.Actions = t.Games+1, t.Actions+g.Actions
	for seat := range sim.AllSeats.All() {
		t.Seats[seat].Add(1, g.Share(seat))
	}
	t.Players.add(g, func(e *sim.Entrant) string { return e.Name })
	t.Armies.add(g, func(e *sim.Entrant) string { return e.Army })
	t.Bots.add(g, func(e *sim.Entrant) string { return e.Bot })
	for m, n := range g.Counts {
		t.Measures[m].add(n)
	}
	t.Endings[g.Ending]++
	t.addRounds(g.rounds)
	turns := int(g.Counts[Turns])
	t.Lengths = atLeast(t.Lengths, turns+1)
	t.Lengths[turns].merge(Length{1, g.Ref, g.Ref, g.Actions})
	for _, s := range g.spots {
		t.Heat[s.layer][s.cell]++
	}
}

// Merge adds all the games of o.
func (t *Tally) Merge(o *Tally) {
	t.Games, t.Actions = t.Games+o.Games, t.Actions+o.Actions
	for seat := range t.Seats {
		t.Seats[seat].merge(o.Seats[seat])
	}
	t.Players.merge(o.Players)
	t.Armies.merge(o.Armies)
	t.Bots.merge(o.Bots)
	for m := range t.Measures {
		t.Measures[m].merge(o.Measures[m])
	}
	for e, n := range o.Endings {
		t.Endings[e] += n
	}
	t.addRounds(o.Rounds)
	t.Lengths = atLeast(t.Lengths, len(o.Lengths))
	for turns, l := range o.Lengths {
		t.Lengths[turns].merge(l)
	}
	for layer := range t.Heat {
		for cell, n := range &o.Heat[layer] {
			t.Heat[layer][cell] += n
		}
	}
}

func (t *Tally) addRounds(rounds []Counts) {
	t.Rounds = atLeast(t.Rounds, len(rounds))
	for i := range rounds {
		t.Rounds[i].add(&rounds[i])
	}
}

func atLeast[T any](s []T, n int) []T { return append(s, make([]T, max(0, n-len(s)))...) }
