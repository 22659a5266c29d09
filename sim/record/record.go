// Package record reads, replays, verifies and writes saved games.
//
// A save is JSON Lines: a header with all that the game needs, then a line for each
// action and its events. Reading folds the recorded events and runs no rules, so a
// fix to a rule never changes an old game; [Record.Verify] is what runs them again.
// A [Session] plays a game on, and saves it as it goes.
package record

import (
	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/sim"
)

// Record is a game so far. It comes from [Read], [Parse] or a [Session], and is
// for one goroutine at a time.
type Record record.Record

func (r *Record) whole() *record.Record { return (*record.Record)(r) }

// Step is an action and what came of it.
type Step struct {
	Action sim.Action
	Text   string      // the action as it is typed
	Events []sim.Event // shared with the record: do not change them
}

// DamageError says that a save cannot be read from some line on. Its field Line
// counts the file's lines from 1, and its field Err is the cause.
type DamageError = record.DamageError

// Read reads the save at path, as [Parse] does. Errors name the file.
func Read(path string) (*Record, error) {
	r, err := record.Read(path)
	return (*Record)(r), err
}

// Parse reads a save. One that was cut off opens at its last whole line: see
// [Record.Cut]. One damaged earlier gives a *[DamageError], and also the record of
// what came before. After any other error the record is nil.
func Parse(data []byte) (*Record, error) {
	r, err := record.Parse(data)
	return (*Record)(r), err
}

// Cut reports whether the save ended in the middle of a line, which is left out.
func (r *Record) Cut() bool { return r.whole().Cut() }

// Steps returns the steps that no undo has taken back, in order.
func (r *Record) Steps() []Step {
	steps := make([]Step, len(r.whole().Steps()))
	for i, s := range r.whole().Steps() {
		steps[i] = Step{s.Action, s.Text, s.Events}
	}
	return steps
}

// State returns the state after the last step. Do not change it.
func (r *Record) State() *sim.State { return r.whole().State() }

// StateAt returns a copy of the state after the first n steps, or after all of them
// if there are fewer. It takes no longer for a late moment than for an early one.
func (r *Record) StateAt(n int) *sim.State { return r.whole().StateAt(n) }

// Verify plays every recorded action through the rules again, and names the first
// that does not give the recorded events. It checks the dice too, wherever the save
// holds their seed.
func (r *Record) Verify() error {
	_, err := r.whole().Verify()
	return err
}

// Bytes returns the whole save, as [Parse] reads it.
func (r *Record) Bytes() []byte { return r.whole().Bytes() }
