package sim

import "cmp"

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
	g.pay(m, g.state.attackPrice(&st), st.cause)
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
	g.emit(e)
	if s.weapon(&st).Kind != Magic && s.HasTrait(m, Incorporeal) {
		g.setCondition(m, Corporeal, true, ByAttack)
	}
	g.then(st)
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
	return s.onTable(id)
}

// chooseWeapon plans the attack with the weapon named, or the first that can make it.
func (s *State) chooseWeapon(m *Model, a *Action, granted bool) (step, error) {
	if a.Weapon != AnyWeapon {
		return s.planWith(m, a, a.Weapon, granted)
	}
	// A spell costs points, so it is picked only for a model with nothing else.
	var refusal, spent error
	armed := false
	for _, magic := range [...]bool{false, true} {
		for i := range m.Profile.Weapons {
			n, kind := WeaponNumber(i+1), m.Profile.Weapons[i].Kind
			if (kind == Magic) != magic || magic && armed || a.Options.Has(Buy) && kind != Melee {
				continue
			}
			st, err := s.planWith(m, a, n, granted)
			if err == nil {
				return st, nil
			}
			armed = armed || !magic
			if !granted && !magic && !a.Options.Has(Buy) && m.AttacksLeft(n) <= 0 {
				spent = cmp.Or(spent, err)
			} else if refusal == nil || kind == Ranged && m.Act.Moved != ByCharge && !s.InMelee(m) {
				refusal = err
			}
		}
	}
	if err := cmp.Or(refusal, spent); err != nil {
		return step{}, err
	}
	return step{}, refuse("%v has no weapon for that attack", m.Recruit)
}

func (s *State) planWith(m *Model, a *Action, n WeaponNumber, granted bool) (step, error) {
	st := step{
		kind: stepStrike, cause: ByGrant, model: m.ID, target: a.Target, weapon: n,
		via: a.Via, lender: a.Lender, options: a.Options,
	}
	if err := s.checkBorrowing(m, a); err != nil {
		return st, err
	}
	w := s.card(&st).Weapon(n)
	switch {
	case w == nil:
		return st, refuse("%v has no weapon %d", m.Recruit, n)
	case w.Kind != Magic && (a.Via != NoModel || a.Lender != NoModel):
		return st, refuse("%s is no spell, so it cannot be channelled or borrowed", w.Name)
	case a.Options.Has(Buy) && w.Kind != Melee:
		return st, refuse("only melee attacks can be bought, and %s is not one", w.Name)
	case a.Via == a.Target:
		return st, refuse("%v cannot be the target of an offensive spell that it channels", s.Model(a.Via).Recruit)
	case !granted:
		st.cause = s.attackCause(m, w, &st)
	}
	if m.hasChargeAttack(w, a.Target) {
		st.facts = SetOf(chargeAttack)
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
	return st, s.checkPay(m, s.attackPrice(&st)+s.boostsPrice(&st), "that attack")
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
	case m.AttacksLeft(st.weapon) <= 0 && s.extraAttacksLeft(m, w) > 0:
		return ByExtraAttack
	default:
		return ByAttack
	}
}

// extraAttacksLeft returns the attacks that m can make with w for nothing, after w's own.
func (s *State) extraAttacksLeft(m *Model, w *Weapon) int {
	return oneIf(w.Kind == Melee && m.Act.benefit.Has(Crush)) - int(m.Act.extras[w.Kind])
}

// attackPrice returns the points that an attack costs before any boost.
func (s *State) attackPrice(st *step) int {
	switch st.cause {
	case BySpell:
		return s.weapon(st).Cost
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
	case st.spell != 0:
		return &spellAttack
	case st.weapon == AnyWeapon || st.model == NoModel:
		return &bareHands
	default:
		return s.card(st).Weapon(st.weapon)
	}
}
