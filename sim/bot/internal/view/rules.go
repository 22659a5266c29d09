package view

import (
	"cmp"
	"slices"

	"github.com/kommandant/kommandant/internal/cardrule"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/internal/inside"
)

// Roles are a card rule, and the models that its words refer to. Only the bearer must be given.
type Roles struct {
	Rule                           *cardrule.Rule
	Bearer, Marker, Target, Chosen *Model
}

func idOf(m *Model) int {
	if m == nil {
		return 0
	}
	return int(m.ID)
}

// InSet asks the referee whether a model is in one of a rule's sets.
func (t *Table) InSet(r *Roles, set *cardrule.Set, m *Model) bool {
	roles := inside.Roles{Bearer: idOf(r.Bearer), Marker: idOf(r.Marker), Target: idOf(r.Target), Chosen: idOf(r.Chosen)}
	return inside.InSet(t.State, r.Rule, set, roles, int(m.ID))
}

// AppendMembers adds the models on the table that are in one of a rule's sets. An empty set
// stands for the bearer. The referee is not asked about those that fail a test, unless that is nil.
func (t *Table) AppendMembers(members []*Model, r *Roles, set *cardrule.Set, wanted func(*Model) bool) []*Model {
	if role, is := set.Role(); is || set.Empty() {
		if m := r.playing(role); m != nil && m.OnTable() && (len(set.Tests) <= 1 || t.InSet(r, set, m)) {
			members = append(members, m)
		}
		return members
	}
	seats := sim.AllSeats
	if set.Needs(cardrule.Enemy) {
		seats = t.State.Enemies(r.Bearer.Seat)
	} else if set.IsFriendly() {
		seats = t.State.Team(r.Bearer.Seat)
	}
	for m := range t.Within(r.Bearer.At, r.Bearer.R+t.rangeOfSet(r.Bearer, set)+Margin, seats) {
		if (wanted == nil || wanted(m)) && t.InSet(r, set, m) {
			members = append(members, m)
		}
	}
	return members
}

func (r *Roles) playing(role cardrule.Check) *Model {
	switch role {
	case cardrule.Target:
		return r.Target
	case cardrule.Marker:
		return r.Marker
	case cardrule.Chosen:
		return r.Chosen
	case cardrule.Actor:
		return cmp.Or(r.Chosen, r.Target, r.Bearer)
	default:
		return r.Bearer
	}
}

// confines reports whether a set's test keeps all of it within some range of the bearer.
func confines(set *cardrule.Set, i int) bool {
	test := &set.Tests[i]
	isRange := cardrule.CompletelyWithin <= test.Check && test.Check <= cardrule.InMeleeRange
	return isRange && !test.Not && !test.Or && (i == 0 || !set.Tests[i-1].Or) && test.Of.Empty()
}

// rangeOfSet returns how far from the bearer a set's models can be, as far as its words tell.
func (t *Table) rangeOfSet(bearer *Model, set *cardrule.Set) float64 {
	for i := range set.Tests {
		switch test := &set.Tests[i]; {
		case !confines(set, i):
		case test.Check == cardrule.Touching:
			return Inches(sim.Contact)
		case test.Check == cardrule.InControlRange:
			return Inches(t.State.ControlRange(bearer.Model))
		case test.Check == cardrule.InCommandRange:
			return float64(t.State.StatOf(bearer.Model, sim.CMD))
		case test.Check == cardrule.InMeleeRange:
			return Inches(t.State.MeleeRange(bearer.Model))
		case len(test.Amount.Terms) == 1 && test.Amount.Terms[0].Kind == cardrule.Number:
			return float64(test.Amount.Terms[0].Value) / cardrule.One
		}
	}
	return t.Size + t.Size
}

