package sim

import "github.com/kommandant/kommandant/internal/support/enum"

// Seat is a corner of the table, and the player who sits there.
type Seat int8

// The seats, clockwise, which is the published turn order.
const (
	SW Seat = iota
	NW
	NE
	SE

	// NoSeat is the doer of what no player did.
	NoSeat Seat = -1
)

// SeatCount is the number of seats.
const SeatCount = 4

// AllSeats holds every seat.
const AllSeats Set[Seat] = 1<<SeatCount - 1

var seatNames = []string{"sw", "nw", "ne", "se"}

func (s Seat) String() string { return enum.Name(s, seatNames) }

func (s Seat) valid() bool { return SW <= s && s <= SE }

// Player is the standing of whoever is in a seat.
type Player struct {
	Entrant
	// Entry is the player's index in [Setup.Players]. It follows them through
	// the roll-off, which decides their seat.
	Entry    int
	Points   int
	Conceded bool
	Orders   [choiceCount]Order // by Choice
	// Destroyed is the army points of the enemy models that they destroyed.
	Destroyed int
}
