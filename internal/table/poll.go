package table

import (
	"fmt"
	"reflect"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/sim"
)

// Update is a piece of news. One with no field set says that the room, the vote
// or the status has changed.
type Update struct {
	Line   *record.Line // already in the client's record
	Before *sim.State   // the state before Line
	// Replayed marks a line that came in a rush of catching up, and is not worth animating.
	Replayed bool
	// Reset says that [Client.Record] is a new one, to be read from the start: the
	// game has arrived, or this screen may now see other private notes.
	Reset   bool
	Refusal *Refusal
	Signal  *Signal
}

// catchUpLines is how many lines at once count as catching up. It is more than a unit's move.
const catchUpLines = 40

// Poll takes in what has come from the table.
func (c *Client) Poll() []Update {
	c.sendSignals()
	c.local.exchange()
	p := c.mail.collect()
	var updates []Update
	if p.linkNews {
		c.link, updates = p.link, append(updates, Update{})
	}
	if p.room != nil && !reflect.DeepEqual(*p.room, c.room) {
		c.room, updates = *p.room, append(updates, Update{})
	}
	folded, err := c.fold(&p)
	updates = append(updates, folded...)
	if err != nil {
		c.link, updates = fmt.Errorf("the host sent what cannot be read: %w", err), append(updates, Update{})
		// Lines that do not fit may be from before a host lost its last ones. A new
		// copy that does not fit itself would be no better the next time.
		if c.next == nil && p.header == nil {
			c.mail.startOver()
		}
	}
	for _, reply := range p.replies {
		c.waiting--
		updates = append(updates, Update{Refusal: reply.Refusal})
	}
	if c.room.Lobby != nil && !c.Busy() {
		c.dice.keepOnlyReady(&c.room)
	}
	for i := range p.signals {
		if g := &p.signals[i]; c.record != nil && sim.AllSeats.Has(g.Seat) && g.drawable(c.State()) {
			updates = append(updates, Update{Signal: g})
		}
	}
	return updates
}

// fold adds lines to the record. A new copy of the save takes its place only
// when it is complete, so that the screen never goes back in time.
func (c *Client) fold(p *inbox) (updates []Update, err error) {
	if p.header != nil {
		if c.next, err = record.Parse(p.header); err != nil {
			return nil, err
		}
	}
	for _, data := range p.lines {
		r := c.record
		if c.next != nil {
			r = c.next
		}
		if r == nil {
			break
		}
		before := r.State()
		l, err := r.Append(data)
		if err != nil {
			return updates, err
		}
		c.dice.watch(r, l)
		if r == c.record {
			updates = append(updates, Update{Line: l, Before: before, Replayed: len(p.lines) > catchUpLines})
		}
	}
	if c.next != nil && p.whole {
		c.record = c.next
		c.next = nil
		c.link = nil
		c.dice.check(c.record, c.Seats() != 0)
		updates = append(updates, Update{Reset: true})
	}
	return updates, nil
}
