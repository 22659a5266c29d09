package play

import (
	"slices"

	"github.com/kommandant/kommandant/render/window/internal/plan"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

func (s *Screen) controlPanel(f *ui.Frame, r *ui.Rect) {
	chores := s.known.chores
	if !slices.ContainsFunc(chores, func(c plan.Chore) bool { return c.Offers != nil }) {
		return
	}
	ready := ui.Rect{X: r.Right() - 56, Y: r.Y, W: 56, H: ui.Target(22)}
	r.CutTop(3)
	f.Section(r, "Control phase")
	r.CutTop(ready.H - 22)
	if f.Button(ready, "Ready") {
		s.act(sim.Action{Verb: sim.Ready})
	}
	f.Tip(ready, "Close the control phase. Your first activation does so too.")
	for _, c := range chores {
		row, m := r.CutTop(ui.Target(24)+2), s.state.Model(c.Model)
		if f.Hovered(row) {
			s.light(m, ui.Ink)
		}
		for _, o := range slices.Backward(c.Offers) {
			button := row.CutRight(max(ui.Target(26)+2, f.Width(o.Label, ui.Small)+18)).Pad(1, 1)
			f.Name(button, o.Label+" "+m.Name())
			s.offerButton(f, button, o)
		}
		if c.Frenzy {
			f.Label(row, c.Text+" · may frenzy", ui.Small.In(ui.Warning))
		} else {
			f.Label(row, c.Text, ui.Small.In(ui.Ink))
		}
	}
}
