package play

import (
	"reflect"
	"slices"

	"github.com/kommandant/kommandant/render/window/internal/plan"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// attacking is the mode in which the selected model's attack on a target is put together.
type attacking struct {
	target    sim.ModelID
	given     *plan.Offer // the card rule that gives the attack, if it is not one of the model's own
	key       string      // of the strike chosen; by default, the first allowed
	boosts    sim.Set[sim.Option]
	overrides sim.Set[sim.Option]
	bonuses   bonuses
	joiners   int // troopers who combine with it
	named     namedBoosts
	toward    sim.ModelID // at which the target is to be thrown
	pointing  bool        // the next click chooses that
	worked    *preview    // nil until the attack has been worked out as it is set up
	// awaited is set from when an attack is sent until its result is in.
	awaited bool
}

// bonuses are added to an attack's rolls by hand.
type bonuses struct{ hit, damage int }

type strikeKey struct {
	model, target sim.ModelID
	overrides     sim.Set[sim.Option]
	given         *plan.Offer
}

// mayAttack reports whether this screen may attack with m now.
func (s *Screen) mayAttack(m *sim.Model) bool {
	return m != nil && s.fullReferee() && s.client.Seats().Has(m.Seat) && (s.state.CanActivate(m) || m.Act.Granted > 0)
}

// unitMayAttack reports whether a click on an enemy is an attack by m or by its unit.
func (s *Screen) unitMayAttack(m *sim.Model) bool {
	return s.mayAttack(m) || m != nil && m.Group == s.state.Active && s.myTurn() && s.fullReferee()
}

// strikes returns the ways in which m might attack a target.
func (s *Screen) strikes(m, target *sim.Model, overrides sim.Set[sim.Option]) []plan.Strike {
	key := strikeKey{m.ID, target.ID, overrides, nil}
	if _, ok := s.known.strikes[key]; !ok {
		s.known.strikes[key] = plan.Strikes(s.state, m, target, overrides)
	}
	return s.known.strikes[key]
}

// striker returns who has an attack on a target that passes a test: the selected model
// or, if its unit is active, any of that unit. It returns nil if nobody has.
func (s *Screen) striker(target *sim.Model, passes func(plan.Strike) bool) *sim.Model {
	has := func(m *sim.Model) bool {
		return m.OnTable() && s.mayAttack(m) && slices.ContainsFunc(s.strikes(m, target, 0), passes)
	}
	m := s.state.Model(s.selected)
	if has(m) {
		return m
	}
	for mate := range s.state.Group(m) {
		if m.Group == s.state.Active && has(mate) {
			return mate
		}
	}
	return nil
}

// engage sets up an attack on a target. If nobody has one, the panel says why.
func (s *Screen) engage(target *sim.Model) {
	if m := s.striker(target, func(k plan.Strike) bool { return k.Err == nil }); m != nil {
		s.selectModel(m.ID)
	}
	if s.mayAttack(s.selection()) {
		s.enter(&attacking{target: target.ID})
	}
}

// gameChanged readies the next attack after one has been made. That is always one with a
// weapon: a second click must not cast a spell again, or send its caster charging.
func (a *attacking) gameChanged(s *Screen) {
	a.worked = nil
	target := s.target(a.target)
	switch {
	case target == nil || s.state.Model(s.selected) == nil || a.given != nil:
		s.leaveMode()
	case s.state.Question != nil:
	case a.awaited:
		s.leaveMode()
		if m := s.striker(target, func(k plan.Strike) bool { return k.Err == nil && k.IsWeapon() }); m != nil {
			s.selectModel(m.ID)
			s.enter(&attacking{target: a.target})
		}
	case !s.mayAttack(s.selection()):
		s.leaveMode()
	}
}

// ready reports whether the attacker and its target are there to be shown.
func (a *attacking) ready(s *Screen) bool {
	return (s.mayAttack(s.selection()) || a.given != nil && s.selection() != nil) && s.target(a.target) != nil
}

func (a *attacking) strikes(s *Screen) []plan.Strike {
	if a.given == nil {
		return s.strikes(s.selection(), s.target(a.target), a.overrides)
	}
	key := strikeKey{s.selected, a.target, a.overrides, a.given}
	if _, ok := s.known.strikes[key]; !ok {
		s.known.strikes[key] = plan.GivenStrikes(s.state, *a.given, s.target(a.target), a.overrides)
	}
	return s.known.strikes[key]
}

// chosen returns the attack as it is set up, if the model has any.
func (a *attacking) chosen(s *Screen) (*preview, bool) {
	if !a.ready(s) || len(a.strikes(s)) == 0 {
		return nil, false
	}
	strikes := a.strikes(s)
	k := strikes[max(0, slices.IndexFunc(strikes, func(k plan.Strike) bool { return k.Key == a.key }))]
	action := k.Action
	if action.Verb != sim.Charge {
		action.With = k.Joiners[:min(a.joiners, len(k.Joiners))]
		action.Options |= a.boosts
		action.Toward = a.toward
		action.HitBonus, action.DamageBonus = a.bonuses.hit, a.bonuses.damage
		a.named.addTo(&action)
	}
	if a.worked == nil || !reflect.DeepEqual(a.worked.Action, action) {
		a.worked = previewOf(s.state, k.With(s.state, action))
	}
	return a.worked, true
}

// choose picks another strike, with no boosts.
func (a *attacking) choose(key string) {
	*a = attacking{target: a.target, given: a.given, key: key, overrides: a.overrides, bonuses: a.bonuses}
}

// goAhead makes the attack, and keeps the target for the next.
func (a *attacking) goAhead(s *Screen, f *ui.Frame) {
	k, ok := a.chosen(s)
	switch {
	case !ok:
	case k.Err == nil:
		sent := func() {
			s.enter(&attacking{target: a.target, key: k.Key, awaited: true})
			s.justAttacked = a.target
		}
		s.send(request{actions: []sim.Action{k.Action}, then: sent})
	case !k.IsSpell() || !s.offerToTurn(k.Action, s.target(a.target)):
		s.refuseFor(f, k.Err)
	}
}

func (a *attacking) point(s *Screen, f *ui.Frame, p pointer) {
	switch {
	case p.click && a.pointing:
		a.toward, a.pointing = p.from.model, false
	case p.click && p.from.model == a.target && a.ready(s):
		a.goAhead(s, f)
	case p.click && a.given != nil && slices.Contains(a.given.Prompt.Targets, p.from.model):
		s.enter(&attacking{target: p.from.model, given: a.given})
	default:
		selecting{}.point(s, f, p)
	}
}

func (a *attacking) draw(s *Screen, f *ui.Frame) {
	s.drawSelection(f)
	if !a.ready(s) {
		return
	}
	m, target := s.selection(), s.target(a.target)
	span := m.Base.Span(target.Base)
	s.light(target, ui.Bad)
	s.over(line(span.From, span.To).Edged(ui.Bad, 1.6))
	if k, ok := a.chosen(s); ok {
		k.draw(s)
	}
	if s.view.Pointed != target && !a.pointing && a.given == nil {
		s.glanceAtOdds(f, m)
	}
}

func (a *attacking) hint(s *Screen) string {
	if !a.ready(s) || s.state.Question != nil && a.given == nil {
		return selecting{}.hint(s)
	}
	if passing := s.wanted(s.known.passing); len(passing) > 0 && passing[0].Moves() {
		return s.offerHint(passing[0])
	}
	if a.pointing {
		return "Click the model to throw it at, or the ground to throw it straight away"
	}
	return "Choose a weapon and boosts on the right, then click the target again or press Enter"
}
