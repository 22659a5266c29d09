package table

import (
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/notation"
)

// Client is a screen's view of a table, near or far. It is for one goroutine,
// and never waits for the network or a bot: what it is asked to do is sent, and
// the outcome comes from [Client.Poll].
type Client struct {
	mail  *mailbox
	local *localLink // nil for a remote table
	stop  func() error

	record  *record.Record
	next    *record.Record // a new copy, until it has caught up
	room    Room
	link    error
	waiting int // requests not yet answered
	dice    pledgeCheck

	drags    []Signal // held back, so as not to flood the table
	lastDrag time.Time
}

// dragInterval is the least time between reports of a drag.
const dragInterval = 66 * time.Millisecond

// requestIDSize is room, in bytes, for the client's name and the ID that a request is given.
const requestIDSize = 100

func newClient() *Client { return &Client{mail: newMailbox(), room: Room{You: Nobody}} }

// Close leaves the table, and closes it if it is local.
func (c *Client) Close() error { return c.stop() }

// Remote reports whether the table is a host's.
func (c *Client) Remote() bool { return c.local == nil }

// Record returns the game as this client may see it. It is nil until a remote
// game has begun and arrived. An [Update] with Reset replaces it.
func (c *Client) Record() *record.Record { return c.record }

// State returns the latest state, or nil if there is no [Client.Record] yet.
func (c *Client) State() *sim.State {
	if c.record == nil {
		return nil
	}
	return c.record.State()
}

// Room returns who is at the table.
func (c *Client) Room() *Room { return &c.room }

func (c *Client) seatsWhere(test func(*Place) bool) Seats {
	if c.record == nil {
		return 0
	}
	var seats Seats
	for seat := range c.State().Rules.Seats().All() {
		if test(&c.room.Places[c.room.EntryAt(c.State(), seat)]) {
			seats = seats.With(seat)
		}
	}
	return seats
}

// Seats returns the seats that are played from this screen.
func (c *Client) Seats() Seats {
	return c.seatsWhere(func(p *Place) bool { return p.Holder != Nobody && p.Holder == c.room.You })
}

// Bots returns the seats that bots play now.
func (c *Client) Bots() Seats { return c.seatsWhere(func(p *Place) bool { return p.Bot != "" }) }

// Busy reports whether anything that was sent has yet to be answered.
func (c *Client) Busy() bool { return c.waiting > 0 }

func (c *Client) submit(r Request) {
	if c.record != nil {
		r.Base = len(c.record.Lines())
	}
	c.waiting++
	// A host hangs up on a request that is too large, and it would be sent for ever.
	if data, err := json.Marshal(r); err != nil || len(data) > MaxRequest-requestIDSize {
		c.mail.refuse(fmt.Sprintf("that cannot be sent: the limit is %d KB", MaxRequest>>10))
		return
	}
	c.mail.submit(r)
	c.local.exchange()
}

// Submit offers actions, which are taken in order up to a refusal or a question,
// and undone as one.
func (c *Client) Submit(actions ...sim.Action) {
	var texts []string
	for _, a := range actions {
		// Whose turn it is may change before the text is read.
		seat := a.Seat.String() + ": "
		texts = append(texts, seat+strings.TrimPrefix(notation.Format(c.State(), a), seat))
	}
	if texts != nil {
		c.submit(Request{Actions: texts})
	}
}

// UndoCost returns what [Client.Undo] would take.
func (c *Client) UndoCost() UndoCost {
	if c.record == nil || c.room.Revealed {
		return CannotUndo
	}
	_, cost := undoFor(c.record, c.Seats(), c.Remote())
	return cost
}

// Undo takes back this screen's last batch and all since, or calls a vote on it.
func (c *Client) Undo() { c.submit(Request{Undo: true}) }

// Note records a note.
func (c *Client) Note(n record.Note) {
	c.submit(Request{Note: &NoteRequest{n.Kind, n.From, n.To, n.OpenAtEnd, n.Text, n.Data}})
}

// Vote returns what the table is deciding, or nil.
func (c *Client) Vote() *Vote { return c.room.Vote }

// Agree answers the vote for all of this screen's seats. From whoever called it,
// a no withdraws it.
func (c *Client) Agree(yes bool) {
	if v := c.room.Vote; v != nil {
		c.submit(Request{Ballot: &Ballot{v.ID, yes}})
	}
}

// Objectable returns the override that this screen may object to, or nil.
func (c *Client) Objectable() *record.Line {
	n := c.room.Objection
	if c.record == nil || n < 1 || n > len(c.record.Lines()) || c.record.Lines()[n-1].Step == nil {
		return nil
	}
	return c.record.Lines()[n-1]
}

// Object undoes the override, and all since.
func (c *Client) Object() {
	if l := c.Objectable(); l != nil {
		c.submit(Request{Object: l.Number})
	}
}

// Change changes a place at a hosted table. It supplies the share for [Ready].
func (c *Client) Change(change Change) {
	if change.Kind == Ready && c.room.Lobby != nil {
		change.Share = c.dice.share(c.room.Lobby.Commitment, change.Entry)
	}
	c.submit(Request{Change: &change})
}

// Signal shows a gesture to the other screens. It may be called on every frame of a drag.
func (c *Client) Signal(g Signal) {
	if !c.Remote() {
		return
	}
	g.Path = append(g.Path[:0:0], g.Path...)
	c.drags = queueSignal(c.drags, g)
	if g.Kind != Drag {
		c.lastDrag = time.Time{}
	}
	c.sendSignals()
}

func (c *Client) sendSignals() {
	// A unit's drag is a signal for each model, so it is reported less often.
	if len(c.drags) == 0 || !c.lastDrag.IsZero() && time.Since(c.lastDrag) < dragInterval*time.Duration(1+len(c.drags)/3) {
		return
	}
	for _, g := range c.drags {
		c.mail.signal(g)
	}
	c.drags, c.lastDrag = nil, time.Now()
}

// Status is what may be amiss at a table. Each text is a sentence, or empty.
type Status struct {
	SaveError string
	LinkError string
	DiceError string // the host did not keep its pledge
	Away      Seats
}

// Status returns what is amiss.
func (c *Client) Status() Status {
	s := Status{SaveError: c.room.SaveError, DiceError: c.dice.problem, Away: c.seatsWhere(func(p *Place) bool { return p.Away })}
	if c.link != nil {
		s.LinkError = narrate.Sentence(c.link.Error())
	}
	return s
}
