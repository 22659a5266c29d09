package main

import (
	"slices"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/internal/replay"
)

// printGame prints the log from a step on, without its bookkeeping, and how the
// game stands.
func printGame(c *console, r *record.Record, first int) {
	entries := slices.DeleteFunc(replay.New(r).Entries, func(e replay.Entry) bool { return e.Moment <= first || e.Kind == narrate.Minor })
	_ = replay.WriteText(c.out, entries, r.State()) // c.out keeps the fault.
}
