package table

import (
	"cmp"
	"sync"
	"time"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot"
)

const defaultTimeout = 45 * time.Second

// Options set the tempo of a table.
type Options struct {
	// Pace is how long a bot lets a move be seen before its next.
	Pace time.Duration
	// Effort is for [bot.Bot.SetEffort], if it is not 0.
	Effort int
	// Timeout is how long a question or a vote waits for an answer, and how long
	// an override stays open to objection. The default is 45 seconds.
	Timeout time.Duration

	// think chooses a bot's action. Tests replace it with one that is refused.
	think func(*bot.Bot, *sim.State) sim.Action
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

	peers     map[*Peer]struct{}
	replies   map[string][]Reply // the latest to each sender, oldest first
	lobbyChat []lobbyLine
	noteSizes noteMeter
	vote      *vote
	votes     int
	override  *override
	// Why the save, and the seating, are not on disk.
	saveErr, seatingErr error
	warned              bool // the host has been told of that
	// stuck is the state in which not even a bot's fallback could be played, and why.
	stuck    *sim.State
	stuckErr error

	synced     int       // lines that publish has dealt with
	lastStep   time.Time // when the game last changed
	hooks      []hook
	wakeRunner chan struct{}
	closed     chan struct{}
}

func newTable(session *record.Session, seating Seating, host *Hosting, o Options) *Table {
	o.Timeout = cmp.Or(o.Timeout, defaultTimeout)
	if o.think == nil {
		o.think = (*bot.Bot).Next
	}
	t := &Table{
		options: o, host: host, seating: seating, session: session, lastStep: time.Now(),
		peers: map[*Peer]struct{}{}, replies: map[string][]Reply{}, noteSizes: noteMeter{bytes: map[account]int{}},
		hooks: newHooks(), wakeRunner: make(chan struct{}, 1), closed: make(chan struct{}),
	}
	return t
}

// Close stops the bots, turns the peers away and lets go of the save. If the
// game cannot all be saved, the error is an [*UnsavedError].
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
	return t.closeFiles()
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
		t.saveErr = t.session.Sync()
		t.synced = len(t.session.Lines())
	}
	if t.seatingErr != nil {
		t.storeSeating()
	}
	t.warnHost()
	t.wakePeers()
	notify(t.wakeRunner)
}

func (t *Table) wakePeers() {
	for p := range t.peers {
		p.wake()
	}
}

// notify wakes whoever waits on c, or will, and never blocks.
func notify(c chan struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}

// chairAt returns the chair of whoever sits in a seat.
func (t *Table) chairAt(seat sim.Seat) *Chair {
	return &t.seating.Chairs[t.seating.EntryAt(t.session.State(), seat)]
}

// seatsWhere returns the seats whose chairs pass a test.
func (t *Table) seatsWhere(test func(*Chair) bool) Seats {
	if !t.begun {
		return 0
	}
	var seats Seats
	for seat := range t.session.State().Rules.Seats().All() {
		if test(t.chairAt(seat)) {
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
