package sim

import "github.com/kommandant/kommandant/internal/cardrule"

// The numbers of a roll to hit.
const (
	usualDice   = 2
	helplessDEF = 5

	aimBonus         = 2
	backStrikeBonus  = 2
	freeStrikeBonus  = 2
	largerSlamBonus  = -2
	wallBonus        = 2
	hillBonus        = 2
	concealmentBonus = 2
	coverBonus       = 4
	inMeleeBonus     = 4
)

func (r *reckoning) cannotMiss() bool { return r.weapon.Kind == Melee && r.target.Down() }

// toHit adds up a roll to hit, which a point may have boosted.
func (r *reckoning) toHit(boosted bool) {
	r.addSkill()
	r.addHitDice(boosted)
	r.addDefence()
	r.Certain = r.cannotMiss()
	r.RerollsMiss = r.step.options.Has(ExtraReroll)
	if r.weapon.Kind == Melee {
		r.addIf(r.target.Status != Built && r.state.wallBetween(r.source(), r.target.Base), ToDEF, "wall between", wallBonus)
	} else {
		r.atRange()
	}
	if r.state.book != nil {
		r.addRulesToHit()
	}
	if r.step.options.Has(WaiveRoll) {
		r.Certain, r.Hopeless = true, false
	}
	r.HitDice = max(1, min(r.HitDice, MaxDice))
	r.DropsHitDie = r.DropsHitDie && r.HitDice > 1
}

func (r *reckoning) addSkill() {
	s, m := r.state, r.attacker
	st := r.step
	switch r.weapon.Kind {
	case Melee:
		r.addStat(ToHit, "MAT", MAT)
	case Ranged:
		r.addStat(ToHit, "RAT", RAT)
		r.addIf(r.aimed, ToHit, "aiming", aimBonus)
	case Magic:
		if !r.addMagicAbility() {
			r.addStat(ToHit, m.Resource().String(), Power)
		}
	}
	r.addMarks(ToHit, m, HitBonus)
	r.addByRule(ToHit, "by hand", int(st.hitBonus))
	r.addIf(st.cause == ByAttack, ToHit, "combined attack", st.n)
	r.addIf(st.cause == BySlam && r.target.Base.Radius > m.Base.Radius, ToHit, "larger base", largerSlamBonus)
	r.addIf(m.Act.benefit.Has(StrikeTrue) && s.Active == m.Group, ToHit, "Strike True", benefitBonus)
	r.addIf(m.Act.benefit.Has(Hurry) && (st.cause == BySlam || st.facts.Has(chargeAttack)), ToHit, "Hurry", benefitBonus)
	if st.cause == ByFreeStrike {
		r.add(ToHit, "free strike", freeStrikeBonus)
	} else if r.fromBehind() {
		_, guarded := r.holding(r.target, cardrule.NoBackStrikes)
		r.addIf(!guarded, ToHit, "back strike", backStrikeBonus)
	}
}

func (r *reckoning) addHitDice(boosted bool) {
	m := r.attacker
	r.HitDice = usualDice
	if rule := r.freeHitBoost(); rule != "" {
		r.addBoost(ToHitDice, rule)
	} else {
		r.addIf(boosted, ToHitDice, "boost", 1)
	}
	r.addIf(r.step.options.Has(ExtraHitDie), ToHitDice, "extra die", 1)
	crippled := r.state.crippled(m)
	r.addIf(crippled.Has(Mind), ToHitDice, "crippled mind", -1)
	r.addIf(crippled.Has(MiddleRing), ToHitDice, "middle ring", -1)
	r.addIf(crippled.Has(r.weapon.Mount), ToHitDice, "crippled weapon", -1)
}

func (r *reckoning) addDefence() {
	target := r.target
	name, base := "DEF", int(target.Profile.Stats[DEF])
	switch {
	case target.Down():
		name, base = "DEF while down", helplessDEF
	case r.state.crippled(target).Has(Movement):
		name, base = "DEF with crippled movement", helplessDEF
	}
	r.add(ToDEF, name, base)
	if r.state.book != nil {
		r.addRuledStat(ToDEF, target, DEF, base)
	}
	r.addMarks(ToDEF, target, DEF)
	r.addSpellsIgnored(ToDEF, DEF)
}

// atRange adds what protects a target from ranged and magic attacks.
func (r *reckoning) atRange() {
	s, sc := r.state, r.scope()
	from, target := sc.looker().Base, r.target
	ignored := s.gazeIn(r.attacker, &sc)
	spray := r.qualities.Has(Spray)
	switch {
	case r.template && r.step.cause != BySpray && !r.step.options.Has(WaiveRange) && !r.origin.Base.Within(target.Base, r.reach):
		r.Hopeless, r.why = true, ByRange
	case !spray && !ignored.Has(stealthiness) && s.traitHolds(target, Stealth, &sc) && !from.Within(target.Base, stealthRange):
		r.Hopeless, r.why = true, ByStealth
	}
	if target.huge() || target.Status == Built {
		return
	}
	has := s.shelterOf(target, from, &sc)
	r.addIf(has.raised && r.ruleFor(cardrule.IgnoresHills) == "", ToDEF, "hill", hillBonus)
	if spray {
		return
	}
	covered := has.covered && r.ruleFor(cardrule.IgnoresCover) == ""
	r.addIf(covered, ToDEF, "cover", coverBonus)
	concealed := has.concealed && !covered && !ignored.Has(concealment)
	r.addIf(concealed, ToDEF, "concealment", concealmentBonus)
	if h, holds := r.holding(target, cardrule.AddShelter); holds && (covered || concealed) {
		r.addByRule(ToDEF, h.rule.Name, h.value.whole())
	}
	r.addIf(s.inOthersMelee(target, r.origin) && r.ruleFor(cardrule.IgnoresMelee) == "", ToDEF, "target in melee", inMeleeBonus)
}

// inOthersMelee reports whether a target is in a melee of which the attack's origin is no part.
// The origin can be a copy that has walked away, so the model itself is left out by its id.
func (s *State) inOthersMelee(target, origin *Model) bool {
	for o := range s.near(s.around(target.Base, s.index.reach), s.Enemies(target.Seat)) {
		if o.ID != origin.ID && target.Base.Within(o.Base, s.index.reach) && s.fighting(target, o) {
			return !s.Opposes(origin.Seat, target.Seat) || !s.fighting(origin, target)
		}
	}
	return false
}
