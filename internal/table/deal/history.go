package deal

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/sim"
)

// NoteKind is the kind of the notes that hold offers and answers.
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

// CheckNote returns a note from a player as it should be saved: whoever sent it cannot
// speak for another seat, or choose who hears an answer.
func (l *Ledger) CheckNote(n record.Note, s *sim.State) (record.Note, error) {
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

// History is the ledger of a saved game, with all that happened to it in order.
// The zero History is ready to follow a record.
type History struct {
	Ledger
	Entries []Entry

	record *record.Record
	lines  int // read so far
	steps  []*record.Step
	state  *sim.State
	// keyframes[i] is the state after i*keyframeEvery steps, from which an undo refolds.
	keyframes []*sim.State
}

const keyframeEvery = 128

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

// Read returns the history of a record.
func Read(r *record.Record) *History {
	h := &History{}
	h.Follow(r)
	return h
}

// Follow reads the lines that a record has gained since the last call, and
// reports whether there were any. Given another record, it starts afresh.
func (h *History) Follow(r *record.Record) bool {
	if h.record != r {
		*h = History{record: r, state: r.StateAt(0)}
		h.keyframes = []*sim.State{h.state.Clone()}
	}
	fresh := r.Lines()[h.lines:]
	for _, l := range fresh {
		switch {
		case l.Step != nil:
			h.step(l)
		case l.Undo > 0:
			h.undo(len(h.steps) - l.Undo)
		case l.Note != nil && l.Note.Kind == NoteKind:
			h.readNote(l)
		}
	}
	h.lines += len(fresh)
	return len(fresh) > 0
}

func (h *History) step(l *record.Line) {
	round := h.state.Round
	h.fold(l.Step)
	h.steps = append(h.steps, l.Step)
	if len(h.steps)%keyframeEvery == 0 {
		h.keyframes = append(h.keyframes, h.state.Clone())
	}
	for _, d := range h.Watch(len(h.steps), round, l.Step.Events, h.state) {
		h.Entries = append(h.Entries, Entry{Line: l.Number, Step: len(h.steps), Seat: d.Breach.Seat, Deal: d})
	}
}

func (h *History) fold(step *record.Step) {
	for _, e := range step.Events {
		_ = h.state.Apply(e) // The record has applied them before.
	}
}

func (h *History) undo(left int) {
	h.steps, h.keyframes = h.steps[:left], h.keyframes[:left/keyframeEvery+1]
	h.state = h.keyframes[left/keyframeEvery].Clone()
	for _, step := range h.steps[left-left%keyframeEvery:] {
		h.fold(step)
	}
	h.Rewind(left)
	h.Entries = slices.DeleteFunc(h.Entries, func(e Entry) bool { return e.Deal.Breach != nil && e.Step > left })
	for i := range h.Entries {
		h.Entries[i].Step = min(h.Entries[i].Step, left)
	}
}

// readNote skips a move that cannot be made, as a note never spoils a save.
func (h *History) readNote(l *record.Line) {
	move, err := moveOf(l.Note)
	if err != nil {
		return
	}
	if d, err := h.Make(move, h.state); err == nil {
		h.Entries = append(h.Entries, Entry{Line: l.Number, Step: len(h.steps), Seat: move.Seat, Deal: d, Move: move})
	}
}
