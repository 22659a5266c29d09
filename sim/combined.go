package sim

import (
	"slices"

	"github.com/kommandant/kommandant/internal/cardrule"
)

// checkCombining checks the troopers who join an attack, and counts them in st.
func (s *State) checkCombining(a *Action, w *Weapon, st *step) error {
	if len(a.With) == 0 {
		return nil
	}
	m := s.Model(a.Model)
	if st.cause != ByAttack || st.facts.Has(specialAttack) || !s.combines(m, w) {
		return refuse("%v cannot make a combined attack with %s", m.Recruit, w.Name)
	}
	if target := s.Model(a.Target); s.isSafeFromCombining(m, w, target) {
		return refuse("a combined shot cannot be aimed at %v, which is in melee", target.Recruit)
	}
	for i, id := range a.With {
		mate, err := s.onTable(id)
		switch {
		case err != nil:
			return err
		case mate.Group != m.Group || id == m.ID || slices.Contains(a.With[:i], id):
			return refuse("%v is not another trooper of %v's unit", mate.Recruit, m.Recruit)
		case s.joinsWith(mate, w, s.Model(a.Target)) == AnyWeapon:
			return refuse("%v has no %v attack on %v to give up", mate.Recruit, w.Kind, s.Model(a.Target).Recruit)
		case !mate.hasChargeAttack(w, a.Target):
			// It is a charge attack only if that is what all of them give up.
			st.facts = st.facts.Without(chargeAttack)
		}
	}
	st.n = len(a.With) + 1
	return nil
}

// isSafeFromCombining reports whether a melee keeps m's unit from a combined shot at a target.
func (s *State) isSafeFromCombining(m *Model, w *Weapon, target *Model) bool {
	return w.Kind == Ranged && !target.huge() && s.InMelee(target) && !s.under(m, cardrule.CombinesIntoMelee)
}

func (s *State) combines(m *Model, w *Weapon) bool {
	return w.Kind == Melee && s.HasTrait(m, CombinedMelee) ||
		w.Kind == Ranged && s.HasTrait(m, CombinedRanged) && !w.Qualities.Has(Spray)
}

// joinsWith returns the weapon whose attack a trooper can give up to one with w.
func (s *State) joinsWith(mate *Model, w *Weapon, target *Model) WeaponNumber {
	if !s.combines(mate, w) || mate.Down() || mate.ID == target.ID || !s.CanAttack(mate) {
		return AnyWeapon
	}
	for i := range mate.Profile.Weapons {
		own := &mate.Profile.Weapons[i]
		st := step{cause: ByAttack, model: mate.ID, target: target.ID, weapon: WeaponNumber(i + 1), facts: SetOf(combinedAttack)}
		if own.Kind == w.Kind && s.attackBar(mate, own, &st) == "" && s.Reaches(mate, own, target) && s.checkAfterCharge(mate, own, &st) == nil {
			return st.weapon
		}
	}
	return AnyWeapon
}

// AppendCombiners adds the troopers who can join m's attack with w on a target.
func (s *State) AppendCombiners(ids []ModelID, m *Model, w *Weapon, target *Model) []ModelID {
	if !s.combines(m, w) || s.isSafeFromCombining(m, w, target) {
		return ids
	}
	for mate := range s.Group(m) {
		if mate.ID != m.ID && s.joinsWith(mate, w, target) != AnyWeapon {
			ids = append(ids, mate.ID)
		}
	}
	return ids
}

// combine has the troopers who join an attack give up their own.
func (g *Game) combine(a *Action, st *step) {
	s := &g.state
	for _, id := range a.With {
		mate := s.Model(id)
		e := mate.event(Attacked, ByCombining)
		e.Other, e.N = st.target, int(s.joinsWith(mate, s.weapon(st), s.Model(st.target)))
		g.emit(e)
	}
}
