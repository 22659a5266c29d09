package sim

import (
	"cmp"
	"iter"
	"slices"

	"github.com/kommandant/kommandant/internal/support/enum"
)

// TurnOrder is the order in which the seats take their turns, round by round.
type TurnOrder uint8

// The turn orders. In all of them the first round runs in seat order.
const (
	FixedOrder    TurnOrder = iota
	SnakeOrder              // even rounds run backwards
	RotatingOrder           // each round starts one player later
	TrailingOrder           // fewest points first, ties in seat order
	RolledOrder             // a new roll-off for each round
)

var turnOrderNames = []string{
	FixedOrder: "fixed", SnakeOrder: "snake", RotatingOrder: "rotate", TrailingOrder: "trailing", RolledOrder: "rolled",
}

func (o TurnOrder) String() string { return enum.Name(o, turnOrderNames) }

// sequence is the order of one round. It holds every seat, even those that are
// skipped, because their effects run out when their turn would have come.
type sequence [SeatCount]Seat

var seatOrder = sequence{SW, NW, NE, SE}

// sequenceOf returns the order of this round or a later one. Where play will decide
// it, it goes by the points as they are, or by the last roll-off.
func (s *State) sequenceOf(round int) sequence {
	order := s.order
	if round <= 1 {
		return order
	}
	switch s.Rules.TurnOrder {
	case SnakeOrder:
		if round%2 == 0 {
			slices.Reverse(order[:])
		}
	case RotatingOrder:
		first := s.Rules.Seats().nth((round - 1) % s.Rules.Seats().Len())
		for i := range order {
			order[i] = (first + Seat(i)) % SeatCount
		}
	case TrailingOrder:
		if round > s.Round {
			return s.byPoints()
		}
	case FixedOrder, RolledOrder:
	}
	return order
}

// byPoints orders the seats from the fewest points to the most.
func (s *State) byPoints() sequence {
	order := seatOrder
	slices.SortStableFunc(order[:], func(a, b Seat) int { return cmp.Compare(s.Players[a].Points, s.Players[b].Points) })
	return order
}

// RoundOrder returns the players in the order of this round's turns.
func (s *State) RoundOrder() []Seat {
	order := s.sequenceOf(s.Round)
	return slices.DeleteFunc(order[:], func(seat Seat) bool { return !s.Rules.Seats().Has(seat) })
}

// TurnsAhead yields the round and the seat of each turn after this one, as things stand:
// players with no model are left out, a trailing order goes by the points as they are,
// and a rolled order is taken to stay as it is. In set-up it starts with the first turn.
func (s *State) TurnsAhead() iter.Seq2[int, Seat] {
	return func(yield func(int, Seat) bool) {
		playing := s.SeatsInPlay()
		for round := max(s.Round, 1); round <= s.LastRound && s.Phase != Over; round++ {
			order := s.sequenceOf(round)
			rest := order[:]
			if round == s.Round {
				rest = order.after(s.Turn)
			}
			for _, seat := range rest {
				if playing.Has(seat) && !yield(round, seat) {
					return
				}
			}
		}
	}
}

// TurnsUntil returns which of [State.TurnsAhead] is a seat's next: 1 for the one that
// follows this. It reports false if the seat has no turn left.
func (s *State) TurnsUntil(seat Seat) (int, bool) {
	turns := 0
	for _, next := range s.TurnsAhead() {
		turns++
		if next == seat {
			return turns, true
		}
	}
	return 0, false
}

func (s *State) lastTurnOfRound() bool {
	order := s.sequenceOf(s.Round)
	return SetOf(order.after(s.Turn)...)&s.SeatsInPlay() == 0
}

// after returns the seats that follow one in the round.
func (order *sequence) after(seat Seat) []Seat { return order[slices.Index(order[:], seat)+1:] }

// put swaps a seat into a place.
func (order *sequence) put(seat Seat, place int) {
	from := slices.Index(order[:], seat)
	order[from], order[place] = order[place], order[from]
}

// decideOrder records the order of the next round, if it is play that decides it.
func (g *Game) decideOrder() {
	s := &g.state
	var order []Seat
	switch s.Rules.TurnOrder {
	case TrailingOrder:
		trailing := s.byPoints()
		order = slices.DeleteFunc(trailing[:], func(seat Seat) bool { return !s.Rules.Seats().Has(seat) })
	case RolledOrder:
		order = g.rank(s.SeatsInPlay())
	case FixedOrder, SnakeOrder, RotatingOrder:
	}
	for place, seat := range order {
		g.emit(Event{Kind: Ordered, Seat: seat, N: place})
	}
}
