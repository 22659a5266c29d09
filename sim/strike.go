package sim

import "github.com/kommandant/kommandant/internal/cardrule"

// An attack goes through named moments, and each is a function here or in damage.go:
//
//	strike      the roll to hit
//	hit         a model is hit, directly or by a blast
//	rollDamage  the damage roll
//	harm        a caster may turn damage aside
//	wound       boxes are marked: the model is damaged
//	disable     it has no box left, and may roll for Tough
//	boxIn       only a card rule can still save it
//	destroy     it leaves the table
//
// In a game with card rules, each moment fires its triggers and leaves the rest to a step
// of its own, so that what they do comes between.

// strike rolls to hit, and plans what follows from a hit or a miss.
func (g *Game) strike(st *step) {
	var room Weapon
	w := g.state.weaponIn(&room, st)
	if w.Qualities.Has(Spray) && st.cause != BySpray {
		g.spray(st, w.Range)
		return
	}
	hit, critical := g.rollToHit(st)
	next := *st
	next.kind = stepHit
	if critical {
		next.facts = next.facts.With(criticalHit)
	}
	switch {
	case !hit:
		g.fireBoth(cardrule.Misses, cardrule.IsMissed, st)
		if w.Blast > 0 {
			g.blast(&next, w, false)
		}
	case g.state.watches(cardrule.IsDirectlyHit):
		g.fireSome(cardrule.IsDirectlyHit, g.state.Model(st.target), &next, sieve{redirects: true})
		g.thenAs(stepStruck, &next)
	default:
		g.hitDirectly(&next, w)
	}
}

// struck is the moment at which it is settled which model is hit directly.
func (g *Game) struck(st *step) {
	var room Weapon
	next := *st
	next.kind = stepHit
	if g.state.standing(st.target) != nil {
		g.fire(cardrule.IsDirectlyHit, st.target, &next)
	}
	g.hitDirectly(&next, g.state.weaponIn(&room, st))
}

func (g *Game) hitDirectly(hit *step, w *Weapon) {
	if w.Blast > 0 {
		g.blast(hit, w, true)
	} else {
		g.runOrQueue(hit)
	}
}

func (g *Game) rollToHit(st *step) (hit, critical bool) {
	r := g.reckonAloud(st)
	m := r.attacker
	boosted := st.boostsHit() && r.freeHitBoost() == "" && g.state.canBoost(m, st)
	late := boosted && r.noted(cardrule.LateBoosts, "it boosts after rolling")
	r.toHit(boosted && !late)
	e := m.event(Missed, st.cause)
	e.Other = st.target
	e.Bonus = r.Skill
	e.Against = r.DEF
	e.Detail = g.notedDetail()
	switch {
	case r.Hopeless:
		e.Cause = r.why
	case r.Certain:
		e.Kind = Hit
	default:
		if boosted && !late {
			g.payOne(m, cardrule.BoostsWithTokens, st, ByBoost)
		}
		e.Dice = g.rollDropping(m.Seat, r.HitDice, r.DropsHitDie)
		if hits := e.Dice.Sum() >= r.Needs(); hits && r.RerollsHit || !hits && r.RerollsMiss {
			g.emit(Event{Kind: Rolled, Cause: ByReroll, Seat: m.Seat, Model: m.ID, Dice: e.Dice, Bonus: e.Bonus, Against: e.Against, N: oneIf(hits)})
			e.Dice = g.rollDropping(m.Seat, r.HitDice, r.DropsHitDie)
		}
		if late && e.Dice.Sum() < r.Needs() && g.rollOneMore(m.Seat, &e.Dice) {
			g.payOne(m, cardrule.BoostsWithTokens, st, ByBoost)
			r.HitDice++
		}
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
	if s.book == nil {
		g.landed(st)
		return
	}
	g.fireBoth(cardrule.Hits, cardrule.IsHit, st)
	g.thenAs(stepLanded, st)
}

// landed is the rest of a hit, once card rules have had their say.
func (g *Game) landed(st *step) {
	switch {
	case st.onlyMarks() && st.call != nil:
		g.thenAs(stepRule, st)
	case st.onlyMarks():
		g.markWith(st, g.state.Model(st.target))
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
	var room Weapon
	qualities := g.state.weaponIn(&room, st).Qualities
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
	r := g.reckonAloud(st)
	if why := r.protection(); why != NoCause {
		unharmed := r.target.event(Unharmed, why)
		unharmed.Other = st.model
		unharmed.Detail = g.notedDetail()
		g.emit(unharmed)
		return
	}
	e := Event{Kind: DamageRolled, Cause: st.cause, Seat: r.target.Seat, Other: st.target}
	m := r.attacker
	boosted := false
	if st.cause != ByFire {
		e.Seat, e.Model = m.Seat, m.ID
		boosted = st.boostsDamage() && r.canBoostDamage() && g.state.canBoost(m, st)
	}
	if st.facts.Has(chargeAttack) {
		e.Cause = ByCharge
	}
	late := boosted && r.noted(cardrule.LateBoosts, "it boosts after rolling")
	r.toDamage(boosted && !late)
	if !r.Fixed {
		if boosted && !late {
			g.payOne(m, cardrule.BoostsWithTokens, st, ByBoost)
		}
		e.Dice = g.rollDropping(e.Seat, r.DamageDice, r.DropsDamageDie)
		if late && r.damageOn(e.Dice.Sum()) < r.Boxes && g.rollOneMore(e.Seat, &e.Dice) {
			g.payOne(m, cardrule.BoostsWithTokens, st, ByBoost)
		}
		e.Bonus = r.POW
		e.Against = r.ARM
	}
	e.N = r.damageOn(e.Dice.Sum())
	e.Detail = g.notedDetail()
	g.emit(e)
	if e.N > 0 {
		harm := *st
		harm.kind = stepHarm
		harm.n = e.N
		g.then(harm)
	}
}
