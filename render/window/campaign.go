//go:build !js

package window

import (
	"context"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/render/window/internal/warroom"
	"github.com/kommandant/kommandant/sim"
)

// Campaign opens the window on the campaign at path. A game, if one is given, is
// put on the table at once, and closed with the window.
func Campaign(ctx context.Context, path string, game *record.Session) error {
	screens := []ui.Screen{warroom.New(path, playHere)}
	if game != nil {
		defer game.Close() // in case the window never opens
		screens = append(screens, doorway{game})
	}
	return ui.Run(ctx, screens...)
}

func openCampaigns(f *ui.Frame, _ sim.Setup) { f.Push(warroom.NewChooser(playHere)) }
