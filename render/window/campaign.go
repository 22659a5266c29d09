//go:build !js

package window

import (
	"context"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/render/window/internal/warroom"
)

// Campaign opens the window on the campaign in the file at path, to which every change
// is written. If game is not nil it is put on the table first, as [Options.Game] is.
func Campaign(ctx context.Context, path string, game *record.Session) error {
	screens := []ui.Screen{warroom.New(path, playHere)}
	if game != nil {
		defer game.Close() // in case the window never opens
		screens = append(screens, doorway{game})
	}
	return ui.Run(ctx, screens...)
}
