package record

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"

	"github.com/kommandant/kommandant/internal/support/files"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/notation"
)

// Session is a game being played: its record, its dice and, once it has one, its file.
type Session struct {
	*Record
	game *sim.Game
	file *appender

	// Ref becomes the [Line.Ref] of each line added while it is set.
	Ref string
}

// FreshSeed returns a seed that nobody can guess.
func FreshSeed() sim.Seed {
	var seed sim.Seed
	rand.Read(seed[:])
	return seed
}

// Start begins a game, with a fresh seed if the header has none.
func Start(h Header) (*Session, error) {
	if h.Seed == nil {
		h.Seed = new(FreshSeed())
	}
	r, err := newRecord(h)
	if err != nil {
		return nil, err
	}
	return Resume(r)
}

// Resume plays on from a record, which it takes over. If the record's seed is
// secret, a fresh one follows.
func Resume(r *Record) (*Session, error) {
	if cup := r.replayDice().cup; cup != nil {
		return &Session{Record: r, game: sim.NewGame(r.state, cup)}, nil
	}
	s := &Session{Record: r, game: sim.NewGame(r.state, &sim.Cup{})}
	return s, s.Reseed(FreshSeed())
}

// Open resumes the save at path, and goes on saving to it. Nobody else can until
// it is closed.
func Open(path string) (*Session, error) { return OpenAndExtend(path, nil) }

// OpenAndExtend is [Open] with a copy of the same game from elsewhere, or nil. If the
// copy holds all that the save does and more, its further lines are added to the save.
func OpenAndExtend(path string, other *Record) (*Session, error) {
	file, r, err := openAppender(path)
	if err != nil {
		return nil, err
	}
	// The file as it is, before Resume can add a line.
	saved := len(r.lines)
	if other != nil && bytes.HasPrefix(other.Bytes(), r.Bytes()) {
		r = other
	}
	s, err := Resume(r)
	if err != nil {
		file.close()
		return nil, files.Named(path, err)
	}
	s.file = file
	for _, l := range r.lines[saved:] {
		file.add(l.data)
	}
	return s, nil
}

// Branch starts a game that goes its own way after the first n steps, with dice
// from another seed, and with people in those seats whoever played them before.
// The record itself is left alone.
func (r *Record) Branch(n int, seed sim.Seed, people ...sim.Seat) (*Session, error) {
	header := r.header
	for _, seat := range people {
		header.Setup.Players[r.StateAt(n).Players[seat].Entry].Bot = ""
	}
	head, err := header.encode()
	if err != nil {
		return nil, err
	}
	branch, err := start(head)
	if err != nil {
		return nil, err
	}
	// Undone steps come along, as they used up dice.
	end := len(r.lines)
	n = max(0, n)
	if n < len(r.steps) {
		end = r.steps[n].Line - 1
	}
	for _, l := range r.lines[:end] {
		if _, err := branch.Append(l.data); err != nil {
			return nil, err
		}
	}
	s := &Session{Record: branch, game: sim.NewGame(branch.state, &sim.Cup{})}
	return s, s.Reseed(seed)
}

// SaveAs writes the game to a file that must not exist yet, and goes on saving there.
func (s *Session) SaveAs(path string) error {
	file, err := createAppender(path, s.Bytes())
	if err != nil {
		return err
	}
	if s.file != nil {
		s.file.close()
	}
	s.file = file
	return nil
}

// Path returns the session's file, or "" if it has none.
func (s *Session) Path() string {
	if s.file == nil {
		return ""
	}
	return s.file.path
}

// Do referees an action and records it, or returns the refusal.
func (s *Session) Do(a sim.Action) (*Line, error) { return s.do(a, false) }

// Join is [Session.Do] for an action that is undone together with the one before.
func (s *Session) Join(a sim.Action) (*Line, error) { return s.do(a, true) }

func (s *Session) do(a sim.Action, joined bool) (*Line, error) {
	events, err := s.game.Do(a)
	if err != nil {
		return nil, err
	}
	after := s.game.State()
	saved := savedLine{Seat: a.Seat.String(), Action: notation.Format(s.state, a), Joined: joined, Hash: after.Hash()}
	for i := range events {
		saved.Events = append(saved.Events, saveEvent(after, &events[i]))
	}
	l, err := s.add(saved)
	if err != nil {
		// Its dice go back too, or the save's next roll would not be the seed's next.
		s.game = sim.NewGame(s.state, s.replayDice().cup)
		return nil, fmt.Errorf("%s cannot be recorded: %w", saved.Action, err)
	}
	return l, nil
}

// Undo takes back the last n steps. Whether the players must agree is for the
// caller to ask of [Record.FreeToUndo].
func (s *Session) Undo(n int) (*Line, error) {
	if n < 1 || n > len(s.steps) {
		return nil, errors.New("there is nothing to undo")
	}
	l, err := s.add(savedLine{Undo: n, Hash: s.StateAt(len(s.steps) - n).Hash()})
	s.game.Rewind(s.state)
	return l, err
}

// Note records a note.
func (s *Session) Note(n Note) (*Line, error) { return s.add(savedLine{Note: n.saved()}) }

// Reseed replaces the dice to come.
func (s *Session) Reseed(seed sim.Seed) error {
	_, err := s.add(savedLine{Seed: (*savedSeed)(&seed)})
	if err == nil {
		s.game.Reseed(seed)
	}
	return err
}

// add encodes a line and applies what it decodes again, so that live play equals replay.
func (s *Session) add(saved savedLine) (*Line, error) {
	saved.Number, saved.Ref = len(s.lines)+1, s.Ref
	data, err := saved.encode()
	if err != nil {
		return nil, err
	}
	l, err := s.Append(data)
	if err == nil && s.file != nil {
		s.file.add(data)
	}
	return l, err
}

// Sync puts all lines so far safely on disk. After an error, such as a full
// disk, the game can go on, and the next Sync tries again with nothing lost.
func (s *Session) Sync() error {
	if s.file == nil {
		return nil
	}
	return s.file.sync(s.Bytes)
}

// Close syncs the file and lets go of it.
func (s *Session) Close() error {
	err := s.Sync()
	if s.file != nil {
		s.file.close()
		s.file = nil
	}
	return err
}
