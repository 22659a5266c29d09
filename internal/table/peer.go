package table

import (
	"errors"
	"reflect"
	"slices"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/sim"
)

// Why a table has no more to say to a peer.
var (
	ErrClosed   = errors.New("the host has stopped")
	ErrReplaced = errors.New("this link no longer works: its seat has gone to a newcomer")
)

// These keep a message small enough to cross a slow link before the client takes it
// for dead. The line that goes past the size is still sent.
const maxLinesAtOnce, maxBytesAtOnce = 200, 64 << 10

// Peer is a table's end of a connection. The table only marks what a peer has
// yet to take, and never waits for one, so a slow peer delays nobody.
type Peer struct {
	table *Table
	entry Entry
	ready chan struct{}

	// The table's lock guards the rest.
	err     error
	serial  int
	has     *Sync   // nil until the client has said
	room    Room    // as last sent
	replies []Reply // not yet sent
	signals []Signal
}

// Attach connects someone who has an entry's link, or with [Nobody] a spectator.
func (t *Table) Attach(e Entry) *Peer {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.attach(e)
}

func (t *Table) attach(e Entry) *Peer {
	p := &Peer{table: t, entry: e, ready: make(chan struct{}, 1)}
	if t.isClosed() {
		t.dismiss(p, ErrClosed)
		return p
	}
	if e != Nobody && !t.anyPlayerPresent() {
		t.restartTimeout()
	}
	t.peers[p] = struct{}{}
	t.publish()
	return p
}

func (t *Table) dismiss(p *Peer, why error) {
	delete(t.peers, p)
	p.err = why
	p.wake()
}

// Detach ends the connection.
func (p *Peer) Detach() {
	t := p.table
	t.mu.Lock()
	defer t.mu.Unlock()
	if p.err == nil {
		t.dismiss(p, ErrClosed)
		t.publish()
	}
}

// maxWaitingReplies is how many replies wait for a slow reader. It sends an order
// again if the reply is dropped.
const maxWaitingReplies = 64

func (p *Peer) queueReply(reply Reply) {
	p.replies = append(p.replies[max(0, len(p.replies)+1-maxWaitingReplies):], reply)
	p.wake()
}

func (p *Peer) wake() { notify(p.ready) }

// Ready yields when there may be something to take.
func (p *Peer) Ready() <-chan struct{} { return p.ready }

// Take returns what the client has not been sent, or nil if there is nothing. A
// pulse is never nil, and repeats the room.
func (p *Peer) Take(pulse bool) (*Message, error) {
	t := p.table
	t.mu.Lock()
	defer t.mu.Unlock()
	if p.err != nil || p.has == nil && !pulse && len(p.replies) == 0 {
		return nil, p.err
	}
	m := &Message{Pulse: pulse, View: t.view(p.entry), Signals: p.signals}
	if t.begun {
		p.addLines(m)
	}
	// The room and the reply speak of the latest line, so they must not overtake it.
	upToDate := m.After+len(m.Lines) == m.Total
	if upToDate {
		if room := t.room(p.entry); pulse || p.serial == 0 || !reflect.DeepEqual(room, p.room) {
			m.Room, p.room = &room, room
		}
	}
	// A client that has never asked for lines has none to wait for.
	if len(p.replies) > 0 && (upToDate || p.has == nil) {
		m.Reply = new(p.replies[0])
		p.replies = p.replies[1:]
	}
	if !upToDate || len(p.replies) > 0 {
		p.wake()
	}
	if m.Header == nil && m.Lines == nil && m.Room == nil && m.Reply == nil && m.Signals == nil && !pulse {
		return nil, nil
	}
	p.serial++
	m.Serial, p.signals = p.serial, nil
	return m, nil
}

func (p *Peer) addLines(m *Message) {
	r, viewer := p.table.session.Record, p.table.viewer(p.entry)
	lines := r.Lines()
	m.Total = len(lines)
	if p.has == nil {
		return
	}
	if p.has.View != m.View || p.has.Have < 0 || p.has.Have > m.Total {
		m.Header, *p.has = r.PublicHeader(), Sync{View: m.View}
	}
	m.After = p.has.Have
	for size := len(m.Header); p.has.Have < m.Total && len(m.Lines) < maxLinesAtOnce && size < maxBytesAtOnce; p.has.Have++ {
		line := r.LineFor(lines[p.has.Have], viewer)
		m.Lines, size = append(m.Lines, line), size+len(line)
	}
}

func (t *Table) viewer(e Entry) record.Viewer {
	return record.Viewer{Seats: t.seatsOf(e), AfterTheEnd: t.secretsAreOpen()}
}

// secretsAreOpen reports whether everyone may see the private deals. A host waits until
// the end cannot be undone. At one screen, whoever is there has the whole save anyway.
func (t *Table) secretsAreOpen() bool {
	if t.host != nil {
		return t.revealed
	}
	return t.session.State().Phase == sim.Over
}

// view numbers the ways in which a save can be shown: by the seats held, and by
// whether the end of the game has opened private notes.
func (t *Table) view(e Entry) int {
	const playing, opened = 1 << sim.SeatCount, 2 << sim.SeatCount
	if !t.begun {
		return 0
	}
	view := playing
	for i, c := range t.seating.Chairs {
		if e != Nobody && c.Holder == e {
			view |= 1 << i
		}
	}
	if t.secretsAreOpen() &&
		slices.ContainsFunc(t.session.Notes(), func(n *record.Note) bool { return n.OpenAtEnd && n.To != 0 }) {
		view |= opened
	}
	return view
}

func (t *Table) room(e Entry) Room {
	room, seats := Room{You: e, Revealed: t.revealed}, t.seatsOf(e)
	for i, c := range t.seating.Chairs {
		place := c.Place
		place.Away = c.Holder != Nobody && !t.present(c.Holder)
		if place.Away && e != Nobody && c.Inviter == e {
			place.Invite = c.Token
		}
		room.Places[i] = place
	}
	for p := range t.peers {
		if p.entry == Nobody {
			room.Watching++
		}
	}
	room.SaveError = t.saveProblem()
	if !t.begun {
		room.Lobby = t.lobby()
		return room
	}
	s := t.session.State()
	room.Awaited = s.Phase != sim.Over && seats.Has(s.ToAct())
	if t.vote != nil {
		room.Vote = new(t.vote.Vote)
		room.Awaited = room.Awaited || room.Vote.Waiting&seats != 0
	}
	if t.objectors()&seats != 0 {
		room.Objection = t.override.line
	}
	return room
}
