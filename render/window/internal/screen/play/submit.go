package play

import (
	"cmp"
	"errors"
	"slices"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/render/window/internal/plan"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// request is something to ask of the table.
type request struct {
	actions []sim.Action
	// A request that changes what was just done first undoes so many batches, back to from.
	undos int
	from  *sim.State
	moves *plan.Plan // the plan that it came from, if it is a move
	// cautions are those that the actions alone do not show.
	cautions []plan.Caution
	then     func() // runs once it has been sent
}

// outgoing is what is left of a request, until the table has answered all of it.
type outgoing struct {
	undos   int
	actions []sim.Action
	preview *sim.State // to show meanwhile
}

// requestFor returns the request for the plan of a draft.
func (s *Screen) requestFor(d *plan.Draft, p plan.Plan) request {
	r := request{actions: p.Actions, moves: &p}
	if d.Amends {
		r.undos, r.from = 1, s.known.last.Before
	}
	return r
}

// act submits an action as whoever acts from this screen.
func (s *Screen) act(a sim.Action) {
	a.Seat = s.seat()
	switch {
	case a.Seat == sim.NoSeat:
	case plan.FellsCaster(s.state, a):
		s.dialog = s.whoScores(a)
	default:
		s.submit(a)
	}
}

// submit sends actions as one batch.
func (s *Screen) submit(actions ...sim.Action) { s.send(request{actions: actions}) }

// send sends a request, after asking the player if it may be a slip.
func (s *Screen) send(r request) {
	if s.client.Busy() {
		return // the last request would make this one stale
	}
	s.view.Ruling = narrate.Measure{}
	if cautions := s.cautions(r); len(cautions) > 0 {
		s.ask(r, cautions)
	} else {
		s.dispatch(r)
	}
}

// cautions returns what the player should be warned of before a request.
func (s *Screen) cautions(r request) []plan.Caution {
	answered := r.undos > 0 // when the move that this one changes was made
	all := slices.Concat(r.cautions, plan.Cautions(cmp.Or(r.from, s.state), r.actions))
	return slices.DeleteFunc(all, func(c plan.Caution) bool {
		return c.Reminder && (s.noReminders || answered) || c.Offers != nil && len(s.wanted(c.Offers)) == 0
	})
}

func (s *Screen) ask(r request, cautions []plan.Caution) {
	s.panels.task = ui.Scroll{}
	s.enter(&confirming{cautions: cautions, request: r})
}

func (s *Screen) dispatch(r request) {
	s.sent = outgoing{undos: r.undos, actions: r.actions}
	if r.moves != nil {
		s.sent.preview = r.moves.After
	}
	s.sendNext()
	if r.then != nil {
		r.then()
	}
}

// sendNext sends the next part of the outgoing request, once the table has answered the
// part before. It reports whether it sent any.
func (s *Screen) sendNext() bool {
	out := &s.sent
	switch {
	case s.client.Busy():
		return false
	case out.undos > 0:
		out.undos--
		s.client.Undo()
	case out.actions != nil:
		s.client.Submit(out.actions...)
		out.actions = nil
	default:
		*out = outgoing{}
		return false
	}
	return true
}

// reason words a refusal for the player.
func (s *Screen) reason(err error) string { return plan.Reason(s.state, err.Error()) }

// refuse says why something cannot be done, and shows the measurement.
func (s *Screen) refuse(f *ui.Frame, why string, measured geometry.Segment) {
	f.Warn(plan.Reason(s.state, why))
	if measured.From != measured.To {
		s.view.Ruling = narrate.Measure{Path: []geometry.Point{measured.From, measured.To}}
	}
}

func (s *Screen) refuseFor(f *ui.Frame, err error) {
	if refusal, ok := errors.AsType[*sim.Refusal](err); ok {
		s.refuse(f, err.Error(), refusal.Measured)
	} else if err != nil {
		s.refuse(f, err.Error(), geometry.Segment{})
	}
}
