package window

import (
	"context"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/table"
	"github.com/kommandant/kommandant/render/window/internal/play"
	"github.com/kommandant/kommandant/render/window/internal/studio"
	"github.com/kommandant/kommandant/render/window/internal/ui"
)

// Replay opens the window on the replay of a game, so many steps in. Comments are
// added to the save at path, which must be r's; with no path they last until the window closes.
func Replay(ctx context.Context, r *record.Record, path string, steps int) error {
	return ui.Run(ctx, studio.New(studio.Options{Record: r, Path: path, Moment: steps, Play: playHere}))
}

// keeper returns what adds a comment to a table's game, or nil for a spectator.
func keeper(c *table.Client) func(record.Note) {
	switch {
	case !c.Remote():
		return c.Note
	case c.Seats() == 0:
		return nil
	}
	return func(n record.Note) {
		n.From = play.Acting(c)
		c.Note(n)
	}
}
