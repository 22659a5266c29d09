package sim

// strike rolls to hit, and plans what follows from a hit or a miss.
func (g *Game) strike(st *step) {
	s := &g.state
	m := s.Model(st.model)
	w := s.weapon(st)
	target := s.Model(st.target)
	if w.Qualities.Has(Spray) && st.cause != BySpray {
		g.spray(st)
		return
	}
	hit := g.rollToHit(st)
	if hit {
		g.afflictWith(w, m, target)
	}
	switch {
	case w.Blast > 0:
		g.blast(st, hit)
	case !hit:
	case st.spell != 0:
		g.markWith(m, s.card(st).Spell(st.spell), target)
	case st.cause == BySlam || st.cause == ByThrow:
		g.overpower(st)
	default:
		g.thenDamage(*st)
	}
}

func (g *Game) thenDamage(st step) {
	st.kind = stepDamageRoll
	g.then(st)
}

func (g *Game) rollToHit(st *step) bool {
	r := g.state.reckon(st)
	m := r.attacker
	boosted := st.options.Has(BoostHit) && g.state.Spendable(m) > 0
	r.toHit(boosted)

	e := m.event(Missed, st.cause)
	e.Other = st.target
	e.Bonus = r.Skill
	e.Against = r.DEF
	hit := r.Certain
	if r.Hopeless {
		e.Cause = r.why
	} else if !r.Certain {
		g.pay(m, oneIf(boosted), ByBoost)
		e.Dice = g.roll(m.Seat, r.HitDice)
		hit = e.Dice.Sum() >= r.Needs()
	}
	if hit {
		e.Kind = Hit
	}
	g.emit(e)
	return hit
}

func (g *Game) rollDamage(st *step) {
	r := g.state.reckon(st)
	m, e := r.attacker, Event{Kind: DamageRolled, Cause: st.cause, Seat: r.target.Seat, Other: st.target}
	boosted := false
	if st.cause != ByFire {
		e.Seat, e.Model = m.Seat, m.ID
		boosted = st.options.Has(BoostDamage) && m.OnTable() &&
			!m.boostsFree(r.weapon, r.target, st.cause) && g.state.Spendable(m) > 0
		g.pay(m, oneIf(boosted), ByBoost)
		if m.charging(r.weapon, r.target, st.cause) {
			e.Cause = ByCharge
		}
	}
	r.toDamage(boosted)
	e.Dice = g.roll(e.Seat, r.DamageDice)
	e.Bonus = r.POW
	e.Against = r.ARM
	e.N = max(0, e.Dice.Sum()+r.POW-r.ARM)
	g.emit(e)
	if e.N > 0 {
		g.then(step{kind: stepHarm, cause: st.cause, model: st.model, target: st.target, n: e.N})
	}
}
