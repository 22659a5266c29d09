package sim

import (
	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/cardrule"
)

// A "bar" is the reason why a model cannot do something, or "". Bars are constant words,
// so that listing a model's options allocates nothing. A check turns one into a refusal.

// Bars whose refusals say more than these words.
const (
	noAttackLeft   = "it has no attack left"
	outOfFormation = "it is out of formation"
)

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
		return refuse("%v cannot attack with %s: %s", m.Recruit, w.Name, why)
	}
}

// attackBar returns why m cannot make an attack in its activation, points and targets aside.
func (s *State) attackBar(m *Model, w *Weapon, st *step) string {
	if why := s.anyAttackBar(m); why != "" {
		return why
	}
	if s.book != nil {
		if why := s.ruledAttackBar(m, w, st); why != "" {
			return why
		}
	}
	charged := m.Act.charging()
	switch {
	case st.cause == ByAssault:
		return ""
	case w.Kind == Magic:
		return s.castingBar(m)
	case s.actionBar(m) != "":
		return s.actionBar(m)
	case w.Kind == Melee && m.Act.Shot && !s.mixesAttacks(m):
		return "it has shot, and cannot also attack in melee"
	case w.Kind == Ranged && m.Act.Fought && !s.mixesAttacks(m):
		return "it has attacked in melee, and cannot also shoot"
	case w.Kind == Ranged && charged && !s.HasTrait(m, Gunfighter) && !s.mixesAttacks(m):
		return "it has charged, and cannot shoot"
	case w.Qualities.Has(CavalryMount) && charged && s.ruleGiving(cardrule.ChargesWithMount, m, &scope{step: st, attacker: m, origin: m}) == "":
		return "a mount makes no ordinary attack in an activation with a charge"
	case st.cause == ByAttack && s.AttacksLeft(m, st.weapon) <= 0:
		return noAttackLeft
	}
	return ""
}

// anyAttackBar returns why m can make no attack at all, not even with a spell.
func (s *State) anyAttackBar(m *Model) string {
	switch {
	case m.downBar() != "":
		return m.downBar()
	case m.Act.summoned:
		return "it was summoned in this turn"
	case !s.InCommand(m):
		return outOfFormation
	case m.Act.straggler:
		return "it began its activation out of formation"
	}
	return ""
}

// actionBar returns why m has lost its action: its attacks with weapons, and its power attacks.
func (s *State) actionBar(m *Model) string {
	if m.Act.specialActions > m.Act.magicActions {
		return "it has taken a special action"
	}
	return s.lostActionBar(m)
}

// lostActionBar is the part of [State.actionBar] that also stops a special action.
func (s *State) lostActionBar(m *Model) string {
	switch {
	case (m.Down() || m.Act.stood) && m.Act.Moved != NoCause && m.Act.Moved != ByStanding:
		return "it has moved, so it gives up its attacks to stand"
	case m.Act.fellShort:
		return "its charge failed"
	case s.PressesForward(m) && m.Act.Moved != ByCharge:
		return "its unit is under the order to run or charge, and it has not charged"
	case s.book != nil:
		return s.ruledActionBar(m)
	}
	return ""
}

// CanAttack reports whether m may attack with its weapons now, points and targets aside.
func (s *State) CanAttack(m *Model) bool {
	return s.full() && s.CanActivate(m) && s.anyAttackBar(m) == "" && s.actionBar(m) == "" && !s.barred(m, anyAttack, nil)
}

// checkAfterCharge refuses an attack that a charge has bound to its target.
func (s *State) checkAfterCharge(m *Model, w *Weapon, st *step) error {
	if !m.Act.charging() || w.Kind == Magic || st.cause == ByAssault || st.cause == ByGrant {
		return nil
	}
	if bound := s.boundTo(m); bound != nil && bound.ID != st.target {
		return refuse("%v charged %v, so its first attack must be on it", m.Recruit, bound.Recruit)
	}
	if w.Kind == Ranged && !st.options.Has(WaiveRange) && !s.mixesAttacks(m) {
		return checkWithin(m, s.Model(st.target), s.MeleeRange(m), "melee range, in which a gunfighter shoots after a charge")
	}
	return nil
}

