package table

import (
	"cmp"
	"sync"
	"time"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/sim"
)

// Options set the tempo of a table.
type Options struct {
	// Pace is how long a bot lets a move be seen before its next.
	Pace time.Duration
	// Patience is how long a question or a vote waits for an answer, and how long
	// an override stays open to objection. The default is 45 seconds.
	Patience time.Duration
}

// Table is the authority on one game. It is safe for concurrent use.
type Table struct {
	mu      sync.Mutex
	options Options
	host    *Hosting // nil at one screen
	seating Seating
	session *record.Session // nil in the lobby, unless a save is being continued
	begun   bool
	// revealed is set once the dice are known to all, which ends play for good.
	revealed bool

	peers    map[*Peer]struct{}
	senders  map[string]*Reply // the latest reply to each client
	chat     []string          // in the lobby
	said     noteMeter
	vote     *vote
	votes    int
	override *override
	// Why the save, and the seating, are not on disk.
	saveErr, keepErr error

	synced   int       // lines that publish has dealt with
	lastStep time.Time // when the game last changed
	advisers []adviser
	stir     chan struct{}
	closed   chan struct{}
}

func newTable(session *record.Session, seating Seating, host *Hosting, o Options) *Table {
	o.Patience = cmp.Or(o.Patience, 45*time.Second)
	t := &Table{
		options: o, host: host, seating: seating, session: session, lastStep: time.Now(),
		peers: map[*Peer]struct{}{}, senders: map[string]*Reply{}, said: noteMeter{bytes: map[sim.Seat]int{}},
		stir: make(chan struct{}, 1), closed: make(chan struct{}),
	}
	for _, newAdviser := range advisers {
		t.advisers = append(t.advisers, newAdviser())
	}
	return t
}

// Close stops the bots, turns the peers away and lets go of the save.
func (t *Table) Close() error {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.isClosed() {
		return nil
	}
	close(t.closed)
	for p := range t.peers {
		t.dismiss(p, ErrClosed)
	}
	if t.session == nil {
		return nil
	}
	return t.session.Close()
}

func (t *Table) isClosed() bool {
	select {
	case <-t.closed:
		return true
	default:
		return false
	}
}

// publish ends every change: it puts new lines on disk, and only then lets
// anyone know. Peers cannot look sooner, as they need the lock.
func (t *Table) publish() {
	if t.begun && len(t.session.Lines()) > t.synced {
		t.saveErr, t.synced = t.session.Sync(), len(t.session.Lines())
	}
	if t.keepErr != nil {
		t.keep()
	}
	t.wakePeers()
	nudge(t.stir)
}

func (t *Table) wakePeers() {
	for p := range t.peers {
		p.wake()
	}
}

func nudge(c chan struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}

// placeAt returns the place of whoever sits in a seat.
func (t *Table) placeAt(seat sim.Seat) *Chair {
	return &t.seating.Chairs[t.session.State().Players[seat].Entry]
}

// seatsWhere returns the seats whose chairs pass a test.
func (t *Table) seatsWhere(test func(*Chair) bool) Seats {
	var seats Seats
	for seat := range sim.AllSeats.All() {
		if t.begun && test(t.placeAt(seat)) {
			seats = seats.With(seat)
		}
	}
	return seats
}

func (t *Table) seatsOf(e Entry) Seats {
	return t.seatsWhere(func(c *Chair) bool { return e != Nobody && c.Holder == e })
}

func (t *Table) people() Seats {
	return t.seatsWhere(func(c *Chair) bool { return c.Holder != Nobody })
}

func (t *Table) bots() Seats { return t.seatsWhere(func(c *Chair) bool { return c.Bot != "" }) }

// present reports whether anyone is connected by an entry's link.
func (t *Table) present(e Entry) bool {
	for p := range t.peers {
		if p.entry == e {
			return true
		}
	}
	return false
}

// first returns the earliest of some seats, or NoSeat.
func first(seats Seats) sim.Seat {
	for seat := range seats.All() {
		return seat
	}
	return sim.NoSeat
}
