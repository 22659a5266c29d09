package table

import (
	"time"

	"github.com/kommandant/kommandant/internal/record"
)

// Local opens a table for the people at one screen, and returns their client,
// which holds every seat that is not a bot's. The table takes the session over.
func Local(session *record.Session, o Options) *Client {
	seating := NewSeating(session.Record)
	for i := range seating.Chairs {
		if seating.Chairs[i].Open() {
			seating.Chairs[i].Holder = 0
		}
	}
	t := newTable(session, seating, nil, o)
	t.begun = true
	c := newClient()
	c.local, c.stop = &localLink{peer: t.Attach(0), mail: c.mail, path: session.Path()}, t.Close
	c.mail.connected(func(r *Request) { c.local.sent = append(c.local.sent, r) })
	c.Poll()
	go t.run()
	return c
}

// localLink carries requests and messages by hand, on the client's goroutine.
type localLink struct {
	peer *Peer
	mail *mailbox
	sent []*Request
	path string
}

// exchange goes back and forth until neither side has more. A nil link does nothing.
func (l *localLink) exchange() {
	for l != nil {
		for _, r := range l.sent {
			l.peer.Handle(r)
		}
		l.sent = nil
		select {
		case <-l.peer.Ready():
		default:
			return
		}
		if m, _ := l.peer.Take(false); m != nil {
			l.mail.receive(m)
		}
	}
}

// Path returns the file of a local table, or "" if it has none or is remote.
func (c *Client) Path() string {
	if c.Remote() {
		return ""
	}
	return c.local.path
}

// SetPace changes [Options.Pace] at a local table.
func (c *Client) SetPace(pace time.Duration) {
	if c.Remote() {
		return
	}
	t := c.local.peer.table
	t.mu.Lock()
	defer t.mu.Unlock()
	t.options.Pace = pace
	notify(t.wakeRunner)
}
