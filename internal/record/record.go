package record

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/notation"
)

// Record is a game so far. It is for one goroutine at a time, but nothing
// changes the steps, lines and states that it has handed out.
type Record struct {
	header     Header
	head       []byte
	publicHead []byte // head without its seed, once it has been asked for
	size       int    // of the whole save
	lines      []*Line
	steps      []*Step // those that no undo has taken back
	notes      []*Note
	names      [sim.SeatCount]string // by entry, of the players who have been renamed
	pledge     *Pledge
	state      *sim.State
	// keyframes[i] is the state after i*stride steps, so that a seek folds few.
	keyframes []*sim.State
	stride    int
	cut       bool
}

// minKeyframeStride is the fewest steps between keyframes. A game with many models
// keeps fewer, as each is a copy of them all.
const minKeyframeStride = 32

func newRecord(h Header) (*Record, error) {
	if _, err := sim.NewState(h.Setup); err != nil {
		return nil, err
	}
	h.Revision = sim.Revision
	head, err := h.encode()
	if err != nil {
		return nil, err
	}
	return start(head)
}

// start begins a record from its encoded header. A new game is encoded and decoded
// too, so that it begins exactly as its replay will.
func start(head []byte) (*Record, error) {
	h, err := decodeHeader(head)
	if err != nil {
		return nil, err
	}
	s, err := sim.NewState(h.Setup)
	if err != nil {
		return nil, fmt.Errorf("line 1: %w", err)
	}
	return &Record{
		header: h, head: bytes.Clone(head), size: len(head) + 1,
		state: s, keyframes: []*sim.State{s}, stride: max(minKeyframeStride, len(s.Models)/2),
	}, nil
}

// Cut reports whether the file ended in the middle of a line, which is left out.
func (r *Record) Cut() bool { return r.cut }

// Header returns what the game began from.
func (r *Record) Header() Header { return r.header }

// Lines returns every line after the header, undone or not.
func (r *Record) Lines() []*Line { return slices.Clip(r.lines) }

// Steps returns the steps that stand.
func (r *Record) Steps() []*Step { return slices.Clip(r.steps) }

// State returns the state after the last step. Do not change it.
func (r *Record) State() *sim.State { return r.state }

// StateAt returns a copy of the state after the first n steps.
func (r *Record) StateAt(n int) *sim.State {
	n = min(len(r.steps), max(0, n))
	s := r.keyframes[n/r.stride].Clone()
	r.applyNames(s)
	for _, step := range r.steps[n-n%r.stride : n] {
		for _, e := range step.Events {
			_ = s.Apply(e) // Append has applied them before.
		}
	}
	return s
}

// TurnStart returns how many steps come before the first action of a turn: of
// the seat's in that round or, for NoSeat, of the round's first.
func (r *Record) TurnStart(round int, seat sim.Seat) (steps int, found bool) {
	wanted := func(n int, s sim.Seat) bool { return n == round && (s == seat || seat == sim.NoSeat) }
	if first := r.keyframes[0]; first.Phase == sim.Playing && wanted(first.Round, first.Turn) {
		return 0, true
	}
	for i, step := range r.steps {
		if slices.ContainsFunc(step.Events, func(e sim.Event) bool { return e.Kind == sim.TurnBegan && wanted(e.N, e.Seat) }) {
			return i + 1, true
		}
	}
	return 0, false
}

// Bytes returns the whole save.
func (r *Record) Bytes() []byte {
	data := append(append(make([]byte, 0, r.size), r.head...), '\n')
	for _, l := range r.lines {
		data = append(append(data, l.data...), '\n')
	}
	return data
}

// Append adds the next line of a save or from a host. On an error nothing changes.
func (r *Record) Append(data []byte) (*Line, error) {
	if err := r.checkRoom(data); err != nil {
		return nil, err
	}
	var saved savedLine
	if err := json.Unmarshal(data, &saved); err != nil {
		return nil, fmt.Errorf("it is not a line of a save: %w", err)
	}
	l := &Line{Number: saved.Number, Ref: saved.Ref, data: bytes.Clone(data)}
	var err error
	switch {
	case l.Number != len(r.lines)+1:
		err = fmt.Errorf("it is numbered %d where %d is due", l.Number, len(r.lines)+1)
	case saved.Action != "":
		l.Step, err = r.appendStep(&saved)
	case saved.Undo != 0:
		l.Undo, err = saved.Undo, r.takeBack(saved.Undo, saved.Hash)
	case saved.Note != nil:
		if l.Note, err = saved.Note.read(); err == nil {
			l.Note.Step = len(r.steps)
			r.notes = append(r.notes, l.Note)
			r.readRenaming(l.Note)
		}
	case saved.Pledge != nil:
		if l.Pledge, err = saved.Pledge.read(); err == nil {
			r.pledge = l.Pledge
		}
	case saved.Reveal != nil:
		l.Reveal = (*sim.Seed)(saved.Reveal)
		err = r.checkReveal(*l.Reveal)
	case saved.Seed != nil:
		l.Seed, r.pledge = (*sim.Seed)(saved.Seed), nil
	case !saved.Hidden:
		err = errors.New("it holds no action, undo, note or seed")
	}
	if err != nil {
		return nil, err
	}
	r.lines, r.size = append(r.lines, l), r.size+len(data)+1
	return l, nil
}

var errHash = errors.New("its events do not give the recorded hash")

func (r *Record) appendStep(saved *savedLine) (*Step, error) {
	action, err := notation.Parse(r.state, saved.Action)
	if err != nil {
		return nil, err
	}
	if action.Seat.String() != saved.Seat {
		return nil, fmt.Errorf("its action is %v's, but its seat is %.20q", action.Seat, saved.Seat)
	}
	step := &Step{
		Action: action, Text: saved.Action, Events: make([]sim.Event, len(saved.Events)),
		Hash: saved.Hash, Joined: saved.Joined, Line: saved.Number, round: r.state.Round,
	}
	next := r.state.Clone()
	for i := range saved.Events {
		if step.Events[i], err = saved.Events[i].read(next); err == nil {
			err = next.Apply(step.Events[i])
		}
		if err != nil {
			return nil, err
		}
	}
	if next.Hash() != saved.Hash {
		return nil, errHash
	}
	r.steps, r.state = append(r.steps, step), next
	if len(r.steps)%r.stride == 0 {
		r.keyframes = append(r.keyframes, next)
	}
	return step, nil
}
