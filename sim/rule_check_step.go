package sim

import (
	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/cardrule"
)

// isAttack reports whether st is part of an attack or a spell, and not of a move or of other damage.
func (st *step) isAttack() bool {
	switch st.cause {
	case NoCause, ByRule, ByFire, ByCorrosion, ByCollision, ByTransfer:
		return false
	default:
		return st.model != NoModel && !st.facts.Has(moving)
	}
}

// stepPasses is for the tests of the attack or the move in hand.
func (s *State) stepPasses(t *cardrule.Test, sc *scope) bool {
	st := sc.step
	switch t.Check {
	case cardrule.Slam:
		return st.cause == BySlam
	case cardrule.Trample:
		return st.cause == ByTrample
	case cardrule.HeadButt:
		return st.cause == ByHeadButt
	case cardrule.Throw:
		return st.cause == ByThrow
	case cardrule.PowerAttack:
		return st.cause.isPowerAttack()
	case cardrule.Collateral:
		return st.cause == ByCollision
	case cardrule.Continuous:
		return st.cause == ByFire || st.cause == ByCorrosion
	case cardrule.Blast:
		inner := s.deeper()
		return inner.isBlastDamage(sc)
	case cardrule.Deviating:
		return st.facts.Has(deviating) && s.baseFor(&t.Amount, sc.self).Within(geometry.Circle{Center: st.at}, s.length(&t.Amount, sc))
	case cardrule.FromBehind:
		inner := s.deeper()
		return inner.comesFromBehind(sc)
	case cardrule.Dealing:
		inner := s.deeper()
		return !st.facts.Has(moving) && inner.damageTypes(sc).Has(Quality(t.Word))
	case cardrule.ByWeapon:
		return s.isDoneBy(st, t.Name)
	case cardrule.Borrowed:
		return st.lender != NoModel
	case cardrule.ByAttack, cardrule.SpecialAttackMade:
		if st.facts.Has(areaAttack) {
			return true
		}
	default:
	}
	if st.facts.Has(moving) {
		return s.movePasses(t, sc)
	}
	return st.isAttack() && s.attackPasses(t.Check, sc)
}

func (s *State) attackPasses(c cardrule.Check, sc *scope) bool {
	st := sc.step
	kind := s.weapon(st).Kind
	hostile := !st.onlyMarks() || sc.target != nil && s.Opposes(sc.attacker.Seat, sc.target.Seat)
	switch c {
	case cardrule.ByAttack:
		return hostile
	case cardrule.Melee:
		return kind == Melee
	case cardrule.Ranged:
		return kind == Ranged
	case cardrule.Magic:
		return kind == Magic && hostile
	case cardrule.Spell:
		return kind == Magic && s.spellOrigin(st) != FromFeat
	case cardrule.Channelled:
		return st.via != NoModel && !st.facts.Has(fromAfar)
	case cardrule.ChargeAttack:
		return st.facts.Has(chargeAttack)
	case cardrule.SpecialAttackMade:
		return st.facts.Has(specialAttack)
	case cardrule.FreeStrike:
		return st.cause == ByFreeStrike
	case cardrule.Impact:
		return st.cause == ByImpact
	case cardrule.Basic:
		return kind != Magic && !st.cause.isPowerAttack() && !st.facts.Has(specialAttack)
	case cardrule.Initial:
		return st.cause == ByAttack && !st.facts.Has(specialAttack)
	case cardrule.Bought:
		return st.cause == ByBuying
	case cardrule.Given:
		return st.facts.Has(givenAttack)
	case cardrule.ByThisWeapon:
		return st.weapon != AnyWeapon && s.weapon(st) == s.weaponOfRule(sc) && st.model == sc.self.ID
	case cardrule.Critical:
		return st.facts.Has(criticalHit)
	case cardrule.Direct:
		return st.cause != ByBlast
	case cardrule.InRange:
		inner := s.deeper()
		return inner.isInRange(sc)
	case cardrule.Combined:
		return st.facts.Has(combinedAttack)
	default:
		return false
	}
}

func (s *State) movePasses(t *cardrule.Test, sc *scope) bool {
	st, mover := sc.step, sc.attacker
	switch t.Check {
	case cardrule.Running:
		return st.cause == ByRun
	case cardrule.Charging:
		return st.cause == ByCharge || st.cause == ByFrenzy
	case cardrule.NormalMovement:
		return !st.facts.Has(givenMove)
	case cardrule.Nearer:
		return sc.self.Base.Gap(mover.Base) < sc.self.Base.Gap(mover.baseAt(st.at))
	case cardrule.Entered:
		inner := s.deeper()
		before := *mover
		before.Base.Center = st.at
		return inner.inMeleeRange(sc.self, mover) && !inner.inMeleeRange(sc.self, &before)
	case cardrule.Farther:
		return !mover.Base.Center.Within(st.at, s.length(&t.Amount, sc))
	default:
		return false
	}
}

func (s *State) comesFromBehind(sc *scope) bool {
	if sc.origin == nil || sc.target == nil || sc.step.cause == ByFire || sc.step.cause == ByCollision {
		return false
	}
	return sc.step.cause == ByFreeStrike || s.backArcHolds(sc.target, sc.step.source(sc.origin))
}

// isDoneBy reports whether a step's weapon, spell or rule has that name.
func (s *State) isDoneBy(st *step, name string) bool {
	switch {
	case st.using != nil && cardrule.SameName(st.using.Name, name):
		return true
	case st.spell != 0:
		return cardrule.SameName(s.card(st).Spell(st.spell).Name, name)
	case st.call != nil && (st.facts.Has(ruleSpell) || st.kind == stepRule && !st.isAttack()):
		return s.book != nil && cardrule.SameName(s.ruleOf(st.call).Name, name)
	default:
		return st.weapon != AnyWeapon && cardrule.SameName(s.weapon(st).Name, name)
	}
}

func (s *State) isBlastDamage(sc *scope) bool {
	switch st := sc.step; {
	case st.facts.Has(blastDamage):
		return true
	case st.cause == ByBlast:
		return s.ruleGiving(cardrule.NoBlastDamage, sc.attacker, sc) == ""
	default:
		return st.isAttack() && s.ruleGiving(cardrule.AllBlastDamage, sc.attacker, sc) != ""
	}
}

func (s *State) isInRange(sc *scope) bool {
	if sc.attacker == nil || sc.origin == nil || sc.target == nil {
		return false
	}
	w := *s.weapon(sc.step)
	s.wield(&w, sc)
	return sc.origin.Base.Within(sc.target.Base, w.Range)
}
