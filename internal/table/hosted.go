package table

import (
	"crypto/rand"
	"crypto/subtle"
	"slices"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/sim"
)

// Hosting is what a table with a lobby needs from its host. The table calls
// each function with its lock held.
type Hosting struct {
	Rules   sim.Settings
	Samples []string
	// Usual names the sample that each place starts with.
	Usual []string
	Cards int // how many the host's catalog has
	// Muster reads a list, or the name of a sample, for an empty text any sample.
	Muster func(list List, e Entry) (Mustered, error)
	// Save gives a game that is about to begin its file.
	Save func(*record.Session) error
	// StoreSeating stores the seating.
	StoreSeating func(Seating) error
	// SavingChanged, if set, is given the error when saving begins to fail, and nil
	// when it works again.
	SavingChanged func(error)
}

// Seating is what a host must remember of a table, besides its save.
type Seating struct {
	Chairs    [sim.SeatCount]Chair `json:"chairs"`
	Spectator string               `json:"spectator"` // a token
	Secret    Key                  `json:"secret"`
}

// Chair is a [Place] with what only the host knows of it.
type Chair struct {
	Place
	Token string `json:"token"`
	List  string `json:"list,omitempty"`
	ListTerms
	Share Key `json:"share,omitzero"`
	// Inviter asked for the token, for a newcomer.
	Inviter Entry `json:"inviter"`
}

// NewSeating returns fresh tokens and a fresh secret. The chairs are empty, or
// as a saved game has them.
func NewSeating(saved *record.Record) Seating {
	s := Seating{Spectator: rand.Text(), Secret: Key(record.FreshSeed())}
	for i := range s.Chairs {
		s.Chairs[i] = Chair{Place: Place{Holder: Nobody}, Token: rand.Text(), Inviter: Nobody}
		if saved != nil {
			p := saved.Header().Setup.Players[i]
			s.Chairs[i].Place = Place{Holder: Nobody, Name: p.Name, Bot: p.Bot, Army: p.Army, Ready: p.Bot != ""}
			if !saved.State().Rules.Seats().Has(sim.Seat(i)) {
				s.Chairs[i].Place = Place{Holder: Nobody, Unused: true}
			}
		}
	}
	return s
}

// Find returns the entry that a token is for, or [Nobody] for the spectators'.
func (s *Seating) Find(token string) (Entry, bool) {
	is := func(ours string) bool { return subtle.ConstantTimeCompare([]byte(ours), []byte(token)) == 1 }
	for i := range s.Chairs {
		if is(s.Chairs[i].Token) {
			return Entry(i), true
		}
	}
	return Nobody, is(s.Spectator)
}

// Pledged reports whether a game has begun under s.
func (s *Seating) Pledged(r *record.Record) bool {
	p := r.Pledge()
	return p != nil && p.Commitment == record.Commitment(sim.Seed(s.Secret))
}

// Host opens a table for people on other machines. It starts in the lobby unless
// the session, which may be nil, has already begun under that seating.
func Host(session *record.Session, seating Seating, host Hosting, o Options) *Table {
	t := newTable(session, seating, &host, o)
	if session != nil && seating.Pledged(session.Record) {
		t.revealed = slices.ContainsFunc(session.Lines(), func(l *record.Line) bool {
			return l.Reveal != nil && Key(*l.Reveal) == seating.Secret
		})
		t.open()
	} else {
		// A crash may have come between the last "ready" and the start.
		for i := range t.seating.Chairs {
			t.seating.Chairs[i].Ready = t.seating.Chairs[i].Bot != ""
		}
	}
	t.publish()
	go t.run()
	return t
}

// Admit is [Table.Attach] for whoever has a token, or nil if it is not this table's.
func (t *Table) Admit(token string) *Peer {
	t.mu.Lock()
	defer t.mu.Unlock()
	e, ok := t.seating.Find(token)
	if !ok {
		return nil
	}
	return t.attach(e)
}

// open starts play. The host rolls off at once: whispers are addressed to seats,
// so none may be sent while the players could still change seats.
func (t *Table) open() {
	t.begun = true
	if t.session.State().Phase == sim.RollingOff {
		t.saveErr = t.do(sim.Action{Verb: sim.RollOff}, false)
	}
	t.matchNames()
	t.saveLobbyChat()
}

// endIsFinal reports whether a hosted game that is over must stay so: nobody may object
// any more, and a crash would not lose its end.
func (t *Table) endIsFinal() bool {
	return t.objectors() == 0 && t.saveErr == nil && t.synced == len(t.session.Lines())
}

// reveal opens the dice and the private deals to all. Nothing can be undone after it.
func (t *Table) reveal() {
	t.vote = nil
	t.revealed = true
	t.saveErr = t.session.Reveal(sim.Seed(t.seating.Secret))
}

func (t *Table) storeSeating() { t.seatingErr = t.host.StoreSeating(t.seating) }

// Summary is how a hosted table stands.
type Summary struct {
	Seating  Seating
	State    *sim.State // nil in the lobby
	Finished bool
	Peers    int
}

// Summary returns how t stands.
func (t *Table) Summary() Summary {
	t.mu.Lock()
	defer t.mu.Unlock()
	s := Summary{Seating: t.seating, Finished: t.revealed && t.saveErr == nil, Peers: len(t.peers)}
	for i := range s.Seating.Chairs {
		c := &s.Seating.Chairs[i]
		c.Away = c.Holder != Nobody && !t.present(c.Holder)
	}
	if t.begun {
		s.State = t.session.State()
	}
	return s
}

// Save returns the save as someone with an entry's link may see it.
func (t *Table) Save(e Entry) ([]byte, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if !t.begun {
		return nil, errNotStarted
	}
	return t.session.BytesFor(t.viewer(e)), nil
}
