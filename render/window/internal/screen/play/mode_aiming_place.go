package play

import (
	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/render/window/internal/plan"
	"github.com/kommandant/kommandant/render/window/internal/ui"
)

// aimingAtPlace is the mode in which an offer waits for a point of the table.
type aimingAtPlace struct {
	offer  plan.Offer
	at     geometry.Point
	worked *preview // the offer, aimed at that
}

func (a *aimingAtPlace) gameChanged(s *Screen) { s.leaveMode() }

func (a *aimingAtPlace) point(s *Screen, f *ui.Frame, p pointer) {
	if a.worked == nil || a.at != p.at {
		aimed := a.offer
		aimed.Action, aimed.Err = plan.AimAt(s.state, a.offer, p.at)
		a.at, a.worked = p.at, previewOf(s.state, plan.Strike{Offer: aimed})
	}
	chosen := p.click || p.drag && p.released
	switch aimed := a.worked.Offer; {
	case p.secondary:
		s.leaveMode()
	case !chosen:
	case aimed.Err != nil:
		s.refuseFor(f, aimed.Err)
	case plan.Sweeping(aimed.Action):
		s.enter(&sweeping{offer: aimed})
	default:
		s.leaveMode()
		s.submit(aimed.Action)
	}
}

func (a *aimingAtPlace) draw(s *Screen, f *ui.Frame) {
	s.drawSelection(f)
	s.drawRange(s.state.Model(a.offer.Action.Model), a.offer.Reach)
	if a.worked == nil || !s.pointsAtBoard(f) {
		return
	}
	a.worked.draw(s)
	if err := a.worked.Err; err != nil {
		s.over(canvas.Disc(canvas.At(a.at), 4/s.board.Scale()).Filled(ui.Bad))
		s.callout(f, geometry.Circle{Center: a.at}, "Not here", []plan.Remark{{Text: s.reason(err), Tone: plan.Warning}})
	}
}

func (a *aimingAtPlace) hint(*Screen) string {
	return a.offer.Label + ": click the place on the table · Esc cancels"
}
