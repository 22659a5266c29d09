package army

import (
	"github.com/kommandant/kommandant/render/window/internal/ui"
)

const sourcesPage, listPage, cardPage = "Lists and cards", "This army", "Its card"

// compactFrame is the screen on a phone or a tablet. The list has half of a wide one,
// and otherwise the panels take turns.
func (s *Screen) compactFrame(f *ui.Frame, body ui.Rect) {
	body = body.Inset(ui.TightGap)
	pages := []string{sourcesPage, listPage, cardPage}
	if !f.Narrow() {
		s.listPanel(f, f.Panel(body.Column(body.W/2)))
		pages = []string{sourcesPage, cardPage}
		if s.page == listPage {
			s.page = cardPage
		}
	}
	for i, tab := range body.CutBottom(ui.RowHeight).Columns(len(pages), ui.TightGap) {
		if f.Button(tab, pages[i], ui.Primary.If(pages[i] == s.page)) {
			s.page = pages[i]
		}
	}
	body.CutBottom(ui.TightGap)
	inner := f.Panel(body)
	switch s.page {
	case sourcesPage:
		s.sidebarPanel(f, inner)
	case listPage:
		s.listPanel(f, inner)
	case cardPage:
		s.cardPanel(f, inner)
	}
}
