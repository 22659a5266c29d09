package main

import (
	"slices"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/review"
	"github.com/kommandant/kommandant/internal/story"
)

// printGame prints the log from a step on, without its bookkeeping, and how the
// game stands.
func printGame(c *console, r *record.Record, first int) {
	entries := slices.DeleteFunc(review.New(r).Entries, func(e review.Entry) bool { return e.Moment <= first || e.Kind == story.Minor })
	_ = review.WriteText(c.out, entries, r.State()) // c.out keeps the fault.
}
