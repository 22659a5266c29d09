package sim

import (
	"cmp"

	"github.com/kommandant/kommandant/internal/cardrule"
)

// Prices in focus, fury or essence.
const (
	buyPrice   = 1
	boostPrice = 1
)

func (g *Game) attack(a *Action) error {
	st, err := g.state.planAttack(a)
	if err != nil {
		return err
	}
	m := g.state.Model(a.Model)
	if st.cause != ByGrant {
		g.activate(m)
		g.standFor(m, st.cause)
	}
	g.payForAttack(m, &st)
	if st.cause == ByAttack && g.state.book != nil {
		g.rollShots(m, &st)
	}
	g.combine(a, &st)
	g.declare(st)
	if st.cause == ByAssault && m.Act.fellShort {
		g.then(step{kind: stepExhaust, model: m.ID})
	}
	return nil
}

// standFor stands a knocked-down model for an attack. That costs its move, but a spell does not.
func (g *Game) standFor(m *Model, cause Cause) {
	if m.Down() && cause != BySpell {
		g.emit(m.event(MoveBegan, ByStanding))
	}
	g.stand(m)
}

// declare records an attack and puts it on the agenda.
func (g *Game) declare(st step) {
	s := &g.state
	m := s.Model(st.model)
	e := m.event(Attacked, st.cause)
	e.Other = st.target
	e.Lender = st.lender
	e.N = int(st.weapon)
	e.Length = s.origin(&st).Base.Gap(s.Model(st.target).Base)
	e.Bonus = int(st.options & overridingOptions)
	magic := s.weapon(&st).Kind == Magic
	switch {
	case st.facts.Has(givenAttack):
		e.Cause = ByRuleAttack
	case st.facts.Has(specialAttack) && !magic:
		e.Cause = BySpecialAttack
	}
	if st.using != nil {
		e.Detail = &s.book.known[st.using.Text].named
	}
	g.emit(e)
	if !magic && s.HasTrait(m, Incorporeal) {
		g.setCondition(m, Corporeal, true, ByAttack)
	}
	switch {
	case s.book == nil:
		g.then(st)
	case magic && !st.facts.Has(sprayed):
		g.openAttack(st, stepCasting)
	default:
		g.openAttack(st, stepDeclared)
	}
}

// openAttack starts an attack or a spell in a game with card rules.
func (g *Game) openAttack(st step, first stepKind) {
	g.thenAs(first, &st)
	g.then(step{kind: stepAttackEnd})
}

// casting is the moment at which a spell has been paid for, and can still be negated.
func (g *Game) casting(st *step) {
	if g.state.spellOrigin(st) != FromFeat {
		g.fire(cardrule.Casts, st.model, st)
	}
	if st.onlyMarks() {
		g.thenAs(stepSpell, st)
	} else {
		g.thenAs(stepDeclared, st)
	}
}

// planAttack checks an attack and returns its first step.
func (s *State) planAttack(a *Action) (step, error) {
	m, err := s.own(a)
	if err != nil {
		return step{}, err
	}
	if _, err := s.target(m, a.Target); err != nil {
		return step{}, err
	}
	st, err := s.chooseWeapon(m, a, false)
	if err != nil && m.Act.Granted > 0 && !a.Options.Has(Buy) {
		return s.chooseWeapon(m, a, true)
	}
	return st, err
}

func (s *State) target(m *Model, id ModelID) (*Model, error) {
	if id == m.ID {
		return nil, refuse("%v cannot be its own target", m.Recruit)
	}
	return s.asTarget(id)
}

// chooseWeapon plans the attack with the weapon named, or the first that can make it.
func (s *State) chooseWeapon(m *Model, a *Action, granted bool) (step, error) {
	if a.Weapon != AnyWeapon {
		st, err := s.planWith(m, a, a.Weapon, granted)
		if butt := m.Profile.inMelee(m.Profile.Weapon(a.Weapon)); err != nil && butt != AnyWeapon && a.Lender == NoModel {
			if blow, err := s.planWith(m, a, butt, granted); err == nil {
				return blow, nil
			}
		}
		return st, err
	}
	for i := 0; a.Rule != "" && i < len(m.Profile.Weapons); i++ {
		if cardrule.SameName(m.Profile.Weapons[i].Name, a.Rule) {
			return s.planWith(m, a, WeaponNumber(i+1), granted)
		}
	}
	// A spell costs points, so it is picked only for a model with nothing else.
	var refusal, spent error
	armed := false
	for _, magic := range [...]bool{false, true} {
		for i := range m.Profile.Weapons {
			n, kind := WeaponNumber(i+1), m.Profile.Weapons[i].Kind
			probe := step{cause: ByBuying, model: m.ID, weapon: n}
			if (kind == Magic) != magic || magic && armed || a.Options.Has(Buy) && !s.canBuyWith(m, &probe) {
				continue
			}
			if _, has := s.chooseRule(m, &probe, a.Rule); a.Rule != "" && !has {
				continue
			}
			st, err := s.planWith(m, a, n, granted)
			if err == nil {
				return st, nil
			}
			armed = armed || !magic
			if !granted && !magic && !a.Options.Has(Buy) && s.AttacksLeft(m, n) <= 0 {
				spent = cmp.Or(spent, err)
			} else if refusal == nil || kind == Ranged && m.Act.Moved != ByCharge && !s.InMelee(m) {
				refusal = err
			}
		}
	}
	if err := cmp.Or(refusal, spent); err != nil {
		return step{}, err
	}
	if a.Rule != "" {
		return step{}, refuse("%v has no attack type or special attack %.80q", m.Recruit, a.Rule)
	}
	return step{}, refuse("%v has no weapon for that attack", m.Recruit)
}

