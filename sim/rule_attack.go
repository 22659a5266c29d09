package sim

import (
	"cmp"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/cardrule"
)

// untargetable refuses an attack, a spell or a charge that a card rule keeps from its target.
func (s *State) untargetable(sc *scope) error {
	if sc.target == nil {
		return nil
	}
	if rule := s.ruleGiving(cardrule.Untargetable, sc.target, sc); rule != "" {
		return refuse("%v cannot be the target of that: it has %s", sc.target.Recruit, rule)
	}
	return nil
}

// stepWith returns the step of a plain attack with one of m's own weapons.
func (m *Model) stepWith(w *Weapon, target *Model) step {
	st := step{cause: ByAttack, model: m.ID, target: target.ID}
	for i := range m.Profile.Weapons {
		if w == &m.Profile.Weapons[i] {
			st.weapon = WeaponNumber(i + 1)
		}
	}
	if st.weapon == AnyWeapon && w.Kind == Magic {
		st.facts = SetOf(ruleSpell)
	}
	return st
}

// reachesByRules is [State.Reaches] in a game with card rules.
func (s *State) reachesByRules(m *Model, w *Weapon, target *Model, st *step) bool {
	s.castFromAfar(m, st)
	sc := scope{step: st, attacker: m, origin: cmp.Or(s.Model(st.via), m), target: target}
	var room Weapon
	w = s.wielded(&room, w, &sc)
	if !sc.origin.Base.Within(target.Base, w.Range) {
		return false
	}
	looking := s.gazeIn(m, &sc)
	return (st.facts.Has(fromAfar) || w.inArc(looking, m, target)) && (w.Kind != Ranged || s.pinnedIn(&sc) == nil) && s.seesPast(looking, m, target) &&
		(w.Kind != Melee || !s.barred(m, meleeAttack, target)) &&
		s.ruleGiving(cardrule.Untargetable, target, &sc) == "" && s.ruleGiving(cardrule.CannotAttack, m, &sc) == ""
}

// mixesAttacks reports whether m can both shoot and fight in one activation.
func (s *State) mixesAttacks(m *Model) bool { return s.under(m, cardrule.MixesAttacks) }

// AttacksLeft is [Model.AttacksLeft] as card rules leave it.
func (s *State) AttacksLeft(m *Model, n WeaponNumber) int {
	if s.book == nil || !m.Act.Fought && !m.Act.Shot || !s.mixesAttacks(m) {
		return m.AttacksLeft(n)
	}
	fresh := *m
	fresh.Act.Fought = false
	fresh.Act.Shot = false
	if w := m.Profile.Weapon(n); w != nil && w.Kind == Ranged && m.Act.Fought {
		fresh.Act.Overpowered = false
	}
	return fresh.AttacksLeft(n)
}

// rollShots settles a rate of fire that a card rule gives, at a weapon's first initial attack.
func (g *Game) rollShots(m *Model, st *step) {
	s := &g.state
	if !s.mayHold(s.sites(cardrule.SetROF), m) || m.Act.shotsRolled.Has(st.weapon) || st.facts.Has(specialAttack) || s.weapon(st).Kind != Ranged {
		return
	}
	outer := s.during(st)
	h, holds := s.firstHolding(s.sites(cardrule.SetROF), m, &outer)
	if !holds {
		return
	}
	sc := outer.within(s, h.rule.Rule, h.bearing, m)
	g.emit(h.rule.used(m, NoModel, 0))
	e := m.event(ShotsRolled, ByRule)
	e.N = int(st.weapon)
	e.Bonus = max(1, min(g.rollAmount(&h.effect.Amount, &sc).whole(), maxROF))
	g.emit(e)
}

// canBuyWith reports whether m can buy another attack with a step's weapon, points aside.
func (s *State) canBuyWith(m *Model, st *step) bool {
	kind := s.weapon(st).Kind
	if kind != Ranged || len(s.sites(cardrule.BuysShots)) == 0 {
		return kind == Melee
	}
	bought := max(0, int(m.Act.used[st.weapon-1])-max(1, s.weapon(st).ROF))
	return bought < maxROF && bought < s.total(cardrule.BuysShots, m, &scope{step: st, attacker: m, origin: m}).whole()
}

// ruledAttackBar returns why a card rule forbids an attack.
func (s *State) ruledAttackBar(m *Model, w *Weapon, st *step) string {
	sc := scope{step: st, attacker: m, origin: s.origin(st), target: s.Model(st.target)}
	why := s.banBy(cardrule.CannotAttack, m, &sc)
	if why != "" || w.Kind != Magic {
		return why
	}
	return cmp.Or(s.banBy(cardrule.CannotCast, m, &sc), s.animusBar(st), s.magicActionBar(m, st))
}

// deviationFor returns the die of the direction in which a blast deviates from a point. It is the
// one rolled, unless a card rule lets an opponent choose: then it is the one that catches most
// of that player's enemies, and fewest of their friends.
func (s *State) deviationFor(st *step, from geometry.Point, rolled Face, landing func(Face) geometry.Circle) Face {
	astray := *st
	astray.at = from
	astray.facts = astray.facts.With(deviating)
	sc := s.during(&astray)
	h, chosen := s.firstHolding(s.sites(cardrule.DeviatesBadly), sc.attacker, &sc)
	if !chosen {
		return rolled
	}
	seat := s.Model(h.bearing.Model).Seat
	worth := func(die Face) (n int) {
		template := landing(die)
		for m := range s.Standing() {
			if template.Within(m.Base, 0) {
				n += 2*oneIf(s.Opposes(seat, m.Seat)) - 1
			}
		}
		return n
	}
	best := rolled
	for die := Face(1); die <= dieFaces; die++ {
		if worth(die) > worth(best) {
			best = die
		}
	}
	return best
}
