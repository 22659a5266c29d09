package sim

// An attack goes through named moments, and each is a function here or in damage.go:
//
//	strike      the roll to hit
//	hit         a model is hit, directly or by a blast
//	rollDamage  the damage roll
//	harm        a caster may turn damage aside
//	wound       boxes are marked: the model is damaged
//	disable     it has no box left, and may roll for Tough
//	box         nothing has saved it
//	destroy     it leaves the table

// strike rolls to hit, and plans what follows from a hit or a miss.
func (g *Game) strike(st *step) {
	w := g.state.weapon(st)
	if w.Qualities.Has(Spray) && st.cause != BySpray {
		g.spray(st)
		return
	}
	hit, critical := g.rollToHit(st)
	next := *st
	next.kind = stepHit
	if critical {
		next.facts = next.facts.With(criticalHit)
	}
	switch {
	case w.Blast > 0:
		g.blast(&next, hit)
	case hit:
		g.runOrQueue(&next)
	}
}

func (g *Game) rollToHit(st *step) (hit, critical bool) {
	r := g.state.reckon(st)
	m := r.attacker
	boosted := st.boostsHit() && r.freeHitBoost() == "" && g.state.canBoost(m)
	r.toHit(boosted)

	e := m.event(Missed, st.cause)
	e.Other = st.target
	e.Bonus = r.Skill
	e.Against = r.DEF
	switch {
	case r.Hopeless:
		e.Cause = r.why
	case r.Certain:
		e.Kind = Hit
	default:
		g.pay(m, oneIf(boosted)*boostPrice, ByBoost)
		e.Dice = g.roll(m.Seat, r.HitDice)
		if e.Dice.Sum() >= r.Needs() {
			e.Kind = Hit
		}
	}
	g.emit(e)
	return e.Kind == Hit, e.Critical()
}

// hit gives a model that was hit what the attack has for it.
func (g *Game) hit(st *step) {
	s := &g.state
	m, target := s.Model(st.model), s.Model(st.target)
	g.afflictWith(st, m, target)
	switch {
	case st.spell != 0:
		g.markWith(st, target)
	case st.cause.isPowerAttack():
		g.overpower(st)
	default:
		g.thenDamage(*st)
	}
}

// afflictions are the qualities that leave a condition on a model that is hit.
var afflictions = [...]struct {
	always, onCritical Quality
	condition          Condition
}{
	{Ignites, CriticalFire, OnFire},
	{Corrodes, CriticalCorrosion, Corroding},
	{Disrupts, CriticalDisruption, Disrupted},
}

func (g *Game) afflictWith(st *step, attacker, target *Model) {
	qualities := g.state.weapon(st).Qualities
	for _, a := range afflictions {
		if qualities.Has(a.always) || qualities.Has(a.onCritical) && st.facts.Has(criticalHit) {
			g.inflict(a.condition, attacker, target)
		}
	}
}

func (g *Game) thenDamage(st step) {
	st.kind = stepDamageRoll
	g.then(st)
}

func (g *Game) rollDamage(st *step) {
	r := g.state.reckon(st)
	if why := r.protection(); why != NoCause {
		unharmed := r.target.event(Unharmed, why)
		unharmed.Other = st.model
		g.emit(unharmed)
		return
	}
	e := Event{Kind: DamageRolled, Cause: st.cause, Seat: r.target.Seat, Other: st.target}
	boosted := false
	if st.cause != ByFire {
		m := r.attacker
		e.Seat, e.Model = m.Seat, m.ID
		boosted = st.boostsDamage() && r.freeDamageBoost() == "" && g.state.canBoost(m)
		g.pay(m, oneIf(boosted)*boostPrice, ByBoost)
	}
	if st.facts.Has(chargeAttack) {
		e.Cause = ByCharge
	}
	r.toDamage(boosted)
	e.Dice = g.roll(e.Seat, r.DamageDice)
	e.Bonus = r.POW
	e.Against = r.ARM
	e.N = max(0, e.Dice.Sum()+r.POW-r.ARM)
	g.emit(e)
	if e.N > 0 {
		harm := *st
		harm.kind = stepHarm
		harm.n = e.N
		g.then(harm)
	}
}
