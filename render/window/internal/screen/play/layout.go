package play

import (
	"github.com/kommandant/kommandant/render/window/internal/ui"
)

// layout is the parts of the screen.
type layout struct {
	brand, bar, buttons ui.Rect
	seats               ui.Rect
	left, stage, hint   ui.Rect
	side, right         ui.Rect // the log, and what is below it
}

// panels is how the panels stand.
type panels struct {
	card, glance, roster, task ui.Scroll
	outlook                    float64 // its height
	calloutPlace               int
}

const (
	endHeight  = 44
	leastLog   = 90
	hintHeight = 36
	seatHeight = 46
	// The card has more to say than the log.
	cardExtra = 24
)

func (s *Screen) layout(f *ui.Frame) (l layout) {
	if f.Compact {
		return s.compactLayout(f)
	}
	bar, all := f.Bar()
	l.bar = bar
	l.brand, l.buttons = l.bar.CutLeft(146), l.bar.CutRight(2*(68+ui.Gap))

	all = all.Inset(ui.Gap)
	l.seats = all.Row(seatHeight)
	column := max(268, min(340, (all.W-all.H-60)/2))
	l.left = all.Column(column + cardExtra)
	l.side = all.CutRight(column)
	all.CutRight(ui.Gap)
	l.hint = all.CutBottom(hintHeight)
	l.stage = all

	below := endHeight + s.panels.outlook
	if task := s.panels.task.Height(); task > 0 {
		below += task + 2*ui.Padding + ui.Gap
	}
	l.right = l.side.CutBottom(min(below, l.side.H-leastLog))
	l.side.CutBottom(ui.Gap)
	return l
}
