package sim

import (
	"cmp"
	"slices"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/cardrule"
)

// alterPending is for the deeds that change the attack or the spell which set them off.
func (g *Game) alterPending(st *step, op cardrule.Op, m ModelID) {
	s := &g.state
	pending, at := g.pending()
	switch {
	case op == cardrule.Redirect && pending.kind == stepStruck && s.standing(m) != nil:
		pending.target = m
		// Any other rule that would have stepped in is too late.
		g.agenda = g.agenda[:at+1]
	case op == cardrule.DestroyInstead && pending.kind == stepDestroy && s.standing(m) != nil && m != pending.target:
		saved := s.Model(pending.target)
		pending.target = m
		pending.facts = pending.facts.Without(boxedOut)
		g.takePlaceOf(saved, s.Model(m))
	case op == cardrule.Reroll && (pending.kind == stepRolledToHit || pending.kind == stepRolledDamage):
		pending.kind = map[stepKind]stepKind{stepRolledToHit: stepStrike, stepRolledDamage: stepDamageRoll}[pending.kind]
		pending.facts = pending.facts.With(rerolled)
		g.agenda = g.agenda[:at+1]
	case op == cardrule.Negate && (pending.kind == stepSpell || pending.kind == stepDeclared):
		g.agenda = slices.Delete(g.agenda, at, at+1)
	case (op == cardrule.AreaOfBlast || op == cardrule.ScatterBlast) && pending.kind == stepStrike && !pending.onlyMarks():
		pending.call = st.call
	}
}

// takePlaceOf gives a model that has no box left the boxes, conditions and marks of another.
func (g *Game) takePlaceOf(m, other *Model) {
	g.restore(m, max(1, other.BoxesLeft()), m.Seat, ByRule)
	for _, c := range [...]Condition{KnockedDown, Stationary, OnFire, Corroding} {
		g.setCondition(m, c, other.Conditions.Has(c), ByRule)
	}
	isOn := func(id ModelID) func(*Mark) bool {
		return func(k *Mark) bool {
			return k.Model == id && !k.Unit && k.Area == nil && k.Origin != FromLimit && k.Origin != FromHouseRule
		}
	}
	g.expire(isOn(m.ID), ByRule)
	g.renew(isOn(other.ID), func(k *Mark) { k.Model = m.ID })
}

// attackEach has the bearer attack some models, straight after the attack in hand if that is its own.
func (g *Game) attackEach(st *step, e *cardrule.Effect, targets []ModelID) {
	s := &g.state
	if st.facts.Has(spreadAttack) {
		return
	}
	self := s.Model(st.call.Bearing.Model)
	weapon := cmp.Or(st.call.Pick.Weapon, s.widestWeapon(st, e, self, targets))
	var strikes []step
	for _, id := range targets {
		strike, err := s.planRuleAttack(st, e, self, id, &pick{Weapon: weapon})
		if err != nil {
			continue
		}
		strike.kind = stepDeclare
		strike.chain = st.chain
		strike.facts = strike.facts.With(spreadAttack)
		if st.model == self.ID && st.weapon == strike.weapon {
			strike.using = st.using
			strike.boosts = st.boosts
		} else if st.call.Boosts {
			strike.options = SetOf(BoostDamage)
		}
		strikes = append(strikes, strike)
	}
	if pending, at := g.pending(); pending.kind == stepStrike && pending.model == self.ID {
		slices.Reverse(strikes)
		g.agenda = slices.Insert(g.agenda, at, strikes...)
		return
	}
	g.next = append(g.next, strikes...)
}

// afterBlast does the deed that a call left with an attack, now that its template has landed.
func (g *Game) afterBlast(st *step, template geometry.Circle) {
	s := &g.state
	e, sc := s.effectOf(st.call), s.scopeOf(st)
	if e.Op != cardrule.ScatterBlast {
		g.makeArea(st, e, st.model, s.discAt(template.Center, 2*template.Radius))
		return
	}
	dice := g.rollFor(sc.attacker, ByDeviation, 2, 0)
	straightOn := sc.origin.Base.Center.BearingTo(sc.target.Base.Center)
	radius := min(s.length(&e.Amount, &sc), maxBlast) / 2
	landing := func(die Face) geometry.Circle {
		return geometry.Circle{Center: template.Center.Step(scatter(straightOn, die), inches(int(dice.Faces[0]))), Radius: radius}
	}
	second := landing(s.deviationFor(st, template.Center, dice.Faces[1], landing))
	g.emit(Event{Kind: TemplatePlaced, Cause: ByBlast, Seat: sc.attacker.Seat, Model: st.model, Other: st.target, At: second.Center, Length: 2 * second.Radius})
	for o := range s.Standing() {
		if second.Within(o.Base, 0) {
			blow := s.ruleDamage(st.call, e, o.ID, max(0, s.whole(&e.Second, &sc)))
			blow.facts |= SetOf(blastDamage, areaAttack)
			blow.qualities |= s.weapon(st).Qualities & damageQualities
			g.thenDamage(blow)
		}
	}
}

const damageQualities Set[Quality] = 1<<Magical | 1<<FireDamage | 1<<CorrosionDamage | 1<<ColdDamage | 1<<ElectricalDamage

// widestWeapon returns the weapon with which m can attack most of some models. Of those that
// can attack as many, it is the one of the highest POW.
func (s *State) widestWeapon(st *step, e *cardrule.Effect, m *Model, targets []ModelID) WeaponNumber {
	best, most := AnyWeapon, 0
	for i := range m.Profile.Weapons {
		weapon, reached := WeaponNumber(i+1), 0
		for _, id := range targets {
			_, err := s.planRuleAttack(st, e, m, id, &pick{Weapon: weapon})
			reached += oneIf(err == nil)
		}
		if reached > most || reached > 0 && reached == most && m.Profile.Weapons[i].POW > m.Profile.Weapon(best).POW {
			best, most = weapon, reached
		}
	}
	return best
}
