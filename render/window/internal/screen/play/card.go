package play

import (
	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/render/window/internal/panel/card"
	"github.com/kommandant/kommandant/render/window/internal/plan"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// cardPanel shows the model under the pointer, or else the selected one.
func (s *Screen) cardPanel(f *ui.Frame, r ui.Rect) {
	m, scroll := s.selection(), &s.panels.card
	if pointed := s.view.Pointed; pointed != nil && pointed.ID != s.selected && s.hand == nil {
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
			s.moveButtons(f, area, m)
			s.powerButtons(f, area, m)
		}
		area.CutTop(4)
		if w := card.Weapons(f, area, m); w != nil {
			s.under(canvas.Disc(canvas.At(m.Base.Center), (m.Base.Radius+w.Range).Inches()).Filled(ui.Fade(ui.Ink, 0.08)).Edged(ui.Ink, 1.2))
		}
		if a, clicked := card.Boxes(f, area, m); clicked {
			s.act(a)
		}
		card.Rules(f, area, s.state, m)
	})
}

func (s *Screen) moveButtons(f *ui.Frame, r *ui.Rect, m *sim.Model) {
	from := s.draft(m.ID).From
	cells := r.CutTop(28).Columns(3, 4)
	for i, p := range []pace{advancing, running, charging} {
		can := from.CanMove(from.Model(m.ID), paces[p].verb)
		if f.Button(cells[i], paces[p].name, ui.Primary.If(s.pace == p), ui.Disabled.If(!can)) {
			s.setPace(p)
		}
		f.Tip(cells[i], paces[p].about)
	}
	r.CutTop(4)
	cells = r.CutTop(28).Columns(3, 4)
	r.CutTop(4)
	var aims []sim.Action
	for _, id := range s.company(m, false) {
		if s.state.CanMove(s.state.Model(id), sim.Aim) {
			aims = append(aims, sim.Action{Verb: sim.Aim, Seat: m.Seat, Model: id})
		}
	}
	if f.Button(cells[0], "Aim", ui.Disabled.If(aims == nil)) {
		s.submit(aims...)
	}
	f.Tip(cells[0], "Stand still, for +2 on ranged attack rolls")
	cells[1].W = cells[2].Right() - cells[1].X
	if f.Button(cells[1], "End activation", ui.Disabled.If(m.Act.Done)) {
		s.submit(sim.Action{Verb: sim.Done, Seat: m.Seat, Model: m.ID})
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

// offerButton takes an offer when clicked, or waits for its target.
func (s *Screen) offerButton(f *ui.Frame, r ui.Rect, o plan.Offer) {
	waiting := s.aiming != nil && s.aiming.Label == o.Label && s.aiming.Action.Model == o.Action.Model
	switch clicked := f.Button(r, o.Label, ui.Primary.If(waiting), ui.Disabled.If(o.Err != nil)); {
	case !clicked:
	case waiting:
		s.aiming = nil
	case o.Aimed:
		s.aiming = &o
	default:
		s.submit(o.Action)
	}
	f.Tip(r, o.About)
	if o.Err != nil && f.Hovered(r) {
		f.Tip(r, s.reason(o.Err))
	}
}
