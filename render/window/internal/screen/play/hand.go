package play

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/internal/table"
	"github.com/kommandant/kommandant/render/window/internal/board"
	"github.com/kommandant/kommandant/render/window/internal/plan"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// hand is the models that are being moved or turned, and the plan of where to.
type hand struct {
	movers  []sim.ModelID // the first is the one held
	recruit *sim.Recruit  // the first, if it is yet to be added to the game

	request, planned plan.Request
	draft            *plan.Draft // nil until it is made, and when the game has changed
	plan             plan.Plan
}

func (h *hand) gameChanged(*Screen) { h.draft = nil }

// held returns the model under the pointer, where its move begins.
func (h *hand) held() *sim.Model { return h.draft.From.Model(h.movers[0]) }

// ghost returns the held model where it would be put down, or nil.
func (h *hand) ghost() *sim.Model {
	switch {
	case h.draft == nil:
		return nil
	case len(h.plan.Legs) > 0:
		return h.plan.After.Model(h.plan.Legs[0].Action.Model)
	}
	return h.held().StandingAt(h.request.To)
}

// verb returns how the held model would get there.
func (h *hand) verb() sim.Verb {
	if len(h.plan.Legs) > 0 {
		return h.plan.Legs[0].Action.Verb
	}
	return h.request.Verb
}

func (s *Screen) draft(movers ...sim.ModelID) *plan.Draft {
	return plan.Pick(s.state, s.known.last, s.seat(), movers...)
}

// redraft makes the draft, if the game has changed since the last was made.
func (h *hand) redraft(s *Screen) {
	if h.draft != nil {
		return
	}
	h.planned = plan.Request{Verb: sim.End} // which no request equals
	if h.request.Verb != sim.Place {
		h.draft = s.draft(h.movers...)
		return
	}
	from := s.state
	if h.recruit != nil {
		from = from.Clone()
		_ = from.Apply(sim.Event{Kind: sim.Added, Detail: &sim.Detail{Recruit: h.recruit}}) // it was tried when it was picked up
		h.movers[0] = sim.ModelID(len(from.Models))
	}
	h.draft = plan.Pick(from, plan.Batch{}, s.seat(), h.movers...)
}

// replan works out the request if it has changed, and shows the plan to the other
// screens. A charge that the player did not insist on gives way to an ordinary move.
func (h *hand) replan(s *Screen, insists bool) {
	r := h.request
	if reflect.DeepEqual(r, h.planned) {
		return
	}
	h.planned, h.plan = r, h.draft.Plan(r)
	if r.Verb == sim.Charge && len(h.plan.Legs) == 0 && !insists {
		whyNoCharge := h.plan.Why
		r.Verb = sim.Move
		h.plan = h.draft.Plan(r)
		h.plan.Why = cmp.Or(whyNoCharge, h.plan.Why)
	}
	if h.recruit != nil {
		return // the others have no such model yet
	}
	for _, l := range h.plan.Legs {
		facing := h.plan.After.Model(l.Action.Model).Facing
		s.client.Signal(table.Signal{Kind: table.Drag, Seat: s.seat(), Model: l.Action.Model, Path: l.Path, Facing: facing})
	}
}

// turn turns the held model, and wheels the others round it.
func (h *hand) turn(by geometry.Bearing) {
	r := &h.request
	if h.draft == nil {
		return
	}
	if !r.Faces {
		r.Facing, r.Faces = h.ghost().Facing, true
	}
	r.Facing = r.Facing.Turn(by)
	r.Wheel = r.Wheel.Turn(by)
}

// drop sends the plan, and reports whether there was one. After a charge it readies the attack.
func (h *hand) drop(s *Screen, f *ui.Frame) bool {
	if len(h.plan.Actions) == 0 {
		s.refuseFor(f, h.plan.Why)
		return false
	}
	if h.recruit != nil {
		a := &h.plan.Actions[0]
		a.Verb = sim.Add
		a.Model = sim.NoModel
		a.Recruit = h.recruit
	}
	s.leaveMode()
	r := s.requestFor(h.draft, h.plan)
	if h.request.Verb == sim.Charge && h.verb() == sim.Run && h.plan.Why != nil {
		r.cautions = append(r.cautions, plan.RunInstead(h.draft.From, h.held(), h.plan.Why))
	}
	r.then = func() {
		s.selectModel(h.movers[0])
		if first := h.plan.Legs[0].Action; first.Verb == sim.Charge {
			s.selectModel(first.Model)
			s.enter(&attacking{target: first.Target})
		}
	}
	s.send(r)
	return true
}

func (h *hand) draw(s *Screen, f *ui.Frame) {
	if h.draft == nil {
		return
	}
	s.shown = h.draft.From
	if h.verb() != sim.Place {
		s.drawReach(h.draft.From, h.held(), h.verb(), !h.request.Strict)
	}
	if !s.pointsAtBoard(f) {
		return
	}
	s.drawLegs(&h.plan)
	s.view.Layers.Faded = func(id sim.ModelID) bool { return slices.Contains(h.movers, id) }
	for _, via := range h.request.Via {
		s.over(canvas.Disc(canvas.At(via), 3/s.board.Scale()).Filled(ui.Ink))
	}
	ghost := h.ghost()
	if len(h.plan.Legs) == 0 {
		s.view.Layers.Ghosts = append(s.view.Layers.Ghosts, board.Ghost{Model: ghost, Opacity: 0.5})
		s.light(ghost, ui.Bad)
	} else {
		s.light(ghost, ui.Good)
	}
	s.callout(f, ghost.Base, h.plan.Headline(), h.remarks())
}

// drawLegs shows each model of a plan where it would end, with its path and who would strike it.
func (s *Screen) drawLegs(p *plan.Plan) {
	for i, l := range p.Legs {
		moved := *p.After.Model(l.Action.Model)
		moved.Act = sim.Activation{} // or a run would grey it
		s.view.Layers.Ghosts = append(s.view.Layers.Ghosts, board.Ghost{Model: &moved, Opacity: 1})
		c := ui.Ink
		if i > 0 {
			c = ui.Fade(c, 0.5)
		}
		s.under(line(l.Path...).Edged(c, 1.8).Dashed(3))
		for _, id := range l.Strikers {
			s.light(s.state.Model(id), ui.Bad)
		}
	}
}

func (h *hand) remarks() []plan.Remark {
	var remarks []plan.Remark
	if h.plan.Why != nil {
		remarks = append(remarks, plan.Remark{Text: plan.Reason(h.draft.From, h.plan.Why.Error()), Tone: plan.Warning})
	}
	remarks = append(remarks, h.plan.Remarks()...)
	if h.request.Formation != plan.AsTheyStand && len(h.movers) > 1 {
		remarks = append(remarks, plan.Remark{Text: plan.Capital(h.request.Formation.String())})
	}
	return remarks
}