// Reaches reports whether a target is in range and sight of m's weapon, and m is
// free to use it.
func (s *State) Reaches(m *Model, w *Weapon, target *Model) bool {
	if s.book != nil {
		st := m.stepWith(w, target)
		return s.reachesByRules(m, w, target, &st)
	}
	return w.inRange(m, target, w.Range) && (w.Kind != Ranged || s.pinnedBy(m, target) == nil) && s.Sees(m, target) &&
		(w.Kind != Melee || !s.barred(m, meleeAttack, target))
}

// pinnedBy returns an enemy in melee that keeps m from shooting at a target, or nil.
func (s *State) pinnedBy(m, target *Model) *Model {
	if m.colossal() {
		return nil
	}
	enemy := s.meleeWith(m)
	if enemy != nil && s.HasTrait(m, Gunfighter) && (s.inMeleeRange(m, target) || s.Engages(target, m)) {
		return nil
	}
	return enemy
}

// pinnedIn is [State.pinnedBy] for an attack in hand, from which a card rule can free its origin.
func (s *State) pinnedIn(sc *scope) *Model {
	enemy := s.pinnedBy(sc.origin, sc.target)
	if enemy != nil && s.ruleGiving(cardrule.ShootsInMelee, sc.attacker, sc) != "" {
		return nil
	}
	return enemy
}

// inArc reports whether a target that is in w's range is in the arc that w covers too.
func (w *Weapon) inArc(looking gaze, m, target *Model) bool {
	return looking.Has(backArc) || w.inRange(m, target, w.Range)
}

// inRange reports whether a target is within a reach of w, and in the arc that w covers.
func (w *Weapon) inRange(m, target *Model, reach geometry.Length) bool {
	if w.Kind == Melee {
		return m.Base.WithinFront(m.Facing, target.Base, reach) && w.covers(m, target)
	}
	return m.Base.Within(target.Base, reach) && w.covers(m, target)
}

// covers reports whether a target is on w's side. Only a colossal's arms have sides.
func (w *Weapon) covers(m, target *Model) bool {
	const quarterTurn = 90 * geometry.Degree
	switch {
	case w.Mount == LeftArm && m.colossal():
		return !m.Base.Behind(m.Facing.Turn(-quarterTurn), target.Base)
	case w.Mount == RightArm && m.colossal():
		return !m.Base.Behind(m.Facing.Turn(quarterTurn), target.Base)
	default:
		return true
	}
}

// hasTemplate reports whether w may be aimed beyond its range, since it covers ground.
func (w *Weapon) hasTemplate() bool { return w.Blast > 0 || w.Qualities.Has(Spray) }

// checkReach refuses a step whose target is out of w's range, arc or sight.
func (s *State) checkReach(w *Weapon, st *step) error {
	var room Weapon
	sc := s.during(st)
	m, target := sc.origin, sc.target
	if err := s.untargetable(&sc); err != nil {
		return err
	}
	// The name is taken first, so that the room stays off the heap.
	name := w.Name
	w = s.wielded(&room, w, &sc)
	measured := !st.options.Has(WaiveRange)
	if measured && !w.hasTemplate() && !m.Base.Within(target.Base, w.Range) {
		return checkWithin(m, target, w.Range, name)
	}
	if w.Kind == Ranged && measured && st.cause != ByAssault {
		if enemy := s.pinnedIn(&sc); enemy != nil {
			return refuseAlong(m.Base.Span(enemy.Base), "%v is in melee with %v, %v away, and cannot shoot",
				m.Recruit, enemy.Recruit, m.Base.Gap(enemy.Base))
		}
	}
	m = sc.looker()
	if m.ID == target.ID {
		return nil
	}
	looking := s.gazeIn(m, &sc)
	if err := s.checkSight(looking, m, target, st.options); err != nil {
		return err
	}
	switch {
	case !measured || st.options.Has(WaiveSight) || looking.Has(backArc):
		return nil
	case !w.covers(m, target):
		return refuseAlong(m.Base.Span(target.Base), "%v's %s reaches only into the %v quarter of its front", m.Recruit, name, w.Mount)
	case w.Kind == Melee && !w.inRange(m, target, w.Range):
		return refuseAlong(m.Base.Span(target.Base), "%v's %s reaches %v, and only into its front arc", m.Recruit, name, w.Range)
	}
	return nil
}
