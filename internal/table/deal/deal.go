// Package deal keeps track of what players promise each other, and of who broke
// their word. A deal never binds, so none of this is in the game's state or its
// hash: a [Ledger] is folded from the [Move]s of the talk and the referee's events.
package deal

import (
	"slices"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/support/enum"
	"github.com/kommandant/kommandant/sim"
)

// Seats is a set of players.
type Seats = sim.Set[sim.Seat]

// Limits on the talk.
const (
	MaxText  = 280 // characters
	MaxTerms = 8
	// MaxWaiting is how many unanswered offers one player may have out.
	MaxWaiting = 8
	// MaxOffers is how many offers one player may make in a game.
	MaxOffers = 500
)

// Offer is what one player proposes to others.
type Offer struct {
	To      Seats
	Private bool // known only to its parties until the game ends
	Text    string
	Terms   []Term
	// Until is the round at whose start it runs out. At 0 it lasts the game.
	Until int
}

// Term is a promise that the referee understands.
type Term struct {
	Kind TermKind
	By   Seats  // the parties who give it
	Flag string // its name, for LeaveFlag
}

// FlagIn returns the flag that a term is about, or nil if the game has none of that name.
func (t Term) FlagIn(s *sim.State) *sim.Flag {
	flags := s.AllFlags()
	if i := slices.IndexFunc(flags, func(f sim.Flag) bool { return f.Name == t.Flag }); i >= 0 {
		return &flags[i]
	}
	return nil
}

// TermKind is what is promised.
type TermKind uint8

// The promises.
const (
	NoAttacks TermKind = iota // on the other parties
	LeaveFlag
	LeaveZone // all of them, if there are several
)

func (k TermKind) String() string {
	return enum.Name(k, []string{"no_attacks", "leave_flag", "leave_zone"})
}

// ID names a deal. It counts only the offers that one player made to one
// audience, so that a gap in the numbers never gives a private deal away.
type ID int

// Deal is an offer and what became of it.
type Deal struct {
	Offer
	ID       ID
	From     sim.Seat
	Round    int // in which it was offered
	Accepted Seats
	// Refuser declined it, or took it back if it is From. Otherwise NoSeat.
	Refuser sim.Seat
	Breach  *Breach
}

// Breach is the first thing done against a deal. It frees every party.
type Breach struct {
	Step  int // the number of the action, from 1
	Seat  sim.Seat
	Term  Term
	Model sim.ModelID      // who did it, if one model did
	Other sim.ModelID      // who was attacked
	Blow  geometry.Segment // from the one to the other
	Zone  int              // which of the game's zones it stood in
}

// Status is how a deal stands.
type Status uint8

// The statuses.
const (
	Waiting Status = iota
	InForce
	Kept
	Broken
	Declined
	Withdrawn
	Lapsed // unanswered
)

func (s Status) String() string {
	return enum.Name(s, []string{"waiting", "in force", "kept", "broken", "declined", "withdrawn", "lapsed"})
}

// Parties returns the player who offered d and those to whom it was offered.
func (d *Deal) Parties() Seats { return d.To.With(d.From) }

// KnownTo reports whether someone who holds those seats may see d in s. A
// spectator holds none.
func (d *Deal) KnownTo(seats Seats, s *sim.State) bool {
	return !d.Private || s.Phase == sim.Over || d.Parties()&seats != 0
}

// Status returns how d stands in s.
func (d *Deal) Status(s *sim.State) Status {
	over := s.Phase == sim.Over || d.ranOut(s.Round)
	switch {
	case d.Breach != nil:
		return Broken
	case d.Refuser == d.From:
		return Withdrawn
	case d.Refuser != sim.NoSeat:
		return Declined
	case d.struck() && over:
		return Kept
	case d.struck():
		return InForce
	case over || s.Round > d.Round+1:
		return Lapsed
	default:
		return Waiting
	}
}

// Awaits returns the players whose answer d is waiting for.
func (d *Deal) Awaits(s *sim.State) Seats {
	if d.Status(s) != Waiting {
		return 0
	}
	return d.To &^ d.Accepted
}

func (d *Deal) struck() bool { return d.Accepted == d.To }

func (d *Deal) ranOut(round int) bool { return d.Until != 0 && round >= d.Until }