// AtAnyRange returns a set without the tests that keep it near the bearer.
func AtAnyRange(set *cardrule.Set) cardrule.Set {
	wider := cardrule.Set{Tests: slices.Clone(set.Tests)}
	for i := range slices.Backward(set.Tests) {
		if confines(set, i) {
			wider.Tests = slices.Delete(wider.Tests, i, i+1)
		}
	}
	return wider
}

// RangeOf returns how far from its model an option that a clause defines can be aimed.
func (t *Table) RangeOf(o *sim.ActionOption, clause *cardrule.Clause) float64 {
	if o.Verb == sim.Cast && o.Reach > 0 {
		return Inches(o.Reach) - Margin
	}
	return t.rangeOfSet(t.Model(o.Model), &clause.On)
}

// ClauseOf returns the clause that defines an action or a spell, and its rule. For any other
// option, an offer included, they are nil.
func (t *Table) ClauseOf(o *sim.ActionOption) (*cardrule.Rule, *cardrule.Clause) {
	switch {
	case !t.Ruled:
	case o.Verb == sim.Use && o.N > 0:
		if rule := inside.Action(t.State, int(o.Model), o.Rule, o.N-1); rule != nil {
			return rule, &rule.Clauses[o.N-1]
		}
	case o.Verb == sim.Cast:
		if rule := cardrule.First(t.Model(cmp.Or(o.Lender, o.Model)).Profile.Spell(o.Spell).Rule); rule != nil {
			return rule, rule.Casting()
		}
	}
	return nil, nil
}

// WayToAttack returns a model's attack type or special attack of that name, or nil.
func (t *Table) WayToAttack(m *Model, name string) *cardrule.Rule {
	return inside.WayToAttack(t.State, int(m.ID), name)
}

// shift is what card rules add to a model, whatever the attack.
type shift struct {
	stats  sim.Stats
	traits sim.Set[sim.Trait]
	// missileRanges are its missile's range on each kind of target, or 0 until that is asked.
	missileRanges [visibilities]float64
}

// readRules asks the referee what card rules make of the stats and traits that planning rests
// on. That is too dear to do at each move, so an aura that the model walks into is missed
// until a mark on it changes or the table is read afresh.
func (t *Table) readRules(m *Model) {
	m.shift = shift{}
	if !t.Ruled || !m.OnTable() {
		return
	}
	for _, stat := range [...]sim.Stat{sim.SPD, sim.STR, sim.MAT, sim.RAT, sim.DEF, sim.ARM} {
		m.shift.stats[stat] = int8(t.State.StatOf(m.Model, stat) - m.Stat(stat))
	}
	for _, trait := range [...]sim.Trait{sim.Pathfinder, sim.Parry, sim.Tough, sim.Stealth} {
		if t.State.HasTrait(m.Model, trait) {
			m.shift.traits = m.shift.traits.With(trait)
		}
	}
}

// refresh reads again what card rules make of a model.
func (t *Table) refresh(m *Model) {
	t.readRules(m)
	t.assess(m)
}

// hasAction reports whether a card's abilities have an action that matches.
func hasAction(p *sim.Profile, matches func(*cardrule.Clause) bool) bool {
	return slices.ContainsFunc(p.Abilities, func(ability sim.Ability) bool {
		rule := cardrule.First(ability.Rule)
		return rule != nil && slices.ContainsFunc(rule.Clauses, func(c cardrule.Clause) bool { return c.Kind == cardrule.Action && matches(&c) })
	})
}

func helpsAFriend(c *cardrule.Clause) bool {
	return c.Timing == cardrule.SpecialAction && c.On.IsFriendly()
}

func comesInControl(c *cardrule.Clause) bool { return c.Timing == cardrule.DuringControl }

// AnyMarkOn reports whether a model bears a mark that carries a card rule.
func (t *Table) AnyMarkOn(m *Model) bool {
	for i := range t.State.Marks {
		if k := &t.State.Marks[i]; k.Rule != "" && k.Origin != sim.FromLimit && t.State.Covers(k, m.Model) {
			return true
		}
	}
	return false
}
