package table

import (
	"cmp"
	"errors"
	"fmt"
	"syscall"

	"github.com/kommandant/kommandant/internal/record"
)

// UnsavedError says that a table has closed with some of its game only in memory.
type UnsavedError struct {
	Game *record.Record // all of it
	Err  error
}

func (e *UnsavedError) Error() string { return e.Err.Error() }

func (e *UnsavedError) Unwrap() error { return e.Err }

func (t *Table) closeFiles() error {
	var saveErr error
	if t.session != nil {
		if err := t.session.Close(); err != nil {
			saveErr = &UnsavedError{Game: t.session.Record, Err: err}
		}
	}
	if t.seatingErr != nil {
		t.storeSeating()
	}
	if t.seatingErr != nil {
		return errors.Join(saveErr, fmt.Errorf("the latest changes to who sits where are not saved: %w", t.seatingErr))
	}
	return saveErr
}

// CheckSave writes the save again if it has gone from the disk since the last action.
func (t *Table) CheckSave() {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.isClosed() {
		return
	}
	if t.begun {
		t.saveErr = t.session.Sync()
	}
	if t.warned || t.saveErr != nil {
		t.publish()
	}
}

// warnHost tells the host when saving begins to fail, and when it works again.
func (t *Table) warnHost() {
	err := cmp.Or(t.saveErr, t.seatingErr)
	failing := err != nil
	if failing != t.warned && t.host != nil && t.host.SavingChanged != nil {
		t.host.SavingChanged(err)
	}
	t.warned = failing
}

// saveProblem is [Room.SaveError].
func (t *Table) saveProblem() string {
	if err := cmp.Or(t.saveErr, t.seatingErr); err != nil {
		return fmt.Sprintf("The game is not being saved: %v. Play can go on, and is saved as soon as it can be.", t.withoutPaths(err))
	}
	if t.begun && t.stuck == t.session.State() {
		return fmt.Sprintf("A bot cannot go on: %v.", t.stuckErr)
	}
	return ""
}

// withoutPaths returns what others may know of a failure of the disk. The paths on a
// host are for whoever runs it, and often hold their name.
func (t *Table) withoutPaths(err error) error {
	if t.host == nil {
		return err
	}
	if cause, ok := errors.AsType[syscall.Errno](err); ok {
		return cause
	}
	return errors.New("the host cannot write its file")
}
