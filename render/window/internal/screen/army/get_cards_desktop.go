//go:build !js

package army

import (
	"context"

	"github.com/kommandant/kommandant/internal/army/download"

	"github.com/kommandant/kommandant/render/window/internal/ui"
)

// offerCards asks whether to download the public catalogs.
func (s *Screen) offerCards(f *ui.Frame) {
	plan, err := download.New("", download.Public)
	if f.Failed(err) {
		return
	}
	s.dialog = func(f *ui.Frame) bool {
		answer := f.Ask(GetCardsLabel, plan.Describe(), "Not now", "Download")
		if answer == 1 {
			s.startDownload(f, plan)
		}
		return answer >= 0
	}
}

func (s *Screen) startDownload(f *ui.Frame, plan *download.Plan) {
	ctx, cancel := context.WithCancel(context.Background())
	d := &cardDownload{size: plan.Size(), cancel: cancel}
	s.download = d
	app := f.App
	app.Go(func() func(*ui.Frame) {
		err := plan.Get(ctx, func(bytes int64) {
			d.done.Store(bytes)
			app.Wake()
		})
		return func(f *ui.Frame) {
			if s.download != d {
				return // It was stopped.
			}
			s.Close()
			if err != nil {
				s.tell("The cards did not come", err)
				return
			}
			f.Toast("The cards are here, for every list from now on")
			s.openCatalog(f)
		}
	})
}
