package record

import (
	"time"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/sim"
)

// Session is a game being played: its record, its dice and, once it has one, its
// file. It is for one goroutine at a time.
type Session struct{ game *record.Session }

func sessionOf(game *record.Session, err error) (*Session, error) {
	if err != nil {
		return nil, err
	}
	return &Session{game}, nil
}

// Start begins a game with dice from seed. It has no file until [Session.SaveAs].
func Start(setup sim.Setup, seed sim.Seed) (*Session, error) {
	return sessionOf(record.Start(record.Header{Setup: setup, Seed: &seed, Started: time.Now()}))
}

// Open resumes the save at path, and goes on saving to it. No other session, in
// any program, can do so until this one is closed.
func Open(path string) (*Session, error) { return sessionOf(record.Open(path)) }

// Record returns the game so far. It grows as the session goes on.
func (s *Session) Record() *Record { return (*Record)(s.game.Record) }

// Do referees an action and records it. A refusal changes nothing.
func (s *Session) Do(a sim.Action) (Step, error) {
	l, err := s.game.Do(a)
	if err != nil {
		return Step{}, err
	}
	return Step{l.Step.Action, l.Step.Text, l.Step.Events}, nil
}

// Undo takes back the last n steps. It adds a line to the save, and never rewinds the dice.
func (s *Session) Undo(n int) error {
	_, err := s.game.Undo(n)
	return err
}

// SaveAs writes the game to a file that must not exist yet, and goes on saving there.
func (s *Session) SaveAs(path string) error { return s.game.SaveAs(path) }

// Sync puts all steps so far safely on disk. After an error, such as a full disk,
// the game can go on, and the next Sync tries again with nothing lost.
func (s *Session) Sync() error { return s.game.Sync() }

// Close syncs the file, if there is one, and lets go of it.
func (s *Session) Close() error { return s.game.Close() }
