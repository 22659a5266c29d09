package table

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/notation"
)

// Vote is a request that needs the consent of the other people. Bots always agree.
type Vote struct {
	ID      int      `json:"id"`
	By      sim.Seat `json:"by"`
	What    string   `json:"what"` // completes "By asks to"
	Waiting Seats    `json:"waiting"`
}

type vote struct {
	Vote
	apply func() error
	// lapsesOnChange is set if the vote lapses when the game changes.
	lapsesOnChange bool
	until          time.Time
}

func needsConsent(a *sim.Action) bool {
	return a.Verb == sim.EnterDice || a.Verb == sim.CallTime
}

// requestConsent puts an action to the vote, if the referee would allow it.
func (t *Table) requestConsent(seats Seats, a sim.Action) error {
	s := t.session.State()
	if _, err := s.Rerun(a, nil); err != nil {
		return err
	}
	what := "make this round the last"
	if _, faces, typed := strings.Cut(notation.Format(s, a), "dice "); typed {
		what = "type in real dice: " + faces
	}
	return t.propose(&vote{
		Vote:           Vote{By: a.Seat, What: what, Waiting: t.people() &^ seats},
		lapsesOnChange: true, apply: func() error { return t.do(a, false) },
	})
}

// propose opens a vote, or carries it at once if there is nobody to ask.
func (t *Table) propose(v *vote) error {
	switch {
	case t.vote != nil:
		return errors.New("the table is already deciding whether to " + t.vote.What)
	case v.Waiting == 0:
		return v.apply()
	}
	// A ballot from before a restart must not count for a new vote.
	t.votes = max(t.votes+1, len(t.session.Lines()))
	v.ID = t.votes
	v.until = time.Now().Add(t.options.Timeout)
	t.vote = v
	return nil
}

// count takes a ballot. One no ends the vote, and whoever asked may say it too.
func (t *Table) count(seats Seats, b *Ballot) error {
	v := t.vote
	if v == nil || v.ID != b.Vote || v.Waiting.With(v.By)&seats == 0 {
		return errors.New("that vote is closed")
	}
	voter := first(v.Waiting & seats)
	switch {
	case !b.Yes && voter == sim.NoSeat:
		t.endVote("it was withdrawn")
	case !b.Yes:
		t.endVote(t.nameOf(voter) + " said no")
	default:
		v.Waiting &^= seats
		if v.Waiting == 0 {
			return t.pass(v)
		}
	}
	return nil
}

// pass carries out a vote. The notice comes last: if a crash left it in the save without
// what it tells of, the ballot would count as dealt with.
func (t *Table) pass(v *vote) error {
	t.vote = nil
	asker := t.nameOf(v.By)
	if err := v.apply(); err != nil {
		return err
	}
	t.announce("The table let %s %s.", asker, v.What)
	return nil
}

// endVote drops the vote.
func (t *Table) endVote(why string) {
	v := t.vote
	t.vote = nil
	t.announce("%s asked to %s, but %s.", t.nameOf(v.By), v.What, why)
}

// announce tells everyone what a hosted table did. At one screen they have seen it.
func (t *Table) announce(format string, args ...any) {
	if t.host != nil {
		t.addNotice(fmt.Sprintf(format, args...))
	}
}

func (t *Table) addNotice(text string) {
	// Only a full save refuses a note, and then the next action says so.
	_, _ = t.session.Note(record.Note{Kind: Notice, From: sim.NoSeat, Text: text})
}
