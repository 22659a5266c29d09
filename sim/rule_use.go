package sim

import (
	"cmp"
	"slices"

	"github.com/kommandant/kommandant/internal/cardrule"
)

// use takes a card rule's action or offer, or answers its question with a yes.
func (g *Game) use(a *Action) error {
	s := &g.state
	if q := s.Question; q != nil {
		if q.Seat != a.Seat || q.Rule == "" || !cardrule.SameName(q.Rule, a.Rule) {
			return q.refusal(s)
		}
		answer := *a
		if len(q.asked().call.Rivals) > 0 {
			answer.Target = cmp.Or(a.Target, a.Model)
		}
		return g.answerRule(&answer, true)
	}
	if i := s.offerFor(a); i >= 0 {
		return g.takeOffer(i, a)
	}
	st, err := s.planUse(a)
	if err != nil {
		return err
	}
	m, rule, clause := s.Model(a.Model), s.ruleOf(st.call), s.clauseOf(st.call)
	if clause.Timing.Activates() {
		g.activate(m)
	}
	if clause.Timing == cardrule.SpecialAction || clause.Timing == cardrule.AreaAttack {
		g.standFor(m, ByRule)
	}
	g.payFor(rule.Rule, clause, m)
	if clause.Price.Weapon {
		g.emit(Event{Kind: WeaponSpent, Cause: ByRule, Seat: m.Seat, Model: m.ID, N: int(st.call.Bearing.Weapon)})
	}
	g.emit(rule.used(m, st.target, int(clause.Timing)+1))
	if clause.AsSpell {
		g.lapse(m, rule.Name, BySpell)
		g.openAttack(st, stepCasting)
	} else {
		g.then(st)
	}
	if clause.Timing == cardrule.AsActivationEnds {
		g.then(step{kind: stepExhaust, model: m.ID})
	}
	return nil
}

// activates reports whether an action would open its model's activation.
func (s *State) activates(a *Action) bool {
	if a.Verb != Use {
		return verbRules[a.Verb].activates
	}
	m := s.Model(a.Model)
	if m == nil || s.Question != nil || s.offerFor(a) >= 0 {
		return false
	}
	return slices.ContainsFunc(s.actionsNamed(m, a), func(h holding) bool { return h.clause.Timing.Activates() })
}

// appendActions adds the actions that card rules give m, whether or not it may take them now.
func (s *State) appendActions(found []holding, m *Model) []holding {
	for i := 0; s.book != nil && m.slots.has(actionSlot) && i < len(s.book.actions); i++ {
		at := &s.book.actions[i]
		if at.clause.Who.Empty() && !s.mayBear(at, m, nil) {
			continue
		}
		var room few[bearing]
		if bearings := s.bearingsFor(&room, at, m, &scope{}); len(bearings) > 0 && !repeats(found, at) {
			// Of several weapons that have it, one that can still pay.
			i := slices.IndexFunc(bearings, func(b bearing) bool { return at.clause.Price.Weapon && s.weaponBar(m, b.Weapon) == "" })
			found = append(found, holding{site: at, bearing: bearings[max(0, i)]})
		}
	}
	return found
}

// actionsNamed returns the actions of m's that a [Use] could mean.
func (s *State) actionsNamed(m *Model, a *Action) []holding {
	return slices.DeleteFunc(s.appendActions(nil, m), func(h holding) bool {
		return !cardrule.SameName(h.rule.Name, a.Rule) || a.N != 0 && a.N != h.line+1
	})
}

// ruleToShake returns the name of a rule whose mark m can pay to end in its control phase, or "".
func (s *State) ruleToShake(m *Model) string {
	for _, h := range s.appendActions(nil, m) {
		if c := h.clause; c.Timing == cardrule.DuringControl && c.Price.Points == shakePrice && len(c.Effects) == 1 && c.Does(cardrule.EndMark) {
			return h.rule.Name
		}
	}
	return ""
}

// planUse checks a [Use] of an action, and returns its first step. Of a rule's several
// actions it takes the first that is possible, unless one is named.
func (s *State) planUse(a *Action) (step, error) {
	m, err := s.own(a)
	if err != nil {
		return step{}, err
	}
	var refusal error
	for _, h := range s.actionsNamed(m, a) {
		st := h.start(m)
		err := s.checkUse(&st, a)
		if err == nil {
			return st, nil
		}
		refusal = cmp.Or(refusal, err)
	}
	return step{}, cmp.Or(refusal, s.nothingToUse(m, a.Rule))
}

func (s *State) nothingToUse(m *Model, rule string) error {
	switch {
	case s.choiceSite(m, rule) != nil:
		return refuse(`%.80s is a way to attack: write attack %v TARGET using %[1]q`, rule, m.Recruit)
	case s.hasRule(m, rule, &scope{}):
		return refuse("%v has %.80s, but it offers nothing to use now", m.Recruit, rule)
	default:
		return refuse("%v has no rule %.80q that it can use now", m.Recruit, rule)
	}
}

