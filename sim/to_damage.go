package sim

import "github.com/kommandant/kommandant/internal/cardrule"

// What a shield and a buckler add to ARM.
const (
	shieldBonus  = 2
	bucklerBonus = 1
)

// toDamage adds up a damage roll, which a point may have boosted.
func (r *reckoning) toDamage(boosted bool) {
	r.Boxes = r.target.BoxesLeft()
	r.DamageDice = usualDice
	r.addArmour()
	switch st := r.step; {
	case st.cause == ByFire:
		r.add(ToPOW, "fire", firePOW)
	case st.cause == ByRule, st.cause == ByCollision && st.pow > 0:
		r.add(ToPOW, "POW", int(st.pow))
		r.addIf(boosted || st.facts&SetOf(boostedByRule, boostPaid) != 0, ToDamageDice, "boost", 1)
		if st.using != nil {
			r.note(st.using.Name, "its damage")
		}
	case st.cause == ByCollision:
		r.addStat(ToPOW, "STR", STR)
	default:
		r.addPower()
		r.addDamageDice(boosted)
	}
	if r.state.book != nil {
		r.addRulesToDamage()
	}
	r.DamageDice = max(1, min(r.DamageDice, MaxDice))
	r.DropsDamageDie = r.DropsDamageDie && r.DamageDice > 1
}

// damageTypes returns the qualities of a step's damage with a weapon.
func (st *step) damageTypes(w *Weapon) Set[Quality] {
	switch {
	case st.cause == ByFire:
		return SetOf(FireDamage)
	case w.Kind == Magic:
		return w.Qualities.With(Magical)
	default:
		return w.Qualities | st.qualities
	}
}

// protection returns why the target takes no damage from the roll, or NoCause.
func (r *reckoning) protection() Cause {
	if r.step.cause == ByBlast && r.state.entrenched(r.target, r.step.at) && r.ruleFor(cardrule.NoBlastDamage) == "" {
		return ByTrench
	}
	if h, spared := r.holding(r.target, cardrule.TakesNoDamage); spared {
		r.note(h.rule.Name, "it takes no damage")
		return ByRule
	}
	return r.state.immunity(r.target, r.qualities)
}

func (r *reckoning) addPower() {
	s, m := r.state, r.attacker
	w, st := r.weapon, r.step
	switch {
	case st.cause.isPowerAttack():
		r.addStat(ToPOW, "STR", STR)
		r.add(ToDamageDice, "stopped short", st.n)
	case s.book != nil && r.addRuledPOW():
	case st.cause == ByBlast && r.ruleFor(cardrule.NoBlastDamage) == "":
		r.add(ToPOW, "half POW", (w.POW+1)/2)
	case w.addsSTR():
		r.add(ToPOW, "POW", w.POW)
		r.addMarks(ToPOW, m, STR)
		r.addRuledStat(ToPOW, m, STR, int(m.Profile.Stats[STR]))
	default:
		r.add(ToPOW, "POW", w.POW)
	}
	r.addIf(st.cause == ByAttack, ToPOW, "combined attack", st.n)
	r.addIf(st.cause != ByBlast && r.qualities.Has(WeaponMaster), ToDamageDice, "Weapon Master", 1)
	r.addIf(st.facts.Has(stoppedShort), ToDamageDice, "stopped short", 1)
	r.addByRule(ToPOW, "by hand", int(st.damageBonus))
	r.addMarks(ToPOW, m, DamageBonus)
	if s.Active == m.Group {
		r.addIf(w.Kind == Melee && m.Act.benefit.Has(Crush), ToPOW, "Crush", benefitBonus)
		r.addIf(w.Kind == Ranged && m.Act.benefit.Has(TakeAim), ToPOW, "Take Aim", benefitBonus)
	}
}

func (r *reckoning) addDamageDice(boosted bool) {
	m := r.attacker
	if rule := r.freeDamageBoost(); rule != "" {
		r.addBoost(ToDamageDice, rule)
	} else {
		r.addIf(boosted && r.ruleFor(cardrule.Unboostable) == "", ToDamageDice, "boost", 1)
	}
	r.addIf(r.step.options.Has(ExtraDamageDie), ToDamageDice, "extra die", 1)
	crippled := r.state.crippled(m)
	r.addIf(crippled.Has(Body), ToDamageDice, "crippled body", -1)
	r.addIf(crippled.Has(r.weapon.Mount), ToDamageDice, "crippled weapon", -1)
}

func (r *reckoning) addArmour() {
	r.add(ToARM, "ARM", int(r.target.Profile.Stats[ARM]))
	r.addMarks(ToARM, r.target, ARM)
	if r.state.book != nil {
		base := r.addRuledStat(ToARM, r.target, ARM, int(r.target.Profile.Stats[ARM]))
		if rule := r.ruleFor(cardrule.HalveARM); rule != "" {
			r.addByRule(ToARM, rule, -base/2)
		}
	}
	r.addSpellsIgnored(ToARM, ARM)
	shields, bucklers := r.state.shields(r.target)
	if shields+bucklers > 0 && !r.passesShields() {
		r.add(ToARM, "shield", shields*shieldBonus)
		r.add(ToARM, "buckler", bucklers*bucklerBonus)
	}
}

// passesShields reports whether the damage gets round what the target holds in front of it.
func (r *reckoning) passesShields() bool {
	switch r.step.cause {
	case ByFire, ByCollision:
		return false // They come from no direction.
	case ByFreeStrike:
		return true
	default:
		return r.qualities.Has(ChainWeapon) || r.fromBehind()
	}
}

// shields counts the shields and bucklers that m can use. One on a weapon is lost with
// that weapon's arm. A bare trait belongs to no arm, and is lost with both.
func (s *State) shields(m *Model) (shields, bucklers int) {
	crippled := s.crippled(m)
	for i := range m.Profile.Weapons {
		if w := &m.Profile.Weapons[i]; !crippled.Has(w.Mount) {
			shields += oneIf(w.Qualities.Has(ShieldWeapon))
			bucklers += oneIf(w.Qualities.Has(BucklerWeapon))
		}
	}
	if crippled.Has(LeftArm) && crippled.Has(RightArm) {
		return shields, bucklers
	}
	return max(shields, oneIf(s.HasTrait(m, Shield))), max(bucklers, oneIf(s.HasTrait(m, Buckler)))
}
