package deal

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/kommandant/kommandant/internal/army/card"
	"github.com/kommandant/kommandant/internal/support/enum"
	"github.com/kommandant/kommandant/sim"
)

// Move is one thing said in the talk. As JSON it is the body of a note in a save.
type Move struct {
	Verb  Verb
	Seat  sim.Seat
	Deal  ID    // that is answered or withdrawn
	Offer Offer // that is proposed
}

// Verb is a kind of move.
type Verb uint8

// The moves.
const (
	Propose Verb = iota
	Accept
	Decline
	Withdraw
)

func (v Verb) String() string {
	return enum.Name(v, []string{"propose", "accept", "decline", "withdraw"})
}

type storedMove struct {
	Verb    string       `json:"verb"`
	Seat    string       `json:"seat"`
	Deal    ID           `json:"deal,omitempty"`
	To      []string     `json:"to,omitempty"`
	Private bool         `json:"private,omitempty"`
	Text    string       `json:"text,omitempty"`
	Terms   []storedTerm `json:"terms,omitempty"`
	Until   int          `json:"until,omitempty"`
}

type storedTerm struct {
	Kind string   `json:"kind"`
	By   []string `json:"by"`
	Flag string   `json:"flag,omitempty"`
}

// MarshalJSON writes m with names for its seats and verbs.
func (m Move) MarshalJSON() ([]byte, error) {
	o := m.Offer
	stored := storedMove{
		Verb: m.Verb.String(), Seat: m.Seat.String(), Deal: m.Deal,
		To: card.Names(o.To), Private: o.Private, Text: o.Text, Until: o.Until,
	}
	for _, t := range o.Terms {
		term := storedTerm{Kind: t.Kind.String(), By: card.Names(t.By)}
		if t.Kind == LeaveFlag {
			term.Flag = t.Flag
		}
		stored.Terms = append(stored.Terms, term)
	}
	return json.Marshal(stored)
}

// UnmarshalJSON reads a move. Whether it can be made is for [Ledger.Check] to say.
func (m *Move) UnmarshalJSON(data []byte) error {
	var stored storedMove
	if err := json.Unmarshal(data, &stored); err != nil {
		return err
	}
	if len(stored.Terms) > MaxTerms {
		return tooManyTerms(len(stored.Terms))
	}
	verb, badVerb := enum.Parse[Verb]("move in a deal", stored.Verb)
	seat, badSeat := enum.Parse[sim.Seat]("seat", stored.Seat)
	to, badTo := card.ParseSet[sim.Seat]("seat", stored.To)
	if err := errors.Join(badVerb, badSeat, badTo); err != nil {
		return err
	}
	*m = Move{verb, seat, stored.Deal, Offer{To: to, Private: stored.Private, Text: stored.Text, Until: stored.Until}}
	for i, t := range stored.Terms {
		term, err := t.parse()
		if err != nil {
			return fmt.Errorf("term %d: %w", i+1, err)
		}
		m.Offer.Terms = append(m.Offer.Terms, term)
	}
	return nil
}

func (t storedTerm) parse() (term Term, err error) {
	if term.Kind, err = enum.Parse[TermKind]("term", t.Kind); err != nil {
		return term, err
	}
	if term.Kind == LeaveFlag {
		term.Flag = t.Flag
	}
	term.By, err = card.ParseSet[sim.Seat]("seat", t.By)
	return term, err
}
