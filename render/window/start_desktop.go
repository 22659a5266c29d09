//go:build !js

package window

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/support/files"
	"github.com/kommandant/kommandant/internal/table"
	"github.com/kommandant/kommandant/render/window/internal/screen/play"
	"github.com/kommandant/kommandant/render/window/internal/screen/replay"
	"github.com/kommandant/kommandant/render/window/internal/screen/start"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// Options say how [Start] opens. The zero value is the start screen, with the published scenario.
type Options struct {
	Rules sim.Settings // of new games, until the user changes them; those published if zero
	Seed  *sim.Seed    // of new games; fresh for each if nil
	// With Save, the game in that file is put on the table at once, and played on there.
	Save string
	// With Position and no Save, a new game is, which is saved in the user's data folder.
	Position *sim.Setup
}

// Start opens the window on the start screen, which leads to all the others. It
// fails before it opens if the Save or the Position cannot be played.
func Start(ctx context.Context, o Options) error {
	game, err := o.game()
	if err != nil {
		return err
	}
	rules := cmp.Or(o.Rules, sim.DefaultSettings())
	return run(ctx, start.New(start.Options{Rules: rules, Seed: o.Seed, Entries: entries(), Uses: scenarioUses(), Play: playHere}), game)
}

// game returns the game to put on the table at once, or nil.
func (o *Options) game() (*record.Session, error) {
	switch {
	case o.Save != "":
		return record.Open(o.Save)
	case o.Position != nil:
		return record.Start(record.Header{Setup: *o.Position, Seed: o.Seed, Started: time.Now()})
	}
	return nil, nil
}

// run opens the window on a screen, with any game on the table over it.
func run(ctx context.Context, screen ui.Screen, game *record.Session) error {
	if game == nil {
		return ui.Run(ctx, screen)
	}
	defer game.Close() // in case the window never opens
	return ui.Run(ctx, screen, doorway{game})
}

// doorway puts a game on the table once there is a window, so that without one no
// bot plays and nothing is saved.
type doorway struct{ game *record.Session }

func (d doorway) Frame(f *ui.Frame) {
	f.Pop()
	f.Toast(replay.CutNotice(d.game.Record))
	playHere(f, d.game)
}

// localTimeout is how long a question waits at one screen, where all can see who is thinking.
const localTimeout = 10 * time.Minute

// playHere opens the table for the people at this screen. A game that cannot be
// saved is still played.
func playHere(f *ui.Frame, game *record.Session) {
	if game.Path() == "" {
		path, err := files.NewSave(time.Now())
		if err == nil {
			err = game.SaveAs(path)
		}
		if err != nil {
			f.Failed(fmt.Errorf("this game cannot be saved: %w", err))
		}
	}
	f.Push(openTable(table.Local(game, table.Options{Pace: play.BotPace, Effort: play.BotEffort, Timeout: localTimeout})))
}
