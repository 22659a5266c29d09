package play

import (
	"cmp"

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
	f.Dropped(s.photoFor(m))
	inner := f.Panel(r)
	if m == nil {
		f.Label(inner, f.Advice("Point at a model for its card"), ui.Small.In(ui.Faint).Centered())
		return
	}
	if scroll.Height() > inner.H && !f.Compact {
		inner.H += ui.Gap
		s.commandButton(f, inner.CutBottom(22), cmdWholeCard)
		inner.CutBottom(4)
	}
	f.Scroll(inner, scroll, func(area *ui.Rect) {
		portrait := card.Head(f, area, &s.board, s.state, m)
		if s.owns(m) && m.OnTable() {
			f.Name(portrait, "portrait")
			f.Tip(portrait, "Click, or drop a picture here, to use a photo of your own miniature")
			if f.Item(portrait, false) {
				s.choosePhoto(f, m)
			}
		}
		area.CutTop(6)
		s.cardButtons(f, area, m)
		if reach := card.Weapons(f, area, s.state, m); reach > 0 {
			s.drawRange(m, reach)
		}
		if a, clicked := card.Boxes(f, area, m); clicked {
			s.act(a)
		}
		if f.Compact && s.seated() && f.Button(area.CutTop(ui.RowHeight), "Mark its boxes…") {
			s.dialog = s.largeBoxes(m.ID)
		}
		for _, rule := range card.Rules(s.state, m) {
			rule.Paint(f, area)
		}
	})
}

// cardButtons are what the selected model can do.
func (s *Screen) cardButtons(f *ui.Frame, r *ui.Rect, m *sim.Model) {
	switch {
	case m.ID != s.selected || !s.seated() || s.state.Phase != sim.Playing:
	case !s.fullReferee():
		s.pointButtons(f, r, m)
		s.spellsByHand(f, r, m)
	case s.activatesSelection():
		s.moveButtons(f, r)
		s.powerButtons(f, r, m)
	}
}

func (s *Screen) moveButtons(f *ui.Frame, r *ui.Rect) {
	for _, row := range [][]commandID{{cmdAdvance, cmdRun, cmdCharge}, {cmdAim, cmdEndActivation}} {
		cells := r.CutTop(ui.Target(26)).Columns(3, 4)
		r.CutTop(4)
		last := &cells[len(row)-1]
		last.W = r.Right() - last.X
		for i, id := range row {
			s.commandButton(f, cells[i], id)
		}
	}
}

func (s *Screen) powerButtons(f *ui.Frame, r *ui.Rect, m *sim.Model) {
	if _, ok := s.known.powers[m.ID]; !ok {
		s.known.powers[m.ID] = plan.Powers(s.state, m)
	}
	buttons := ui.Flow{Area: r, Height: 26}
	for _, o := range s.known.powers[m.ID] {
		s.offerButton(f, buttons.Next(f.Width(o.Label, ui.Small.Strong())+14), o)
	}
}

// subject returns the model under the pointer, or else the selected one, or nil.
func (s *Screen) subject() *sim.Model { return cmp.Or(s.view.Pointed, s.selection()) }

// wholeCard is the dialog that has room for all of a model's rules at once.
func (s *Screen) wholeCard(id sim.ModelID) ui.Dialog {
	return func(f *ui.Frame) bool {
		m := s.state.Model(id)
		return m == nil || f.Popup("The whole card", 1040, func(area *ui.Rect) { card.Whole(f, area, &s.board, s.state, m) })
	}
}
