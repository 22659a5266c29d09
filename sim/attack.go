package sim

import "cmp"

func (g *Game) attack(a *Action) error {
	st, err := g.state.planAttack(a)
	if err != nil {
		return err
	}
	m := g.state.Model(a.Model)
	if st.cause != ByGrant {
		g.activate(m)
		g.standToAttack(m)
	}
	g.pay(m, g.state.attackCost(&st), st.cause)
	g.combine(a, &st)
	g.declare(st)
	return nil
}

// standToAttack has a model that is down give up its move.
func (g *Game) standToAttack(m *Model) {
	if m.Down() {
		g.emit(m.event(MoveBegan, ByStanding))
		g.getUp(m, ByStanding)
	}
}

// declare records an attack and puts it on the agenda.
func (g *Game) declare(st step) {
	s := &g.state
	m := s.Model(st.model)
	e := m.event(Attacked, st.cause)
	e.Other = st.target
	e.Lender = st.lender
	e.N = int(st.weapon)
	e.Length, e.Bonus = s.origin(&st).Base.Gap(s.Model(st.target).Base), int(st.options&overridingOptions)
	g.emit(e)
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
			} else if refusal == nil || kind == Ranged && !s.InMelee(m) {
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
		kind: stepStrike, cause: ByAttack, model: m.ID, target: a.Target, weapon: n,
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
	}
	st.cause = attackCause(w, a.Options)
	if granted {
		st.cause = ByGrant
	}
	if err := s.checkAttacker(m, w, &st); err != nil {
		return st, err
	}
	if err := s.checkReach(s.origin(&st), w, s.Model(a.Target), a.Options); err != nil {
		return st, err
	}
	if err := s.checkCombining(a, w, &st); err != nil {
		return st, err
	}
	return st, s.checkPay(m, s.attackCost(&st)+s.boostCost(&st), "that attack")
}

// attackCause returns how an attack in a model's own activation is come by.
func attackCause(w *Weapon, options Set[Option]) Cause {
	switch {
	case w.Kind == Magic:
		return BySpell
	case options.Has(Buy):
		return ByBuying
	default:
		return ByAttack
	}
}

// checkAttacker refuses an attack that m has not got, whatever the target.
func (s *State) checkAttacker(m *Model, w *Weapon, st *step) error {
	switch {
	case st.cause == ByGrant:
		return nil
	case m.Seat != s.Turn:
		return refuse("it is %v's turn, not %v's", s.Turn, m.Seat)
	case !s.CanActivate(m):
		return refuse("%v has ended its activation", m.Recruit)
	}
	switch why := s.attackBar(m, w, st); why {
	case "":
		return nil
	case noAttackLeft:
		return refuse("%v has no attack left with %s", m.Recruit, w.Name)
	case outOfFormation:
		return s.checkCommand(m)
	default:
		return refuse("%v %s", m.Recruit, why)
	}
}

// Bars whose refusals say more than these words.
const (
	noAttackLeft   = "has no attack left"
	outOfFormation = "is out of formation"
)

// attackBar returns why m cannot make an attack in its activation, points and targets aside.
func (s *State) attackBar(m *Model, w *Weapon, st *step) string {
	switch {
	case m.gaveUpAttacks():
		return "has moved, so it gives up its attacks to stand"
	case w.Kind == Melee && m.Act.Shot:
		return "has shot, and cannot also attack in melee"
	case w.Kind == Ranged && m.Act.Fought:
		return "has attacked in melee, and cannot also shoot"
	case st.cause == ByAttack && m.AttacksLeft(st.weapon) <= 0:
		return noAttackLeft
	case !s.InCommand(m):
		return outOfFormation
	}
	return ""
}

func (m *Model) gaveUpAttacks() bool {
	return (m.Down() || m.Act.stood) && m.Act.Moved != NoCause && m.Act.Moved != ByStanding
}

// CanAttack reports whether m may attack at all now, points and targets aside.
func (s *State) CanAttack(m *Model) bool {
	return s.full() && s.CanActivate(m) && !m.gaveUpAttacks() && s.InCommand(m) && !s.barred(m, anyAttack, nil)
}

// Reaches reports whether a target is in range and sight of m's weapon, and m is
// free to use it.
func (s *State) Reaches(m *Model, w *Weapon, target *Model) bool {
	return w.inRange(m, target) && (w.Kind != Ranged || !s.InMelee(m)) && s.Sees(m, target) &&
		(w.Kind != Melee || !s.barred(m, meleeAttack, target))
}

func (w *Weapon) inRange(m, target *Model) bool {
	if w.Kind == Melee {
		return m.Base.WithinFront(m.Facing, target.Base, w.Range)
	}
	return m.Base.Within(target.Base, w.Range)
}

func (s *State) checkReach(m *Model, w *Weapon, target *Model, options Set[Option]) error {
	ranged := !options.Has(WaiveRange) && w.Blast == 0
	if ranged && !m.Base.Within(target.Base, w.Range) {
		return checkWithin(m, target, w.Range, w.Name)
	}
	if w.Kind == Ranged && !options.Has(WaiveRange) {
		if enemy := s.meleeWith(m, NoModel); enemy != nil {
			return refuseAlong(m.Base.Span(enemy.Base), "%v is in melee with %v, %v away, and cannot shoot",
				m.Recruit, enemy.Recruit, m.Base.Gap(enemy.Base))
		}
	}
	if err := s.checkSight(m, target, options); err != nil {
		return err
	}
	if ranged && !options.Has(WaiveSight) && !w.inRange(m, target) {
		return refuseAlong(m.Base.Span(target.Base), "%v's %s reaches %v, and only into its front arc", m.Recruit, w.Name, w.Range)
	}
	return nil
}

// Prices in focus, fury or essence.
const (
	buyPrice         = 1
	powerAttackPrice = 1
)

// attackCost returns the points that an attack costs before any boost.
func (s *State) attackCost(st *step) int {
	switch st.cause {
	case BySpell:
		return s.weapon(st).Cost
	case ByBuying:
		return buyPrice
	case BySlam, ByThrow:
		return powerAttackPrice
	default:
		return 0
	}
}

// boostCost returns the points that the boosts asked for may take.
func (s *State) boostCost(st *step) int {
	m := s.Model(st.model)
	w := s.weapon(st)
	target := s.Model(st.target)
	return oneIf(st.options.Has(BoostHit) && !w.cannotMiss(target)) +
		oneIf(st.options.Has(BoostDamage) && !m.boostsFree(w, target, st.cause))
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
