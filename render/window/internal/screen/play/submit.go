package play

import (
	"errors"
	"fmt"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/internal/table"
	"github.com/kommandant/kommandant/render/window/internal/plan"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// outgoing is what has been asked of the table, until it answers.
type outgoing struct {
	next    []sim.Action // to submit once an undo has been granted
	preview *sim.State   // to show meanwhile
	byHand  bool
}

func (s *Screen) reason(err error) string { return plan.Reason(s.state, err.Error()) }

// refuse says why something cannot be done, and shows the measurement.
func (s *Screen) refuse(f *ui.Frame, why string, measured geometry.Segment) {
	f.Warn(plan.Reason(s.state, why))
	if measured.From != measured.To {
		s.view.Ruling = narrate.Measure{Path: []geometry.Point{measured.From, measured.To}}
	}
}

// submit sends actions to the table, once the player has been warned of the killbox.
func (s *Screen) submit(actions ...sim.Action) {
	s.warned(s.state, actions, func() { s.client.Submit(actions...) })
}

// act submits an action as whoever acts from this screen.
func (s *Screen) act(a sim.Action) {
	a.Seat = s.seat()
	if a.Seat != sim.NoSeat {
		s.submit(a)
	}
}

// commit submits the plan of a draft.
func (s *Screen) commit(d *plan.Draft, p plan.Plan) {
	from := s.state
	if d.Amends {
		from = s.known.last.Before
	}
	s.warned(from, p.Actions, func() {
		s.sent = (outgoing{preview: p.After, byHand: true})
		if d.Amends {
			s.sent.next = p.Actions
			s.client.Undo()
		} else {
			s.client.Submit(p.Actions...)
		}
	})
}

func (s *Screen) warned(from *sim.State, actions []sim.Action, send func()) {
	if s.client.Busy() {
		return // the last request would make this one stale
	}
	s.view.Ruling = narrate.Measure{}
	caster := plan.Killboxed(from, actions)
	if caster == nil {
		send()
		return
	}
	s.confirm("In the killbox", fmt.Sprintf("%s’s activation would end within %s of the table’s edge. It takes %d damage that nothing can turn aside, and cannot be healed for a round.",
		s.name(caster), narrate.Inches(from.Rules.Killbox(from.Round)), from.Rules.PenaltyDamage), "Take the damage", send)
}

// confirm asks before doing something. The question lapses if the game moves on in the player's own turn.
func (s *Screen) confirm(title, question, yes string, do func()) {
	asked, mine := s.state, s.myTurn()
	ask := ui.Confirm(title, question, "Go back", yes, func(*ui.Frame) { do() })
	s.dialog = func(f *ui.Frame) bool { return mine && s.state != asked || ask(f) }
}

func (s *Screen) refuseFor(f *ui.Frame, err error) {
	if refusal, ok := errors.AsType[*sim.Refusal](err); ok {
		s.refuse(f, err.Error(), refusal.Measured)
	} else if err != nil {
		s.refuse(f, err.Error(), geometry.Segment{})
	}
}

func (s *Screen) undo() {
	s.putDown()
	if !s.client.Busy() && s.client.UndoCost() != table.CannotUndo {
		s.client.Undo()
	}
}
