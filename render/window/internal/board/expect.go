package board

import (
	"slices"

	"github.com/kommandant/kommandant/render/internal/scene"
	"github.com/kommandant/kommandant/render/window/internal/ui"
)

// Expect paints grounds before they are needed, one at a time, so that a jump to
// any of them is whole at once. Call it after [Board.Draw]. It takes as many as
// the board has room to keep.
func (b *Board) Expect(f *ui.Frame, grounds []scene.Ground) {
	g := &b.ground
	if g.painting {
		return
	}
	grounds = grounds[:min(len(grounds), maxWhole-1)]
	for _, ground := range grounds {
		wanted := tileOf(f, b.whole(), ground)
		if slices.ContainsFunc(g.whole, func(t tile) bool { return t.shows(&wanted) }) {
			continue
		}
		g.paint(f, wanted, func(made tile) {
			spare := slices.IndexFunc(g.whole, func(t tile) bool { return t.view != made.view || !slices.Contains(grounds, t.ground) })
			if len(g.whole) >= maxWhole && spare >= 0 {
				g.whole = slices.Delete(g.whole, spare, spare+1)
			}
			// The last is the one on show.
			g.whole = slices.Insert(g.whole, 0, made)
		})
		return
	}
}
