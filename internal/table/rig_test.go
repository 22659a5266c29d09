package table

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/army"
)

// rig is a hosted table whose wires the test carries by hand. It runs in a synctest bubble.
type rig struct {
	t     *testing.T
	path  string
	kept  Seating
	table *Table
	ends  []*end
}

// end is a client and its connection.
type end struct {
	*Client
	entry   Entry
	peer    *Peer
	up      []*Request
	down    []*Message
	heard   []byte // all that came down the wire
	updates []Update
}

// newRig opens a lobby, for a saved game if there is one.
func newRig(t *testing.T, saved *record.Session) *rig {
	r := &rig{t: t, path: filepath.Join(t.TempDir(), "game.jsonl"), kept: NewSeating(nil)}
	if saved != nil {
		require.NoError(t, saved.SaveAs(r.path))
		require.NoError(t, saved.Close())
		r.kept = NewSeating(saved.Record)
	}
	r.kept.Secret = Key(sim.SeedOf(7))
	r.start()
	t.Cleanup(func() { r.table.Close() })
	return r
}

// start runs the host from what is on disk.
func (r *rig) start() {
	var session *record.Session
	if _, err := os.Stat(r.path); err == nil {
		session, err = record.Open(r.path)
		require.NoError(r.t, err)
	}
	r.table = Host(session, r.kept, Hosting{
		Rules: sim.DefaultSettings(), Samples: army.Samples(),
		Muster: func(sent List, e Entry) (Mustered, error) {
			list := sent.Text
			if list == "" {
				list = army.Samples()[e]
			}
			if sample, ok := army.Sample(list); ok {
				return Mustered{Army: sample, Summary: list}, nil
			}
			return Mustered{}, fmt.Errorf("no list %q", list)
		},
		Save:         func(s *record.Session) error { return s.SaveAs(r.path) },
		StoreSeating: func(s Seating) error { r.kept = s; return nil },
	}, Options{})
	for _, e := range r.ends {
		r.connect(e)
	}
}

func (r *rig) restart() {
	require.NoError(r.t, r.table.Close())
	r.start()
	r.settle()
}

func (r *rig) connect(e *end) {
	if e.peer != nil {
		e.peer.Detach()
	}
	e.peer = r.table.Attach(e.entry)
	e.up = nil
	e.down = nil
	e.mail.connected(func(request *Request) {
		copied, _ := overTheWire(r.t, request)
		e.up = append(e.up, copied)
	})
}

func (r *rig) join(entry Entry) *end {
	e := &end{Client: newClient(), entry: entry}
	r.ends = append(r.ends, e)
	r.connect(e)
	r.settle()
	return e
}

func (r *rig) leave(e *end) {
	e.peer.Detach()
	r.settle()
}

func overTheWire[T any](t *testing.T, v *T) (*T, []byte) {
	data, err := json.Marshal(v)
	require.NoError(t, err)
	var copied T
	require.NoError(t, json.Unmarshal(data, &copied))
	return &copied, data
}

// take puts what the table has for e on the wire.
func (r *rig) take(e *end, pulse bool) {
	if m, _ := e.peer.Take(pulse); m != nil {
		copied, data := overTheWire(r.t, m)
		e.down, e.heard = append(e.down, copied), append(e.heard, data...)
	}
}

// settle carries everything until all is quiet.
func (r *rig) settle() {
	for busy := true; busy; {
		busy = false
		for _, e := range r.ends {
			up := e.up
			e.up = nil
			for _, request := range up {
				e.peer.Handle(request)
			}
			synctest.Wait()
			r.take(e, false)
			for _, m := range e.down {
				e.mail.receive(m)
			}
			busy, e.down = busy || len(up)+len(e.down) > 0, nil
			e.updates = append(e.updates, e.Poll()...)
		}
	}
}

// refusal settles, and returns why e was last refused, or "" if it was not.
func (r *rig) refusal(e *end) string {
	e.updates = nil
	r.settle()
	if refusal := refusalIn(e.updates); refusal != nil {
		return refusal.Reason
	}
	return ""
}

func (r *rig) try(e *end, lines ...string) string {
	submit(r.t, e.Client, lines...)
	return r.refusal(e)
}

func (r *rig) play(e *end, lines ...string) {
	r.t.Helper()
	require.Empty(r.t, r.try(e, lines...))
}

func (r *rig) change(e *end, kind ChangeKind, entry Entry, text string) string {
	e.Change(Change{Kind: kind, Entry: entry, Text: text})
	return r.refusal(e)
}

// atSkirmish runs a test with four people at the skirmish, each on their own machine.
func atSkirmish(t *testing.T, test func(t *testing.T, r *rig, sw, nw, ne, se *end)) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, skirmishSession(t))
		for entry, name := range []string{"Ana", "Bo", "Cy", "Di"} {
			e := r.join(Entry(entry))
			require.Empty(t, r.change(e, Sit, e.entry, name))
			require.Empty(t, r.change(e, Ready, e.entry, ""))
		}
		test(t, r, r.ends[0], r.ends[1], r.ends[2], r.ends[3])
	})
}

func lastNote(e *end, kind record.NoteKind) string {
	notes := e.Record().Notes(kind)
	if len(notes) == 0 {
		return ""
	}
	return notes[len(notes)-1].Text
}
