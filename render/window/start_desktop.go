//go:build !js

package window

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/table"
	"github.com/kommandant/kommandant/internal/userdir"
	"github.com/kommandant/kommandant/render/window/internal/play"
	"github.com/kommandant/kommandant/render/window/internal/start"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// Options say how [Start] opens. The zero value is the start screen, with the published scenario.
type Options struct {
	Rules sim.Settings // of new games, until the user changes them; those published if zero
	Seed  *sim.Seed    // of new games; fresh for each if nil
	// Game, if set, is put on the table at once. The window closes it, and first
	// gives it a save in the user's data folder if it has none.
	Game *record.Session
}

// Start opens the window on the start screen, which leads to all the others.
func Start(ctx context.Context, o Options) error {
	o.Rules = cmp.Or(o.Rules, sim.DefaultSettings())
	screens := []ui.Screen{start.New(start.Options{Rules: o.Rules, Seed: o.Seed, Entries: entries(), Play: playHere})}
	if o.Game != nil {
		defer o.Game.Close() // in case the window never opens
		screens = append(screens, doorway{o.Game})
	}
	return ui.Run(ctx, screens...)
}

// doorway puts a game on the table once there is a window, so that without one no
// bot plays and nothing is saved.
type doorway struct{ game *record.Session }

func (d doorway) Frame(f *ui.Frame) {
	f.Pop()
	playHere(f, d.game)
}

// patience is how long a question waits at one screen, where all can see who is thinking.
const patience = 10 * time.Minute

// playHere opens the table for the people at this screen. A game that cannot be
// saved is still played.
func playHere(f *ui.Frame, game *record.Session) {
	if game.Path() == "" {
		path, err := userdir.NewSave(time.Now())
		if err == nil {
			err = game.SaveAs(path)
		}
		if err != nil {
			f.Failed(fmt.Errorf("this game cannot be saved: %w", err))
		}
	}
	f.Push(openTable(table.Local(game, table.Options{Pace: play.BotPace, Patience: patience})))
}
