package window

import (
	"context"

	"github.com/kommandant/kommandant/render/window/internal/screen/online"
	"github.com/kommandant/kommandant/render/window/internal/ui"
)

// Join opens the window on the hosted table at a link. It fails at once if the link is
// not a table's. A host that does not answer is tried again, while the window says so.
func Join(ctx context.Context, link string) error {
	lobby, err := online.Join(link, link)
	if err != nil {
		return err
	}
	lobby.Table = openTable
	return ui.Run(ctx, lobby)
}
