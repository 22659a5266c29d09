package sim

import (
	"cmp"
	"slices"

	"github.com/kommandant/kommandant/internal/cardrule"
)

// victims returns the models that an effect lets its actor attack or charge.
func (s *State) victims(st *step, e *cardrule.Effect, sc *scope) []ModelID {
	actor := s.standing(st.call.Actor)
	if actor == nil {
		return nil
	}
	var ids []ModelID
	anyone := e.Of.Empty() || e.Op == cardrule.SprayFrom
	if anyone {
		for o := range s.Standing() {
			ids = append(ids, o.ID)
		}
	} else {
		ids = s.members(&e.Of, sc)
	}
	seat := s.decider(st.call)
	isFriend := func(id ModelID) bool { return !s.Opposes(seat, s.Model(id).Seat) }
	ids = slices.DeleteFunc(ids, func(id ModelID) bool {
		spared := isFriend(id) && anyone && !e.How.Has(cardrule.Compulsory)
		return spared || s.standing(id) == nil || !s.canStrike(st, e, actor, id)
	})
	if slices.ContainsFunc(ids, func(id ModelID) bool { return !isFriend(id) }) {
		return slices.DeleteFunc(ids, isFriend)
	}
	return ids
}

func (s *State) canStrike(st *step, e *cardrule.Effect, actor *Model, target ModelID) bool {
	if e.Op == cardrule.Charge {
		_, err := s.planRuleCharge(actor, &pick{Target: target})
		return err == nil
	}
	// Most models are too far for a melee weapon, and a refusal is dear.
	if e.How.Has(cardrule.InMelee) && !actor.Base.Within(s.Model(target).Base, s.index.reach) {
		return false
	}
	_, err := s.planRuleAttack(st, e, actor, target, &pick{})
	return err == nil
}

// planRuleAttack checks an attack that a rule gives, and returns its first step. It takes the
// weapon of the highest POW that can make it, unless one is picked.
func (s *State) planRuleAttack(st *step, e *cardrule.Effect, m *Model, id ModelID, p *pick) (step, error) {
	target, err := s.target(m, id)
	if err != nil {
		return step{}, err
	}
	if m.Down() || !s.InCommand(m) || s.barred(m, anyAttack, nil) {
		return step{}, refuse("%v is down or out of formation, and cannot attack", m.Recruit)
	}
	strike := step{kind: stepStrike, cause: ByRuleAttack, model: m.ID, target: id, options: p.Options, facts: SetOf(givenAttack)}
	if e.How.Has(cardrule.BoostedRolls) {
		strike.facts = strike.facts.With(boostedByRule)
	}
	if e.How.Has(cardrule.AfterCharge) && st.call.RunUp {
		strike.facts = strike.facts.With(chargeAttack)
	}
	if e.Op == cardrule.MakeHeadButt || e.Op == cardrule.MakeThrow {
		err := s.checkRulePowerAttack(&strike, e.Op, m, target)
		return strike, err
	}
	if e.Op == cardrule.SprayFrom {
		err := s.checkRuleSpray(&strike, st, e)
		return strike, err
	}
	best, refusal := AnyWeapon, refuse("%v has no weapon for the attack that %s gives", m.Recruit, s.ruleOf(st.call).Name)
	for i := range m.Profile.Weapons {
		strike.weapon = WeaponNumber(i + 1)
		w := &m.Profile.Weapons[i]
		if w.Qualities.Has(PointBlank) && s.Active != m.Group || !allowsWeapon(st, e, w, &strike) || p.Weapon != AnyWeapon && p.Weapon != strike.weapon {
			continue
		}
		if err := s.checkRuleStrike(m, w, &strike); err != nil {
			refusal = err
		} else if best == AnyWeapon || w.POW > m.Profile.Weapon(best).POW {
			best = strike.weapon
		}
	}
	if best == AnyWeapon {
		return strike, refusal
	}
	strike.weapon = best
	return strike, s.checkFunds(m, &strike, 0, "those boosts")
}

// allowsWeapon reports whether an effect's manners let a strike be made with w.
func allowsWeapon(st *step, e *cardrule.Effect, w *Weapon, strike *step) bool {
	if e.How.Has(cardrule.WithThisWeapon) {
		this := st.call.Bearing.Weapon
		if this == AnyWeapon && st.model == strike.model {
			this = st.weapon
		}
		if this != AnyWeapon && this != strike.weapon {
			return false
		}
	}
	melee, ranged := e.How.Has(cardrule.InMelee), e.How.Has(cardrule.AtRange)
	return w.Kind == Melee && (melee || !ranged) || w.Kind == Ranged && (ranged || !melee)
}

func (s *State) checkRuleStrike(m *Model, w *Weapon, strike *step) error {
	sc := s.during(strike)
	if why := s.banBy(cardrule.CannotAttack, m, &sc); why != "" {
		return refuse("%v cannot attack with %s: %s", m.Recruit, w.Name, why)
	}
	if w.Kind == Melee && s.barred(m, meleeAttack, sc.target) {
		return refuse("a house rule keeps %v from attacking %v", m.Recruit, sc.target.Recruit)
	}
	var room Weapon
	w = s.wielded(&room, w, &sc)
	if w.hasTemplate() && !strike.options.Has(WaiveRange) {
		if err := checkWithin(m, sc.target, w.Range, s.weapon(strike).Name); err != nil {
			return err
		}
	}
	return s.checkReach(s.weapon(strike), strike)
}

func (s *State) checkRulePowerAttack(strike *step, op cardrule.Op, m, target *Model) error {
	verb := HeadButt
	if op == cardrule.MakeThrow {
		verb = Throw
	}
	strike.cause = verb.powerCause()
	// The rule stands in for the open fist, and for the head-butt's short reach.
	grip := Weapon{Name: verb.String(), Kind: Melee, Range: max(s.MeleeRange(m), m.powerReach())}
	return cmp.Or(checkBaseSizes(m, target, verb), s.checkReach(&grip, strike), s.checkFunds(m, strike, 0, "those boosts"))
}

// checkRuleSpray makes a strike a spray from another model, with the weapon of the attack in hand.
func (s *State) checkRuleSpray(strike, st *step, e *cardrule.Effect) error {
	sc := s.scopeOf(st)
	from := s.firstOf(&e.Of, &sc)
	if from == nil || from.ID == strike.target || st.model != strike.model || st.weapon == AnyWeapon {
		return refuse("%s has no model to spray from", sc.rule.Name)
	}
	strike.weapon = st.weapon
	strike.lender = st.lender
	strike.via = from.ID
	strike.length = s.length(&e.Amount, &sc)
	strike.facts = strike.facts.With(sprayed)
	return cmp.Or(checkWithin(from, s.Model(strike.target), strike.length, sc.rule.Name), s.checkFunds(s.Model(strike.model), strike, 0, "those boosts"))
}
