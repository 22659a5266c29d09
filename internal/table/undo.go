package table

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/internal/support/escape"
	"github.com/kommandant/kommandant/sim"
)

// UndoCost is what it takes to undo.
type UndoCost uint8

// The costs.
const (
	CannotUndo UndoCost = iota
	FreeUndo
	AgreedUndo // the other people must agree
)

// undoFor returns how many steps an undo by those seats takes back: their last
// batch and all that followed. To undo only a bot's move would have it move again.
func undoFor(r *record.Record, seats Seats, hosted bool) (int, UndoCost) {
	steps := r.Steps()
	at := len(steps) - 1
	for at >= 0 && !seats.Has(steps[at].Action.Seat) {
		at--
	}
	for at > 0 && steps[at].Joined {
		at--
	}
	// A second roll-off could move a player to a seat with someone else's whispers.
	if at < 0 || hosted && steps[at].Action.Verb == sim.RollOff {
		return 0, CannotUndo
	}
	n := len(steps) - at
	if !r.FreeToUndo(n) || slices.ContainsFunc(steps[at:], func(s *record.Step) bool { return !seats.Has(s.Action.Seat) }) {
		return n, AgreedUndo
	}
	return n, FreeUndo
}

func (t *Table) undo(seats Seats) error {
	n, cost := undoFor(t.session.Record, seats, t.host != nil)
	switch cost {
	case CannotUndo:
		return errors.New("there is nothing of yours to undo")
	case FreeUndo:
		return t.takeBack(n)
	case AgreedUndo:
	}
	steps := t.session.Steps()
	oldest := steps[len(steps)-n]
	what := fmt.Sprintf("undo “%s”", Describe(t.session.Record, oldest))
	if n > 1 {
		what += fmt.Sprintf(" and %d more", n-1)
	}
	if t.host == nil {
		// At one screen every other seat is another person.
		seats = sim.SetOf(oldest.Action.Seat)
	}
	return t.propose(&vote{
		Vote:           Vote{By: oldest.Action.Seat, What: what, Waiting: t.people() &^ seats},
		lapsesOnChange: true, apply: func() error { return t.takeBack(len(t.session.Steps()) - len(steps) + n) },
	})
}

// Describe returns a step as the log has it, for those who must decide on it.
func Describe(r *record.Record, step *record.Step) string {
	if at := slices.Index(r.Steps(), step); at >= 0 {
		for _, line := range narrate.Tell(r.StateAt(at), step.Action, step.Events) {
			if line.Override || line.Kind == narrate.Ordinary && line.Seat == step.Action.Seat && step.Action.Verb != sim.End {
				return line.Headline
			}
		}
	}
	return fmt.Sprintf("%.80s", escape.Line(step.Text))
}

func (t *Table) takeBack(n int) error {
	_, err := t.session.Undo(n)
	if err == nil {
		t.gameChanged()
		if t.override != nil && t.override.steps >= len(t.session.Steps()) {
			t.override = nil
		}
	}
	return err
}

// override is the latest run of overrides that someone may still object to.
type override struct {
	line      int // of the first
	steps     int // that came before its batch
	objectors Seats
	until     time.Time
}

// watchOverride opens or extends the time for objections to an override. Those
// who play on have accepted it.
func (t *Table) watchOverride(l *record.Line, before *sim.State) {
	a := &l.Step.Action
	if t.host == nil {
		return
	}
	own := t.seatsOf(t.chairAt(a.Seat).Holder)
	if t.override != nil && a.Verb != sim.Answer {
		t.override.objectors &^= own
	}
	objectors := owners(before, a) & t.people() &^ own
	if !a.Overrides(before) || objectors == 0 {
		return
	}
	if t.objectors() == 0 {
		t.override = &override{line: l.Number, steps: len(t.session.Steps()) - t.session.Undoable()}
	}
	t.override.objectors |= objectors
	t.override.until = time.Now().Add(t.options.Timeout)
}

// owners returns whose models an action names. The score, the terrain and a new
// model concern everyone.
func owners(s *sim.State, a *sim.Action) Seats {
	ids := []sim.ModelID{a.Model, a.Target}
	if a.Mark != nil {
		ids = append(ids, a.Mark.Model)
	}
	var seats Seats
	for _, id := range ids {
		if m := s.Model(id); m != nil {
			seats = seats.With(m.Seat)
		}
	}
	if seats == 0 {
		return sim.AllSeats
	}
	return seats
}

// objectors returns who may object now.
func (t *Table) objectors() Seats {
	if t.override == nil || time.Now().After(t.override.until) {
		return 0
	}
	return t.override.objectors
}

func (t *Table) object(seats Seats, line int) error {
	seats &= t.objectors()
	if seats == 0 || t.override.line != line {
		return errors.New("it is too late to object to that: ask for an undo")
	}
	what := Describe(t.session.Record, t.session.Lines()[line-1].Step)
	if err := t.takeBack(len(t.session.Steps()) - t.override.steps); err != nil {
		return err
	}
	t.announce("%s objected to “%s”, which is undone.", t.nameOf(first(seats)), what)
	return nil
}
