package random

import (
	"cmp"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/rng"
)

// aim gives an option what it needs to be an action.
func (p *Player) aim(m *sim.Model, o *sim.ActionOption) sim.Action {
	if prompt, ruled := p.state.PromptFor(o); ruled {
		return p.complete(&prompt)
	}
	a := o.Action()
	switch o.Aim {
	case sim.AtNothing:
	case sim.AtPlace:
		p.pickPath(m, o.Reach, &a)
	case sim.AtEnemy, sim.AtFriend, sim.AtModel:
		p.pickTarget(m, o, &a)
	}
	return a
}

// complete answers a card rule's prompt: as the referee suggests, or with any target or place.
func (p *Player) complete(prompt *sim.Prompt) sim.Action {
	const takesUsual = 4 // once in so many times
	s, choices := p.state, p.choices
	if prompt.Kind != sim.Picking && choices.OneIn(takesUsual) {
		return prompt.Usual
	}
	a := prompt.Action
	if len(prompt.Targets) > 0 {
		a.Target = rng.Pick(choices, prompt.Targets)
	}
	switch prompt.Kind {
	case sim.Advancing:
		p.pickPath(s.Model(prompt.Actor), prompt.Reach, &a)
	case sim.Placing, sim.Laying:
		around := s.Model(cmp.Or(prompt.Around, prompt.Actor)).Base
		a.Path = p.paths.Path(around.Center.Step(choices.Bearing(), choices.Between(0, prompt.Reach+around.Radius)))
	case sim.Picking, sim.Attacking:
		if choices.OneIn(boosts) {
			a.Options = sim.SetOf(rng.Pick(choices, []sim.Option{sim.BoostHit, sim.BoostDamage}))
		}
	case sim.Confirming, sim.Charging:
	}
	return a
}

// pickPath picks a path. Half of them lead inward, so that the armies do meet.
func (p *Player) pickPath(m *sim.Model, reach geometry.Length, a *sim.Action) {
	const bends, turns = 4, 4 // once in so many times
	choices, from := p.choices, m.Base.Center
	length, heading := choices.Between(0, reach), choices.Bearing()
	if choices.OneIn(2) {
		heading = from.BearingTo(p.state.Rules.Center()).Turn(heading/4 - 45*geometry.Degree)
	}
	a.Path = p.paths.Path(from.Step(heading, length))
	if a.Verb == sim.Trample {
		return
	}
	if choices.OneIn(bends) {
		bend := from.Step(heading, length/2)
		a.Path = p.paths.Path(bend, bend.Step(choices.Bearing(), length/2))
	}
	a.Faces = choices.OneIn(turns)
	if a.Faces {
		a.Facing = choices.Bearing()
	}
}

// pickTarget picks a target within reach, and some boosts, helpers and an arc node.
func (p *Player) pickTarget(m *sim.Model, o *sim.ActionOption, a *sim.Action) {
	const turnsOnFriend = 16 // once in so many times
	s, choices := p.state, p.choices
	from := m
	if node := p.anyModel(func(node *sim.Model) bool { return node.OnTable() && s.CanChannel(m, node) }); node != nil && choices.OneIn(2) {
		if isSpell(s, o) {
			from, a.Via = node, node.ID
		}
	}
	friendly := o.Aim == sim.AtFriend || o.Aim == sim.AtModel && choices.OneIn(turnsOnFriend)
	target := p.anyModel(func(t *sim.Model) bool {
		return t.OnTable() && s.Opposes(m.Seat, t.Seat) != friendly && from.Base.Within(t.Base, o.Reach)
	})
	if target == nil {
		return
	}
	a.Target = target.ID
	if o.Verb == sim.Throw && choices.OneIn(2) {
		if other := p.anyModel(func(t *sim.Model) bool { return t.OnTable() && t != target && t != m }); other != nil {
			a.Toward = other.ID
		}
	}
	if o.Aim == sim.AtFriend || o.Verb == sim.Charge {
		return
	}
	for _, boost := range [...]sim.Option{sim.BoostHit, sim.BoostDamage} {
		if choices.OneIn(boosts) {
			a.Options = a.Options.With(boost)
		}
	}
	if o.Verb == sim.Attack && o.Lender == sim.NoModel && choices.OneIn(2) {
		a.With = s.AppendCombiners(nil, m, m.Profile.Weapon(o.Weapon), target)
	}
}

func isSpell(s *sim.State, o *sim.ActionOption) bool {
	card := s.Model(cmp.Or(o.Lender, o.Model)).Profile
	return o.Verb == sim.Cast || o.Verb == sim.Attack && card.Weapon(o.Weapon).Kind == sim.Magic
}