func (s *State) planWith(m *Model, a *Action, n WeaponNumber, granted bool) (step, error) {
	st := step{
		kind: stepStrike, cause: ByGrant, model: m.ID, target: a.Target, weapon: n,
		via: a.Via, lender: a.Lender, options: a.Options,
	}
	if err := cmp.Or(s.checkBorrowing(m, &st), st.adjust(a)); err != nil {
		return st, err
	}
	w := s.card(&st).Weapon(n)
	switch {
	case w == nil:
		return st, refuse("%v has no weapon %d", m.Recruit, n)
	case w.Kind != Magic && (a.Via != NoModel || a.Lender != NoModel):
		return st, refuse("%s is no spell, so it cannot be channelled or borrowed", w.Name)
	case a.Options.Has(Buy) && !s.canBuyWith(m, &st):
		return st, refuse("only melee attacks can be bought, and %s is not one", w.Name)
	case a.Via == a.Target:
		return st, refuse("%v cannot be the target of an offensive spell that it channels", s.Model(a.Via).Recruit)
	case !granted:
		st.cause = s.attackCause(m, w, &st)
	}
	s.castFromAfar(m, &st)
	if m.hasChargeAttack(w, a.Target) {
		st.facts = st.facts.With(chargeAttack)
	}
	if len(a.With) > 0 && s.book != nil {
		st.facts = st.facts.With(combinedAttack)
	}
	if err := s.checkChosenRule(m, &st, a.Rule); err != nil {
		return st, err
	}
	if err := s.checkAttacker(m, w, &st); err != nil {
		return st, err
	}
	if err := s.checkReach(w, &st); err != nil {
		return st, err
	}
	if err := cmp.Or(s.checkAfterCharge(m, w, &st), s.checkCombining(a, w, &st), s.nameBoosts(a, &st)); err != nil {
		return st, err
	}
	return st, s.checkFunds(m, &st, s.attackPrice(&st)+st.chosenPrice(), "that attack")
}

// adjust notes in st what an action adds to its rolls by hand.
func (st *step) adjust(a *Action) error {
	if a.HitBonus == 0 && a.DamageBonus == 0 {
		return nil
	}
	if err := cmp.Or(checkRange("the bonus to hit", a.HitBonus, -MaxStat, MaxStat), checkRange("the bonus to damage", a.DamageBonus, -MaxStat, MaxStat)); err != nil {
		return refuse("%v", err)
	}
	st.options = st.options.With(adjusted)
	st.hitBonus = int8(a.HitBonus)
	st.damageBonus = int8(a.DamageBonus)
	return nil
}

// attackCause returns how an attack in m's own activation is come by.
func (s *State) attackCause(m *Model, w *Weapon, st *step) Cause {
	switch {
	case w.Kind == Magic:
		return BySpell
	case st.options.Has(Buy):
		return ByBuying
	case w.Kind == Ranged && m.Act.assault != NoModel && m.Act.assault == st.target:
		return ByAssault
	case s.AttacksLeft(m, st.weapon) <= 0 && s.extraAttacksLeft(m, w, st) > 0:
		return ByExtraAttack
	default:
		return ByAttack
	}
}

// extraAttacksLeft returns the attacks that m can make with w for nothing, after w's own.
func (s *State) extraAttacksLeft(m *Model, w *Weapon, st *step) int {
	extra := oneIf(w.Kind == Melee && m.Act.benefit.Has(Crush))
	if s.book != nil {
		extra += s.total(cardrule.AddAttacks, m, &scope{step: st, attacker: m, origin: m, target: s.Model(st.target)}).whole()
	}
	return min(extra, maxROF) - int(m.Act.extras[w.Kind])
}

// attackPrice returns the points that an attack costs before any boost.
func (s *State) attackPrice(st *step) int {
	switch st.cause {
	case BySpell:
		return s.spellCost(st, s.weapon(st).Cost)
	case ByBuying:
		return buyPrice
	default:
		return 0
	}
}

// card returns the profile that holds a step's weapon or spell.
func (s *State) card(st *step) *Profile { return s.Model(cmp.Or(st.lender, st.model)).Profile }

// origin returns the model from which a step's range and sight are measured.
func (s *State) origin(st *step) *Model { return s.Model(cmp.Or(st.via, st.model)) }

// Attacks that need no weapon of the card. Nothing changes them.
var (
	bareHands   = Weapon{Name: "power attack", Kind: Melee}
	spellAttack = Weapon{Name: "spell", Kind: Magic}
)

func (s *State) weapon(st *step) *Weapon {
	switch {
	case st.onlyMarks():
		return &spellAttack
	case st.weapon == AnyWeapon || st.model == NoModel:
		return &bareHands
	default:
		return s.card(st).Weapon(st.weapon)
	}
}
