package window

import (
	"context"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/table"
	"github.com/kommandant/kommandant/render/window/internal/screen/play"
	"github.com/kommandant/kommandant/render/window/internal/screen/replay"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	saved "github.com/kommandant/kommandant/sim/record"
)

// Replay opens the window on the replay of a game, so many steps in. Comments are
// added to the save at path, which must be r's; with no path they last until the window closes.
func Replay(ctx context.Context, r *saved.Record, path string, steps int) error {
	game := (*record.Record)(r)
	return ui.Run(ctx, replay.New(replay.Options{Record: game, Path: path, Moment: &steps, Notice: replay.CutNotice(game), Play: playHere}))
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
