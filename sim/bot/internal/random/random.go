// Package random does anything that the referee offers. It is the floor of the ladder, and
// the referee's tester. It never sets a rule aside, picks its own dice, gives up or cuts the
// game short.
package random

import (
	"slices"

	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/rng"
	"github.com/kommandant/kommandant/sim/bot/internal/setup"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

// Player picks among the referee's options, and guesses at places and targets. The referee
// refuses many of the guesses, and the caller asks again.
type Player struct {
	state   *sim.State
	choices *rng.Stream
	options []sim.ActionOption
	paths   view.PointBlock
}

// How seldom it does things: once in so many times.
const (
	endsEarly     = 300
	leavesControl = 8
	leavesGroup   = 12
	stopsShort    = 12
	leavesOffer   = 4
	boosts        = 5
)

// Next returns a guess at an action in play.
func (p *Player) Next(s *sim.State, choices *rng.Stream) sim.Action {
	p.state, p.choices = s, choices
	switch {
	case s.Question != nil:
		if prompt, ruled := s.Asking(); ruled && choices.OneIn(2) {
			return p.complete(&prompt)
		}
		return sim.Action{Verb: sim.Answer, Yes: choices.OneIn(2)}
	case p.drawsOffer():
		o := rng.Pick(choices, p.options)
		return p.aim(s.Model(o.Model), &o)
	case s.InControl && !choices.OneIn(leavesControl):
		return p.control()
	}
	m := p.actor()
	if m == nil || choices.OneIn(endsEarly) {
		return sim.Action{Verb: sim.End}
	}
	if s.CanLeave(m) {
		return sim.Action{Verb: sim.Leave, Model: m.ID}
	}
	p.options = s.AppendOptions(p.options[:0], m)
	if len(p.options) == 0 || choices.OneIn(stopsShort) {
		return sim.Action{Verb: sim.Done, Model: m.ID}
	}
	return p.aim(m, &p.options[choices.Below(len(p.options))])
}

// drawsOffer lists what card rules have on offer, and reports whether to take one of those.
func (p *Player) drawsOffer() bool {
	p.options = p.state.AppendOffers(p.options[:0])
	return len(p.options) > 0 && !p.choices.OneIn(leavesOffer)
}

// actor picks a model to act, most often of the group that is active.
func (p *Player) actor() *sim.Model {
	s := p.state
	if s.Active != sim.NoModel && !p.choices.OneIn(leavesGroup) {
		if m := p.anyModel(func(m *sim.Model) bool { return m.Group == s.Active && s.CanActivate(m) }); m != nil {
			return m
		}
	}
	return p.anyModel(s.CanActivate)
}

// controlVerbs are the actions of the control phase that are no model's options.
var controlVerbs = []sim.Verb{sim.Ambush, sim.Ambush, sim.Tithe, sim.Drop, sim.GiveOrders, sim.Ready}

func (p *Player) control() sim.Action {
	s, choices := p.state, p.choices
	p.options = p.options[:0]
	for m := range s.Army(s.Turn) {
		p.options = s.AppendControlOptions(p.options, m)
	}
	if m := p.anyOwnModelWithRules(); m != nil {
		first := len(p.options)
		p.options = s.AppendOptions(p.options, m)
		uses := slices.DeleteFunc(p.options[first:], func(o sim.ActionOption) bool { return o.Verb != sim.Use })
		p.options = p.options[:first+len(uses)]
	}
	if len(p.options) > 0 && choices.OneIn(2) {
		o := &p.options[choices.Below(len(p.options))]
		return p.aim(s.Model(o.Model), o)
	}
	a := sim.Action{Verb: rng.Pick(choices, controlVerbs)}
	switch a.Verb {
	case sim.Ambush:
		if m := p.anyModel(s.ToAmbush); m != nil {
			at, _ := setup.AmbushSpot(s, m, choices.OneIn(2))
			a.Model, a.Path = m.ID, p.paths.Path(at)
		}
	case sim.Tithe:
		if m := p.anyModel(func(m *sim.Model) bool { return s.CanActivate(m) && m.Profile.Type.Serves() }); m != nil {
			a.Model, a.Yes = m.ID, choices.OneIn(2)
		}
	case sim.Drop:
		if len(s.Marks) > 0 {
			mark := rng.Pick(choices, s.Marks)
			a.Model, a.Mark = mark.By, &mark
		}
	case sim.GiveOrders:
		a.Choice = sim.Choice(choices.Below(len(sim.Player{}.Orders)))
		a.Order = rng.Pick(choices, []sim.Order{sim.Always, sim.Never, sim.Ask})
		if rules := s.OptionalRules(s.Turn); len(rules) > 0 && choices.OneIn(2) {
			a.Rule, a.Yes = rng.Pick(choices, rules), choices.OneIn(4)
		}
	default:
	}
	return a
}

// anyOwnModelWithRules returns a model that might have an action for the control phase, or nil.
func (p *Player) anyOwnModelWithRules() *sim.Model {
	if !p.state.HasCardRules() {
		return nil
	}
	return p.anyModel(p.state.CanActivate)
}

// anyModel returns one of the models that match, or nil.
func (p *Player) anyModel(matches func(*sim.Model) bool) *sim.Model {
	var chosen *sim.Model
	seen := 0
	for i := range p.state.Models {
		if m := &p.state.Models[i]; matches(m) {
			seen++
			if p.choices.OneIn(seen) {
				chosen = m
			}
		}
	}
	return chosen
}

// SetUp sometimes takes back a piece of terrain, and mostly deploys a model anywhere.
func (p *Player) SetUp(s *sim.State, choices *rng.Stream) (sim.Action, bool) {
	const seldom = 8
	p.state, p.choices = s, choices
	if s.Phase == sim.PlacingTerrain {
		return sim.Action{Verb: sim.RemoveTerrain, N: len(s.Terrain)}, choices.OneIn(seldom)
	}
	m := p.anyModel(s.ToDeploy)
	if m == nil || choices.OneIn(seldom) {
		return sim.Action{}, false
	}
	reach := s.Rules.DeployArea(s.Turn, s.Phase).Reach
	at := s.Rules.FromCorner(s.Turn, choices.Between(0, reach), choices.Between(0, reach))
	return sim.Action{Verb: sim.Deploy, Model: m.ID, Path: p.paths.Path(at)}, s.Fits(m, at) && s.InDeployment(m, at)
}
