package balance

import "github.com/kommandant/kommandant/sim"

// Totals is the sum of games under one set of rules. Its size does not grow with
// their number.
type Totals struct {
	Games   int64 `json:"games"`
	Actions int64 `json:"actions"`

	Seats   [sim.SeatCount]Wins `json:"seats"`
	Players WinsByName          `json:"players"`
	Armies  WinsByName          `json:"armies"`
	Bots    WinsByName          `json:"bots"` // people are under ""
	// ArmySeats holds each army's record in each seat.
	ArmySeats map[string]*[sim.SeatCount]Wins `json:"army_seats"`
	// Leads sums how much more of each win a seat got than each later seat.
	Leads [sim.SeatCount][sim.SeatCount]Sum `json:"leads"`

	Measures [MeasureCount]Sum  `json:"measures"`
	Endings  [EndingCount]int64 `json:"endings"`
	Hinged   [SourceCount]int64 `json:"hinged"`  // see [Game.Hinged]
	Rounds   []Counts           `json:"rounds"`  // by round, from 0
	Lengths  []LengthBucket     `json:"lengths"` // by turns played, from 0
	Heat     [LayerCount]Heat   `json:"heat"`
}

// Sum holds what is needed to work out a mean and its standard error.
type Sum struct {
	Total   int64 `json:"total"`
	Squares int64 `json:"squares"`
}

func (s *Sum) add(x int64) { s.merge(Sum{x, x * x}) }

func (s *Sum) merge(o Sum) {
	s.Total += o.Total
	s.Squares += o.Squares
}

// Wins is the record of a seat, a player, an army or a bot. An army or a bot may hold
// several seats in a game. Their results are not independent, so each game adds one
// term to each sum.
type Wins struct {
	Games    int64 `json:"games"`
	Held     Sum   `json:"held"`     // seats
	Won      Sum   `json:"won"`      // in units of which a win has WholeWin
	Products int64 `json:"products"` // of held and won, for their covariance
	Sole     int64 `json:"sole"`     // seats that won, and shared with no rival

	// These two stay 0 over games of four players without teams.
	Unopposed int64 `json:"unopposed,omitempty"` // the empty seats of games in which it held all the others
	ExtraDue  int64 `json:"extra_due,omitempty"` // by how much its seats' fair shares were over a quarter, in Won's units
}

// fairShare returns the win rate that its seats were due.
func (w Wins) fairShare() float64 {
	return 1.0/sim.SeatCount + ratio(w.ExtraDue, w.Held.Total*WholeWin)
}

// Add counts a game, in which it held some seats.
func (w *Wins) Add(g *Game, seats sim.Set[sim.Seat]) {
	rules, held := &g.Rules, int64(seats.Len())
	var won, sole int64
	for seat := range seats.All() {
		won += g.Share(seat)
		sole += g.Share(seat) / WholeWin
	}
	game := Wins{
		Games: 1, Held: Sum{held, held * held}, Won: Sum{won, won * won}, Products: held * won, Sole: sole,
		ExtraDue: held * (fairWin(rules) - WholeWin/sim.SeatCount),
	}
	if held == int64(rules.Seats().Len()) {
		game.Unopposed = sim.SeatCount - held
	}
	w.merge(game)
}

func (w *Wins) merge(o Wins) {
	w.Games += o.Games
	w.Products += o.Products
	w.Sole += o.Sole
	w.Unopposed += o.Unopposed
	w.ExtraDue += o.ExtraDue
	w.Held.merge(o.Held)
	w.Won.merge(o.Won)
}

// WinsByName holds the records of players, armies or bots, by name.
type WinsByName map[string]Wins

