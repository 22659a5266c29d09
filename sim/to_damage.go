package sim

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
	switch r.step.cause {
	case ByFire:
		r.add(ToPOW, "fire", firePOW)
	case ByCollision:
		r.add(ToPOW, "STR", r.state.StatOf(r.attacker, STR))
	default:
		r.addPower()
		r.addDamageDice(boosted)
	}
}

// damageTypes returns the qualities of a damage roll that a model can be immune to, or need.
func (r *reckoning) damageTypes() Set[Quality] {
	switch {
	case r.step.cause == ByFire:
		return SetOf(FireDamage)
	case r.weapon.Kind == Magic:
		return r.weapon.Qualities.With(Magical)
	default:
		return r.weapon.Qualities
	}
}

// protection returns why the target takes no damage from the roll, or NoCause.
func (r *reckoning) protection() Cause {
	if r.step.cause == ByBlast && r.state.entrenched(r.target, r.step.at) {
		return ByTrench
	}
	return r.state.immunity(r.target, r.damageTypes())
}

func (r *reckoning) addPower() {
	s, m := r.state, r.attacker
	w, st := r.weapon, r.step
	switch {
	case st.cause.isPowerAttack():
		r.add(ToPOW, "STR", s.StatOf(m, STR))
		r.add(ToDamageDice, "stopped short", st.n)
	case st.cause == ByBlast:
		r.add(ToPOW, "half POW", (w.POW+1)/2)
	default:
		r.add(ToPOW, "POW", w.POW)
		r.addIf(w.Kind == Melee && !w.Qualities.Has(CavalryMount), ToPOW, "changed STR", s.StatOf(m, STR)-int(m.Profile.Stats[STR]))
		r.addIf(st.cause == ByAttack, ToPOW, "combined attack", st.n)
		r.addIf(w.Qualities.Has(WeaponMaster), ToDamageDice, "Weapon Master", 1)
	}
	r.add(ToPOW, "marks", m.Stat(DamageBonus))
	if s.Active == m.Group {
		r.addIf(w.Kind == Melee && m.Act.benefit.Has(Crush), ToPOW, "Crush", benefitBonus)
		r.addIf(w.Kind == Ranged && m.Act.benefit.Has(TakeAim), ToPOW, "Take Aim", benefitBonus)
	}
}

func (r *reckoning) addDamageDice(boosted bool) {
	m := r.attacker
	if rule := r.freeDamageBoost(); rule != "" {
		r.add(ToDamageDice, rule, 1)
	} else {
		r.addIf(boosted, ToDamageDice, "boost", 1)
	}
	r.addIf(r.step.options.Has(ExtraDamageDie), ToDamageDice, "extra die", 1)
	r.addIf(m.Crippled.Has(Body), ToDamageDice, "crippled body", -1)
	r.addIf(m.Crippled.Has(r.weapon.Mount), ToDamageDice, "crippled weapon", -1)
	r.DamageDice = max(1, r.DamageDice)
}

func (r *reckoning) addArmour() {
	r.add(ToARM, "ARM", r.target.Stat(ARM))
	r.addSpellsIgnored(ToARM, ARM)
	shields, bucklers := r.target.shields()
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
		return r.weapon.Qualities.Has(ChainWeapon) || r.fromBehind()
	}
}

// shields counts the shields and bucklers that m can use. One on a weapon is lost with
// that weapon's arm. A bare trait belongs to no arm, and is lost with both.
func (m *Model) shields() (shields, bucklers int) {
	for i := range m.Profile.Weapons {
		if w := &m.Profile.Weapons[i]; !m.Crippled.Has(w.Mount) {
			shields += oneIf(w.Qualities.Has(ShieldWeapon))
			bucklers += oneIf(w.Qualities.Has(BucklerWeapon))
		}
	}
	if m.Crippled.Has(LeftArm) && m.Crippled.Has(RightArm) {
		return shields, bucklers
	}
	return max(shields, oneIf(m.Traits.Has(Shield))), max(bucklers, oneIf(m.Traits.Has(Buckler)))
}
