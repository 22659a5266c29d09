package replay

import (
	"fmt"

	"github.com/kommandant/kommandant/render/window/internal/ui"
)

const timelinePage, logPage, playersPage, toolsPage = "Timeline", "Log", "Players", "Tools"

// compactFrame is the screen on a phone or a tablet: the table, and a sheet with the rest.
func (s *Screen) compactFrame(f *ui.Frame) {
	parts := f.Split(&s.pages, timelinePage)
	var toolbar ui.Rect
	switch s.pages.Open {
	case timelinePage:
		s.timelinePage(f, parts.Page)
	case logPage:
		s.logPanel(f, parts.Page)
	case playersPage:
		s.standings(f, parts.Page)
	case toolsPage:
		toolbar = f.Panel(parts.Page)
	}
	s.table(f, parts.Stage, toolbar)

	players := ui.Tab{Page: playersPage, Label: playersPage}
	if s.state.Model(s.selected) != nil {
		players.Label = "Card"
	}
	f.Tabs(parts.Tabs, &s.pages,
		ui.Tab{Page: timelinePage, Label: timelinePage}, ui.Tab{Page: logPage, Label: logPage}, players, ui.Tab{Page: toolsPage, Label: toolsPage})
	s.transport(f, parts.Actions)

	if f.Back(&parts.Bar) {
		f.Leave()
	}
	s.exportButton(f, parts.Bar.CutRight(84))
	s.turnPicker(f, parts.Bar)
}

func (s *Screen) timelinePage(f *ui.Frame, r ui.Rect) {
	const tallest = 260
	r = f.Panel(r)
	s.expertButton(f, r.CutBottom(ui.RowHeight))
	foot := r.CutBottom(ui.RowHeight)
	f.Label(foot.CutLeft(130), fmt.Sprintf("Action %d of %d", s.moment, s.reel.End()), ui.Small)
	s.pace(f, foot)
	f.Label(r.Row(ui.Small.LineHeight()), "Chance to win, as the Expert bot judges it", ui.Small)
	r.H = min(r.H, tallest)
	s.scrubber(f, r.Pad(ui.TightGap, 0))
}
