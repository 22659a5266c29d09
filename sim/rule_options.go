package sim

import (
	"github.com/kommandant/kommandant/internal/cardrule"
)

// appendRuledAttacks adds a weapon's plain attack, one for each attack type or special attack
// that it has, and one bought, each with the range that card rules give it.
func (s *State) appendRuledAttacks(options []ActionOption, m *Model, plain ActionOption) []ActionOption {
	add := func(o ActionOption, st *step) {
		var room Weapon
		o.Reach = s.wielded(&room, s.weapon(st), &scope{step: st, attacker: m, origin: m}).Range
		options = append(options, o)
	}
	attack := step{cause: ByAttack, model: m.ID, weapon: plain.Weapon}
	add(plain, &attack)
	for i := 0; m.slots.has(choiceSlot) && i < len(s.book.choices); i++ {
		at, st := &s.book.choices[i], attack
		if !s.mayBear(at, m, nil) || !at.rule.picked {
			continue
		}
		if h, has := s.chooseRule(m, &st, at.rule.Name); has && h.site == at {
			o := plain
			o.Rule = at.rule.Name
			o.Price = st.chosenPrice()
			add(o, &st)
		}
	}
	attack.cause = ByBuying
	byToken := s.Spendable(m) < buyPrice && s.purseOf(m, cardrule.BuysWithTokens, &attack).count > 0
	if (m.holdsPoints() || byToken) && s.canBuyWith(m, &attack) {
		plain.Options = SetOf(Buy)
		plain.Price = buyPrice * oneIf(!byToken)
		add(plain, &attack)
	}
	return options
}

// appendSpell adds a spell's option, with the cost and the range that card rules give it.
func (s *State) appendSpell(options []ActionOption, o ActionOption) []ActionOption {
	if s.book == nil {
		return append(options, o)
	}
	m := s.Model(o.Model)
	st := step{cause: BySpell, model: o.Model, lender: o.Lender, weapon: o.Weapon, spell: o.Spell}
	if lender := s.Model(o.Lender); lender != nil && !lender.lendsTo(m) && !s.borrowsByRule(&st) {
		return options
	}
	s.chooseRule(m, &st, "")
	o.Price = s.spellCost(&st, o.Price) + st.chosenPrice()
	if o.Aim != AtNothing && o.Reach > 0 {
		var room Weapon
		o.Reach = s.wielded(&room, &Weapon{Kind: Magic, Range: o.Reach}, &scope{step: &st, attacker: m, origin: m}).Range
	}
	if spell := s.card(&st).Spell(o.Spell); spell != nil && s.castingOf(spell) != nil {
		clause := s.castingOf(spell).Casting()
		o.Aim = aimOf(clause)
		o.Price += clause.Price.Points
	}
	return append(options, o)
}

// aimOf returns what an action or a spell needs first.
func aimOf(c *cardrule.Clause) Aiming {
	switch {
	case c.On.Needs(cardrule.Enemy):
		return AtEnemy
	case c.On.IsFriendly():
		return AtFriend
	case !c.On.Empty():
		return AtModel
	case c.Does(cardrule.AreaAt):
		return AtPlace
	default:
		return AtNothing
	}
}

// appendRuleOptions adds m's offers, its card rules' actions, and the spells that it can borrow.
func (s *State) appendRuleOptions(options []ActionOption, m *Model) []ActionOption {
	for _, q := range s.offers {
		if q.Model == m.ID {
			o := s.useOption(m, q.asked())
			o.Seat = q.Seat
			options = append(options, o)
		}
	}
	var room [4]holding
	for _, h := range s.appendActions(room[:0], m) {
		if h.clause.Timing == cardrule.Stratagem {
			continue // Only the campaign knows whether its player can pay.
		}
		st := h.start(m)
		options = append(options, s.useOption(m, &st))
	}
	if !s.isBorne(cardrule.BorrowsSpells, m) && !s.isBorne(cardrule.BorrowsAnimi, m) {
		return options
	}
	for lender := range s.Standing() {
		if lender.ID != m.ID && !lender.lendsTo(m) && s.head(lender) == lender.ID {
			options = s.appendMagic(options, m, lender)
		}
	}
	return options
}

// useOption returns the option for an offer, or for an action that is still to be aimed.
func (s *State) useOption(m *Model, st *step) ActionOption {
	c, clause := st.call, s.clauseOf(st.call)
	o := m.option(Use, 0, AtNothing, 0)
	o.Rule = s.ruleOf(c).Name
	o.N = c.Line + 1
	if !c.Begun || clause.Kind == cardrule.Action && !c.Alone {
		o.Price = clause.Price.Points
	}
	choice, has := *st, true
	if !c.Alone && c.Begun {
		o.Aim = aimOf(clause)
		choice, has = s.firstChoice(st)
		has = has && choice.call.Alone && clause.On.Empty()
	}
	if !has {
		return o
	}
	switch s.kindOf(choice.call) {
	case Advancing, Placing, Laying:
		o.Aim = AtPlace
		o.Reach = s.reachOf(&choice)
	case Picking:
		o.Aim = AtModel
	case Attacking, Charging:
		o.Aim = AtEnemy
	case Confirming:
	}
	return o
}

// stepFor returns the step that an option of [Use] would start or go on with.
func (s *State) stepFor(m *Model, o *ActionOption) (st step, offered, found bool) {
	a := o.Action()
	if i := s.offerFor(&a); i >= 0 {
		return *s.offers[i].asked(), true, true
	}
	if actions := s.actionsNamed(m, &a); len(actions) > 0 {
		return actions[0].start(m), false, true
	}
	return step{}, false, false
}

func (s *State) mayUse(m *Model, o *ActionOption) bool {
	st, offered, found := s.stepFor(m, o)
	switch {
	case !found:
		return false
	case offered:
		return s.canChoose(&st)
	case s.useBar(&st) != "":
		return false
	}
	choice, has := s.firstChoice(&st)
	mustChoose := has && choice.call.Alone && choice.call.Next == 0 && s.clauseOf(st.call).On.Empty()
	return !mustChoose || s.canChoose(&choice)
}

// plannedStrike returns the attack that a [Use] or an [Answer] would make first.
func (s *State) plannedStrike(a *Action) (step, error) {
	var st step
	switch i := s.offerFor(a); {
	case s.Question != nil && s.Question.Rule != "":
		st = *s.Question.asked()
	case a.Verb == Use && i >= 0:
		st = *s.offers[i].asked()
	default:
		use, err := s.planUse(a)
		if err != nil || s.rollsToHit(&use) {
			return use, err
		}
		st, _ = s.firstChoice(&use)
	}
	if st.call == nil || !st.call.Alone || s.kindOf(st.call) != Attacking {
		return st, refuse("that is no attack")
	}
	_, plan, err := s.planAnswer(&st, a)
	return plan.strike, err
}
