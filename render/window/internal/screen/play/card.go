package play

import (
	"github.com/kommandant/kommandant/render/window/internal/panel/card"
	"github.com/kommandant/kommandant/render/window/internal/plan"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// cardPanel shows the model under the pointer, or else the selected one.
func (s *Screen) cardPanel(f *ui.Frame, r ui.Rect) {
	m, scroll := s.selection(), &s.panels.card
	if pointed := s.view.Pointed; pointed != nil && pointed.ID != s.selected && s.hand() == nil {
		m, scroll = pointed, &s.panels.glance
	}
	inner := f.Panel(r)
	if m == nil {
		f.Label(inner, "Point at a model for its card", ui.Small.In(ui.Faint).Centered())
		return
	}
	f.Scroll(inner, scroll, func(area *ui.Rect) {
		card.Head(f, area, s.state, m)
		if m.ID == s.selected && s.full() && s.myTurn() && m.Seat == s.state.Turn && s.state.Phase == sim.Playing {
			area.CutTop(6)
			s.moveButtons(f, area)
			s.powerButtons(f, area, m)
		}
		area.CutTop(4)
		if w := card.Weapons(f, area, m); w != nil {
			s.drawRange(m, w.Range)
		}
		if a, clicked := card.Boxes(f, area, m); clicked {
			s.act(a)
		}
		card.Rules(f, area, s.state, m)
	})
}

func (s *Screen) moveButtons(f *ui.Frame, r *ui.Rect) {
	for _, row := range [][]commandID{{cmdAdvance, cmdRun, cmdCharge}, {cmdAim, cmdEndActivation}} {
		cells := r.CutTop(26).Columns(3, 4)
		r.CutTop(4)
		last := &cells[len(row)-1]
		last.W = r.Right() - last.X
		for i, id := range row {
			s.commandButton(f, cells[i], id)
		}
	}
}

func (s *Screen) powerButtons(f *ui.Frame, r *ui.Rect, m *sim.Model) {
	if !s.state.CanActivate(m) {
		return
	}
	if _, ok := s.known.powers[m.ID]; !ok {
		s.known.powers[m.ID] = plan.Powers(s.state, m)
	}
	buttons := ui.Flow{Area: r, Height: 26}
	for _, o := range s.known.powers[m.ID] {
		s.offerButton(f, buttons.Next(f.Width(o.Label, ui.Small.Strong())+18), o)
	}
}
