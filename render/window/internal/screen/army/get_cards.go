package army

import (
	"context"
	"fmt"
	"sync/atomic"

	"github.com/kommandant/kommandant/internal/army"
	"github.com/kommandant/kommandant/render/window/internal/ui"
)

// GetCardsLabel is on every button that offers the public catalogs.
const GetCardsLabel = "Get the cards"

// canGetCards reports whether the public catalogs would add to the screen's cards, and
// there is a data folder to keep them in.
func (s *Screen) canGetCards() bool {
	return s.usesOwnCards() && !s.loading && !s.catalog.HasStatsAndBases()
}

// LacksCards reports whether a list has stand-ins, and the user no catalog to mend them.
// Another screen then offers [Options.GetCards].
func LacksCards(l *army.List) bool {
	return l.StandIns() > 0 && army.CanKeep() && !army.RemembersCatalogs()
}

// getCardsBanner offers the public catalogs above a list that has guesses.
func (s *Screen) getCardsBanner(f *ui.Frame, r *ui.Rect) {
	if !s.list.HasGuesses() || !s.canGetCards() {
		return
	}
	row := r.Row(ui.RowHeight)
	if f.Button(row.CutRight(f.ButtonWidth(GetCardsLabel)), GetCardsLabel, ui.Primary) {
		s.offerCards(f)
	}
	f.Label(row, "Some stats or bases here are guesses.", ui.Body.In(ui.Warning))
}

// cardDownload is a download that is under way.
type cardDownload struct {
	size   int64
	done   atomic.Int64
	cancel context.CancelFunc
}

func (s *Screen) showDownload(f *ui.Frame) {
	d := s.download
	if d == nil {
		return
	}
	stop := false
	dismissed := f.Modal("Getting the cards", 440, ui.ModalChrome+3*ui.RowHeight+2*ui.Gap, func(body ui.Rect) {
		const megabyte = 1e6
		done, size := float64(d.done.Load()), float64(d.size)
		f.Label(body.Row(ui.RowHeight), fmt.Sprintf("%.1f of %.1f MB", done/megabyte, size/megabyte), ui.Body)
		f.Progress(body.Row(8), done/size)
		stop = f.Button(body.CutBottom(ui.RowHeight).Centered(120, ui.RowHeight), "Stop")
	})
	if stop || dismissed {
		s.Close()
	}
}

// Close stops a download, if one is under way.
func (s *Screen) Close() {
	if s.download != nil {
		s.download.cancel()
		s.download = nil
	}
}
