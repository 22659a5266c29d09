//go:build !js

package window

import (
	"context"

	"github.com/kommandant/kommandant/render/window/internal/screen/campaign"
)

// Campaign opens the window on the campaign in the file at path, to which every change
// is written. If save is not empty, that game is put on the table first, as [Options.Save] is.
func Campaign(ctx context.Context, path, save string) error {
	game, err := (&Options{Save: save}).game()
	if err != nil {
		return err
	}
	return run(ctx, campaign.New(path, playHere), game)
}