// add counts a game once for each name at the table, with all the seats of that name.
func (t *WinsByName) add(g *Game, name func(*sim.Entrant) string) {
	for left := g.Rules.Seats(); left != 0; {
		var current string
		var held sim.Set[sim.Seat]
		for seat := range left.All() {
			if n := name(&g.Seats[seat]); held == 0 || n == current {
				current = n
				held = held.With(seat)
			}
		}
		left &^= held
		var game Wins
		game.Add(g, held)
		t.credit(current, game)
	}
}

func (t *WinsByName) credit(name string, more Wins) {
	if *t == nil {
		*t = WinsByName{}
	}
	more.merge((*t)[name])
	(*t)[name] = more
}

func (t *WinsByName) merge(o WinsByName) {
	for name, wins := range o {
		t.credit(name, wins)
	}
}

// LengthBucket counts the games that lasted one number of turns, and keeps two as
// examples: the first played, and the one with the most actions.
type LengthBucket struct {
	Games   int64   `json:"games,omitempty"`
	First   GameRef `json:"first,omitzero"`
	Busiest GameRef `json:"busiest,omitzero"`
	Actions int64   `json:"actions,omitempty"` // of the busiest
}

func (l *LengthBucket) merge(o LengthBucket) {
	if o.Games > 0 && (l.Games == 0 || o.First.Number < l.First.Number) {
		l.First = o.First
	}
	if o.Actions > l.Actions || o.Actions == l.Actions && o.Busiest.Number < l.Busiest.Number {
		l.Busiest, l.Actions = o.Busiest, o.Actions
	}
	l.Games += o.Games
}

// Add counts a finished game.
func (t *Totals) Add(g *Game) {
	t.Games++
	t.Actions += g.Actions
	for seat := range g.Rules.Seats().All() {
		t.Seats[seat].Add(g, sim.SetOf(seat))
		t.seatsOfArmy(g.Seats[seat].Army)[seat].Add(g, sim.SetOf(seat))
		for later := seat + 1; later < sim.SeatCount; later++ {
			t.Leads[seat][later].add(g.Share(seat) - g.Share(later))
		}
	}
	for source := range g.Hinged.All() {
		t.Hinged[source]++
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
	t.Lengths = padTo(t.Lengths, turns+1)
	t.Lengths[turns].merge(LengthBucket{1, g.GameRef, g.GameRef, g.Actions})
	for _, s := range g.heatPoints {
		t.Heat[s.layer][s.cell]++
	}
}

// Merge adds all the games of o.
func (t *Totals) Merge(o *Totals) {
	t.Games += o.Games
	t.Actions += o.Actions
	for seat := range t.Seats {
		t.Seats[seat].merge(o.Seats[seat])
		for later := range t.Leads[seat] {
			t.Leads[seat][later].merge(o.Leads[seat][later])
		}
		for army := range o.ArmySeats {
			t.seatsOfArmy(army)[seat].merge(o.seatsOfArmy(army)[seat])
		}
	}
	for source, n := range o.Hinged {
		t.Hinged[source] += n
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
	t.Lengths = padTo(t.Lengths, len(o.Lengths))
	for turns, l := range o.Lengths {
		t.Lengths[turns].merge(l)
	}
	for layer := range t.Heat {
		for cell, n := range &o.Heat[layer] {
			t.Heat[layer][cell] += n
		}
	}
}

func (t *Totals) seatsOfArmy(name string) *[sim.SeatCount]Wins {
	if t.ArmySeats == nil {
		t.ArmySeats = map[string]*[sim.SeatCount]Wins{}
	}
	if t.ArmySeats[name] == nil {
		t.ArmySeats[name] = new([sim.SeatCount]Wins)
	}
	return t.ArmySeats[name]
}

func (t *Totals) addRounds(rounds []Counts) {
	t.Rounds = padTo(t.Rounds, len(rounds))
	for i := range rounds {
		t.Rounds[i].add(&rounds[i])
	}
}

// padTo adds zeros to s until it has at least n items.
func padTo[T any](s []T, n int) []T { return append(s, make([]T, max(0, n-len(s)))...) }
