package main

import (
	"errors"
	"fmt"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/support/escape"
	"github.com/kommandant/kommandant/internal/support/files"
	"github.com/kommandant/kommandant/sim/notation"
)

// readSave reads a save, and says so if it was cut short. For a damaged one, the
// error tells how to get at what came before.
func readSave(c *console, path string) (*record.Record, error) {
	r, err := record.Read(path)
	if _, damaged := errors.AsType[*record.DamageError](err); damaged {
		return nil, fmt.Errorf("%w\nThe %d actions before it are whole. To keep them as a new save: kommandant verify %s --salvage NEW.jsonl",
			err, len(r.Steps()), escape.ShellWord(path))
	}
	if err == nil && r.Cut() {
		fmt.Fprintf(c.log, "%s: the save was cut short: it opens at its last whole action, number %d\n", path, len(r.Steps()))
	}
	return r, err
}

// readPosition reads a position, with the settings that flags change.
func readPosition(path string, flags *settingsFlags) (record.Header, error) {
	text, err := files.ReadText(path)
	if err != nil {
		return record.Header{}, err
	}
	setup, err := notation.ParsePosition(text, flags.change)
	return record.Header{Setup: setup}, files.Named(path, err)
}
