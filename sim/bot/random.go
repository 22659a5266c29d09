package bot

import (
	"slices"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

// The verbs that the random bot tries, the useful ones more often. It never sets
// a rule aside, picks its own dice, gives up or cuts the game short.
var (
	controlVerbs = []sim.Verb{
		sim.Ambush, sim.Ambush, sim.Allocate, sim.Allocate, sim.Leech, sim.Sacrifice, sim.Tithe, sim.Drop, sim.Shake,
		sim.GiveOrders, sim.Ready,
	}
	activationVerbs = []sim.Verb{
		sim.Move, sim.Move, sim.Run, sim.Charge, sim.Charge, sim.Aim, sim.Attack, sim.Attack, sim.Attack, sim.Attack,
		sim.Slam, sim.Throw, sim.Cast, sim.Cast, sim.Mend, sim.Leave, sim.Done,
	}
)

// randomAction proposes anything at all, and leaves it to the referee to say what is legal.
func (b *Bot) randomAction(s *sim.State) sim.Action {
	l := &b.rng
	a := sim.Action{Verb: pick(l, activationVerbs)}
	if s.InControl && !l.oneIn(8) {
		a.Verb = pick(l, controlVerbs)
	}
	m := b.anyModel(s, func(m *sim.Model) bool {
		switch a.Verb {
		case sim.Ambush:
			return m.Seat == s.Turn && m.Status == sim.Waiting
		case sim.Allocate, sim.Leech, sim.Tithe, sim.Slam, sim.Throw:
			return s.CanActivate(m) && (m.Profile.Type.Serves() || l.oneIn(8))
		case sim.Sacrifice, sim.Mend:
			return s.CanActivate(m) && (m.Profile.Type.Leads() || l.oneIn(8))
		default:
			return s.CanActivate(m)
		}
	})
	if open := s.Model(s.Active); open != nil && !l.oneIn(12) {
		m = b.anyModel(s, func(m *sim.Model) bool { return m.Group == open.Group && s.CanActivate(m) })
	}
	if m == nil {
		m = b.anyModel(s, s.CanActivate)
	}
	if m == nil || l.oneIn(300) {
		return sim.Action{Verb: sim.End}
	}
	a.Model = m.ID
	a.N = l.below(5) - 1
	a.Yes = l.oneIn(2)
	switch a.Verb {
	case sim.Move, sim.Run:
		b.randomMove(s, m, &a)
	case sim.Ambush:
		if p, ok := ambushSpot(s, m, a.Yes); ok {
			a.Path = b.path(p)
		}
	case sim.Drop:
		if len(s.Marks) > 0 {
			mark := pick(l, s.Marks)
			a.Model, a.Mark = mark.By, &mark
		}
	case sim.GiveOrders:
		a = sim.Action{Verb: a.Verb, Choice: sim.Choice(l.below(int(sim.Transferring) + 1)), Order: sim.Order(l.below(int(sim.Ask) + 1))}
	default:
		b.randomAttack(s, m, &a)
	}
	return tidy(a)
}

// tidy clears the fields that a's verb does not read.
func tidy(a sim.Action) sim.Action {
	is := func(verbs ...sim.Verb) bool { return slices.Contains(verbs, a.Verb) }
	if !is(sim.Allocate, sim.Leech, sim.Mend) {
		a.N = 0
	}
	if !is(sim.Sacrifice, sim.Charge, sim.Attack, sim.Slam, sim.Throw, sim.Cast, sim.Mend) {
		a.Target = sim.NoModel
	}
	if !is(sim.Attack, sim.Slam, sim.Throw, sim.Cast) {
		a.Options = 0
	}
	a.Yes = a.Yes && is(sim.Tithe)
	if a.Verb == sim.Ready {
		a.Model = sim.NoModel
	}
	return a
}

// anyModel returns one of the models that match, or nil.
func (b *Bot) anyModel(s *sim.State, matches func(*sim.Model) bool) *sim.Model {
	var chosen *sim.Model
	seen := 0
	for i := range s.Models {
		if m := &s.Models[i]; matches(m) {
			seen++
			if b.rng.oneIn(seen) {
				chosen = m
			}
		}
	}
	return chosen
}

// randomMove picks a path. Half of them lead inward, so that the armies do meet.
func (b *Bot) randomMove(s *sim.State, m *sim.Model, a *sim.Action) {
	l, from := &b.rng, m.Base.Center
	length, heading := l.between(0, m.Allowance(a.Verb)), l.bearing()
	if l.oneIn(2) {
		heading = from.BearingTo(s.Rules.Center()).Turn(heading/4 - 45*geometry.Degree)
	}
	a.Path = b.path(from.Step(heading, length))
	if l.oneIn(4) {
		bend := from.Step(heading, length/2)
		a.Path = b.path(bend, bend.Step(l.bearing(), length/2))
	}
	a.Faces = l.oneIn(4)
	if a.Faces {
		a.Facing = l.bearing()
	}
}

// randomAttack picks a target, most often a near enemy, and the means.
func (b *Bot) randomAttack(s *sim.State, m *sim.Model, a *sim.Action) {
	l := &b.rng
	friendly := a.Verb == sim.Sacrifice || a.Verb == sim.Mend || a.Verb == sim.Cast && l.oneIn(2)
	within := pick(l, []geometry.Length{2 * view.Inch, 8 * view.Inch, 14 * view.Inch})
	if target := b.anyModel(s, func(o *sim.Model) bool {
		return o.OnTable() && (o.Seat == m.Seat) == friendly && m.Base.Within(o.Base, within)
	}); target != nil && (a.Verb != sim.Mend || l.oneIn(4)) {
		a.Target = target.ID
	}
	for _, option := range [...]sim.Option{sim.Buy, sim.BoostHit, sim.BoostDamage} {
		if l.oneIn(5) && (option != sim.Buy || a.Verb == sim.Attack) {
			a.Options = a.Options.With(option)
		}
	}
	if a.Verb != sim.Attack && a.Verb != sim.Cast {
		return
	}
	card := m.Profile
	helper := b.anyModel(s, func(o *sim.Model) bool { return o.OnTable() && o.Controller == m.ID })
	switch {
	case helper == nil || l.oneIn(2):
	case helper.Traits.Has(sim.ArcNode):
		a.Via = helper.ID
	default:
		a.Lender, card = helper.ID, helper.Profile
	}
	if a.Verb == sim.Cast {
		a.Spell = sim.SpellNumber(1 + l.below(len(card.Spells)))
		return
	}
	a.Weapon = sim.WeaponNumber(l.below(len(card.Weapons) + 1))
	if w := m.Profile.Weapon(a.Weapon); w != nil && a.Target != sim.NoModel && l.oneIn(2) {
		a.With = s.AppendCombiners(nil, m, w, s.Model(a.Target))
	}
}

// randomSetUp sometimes takes back a piece, or deploys a model anywhere.
func (b *Bot) randomSetUp(s *sim.State) (sim.Action, bool) {
	l := &b.rng
	if s.Phase == sim.PlacingTerrain {
		return sim.Action{Verb: sim.RemoveTerrain, N: len(s.Terrain)}, l.oneIn(8)
	}
	m := b.anyModel(s, s.ToDeploy)
	if m == nil || l.oneIn(8) {
		return sim.Action{}, false
	}
	reach := s.Rules.DeployReach(s.Phase)
	p := s.Rules.FromCorner(s.Turn, l.between(0, reach), l.between(0, reach))
	return sim.Action{Verb: sim.Deploy, Model: m.ID, Path: b.path(p)}, s.Fits(m, p) && s.InDeployment(m, p)
}
