package deal

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/sim"
)

// NoteKind is the kind of the notes that hold the talk.
const NoteKind record.NoteKind = "deal"

// Note returns a move as a note for those who may hear of it, or says why it
// cannot be made.
func (l *Ledger) Note(m Move, s *sim.State) (record.Note, error) {
	if err := l.Check(m, s); err != nil {
		return record.Note{}, err
	}
	data, err := json.Marshal(m)
	note := record.Note{Kind: NoteKind, From: m.Seat, Data: data}
	if d := l.subject(m); d.Private {
		note.To, note.OpenAtEnd = d.Parties(), true
	}
	return note, err
}

// Vet returns a note from a player as it should be saved: whoever sent it cannot
// speak for another seat, or choose who hears an answer.
func (l *Ledger) Vet(n record.Note, s *sim.State) (record.Note, error) {
	m, err := moveOf(&n)
	if err != nil {
		return n, err
	}
	return l.Note(m, s)
}

func moveOf(n *record.Note) (Move, error) {
	var m Move
	if err := json.Unmarshal(n.Data, &m); err != nil {
		return m, fmt.Errorf("the deal cannot be read: %w", err)
	}
	if m.Seat != n.From {
		return m, fmt.Errorf("nobody but %v can speak for %[1]v", m.Seat)
	}
	return m, nil
}

// Minutes are the ledger of a saved game, with all that happened to it in order.
// The zero Minutes are ready to follow a record.
type Minutes struct {
	Ledger
	Entries []Entry

	record *record.Record
	lines  int // read so far
	steps  []*record.Step
	state  *sim.State
	// marks[i] is the state after i*markEvery steps, from which an undo refolds.
	marks []*sim.State
}

const markEvery = 128

// Entry is a move or a breach, for the log.
type Entry struct {
	Line int // of the save
	Step int // how many actions stand before it, counting one that breaks a deal
	Seat sim.Seat
	Deal Deal // as it stood afterwards; its Breach is set only if this is the breach
	Move Move
}

// Words returns the entry's two lines in the log.
func (e *Entry) Words(s *sim.State) (headline, detail string) {
	if e.Deal.Breach != nil {
		return e.Deal.accusation(s)
	}
	return e.Deal.headline(e.Move, s), e.Deal.Words(s)
}

// Read returns the minutes of a record.
func Read(r *record.Record) *Minutes {
	m := &Minutes{}
	m.Follow(r)
	return m
}

// Follow reads the lines that a record has gained since the last call, and
// reports whether there were any. Given another record, it starts afresh.
func (m *Minutes) Follow(r *record.Record) bool {
	if m.record != r {
		*m = Minutes{record: r, state: r.StateAt(0)}
		m.marks = []*sim.State{m.state.Clone()}
	}
	fresh := r.Lines()[m.lines:]
	for _, l := range fresh {
		switch {
		case l.Step != nil:
			m.step(l)
		case l.Undo > 0:
			m.undo(len(m.steps) - l.Undo)
		case l.Note != nil && l.Note.Kind == NoteKind:
			m.hear(l)
		}
	}
	m.lines += len(fresh)
	return len(fresh) > 0
}

func (m *Minutes) step(l *record.Line) {
	m.fold(l.Step)
	m.steps = append(m.steps, l.Step)
	if len(m.steps)%markEvery == 0 {
		m.marks = append(m.marks, m.state.Clone())
	}
	for _, d := range m.Watch(len(m.steps), l.Step.Events, m.state) {
		m.Entries = append(m.Entries, Entry{Line: l.Number, Step: len(m.steps), Seat: d.Breach.Seat, Deal: d})
	}
}

func (m *Minutes) fold(step *record.Step) {
	for _, e := range step.Events {
		_ = m.state.Apply(e) // The record has applied them before.
	}
}

func (m *Minutes) undo(left int) {
	m.steps, m.marks = m.steps[:left], m.marks[:left/markEvery+1]
	m.state = m.marks[left/markEvery].Clone()
	for _, step := range m.steps[left-left%markEvery:] {
		m.fold(step)
	}
	m.Rewind(left)
	m.Entries = slices.DeleteFunc(m.Entries, func(e Entry) bool { return e.Deal.Breach != nil && e.Step > left })
	for i := range m.Entries {
		m.Entries[i].Step = min(m.Entries[i].Step, left)
	}
}

// hear skips a move that cannot be made, as a note never spoils a save.
func (m *Minutes) hear(l *record.Line) {
	move, err := moveOf(l.Note)
	if err != nil {
		return
	}
	if d, err := m.Make(move, m.state); err == nil {
		m.Entries = append(m.Entries, Entry{Line: l.Number, Step: len(m.steps), Seat: move.Seat, Deal: d, Move: move})
	}
}
