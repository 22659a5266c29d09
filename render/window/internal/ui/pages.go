package ui

// Pages is the sheet of a compact screen, which shows one of its panels at a time. It rises
// from the foot of an upright screen, and stands beside the stage of a wide one.
type Pages struct {
	Open   string // the name of a page; on an upright screen it may be none
	beside bool
}

// Tab leads to a page.
type Tab struct{ Page, Label string }

// Split is the parts of a compact screen.
type Split struct {
	Bar, Stage Rect
	Page       Rect // empty if none is open
	// Tabs and Actions are two rows of buttons, at the foot.
	Tabs, Actions Rect
}

// TightGap is what parts buttons on a compact screen.
const TightGap = 4.0

// Split paints the bar of a compact screen, and shares out its room. Where the sheet
// stands beside the stage it cannot be put away, and opens at the usual page.
func (f *Frame) Split(p *Pages, usual string) (s Split) {
	const columnWidth, uprightShare = 350, 0.38
	s.Stage = f.Bounds
	column := &s.Stage
	p.beside = f.Bounds.W > f.Bounds.H && f.Bounds.W > 1.5*columnWidth
	if p.beside {
		column = new(s.Stage.CutRight(columnWidth))
	}
	bar := column.CutTop(BarHeight)
	f.Fill(bar, Surface)
	s.Bar = bar.Pad(Gap, TightGap)
	foot := column.CutBottom(2*FingerSize + 3*TightGap).Inset(TightGap)
	s.Tabs, s.Actions = foot.CutTop(FingerSize), foot.CutBottom(FingerSize)
	switch {
	case p.beside:
		column.CutTop(TightGap)
		s.Page = column.Pad(TightGap, 0)
		if p.Open == "" {
			p.Open = usual
		}
	case p.Open != "":
		s.Page = column.CutBottom(uprightShare*f.Bounds.H).Pad(TightGap, 0)
	}
	return s
}

// Tabs turns the pages. A tap on the open one puts the sheet away.
func (f *Frame) Tabs(r Rect, p *Pages, tabs ...Tab) {
	for i, cell := range r.Columns(len(tabs), 2) {
		tab, style := tabs[i], Small.Strong().Centered()
		open := tab.Page == p.Open
		if open {
			style.Color = Accent
		}
		f.Name(cell, tab.Page+" tab")
		tapped := f.Item(cell, open)
		switch {
		case tapped && open && !p.beside:
			p.Open = ""
		case tapped:
			p.Open = tab.Page
		}
		f.Label(cell, tab.Label, style)
	}
}
