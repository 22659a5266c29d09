package play

import (
	"reflect"

	"github.com/kommandant/kommandant/render/window/internal/plan"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// sweeping is the mode in which a trample or a sweep is put together. It has no one
// target, so the odds and the boosts are for each model in its way.
type sweeping struct {
	offer  plan.Offer // with its place, if it takes one
	named  namedBoosts
	worked *preview
}

func (w *sweeping) gameChanged(s *Screen) { s.leaveMode() }

func (w *sweeping) chosen(s *Screen) *preview {
	action := w.offer.Action
	w.named.addTo(&action)
	if w.worked == nil || !reflect.DeepEqual(w.worked.Action, action) {
		_, err := s.state.Try(action)
		w.worked = previewOf(s.state, plan.Strike{Offer: plan.Offer{Action: action, Err: err}})
	}
	return w.worked
}

func (w *sweeping) goAhead(s *Screen, f *ui.Frame) {
	if k := w.chosen(s); k.Err != nil {
		s.refuseFor(f, k.Err)
	} else {
		s.submit(k.Action)
	}
}

func (w *sweeping) point(s *Screen, f *ui.Frame, p pointer) { selecting{}.point(s, f, p) }

func (w *sweeping) draw(s *Screen, f *ui.Frame) {
	s.drawSelection(f)
	w.chosen(s).draw(s)
}

func (*sweeping) hint(*Screen) string {
	return "Choose any boosts on the right, then press Enter · Esc cancels"
}

func (w *sweeping) panel(s *Screen, f *ui.Frame, r *ui.Rect) {
	k := w.chosen(s)
	s.panelHead(f, r, s.name(s.state.Model(k.Action.Model))+": "+w.offer.Label)
	if len(k.victims) == 0 {
		f.Paragraph(r, "Nobody is in the way.", ui.Small)
	}
	w.named.rows(s, f, r, k)
	if k.Err != nil {
		f.Paragraph(r, s.reason(k.Err), ui.Small.In(ui.Bad))
	}
	r.CutTop(4)
	label := "Attack them all"
	if k.Action.Verb == sim.Trample {
		label = "Trample"
	}
	if f.Button(r.CutTop(ui.RowHeight), label, ui.Primary, ui.Disabled.If(k.Err != nil)) {
		w.goAhead(s, f)
	}
}
