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
	next := *st
	next.facts = next.facts.Without(rolledHit).Without(criticalHit)
	roll := g.rollToHit(&next)
	moment := cardrule.RollsMiss
	if roll.Kind == Hit {
		moment = cardrule.RollsHit
		next.facts = next.facts.With(rolledHit)
	}
	if roll.Critical() {
		next.facts = next.facts.With(criticalHit)
	}
	if g.state.watches(moment) && roll.Rolls() && !st.facts.Has(rerolled) {
		g.fire(moment, st.model, &next)
		g.thenAs(stepRolledToHit, &next)
		return
	}
	g.settleStrike(&next)
}

// rollFacts are those that a step has only until its roll stands.
const rollFacts Set[fact] = 1<<rolledHit | 1<<rerolled | 1<<boostPaid

// settleStrike plans what follows from a roll to hit that stands.
func (g *Game) settleStrike(st *step) {
	var room Weapon
	w := g.state.weaponIn(&room, st)
	hit := st.facts.Has(rolledHit)
	st.kind = stepHit
	st.facts &^= rollFacts
	switch {
	case !hit:
		g.fireBoth(cardrule.Misses, cardrule.IsMissed, st)
		if w.Blast > 0 {
			g.blast(st, w, false)
		}
	case g.state.watches(cardrule.IsDirectlyHit):
		g.fireSome(cardrule.IsDirectlyHit, g.state.Model(st.target), st, sieve{redirects: true})
		g.thenAs(stepStruck, st)
	default:
		g.hitDirectly(st, w)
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

// rollToHit returns the event of the roll. It notes in st whether a boost was paid, or a pair kept.
func (g *Game) rollToHit(st *step) Event {
	r := g.reckonAloud(st)
	m := r.attacker
	boosted := st.boostsHit() && r.freeHitBoost() == "" && g.state.canBoost(m, st)
	late := boosted && r.boostsLate()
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
			g.payBoost(m, st)
		}
		e.Dice = g.rollDropping(m.Seat, r.HitDice, r.DropsHitDie)
		if hits := e.Dice.Sum() >= r.Needs(); hits && r.RerollsHit || !hits && r.RerollsMiss {
			g.emit(Event{Kind: Rolled, Cause: ByReroll, Seat: m.Seat, Model: m.ID, Dice: e.Dice, Bonus: e.Bonus, Against: e.Against, N: oneIf(hits)})
			e.Dice = g.rollDropping(m.Seat, r.HitDice, r.DropsHitDie)
		}
		if late && e.Dice.Sum() < r.Needs() && g.rollOneMore(m.Seat, &e.Dice) {
			g.payBoost(m, st)
			r.HitDice++
		}
		if e.Dice.Sum() >= r.Needs() {
			e.Kind = Hit
		}
		if e.Dice.DropsLowest && !e.Critical() && r.keepsPair(&e.Dice) {
			st.facts = st.facts.With(criticalHit)
			r.noted(cardrule.KeepsPair, "a pair is kept for a critical hit")
			e.Detail = g.notedDetail()
		}
	}
	g.emit(e)
	return e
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
	late := boosted && r.boostsLate()
	r.toDamage(boosted && !late)
	if !r.Fixed {
		if boosted && !late {
			g.payBoost(m, st)
		}
		e.Dice = g.rollDropping(e.Seat, r.DamageDice, r.DropsDamageDie)
		if late && r.damageOn(e.Dice.Sum()) < r.Boxes && g.rollOneMore(e.Seat, &e.Dice) {
			g.payBoost(m, st)
		}
		e.Bonus = r.POW
		e.Against = r.ARM
	}
	e.N = r.damageOn(e.Dice.Sum())
	e.Detail = g.notedDetail()
	g.emit(e)
	st.rolled = int16(min(e.N, MaxBoxes))
	if r.Fixed {
		g.planHarm(st)
		return
	}
	if g.state.watches(cardrule.RollsDamage) && !st.facts.Has(rerolled) {
		g.fire(cardrule.RollsDamage, st.model, st)
		g.thenAs(stepRolledDamage, st)
		return
	}
	g.settleDamage(st)
}

// settleDamage plans the harm of a damage roll that stands.
func (g *Game) settleDamage(st *step) {
	g.planHarm(st)
	g.fire(cardrule.TakesDamageRoll, st.target, st)
}

func (g *Game) planHarm(st *step) {
	st.facts &^= rollFacts
	st.n, st.rolled = min(int(st.rolled), MaxBoxes), 0
	if st.n > 0 {
		g.thenAs(stepHarm, st)
	}
}
