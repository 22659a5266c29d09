package play

import (
	"github.com/kommandant/kommandant/render/window/internal/plan"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// tallestRoster is the most room that the roster takes from the card.
const tallestRoster = 106

// leftColumn is the card, and under it the models that have yet to activate.
func (s *Screen) leftColumn(f *ui.Frame, r ui.Rect) {
	if s.state.Phase == sim.Playing {
		box := r.CutBottom(min(tallestRoster, s.panels.roster.Height()) + ui.Gap)
		box.CutTop(ui.Gap)
		f.Scroll(box.Pad(4, 0), &s.panels.roster, func(area *ui.Rect) { s.roster(f, area) })
	}
	s.cardPanel(f, r)
}

func (s *Screen) roster(f *ui.Frame, r *ui.Rect) {
	waiting := plan.Unactivated(s.state)
	if len(waiting) == 0 {
		f.Section(r, "All have activated")
		return
	}
	f.Section(r, "Yet to activate")
	chips, legend := ui.Flow{Area: r, Height: 24}, s.board.Legend(s.state)
	for _, m := range waiting {
		label := legend.Name(m)
		if letter, _, inUnit := legend.UnitBadge(m); inUnit {
			label = letter + " · " + label
		} else if m.Profile.Type == sim.Caster {
			label = "★ " + label
		}
		chip := chips.Next(f.Width(label, ui.Small.Strong()) + 14)
		if f.Button(chip, label, ui.Primary.If(s.selection() != nil && s.selection().Group == m.Group)) {
			s.switchTo(m)
			s.board.Reveal(m.Base.Center)
		}
		for mate := range s.state.Group(m) {
			if mate.OnTable() && f.Hovered(chip) {
				s.light(mate, ui.Ink)
			}
		}
	}
}
