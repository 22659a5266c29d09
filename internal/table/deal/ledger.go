package deal

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/kommandant/kommandant/internal/support/escape"
	"github.com/kommandant/kommandant/sim"
)

// Ledger is the deals of one game, or those of them that someone has heard of.
// The zero Ledger is empty.
type Ledger struct {
	Deals []Deal // oldest first
}

// Find returns the deal of that id, or nil.
func (l *Ledger) Find(id ID) *Deal {
	for i := range l.Deals {
		if d := &l.Deals[i]; d.ID == id {
			return d
		}
	}
	return nil
}

// subject returns the deal that a move proposes or answers.
func (l *Ledger) subject(m Move) *Deal {
	if m.Verb == Propose {
		return &Deal{From: m.Seat, Offer: m.Offer}
	}
	return l.Find(m.Deal)
}

// Check says why a move cannot be made in s, if it cannot.
func (l *Ledger) Check(m Move, s *sim.State) error {
	switch {
	case m.Verb.String() == "" || m.Seat.String() == "":
		return errors.New("the move has no verb or no seat")
	case s.Phase == sim.Over:
		return errors.New("the game is over")
	case s.Phase == sim.RollingOff:
		return errors.New("deals begin once the players are seated")
	case m.Verb == Propose:
		return l.checkOffer(m.Seat, &m.Offer, s)
	}
	d := l.Find(m.Deal)
	switch {
	case d == nil || !d.Parties().Has(m.Seat):
		return errors.New("no such deal was offered to you")
	case d.Status(s) != Waiting:
		return fmt.Errorf("that deal is no longer waiting for an answer: it is %v", d.Status(s))
	case m.Verb == Withdraw && m.Seat != d.From:
		return errors.New("only the player who made an offer can withdraw it")
	case m.Verb != Withdraw && !d.Awaits(s).Has(m.Seat):
		return errors.New("that deal is not waiting for your answer")
	}
	return nil
}

func (l *Ledger) checkOffer(from sim.Seat, o *Offer, s *sim.State) error {
	made, waiting := 0, 0
	for i := range l.Deals {
		if d := &l.Deals[i]; d.From == from {
			made++
			if d.Status(s) == Waiting {
				waiting++
			}
		}
	}
	length := utf8.RuneCountInString(o.Text)
	switch {
	case o.To == 0 || o.To&^s.Rules.Seats().Without(from) != 0:
		return errors.New("choose one or more of the other players to offer it to")
	case len(o.Terms) == 0 && strings.TrimSpace(o.Text) == "":
		return errors.New("choose a term, or write what you offer")
	case length > MaxText:
		return fmt.Errorf("the text has %d characters, and the limit is %d", length, MaxText)
	case len(o.Terms) > MaxTerms:
		return tooManyTerms(len(o.Terms))
	case o.Until != 0 && (o.Until <= s.Round || o.Until > sim.MaxRounds):
		return fmt.Errorf("a deal must run until a round that is still to come, not round %d", o.Until)
	case waiting >= MaxWaiting:
		return fmt.Errorf("you have %d offers unanswered, which is the limit: withdraw one first", waiting)
	case made >= MaxOffers:
		return fmt.Errorf("you have made %d offers, which is the limit for a game", made)
	}
	for _, t := range o.Terms {
		flag := t.FlagIn(s)
		switch {
		case t.Kind.String() == "" || t.By == 0 || t.By&^o.To.With(from) != 0:
			return errors.New("each term must be a promise by one or more of the deal's parties")
		case t.Kind == LeaveFlag && (flag == nil || !s.Stands(flag.ID)):
			return errors.New("that flag is not on the table")
		case t.Kind == LeaveZone && len(s.Zones()) == 0:
			return errors.New("the scenario has no zone")
		}
	}
	return nil
}

func tooManyTerms(n int) error {
	return fmt.Errorf("the deal has %d terms, and the limit is %d", n, MaxTerms)
}

// Make checks a move and enters it. It returns the deal as it then stands.
func (l *Ledger) Make(m Move, s *sim.State) (Deal, error) {
	if err := l.Check(m, s); err != nil {
		return Deal{}, err
	}
	if m.Verb == Propose {
		d := Deal{Offer: m.Offer, From: m.Seat, Round: s.Round, Refuser: sim.NoSeat}
		d.Text, d.Terms, d.ID = escape.Line(d.Text), slices.Clone(d.Terms), l.nextID(&d)
		l.Deals = append(l.Deals, d)
		return d, nil
	}
	d := l.Find(m.Deal)
	if m.Verb == Accept {
		d.Accepted = d.Accepted.With(m.Seat)
	} else {
		d.Refuser = m.Seat
	}
	return *d, nil
}

func (l *Ledger) nextID(d *Deal) ID {
	// A series is one player's offers to one audience. The open ones are series 0.
	const seriesCount = sim.SeatCount << sim.SeatCount
	id := seriesCount + ID(d.From)
	if d.Private {
		id += ID(d.Parties()) * sim.SeatCount
	}
	for i := range l.Deals {
		if l.Deals[i].ID%seriesCount == id%seriesCount {
			id += seriesCount
		}
	}
	return id
}

// Rewind follows an undo that leaves that many actions standing. What was said
// stays said, but a breach goes with the action that made it.
func (l *Ledger) Rewind(steps int) {
	for i := range l.Deals {
		if d := &l.Deals[i]; d.Breach != nil && d.Breach.Step > steps {
			d.Breach = nil
		}
	}
}
