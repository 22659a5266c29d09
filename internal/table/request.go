package table

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"time"

	"github.com/kommandant/kommandant/internal/campaign/match"
	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/notation"
)

// maxBatch is the most actions in a request.
const maxBatch = sim.MaxModels

var (
	clientName = regexp.MustCompile(`^[A-Za-z0-9]{1,16}$`)

	errStale      = errors.New("the game has moved on since you acted: look at the table and try again")
	errSpectator  = errors.New("you hold no seat, so you can only watch and chat")
	errUnnumbered = errors.New("an order needs a client of 1 to 16 letters and digits, and an id of 1 or more")
	errNotStarted = errors.New("the game has not begun")
)

// Handle deals with a request. What comes of it is there to [Peer.Take].
func (p *Peer) Handle(r *Request) {
	t := p.table
	t.mu.Lock()
	defer t.mu.Unlock()
	if p.err != nil {
		return
	}
	if r.Signal != nil {
		t.relay(p, *r.Signal)
	}
	if r.Sync != nil {
		p.has = new(*r.Sync)
		p.wake()
	}
	switch {
	case !r.wantsReply():
	case r.ID < 1 || !clientName.MatchString(r.Client):
		p.queueReply(replyTo(r, errUnnumbered))
	default:
		p.queueReply(t.executeOnce(p.entry, r))
		t.publish()
	}
}

// wantsReply reports whether r is more than a signal, a sync or a sign of life.
func (r *Request) wantsReply() bool {
	order := r.Actions != nil || r.Undo || r.Object != 0 || r.Note != nil || r.Ballot != nil || r.Change != nil
	numbered := r.ID != 0 && r.Signal == nil && r.Sync == nil
	return order || numbered
}

func replyTo(r *Request, refusal error) Reply {
	reply := Reply{ID: r.ID}
	if refusal == nil {
		return reply
	}
	reply.Refusal = &Refusal{Reason: refusal.Error()}
	if ruled, ok := errors.AsType[*sim.Refusal](refusal); ok {
		reply.Refusal.Measured = ruled.Measured
	}
	return reply
}

// execute carries out a request, less the first actions of a batch that are done.
func (t *Table) execute(e Entry, sender string, r *Request, done int) error {
	seats := t.seatsOf(e)
	switch {
	case r.Note != nil:
		return t.receiveNote(e, r.Note)
	case r.Change != nil:
		return t.change(e, r.Change)
	case !t.begun:
		return errNotStarted
	case seats == 0:
		return errSpectator
	case t.revealed:
		return errors.New("the game is over, and its dice have been revealed")
	case r.Ballot != nil:
		return t.count(seats, r.Ballot)
	case r.Object != 0:
		return t.object(seats, r.Object)
	case r.Undo && t.stale(sender, r.Base):
		return errStale
	case r.Undo:
		return t.undo(seats)
	case len(r.Actions) < 1 || len(r.Actions) > maxBatch:
		return fmt.Errorf("a request holds 1 to %d actions, not %d", maxBatch, len(r.Actions))
	default:
		return t.batch(seats, r.Actions, done, t.stale(sender, r.Base))
	}
}

// stale reports whether someone else has changed the game since a client saw base lines.
func (t *Table) stale(sender string, base int) bool {
	lines := t.session.Lines()
	return base < 0 || base > len(lines) || slices.ContainsFunc(lines[base:], func(l *record.Line) bool {
		by, _ := senderOf(l)
		return by != sender && (l.Undo > 0 || l.Step != nil && !isSideAction(l.Step.Action.Verb))
	})
}

// isSideAction reports whether a verb neither changes nor depends on how the table stands.
func isSideAction(v sim.Verb) bool { return v == sim.GiveOrders || v == sim.Roll }

// batch takes actions in order, up to a refusal or a question.
func (t *Table) batch(seats Seats, actions []string, from int, stale bool) error {
	for i := from; i < len(actions); i++ {
		s := t.session.State()
		a, err := notation.Parse(s, actions[i])
		switch {
		case i > 0 && (s.Question != nil || s.Phase == sim.Over):
			return nil
		case stale && (err != nil || !isSideAction(a.Verb) && a.Verb != sim.Concede):
			return errStale
		case err != nil:
			return err
		case !seats.Has(a.Seat):
			return fmt.Errorf("that is for %v to do, and you do not hold that seat", a.Seat)
		case t.host != nil && needsConsent(&a):
			if len(actions) > 1 {
				return fmt.Errorf("%v needs the table's consent, so it must be sent alone", a.Verb)
			}
			return t.requestConsent(seats, a)
		}
		if err := t.do(a, i > 0); err != nil {
			return err
		}
	}
	return nil
}

// do is the one way by which an action enters the game.
func (t *Table) do(a sim.Action, joined bool) error {
	if err := match.Permit(t.session.Record, &a); err != nil {
		return err
	}
	before, take := t.session.State(), t.session.Do
	if joined {
		take = t.session.Join
	}
	l, err := take(a)
	if err != nil {
		return err
	}
	if !isSideAction(a.Verb) {
		t.gameChanged()
		t.watchOverride(l, before)
	}
	return nil
}

// gameChanged follows each change to the game.
func (t *Table) gameChanged() {
	t.lastStep = time.Now()
	if t.vote != nil && t.vote.lapsesOnChange {
		t.endVote("the game moved on")
	}
}
