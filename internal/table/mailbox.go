package table

import (
	"crypto/rand"
	"encoding/json"
	"sync"
)

// mailbox is the half of a client that talks to the table. It recovers from
// messages that are lost, doubled or late, and it does not depend on being polled, as
// a browser stops drawing a hidden tab.
type mailbox struct {
	mu   sync.Mutex
	name string
	// send must not block. It is nil while there is no connection.
	send      func(*Request)
	onAwaited func(bool)

	serial  int  // of the last message on this connection
	has     Sync // how much of the save has come
	asked   bool // whether the missing lines were asked for since the last pulse
	awaited bool
	lastID  int
	outbox  []*Request // the first is on its way
	overdue bool       // the first was already on its way at the last pulse
	inbox   inbox
}

// inbox is what has come since the last poll.
type inbox struct {
	header   json.RawMessage // if set, lines start a new copy of the save
	lines    []json.RawMessage
	whole    bool // lines reach the table's last
	room     *Room
	replies  []Reply
	signals  []Signal
	link     error
	linkNews bool
}

func newMailbox() *mailbox { return &mailbox{name: rand.Text()[:8]} }

// connected starts a connection.
func (b *mailbox) connected(send func(*Request)) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.send = send
	b.serial = 0
	b.asked = false
	b.sync()
	b.sendFirst()
}

// disconnected ends a connection, or an attempt at one.
func (b *mailbox) disconnected(why error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.send = nil
	b.inbox.link = why
	b.inbox.linkNews = true
}

func (b *mailbox) transmit(r *Request) {
	if b.send != nil {
		b.send(r)
	}
}

func (b *mailbox) sync() {
	if !b.asked {
		b.asked = true
		b.transmit(&Request{Sync: new(b.has)})
	}
}

func (b *mailbox) sendFirst() {
	b.overdue = false
	if len(b.outbox) > 0 {
		b.transmit(b.outbox[0])
	}
}

// submit queues a request. One at a time is on its way, until it is answered.
func (b *mailbox) submit(r Request) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.lastID++
	r.Client, r.ID = b.name, b.lastID
	b.outbox = append(b.outbox, &r)
	if len(b.outbox) == 1 {
		b.sendFirst()
	}
}

// refuse answers a request that was never sent.
func (b *mailbox) refuse(reason string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.inbox.replies = append(b.inbox.replies, Reply{Refusal: &Refusal{Reason: reason}})
}

func (b *mailbox) signal(g Signal) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.transmit(&Request{Signal: &g})
}

// startOver asks for the whole save again.
func (b *mailbox) startOver() {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.has = Sync{}
	b.asked = false
	b.inbox.header = nil
	b.inbox.lines = nil
	b.sync()
}

func (b *mailbox) receive(m *Message) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if m.Serial <= b.serial || !m.valid() {
		return
	}
	if b.serial == 0 {
		b.inbox.link, b.inbox.linkNews = nil, true
	}
	b.serial = m.Serial
	if m.Pulse {
		b.answerPulse()
	}
	b.inbox.whole = b.takeLines(m)
	if !b.inbox.whole {
		return
	}
	for _, g := range m.Signals {
		b.inbox.signals = queueSignal(b.inbox.signals, g)
	}
	if m.Room != nil {
		b.inbox.room = m.Room
		if m.Room.Awaited != b.awaited && b.onAwaited != nil {
			b.onAwaited(m.Room.Awaited)
		}
		b.awaited = m.Room.Awaited
	}
	if m.Reply != nil && len(b.outbox) > 0 && b.outbox[0].ID == m.Reply.ID {
		b.inbox.replies, b.outbox = append(b.inbox.replies, *m.Reply), b.outbox[1:]
		b.sendFirst()
	}
}

func (b *mailbox) answerPulse() {
	b.asked = false
	if b.overdue && len(b.outbox) > 0 {
		b.transmit(b.outbox[0])
	} else {
		b.transmit(&Request{})
	}
	b.overdue = true
}

// takeLines keeps the lines that come next, asks for any that are missing, and
// reports whether it now has them all.
func (b *mailbox) takeLines(m *Message) bool {
	if m.Header != nil {
		b.has = Sync{View: m.View}
		b.inbox.header = m.Header
		b.inbox.lines = nil
	}
	end := m.After + len(m.Lines)
	if m.View != b.has.View || m.After > b.has.Have || m.Total < b.has.Have || m.Header == nil && m.Lines == nil && end < m.Total {
		b.sync()
		return false
	}
	if end > b.has.Have {
		b.inbox.lines, b.has.Have = append(b.inbox.lines, m.Lines[b.has.Have-m.After:]...), end
	}
	return b.has.Have == m.Total
}

// collect hands over the inbox.
func (b *mailbox) collect() inbox {
	b.mu.Lock()
	defer b.mu.Unlock()
	p := b.inbox
	b.inbox = inbox{whole: p.whole}
	return p
}