// start returns the first step of an action, still to be aimed.
func (h *holding) start(m *Model) step {
	st := step{cause: ByRule, model: m.ID}
	c := call{Rule: h.rule.Text, Line: h.line, Bearing: h.bearing, It: m.ID, Origin: FromRule, Begun: true}
	if h.clause.AsSpell {
		st.cause = BySpell
		st.facts = SetOf(ruleSpell)
		c.Origin = FromSpell
	}
	return st.carrying(c)
}

func (s *State) checkUse(st *step, a *Action) error {
	m, rule, clause := s.Model(st.model), s.ruleOf(st.call), s.clauseOf(st.call)
	if why := s.useBar(st); why != "" {
		return refuse("%v cannot use %s: %s", m.Recruit, rule.Name, why)
	}
	if clause.AsSpell {
		st.options = a.Options.Without(BoostDamage).Without(Buy)
	}
	if err := s.aimCall(st, a, 0); err != nil {
		return err
	}
	if s.rollsToHit(st) {
		return s.checkFunds(m, st, clause.Price.Points, rule.Name)
	}
	return nil
}

// useBar returns why an action's bearer cannot take it now, whatever it is aimed at.
func (s *State) useBar(st *step) string {
	m, clause := s.Model(st.model), s.clauseOf(st.call)
	sc := s.scopeOf(st)
	why := cmp.Or(s.timingBar(m, clause), s.clauseBar(sc.rule, clause, m))
	switch {
	case why != "":
		return why
	case clause.Price.Weapon:
		why = s.weaponBar(m, st.call.Bearing.Weapon)
	case clause.AsSpell:
		why = s.banBy(cardrule.CannotCast, m, &sc)
	}
	if why == "" && clause.On.Empty() && !s.allHold(clause.If, &sc) {
		return "its conditions do not hold"
	}
	return why
}

// weaponBar returns why m cannot give up all the attacks of a weapon.
func (s *State) weaponBar(m *Model, n WeaponNumber) string {
	w := m.Profile.Weapon(n)
	switch {
	case w == nil || s.crippled(m).Has(w.Mount):
		return "that takes a weapon that is not crippled"
	case m.Act.used[n-1] > 0 || m.Act.shotsRolled.Has(n):
		return "it has used that weapon"
	case w.Kind == Ranged && s.pinnedBy(m, m) != nil:
		return "it is in melee"
	}
	return s.attackBar(m, w, &step{cause: ByAttack, model: m.ID, weapon: n})
}

func (s *State) timingBar(m *Model, c *cardrule.Clause) string {
	switch {
	case c.Timing == cardrule.Stratagem:
		return ""
	case m.Seat != s.Turn:
		return "it is not its player's turn"
	case !s.CanActivate(m):
		return "it has ended its activation"
	case c.Timing == cardrule.DuringControl && !s.InControl:
		return "that comes before the turn's first activation"
	case c.Timing == cardrule.SpecialAction:
		return s.specialActionBar(m, c.AsSpell)
	case c.Timing == cardrule.AreaAttack && m.Act.usedAction():
		return "that takes the place of its attacks, and it has used them"
	case c.Timing == cardrule.AreaAttack:
		return cmp.Or(s.anyAttackBar(m), s.actionBar(m), s.banBy(cardrule.NoSpecialAttack, m, &scope{}))
	case c.Timing == cardrule.AsActivationOpens && s.groupHasActed(m):
		return "that comes first in its activation"
	case c.Timing == cardrule.Order:
		return s.orderBar(m)
	case m.Act.fellShort:
		return "its charge failed"
	}
	return ""
}

// specialActionBar returns why m cannot spend its action on something other than its weapons.
func (s *State) specialActionBar(m *Model, magic bool) string {
	act := &m.Act
	taken := int(act.specialActions) + oneIf(act.Fought || act.Shot || act.Overpowered || act.charging())
	switch why := cmp.Or(s.anyAttackBar(m), s.lostActionBar(m)); {
	case why != "":
		return why
	case magic && taken <= int(act.magicActions), taken == 0:
		return s.banBy(cardrule.NoSpecialAction, m, &scope{})
	case act.charging():
		return "it has charged"
	default:
		return "it has used its action"
	}
}

func (s *State) orderBar(m *Model) string {
	leader := s.Leader(m)
	switch {
	case s.groupHasActed(m) || s.Model(m.Group).Act.order != undecided:
		return "an order comes first in its unit's activation"
	case leader.Conditions.Has(Stationary):
		return "its leader is stationary, and gives no order"
	case !s.InCommand(m):
		return outOfFormation
	}
	return s.banBy(cardrule.NoOrders, leader, &scope{})
}

func (s *State) groupHasActed(m *Model) bool {
	for mate := range s.Group(m) {
		if mate.Act.Moved != NoCause || mate.Act.Cast || mate.Act.usedAction() {
			return true
		}
	}
	return false
}
