package play

import (
	"slices"

	"github.com/kommandant/kommandant/render/internal/scene"
	"github.com/kommandant/kommandant/render/window/internal/plan"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// aiming is the mode in which an offer waits for its target.
type aiming struct {
	offer plan.Offer
	// legal holds each model that it may be aimed at, and whether its user must turn first.
	// It is nil until it is needed.
	legal map[sim.ModelID]bool
}

func (a *aiming) gameChanged(s *Screen) {
	a.legal = nil
	if a.offer.Prompt != nil {
		s.leaveMode() // its targets were those of the state before
	}
}

func (a *aiming) point(s *Screen, f *ui.Frame, p pointer) {
	target := s.target(p.from.model)
	switch {
	case p.secondary, p.click && target == nil:
		s.leaveMode()
	case p.click:
		a.aimAt(s, f, target)
	case p.drag:
		s.beginDrag(f, p)
	}
}

func (a *aiming) aimAt(s *Screen, f *ui.Frame, target *sim.Model) {
	o := a.offer
	action, err := o.AimedAt(s.state, target)
	switch {
	case err != nil:
		if !s.offerToTurn(o.Action, target) {
			s.refuseFor(f, err)
		}
	case o.Charges():
		o.Action = action
		s.enter(&placingByRule{offer: o, loose: true})
	case !o.RollsAgainst(s.state, target):
		s.leaveMode()
		s.submit(action)
	case action.Verb == sim.Use || action.Verb == sim.Answer:
		s.selectModel(o.Actor())
		s.enter(&attacking{target: target.ID, given: &o})
	default:
		s.enter(&attacking{target: target.ID, key: plan.StrikeKey(action)}) // the odds come first
	}
}

// listed returns the targets that have buttons: those that are off the table, and so cannot be clicked.
func (a *aiming) listed(s *Screen) []sim.ModelID {
	if a.offer.Prompt == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(a.offer.Prompt.Targets), func(id sim.ModelID) bool { return s.target(id) != nil })
}

func (a *aiming) panel(s *Screen, f *ui.Frame, r *ui.Rect) {
	s.offerHead(f, r, a.offer)
	for _, id := range a.listed(s) {
		if m := s.state.Model(id); f.Button(r.Row(ui.Target(26)), s.name(m)) {
			a.aimAt(s, f, m)
		}
	}
}

// offerToTurn asks whether to end the model's move facing a target, if only that stands
// in the way of an action. It reports whether it has asked.
func (s *Screen) offerToTurn(a sim.Action, target *sim.Model) bool {
	if s.state.Question != nil {
		return false
	}
	turn, ok := plan.TurnToAim(s.client.Record(), a, target)
	if ok {
		r := request{actions: turn.Actions, from: turn.From, undos: turn.Undos}
		s.ask(r, append([]plan.Caution{turn.Caution}, s.cautions(r)...))
	}
	return ok
}

func (a *aiming) draw(s *Screen, f *ui.Frame) {
	s.drawSelection(f)
	if user := s.standing(a.offer.Actor()); user != nil && a.offer.Reach > 0 {
		s.drawRange(user, a.offer.Reach)
	}
	if a.legal == nil {
		a.legal = map[sim.ModelID]bool{}
		for target := range scene.Shown(s.state) {
			if _, err := a.offer.AimedAt(s.state, target); err == nil {
				a.legal[target.ID] = false
			} else if _, ok := plan.TurnToAim(s.client.Record(), a.offer.Action, target); ok {
				a.legal[target.ID] = true
			}
		}
	}
	for target := range scene.Shown(s.state) {
		mustTurn, legal := a.legal[target.ID]
		switch {
		case mustTurn:
			s.light(target, ui.Warning)
		case legal:
			s.light(target, ui.Good)
		}
	}
}

func (a *aiming) hint(s *Screen) string {
	if len(a.listed(s)) > 0 {
		return a.offer.Label + ": choose a model on the right · Esc cancels"
	}
	if a.legal != nil && len(a.legal) == 0 {
		return a.offer.Label + " has no target from here · click any model to see why not · Esc cancels"
	}
	return a.offer.Label + ": click one of the ringed models · Esc cancels"
}

// take sends an offer, or waits for its target. Taking it a second time puts it back.
func (s *Screen) take(o plan.Offer) {
	switch {
	case s.isAiming(o):
		s.leaveMode()
	case o.Aim == sim.AtPlace && o.Prompt != nil:
		s.enter(&placingByRule{offer: o, loose: true})
	case o.Aim == sim.AtPlace:
		s.enter(&aimingAtPlace{offer: o})
	case o.Aim != sim.AtNothing:
		s.enter(&aiming{offer: o})
	case plan.Sweeping(o.Action):
		s.enter(&sweeping{offer: o})
	default:
		s.submit(o.Action)
	}
}

func (s *Screen) isAiming(o plan.Offer) bool {
	var taken plan.Offer
	switch m := s.mode.(type) {
	case *aiming:
		taken = m.offer
	case *aimingAtPlace:
		taken = m.offer
	case *placingByRule:
		taken = m.offer
	}
	return taken.Label == o.Label && taken.Action.Model == o.Action.Model
}

// offerButton is the button that takes an offer.
func (s *Screen) offerButton(f *ui.Frame, r ui.Rect, o plan.Offer) {
	if f.Button(r, o.Label, ui.Primary.If(s.isAiming(o)), ui.Disabled.If(o.Err != nil)) {
		s.take(o)
	}
	s.explainOffer(f, r, o)
	if f.Hovered(r) && o.Err == nil && in[selecting](s) {
		s.showReach(o)
	}
}

// showReach draws how far an offer carries or, if it is not aimed, whom it would touch.
func (s *Screen) showReach(o plan.Offer) {
	if origin := s.standing(o.Origin()); origin != nil && o.Aim != sim.AtNothing && o.Reach > 0 {
		s.drawRange(origin, o.Reach)
	}
	if o.Aim == sim.AtNothing && (o.Action.Verb == sim.Cast || o.Action.Verb == sim.Use) {
		for _, id := range plan.Touched(s.state, o.Action) {
			s.light(s.state.Model(id), ruleColour)
		}
	}
}

func (s *Screen) explainOffer(f *ui.Frame, r ui.Rect, o plan.Offer) {
	f.Tip(r, o.About)
	if o.Err != nil && f.Hovered(r) {
		f.Tip(r, s.reason(o.Err))
	}
}
