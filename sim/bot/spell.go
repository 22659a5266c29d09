package bot

import "github.com/kommandant/kommandant/sim"

// statWorth is what one more of a stat adds to a model in a fight, in percent of its price.
var statWorth = [len(sim.Stats{})]worth{
	sim.SPD: 2, sim.STR: 2, sim.MAT: 3, sim.RAT: 3, sim.DEF: 4, sim.ARM: 5, sim.Power: 4, sim.HitBonus: 3, sim.DamageBonus: 4,
}

// enchantment is a spell with its target.
type enchantment struct {
	spell          sim.SpellNumber
	target, lender sim.ModelID
	value          worth
}

// cast decides on the spell, animus or feat that is best value, if any is worth its
// points. Before the attacks it must beat what they could do with them.
func (k *mind) cast(me *body, leftovers bool) bool {
	leads := me.leads
	if !leads && (len(me.card.Spells) == 0 || me.Act.Cast || !leftovers) {
		return false
	}
	best := enchantment{value: 60}
	if leftovers {
		best.value = 15
	}
	k.weighSpells(me, me, &best)
	for i := 0; i < len(k.friends) && leftovers && leads && me.card.Resource == sim.Fury; i++ {
		if beast := k.friends[i]; beast.Controller == me.ID && beast.is(sim.Warbeast) && k.state.InControlRange(beast.Model) {
			k.weighSpells(me, beast, &best)
		}
	}
	if best.spell == 0 {
		return false
	}
	a := k.decide(sim.Cast, me)
	a.Spell = best.spell
	a.Target = best.target
	a.Lender = best.lender
	return true
}

// weighSpells weighs the spells on a card: the model's own, or its warbeast's.
func (k *mind) weighSpells(me, owner *body, best *enchantment) {
	points := k.state.Spendable(me.Model)
	for i := range owner.card.Spells {
		spell := &owner.card.Spells[i]
		used := me.Conditions.Has(sim.FeatUsed)
		if !spell.Feat {
			used = spell.Cost == 0 && me.Act.Cast // or there would be no end to it
		}
		if spell.Cost > points || used {
			continue
		}
		// Only a curse, which may fall on a hunted caster, is worth a point that is needed.
		price := k.priceOf(me, 0, spell.Cost)
		if price > 2*shieldPoint || price >= shieldPoint && spell.Affects != sim.OnEnemy || k.running(me, spell) {
			continue
		}
		target, value := k.spellWorth(me, charmOf(spell), best.value+price)
		aimed := spell.Affects == sim.OnFriend || spell.Affects == sim.OnEnemy
		value -= price
		if value <= best.value || aimed && target == sim.NoModel || spell.Feat && value+price == 0 {
			continue
		}
		*best = enchantment{spell: sim.SpellNumber(i + 1), target: target, value: value}
		if owner != me {
			best.lender = owner.ID
		}
	}
}

// running reports whether a model's last casting of a spell is still in effect.
func (k *mind) running(me *body, spell *sim.Spell) bool {
	for i := range k.state.Marks {
		if mark := &k.state.Marks[i]; mark.By == me.ID && mark.Name == spell.Name {
			return true
		}
	}
	return false
}

// spellWorth returns a spell's best target, and its value if that is over a floor.
func (k *mind) spellWorth(me *body, spell charm, floor worth) (sim.ModelID, worth) {
	switch spell.Affects {
	case sim.OnSelf:
		return sim.NoModel, k.effectOn(me, spell)
	case sim.OnFriend:
		return k.bestSubject(me, spell, sim.SetOf(k.seat), floor)
	case sim.OnEnemy:
		return k.bestSubject(me, spell, k.enemies, floor)
	case sim.OnFriends, sim.OnEnemies:
	}
	among := sim.SetOf(k.seat)
	if spell.Affects == sim.OnEnemies {
		among = k.enemies
	}
	var sum worth
	for o := range k.within(me.at, me.r+inchesOf(me.ControlRange()), among) {
		if k.spares(o) && o.Seat != k.seat {
			return sim.NoModel, 0
		}
		sum += k.effectOn(o, spell)
	}
	// A feat waits for the thick of the fight, unless there may be no later.
	const thick = 350
	if spell.Feat && sum < thick && k.state.Round < min(4, k.state.LastRound) && k.camp(me) < me.Pool {
		return sim.NoModel, 0
	}
	return sim.NoModel, sum
}

func (k *mind) bestSubject(me *body, spell charm, among sim.Set[sim.Seat], floor worth) (sim.ModelID, worth) {
	var subjects shortlist
	reach, front := inchesOf(spell.Range)-margin, me.facing()
	for o := range k.within(me.at, me.r+reach, among) {
		if o != me && front.dot(me.at.to(o.at)) < 0.05 {
			continue
		}
		value := k.effectOn(o, spell)
		if o.Recruit.Unit != "" {
			value *= 4
		}
		if o.Seat != k.seat {
			if k.spares(o) || o.Traits.Has(sim.Stealth) && !me.near(me.at, o, stealthRange) {
				continue
			}
			b := k.reckon(me, me, o, &sim.Weapon{Kind: sim.Magic})
			value = value * worth(b.chance()) / sure
		}
		if value > floor {
			subjects.offer(o, value)
		}
	}
	for _, s := range &subjects {
		if s.foe != nil && (s.foe == me || k.inView(me, me.at, s.foe)) {
			return s.foe.ID, s.value
		}
	}
	return sim.NoModel, 0
}

// charm is a spell, with what its changes add to a model in a fight, in percent of its price.
type charm struct {
	*sim.Spell
	defence, gunnery, offence worth
}

func charmOf(spell *sim.Spell) charm {
	c := charm{Spell: spell}
	for stat, change := range &spell.Changes {
		switch share := worth(change) * statWorth[stat]; sim.Stat(stat) {
		case sim.DEF, sim.ARM:
			c.defence += share
		case sim.RAT:
			c.gunnery += share
		default:
			c.offence += share
		}
	}
	return c
}

// effectOn returns what it is worth to have a spell's mark on a model.
func (k *mind) effectOn(o *body, spell charm) worth {
	friendly := o.Seat == k.seat
	defence, offence := spell.defence, spell.offence+spell.gunnery*worth(oneIf(o.gun != nil))
	switch brief := spell.Lasts == sim.ForTurn; {
	case brief && !friendly:
		offence = 0
	case brief && (o.Act.Moved != sim.NoCause || o.Act.Done):
		defence, offence = 0, 0
	case brief:
		defence = 0
	}
	share := defence
	if !friendly || !o.is(sim.Caster) {
		share += offence
	}
	if spell.Lasts != sim.ForTurn {
		share += 5 * worth((spell.Grants &^ o.Traits).Len())
	}
	// An upkeep will still be there when the fight comes. The rest need it near.
	if spell.Lasts != sim.WhileUpkept && (k.state.Round == 1 || !o.at.within(k.center, k.zoneRadius+o.speed()+runUp)) {
		share /= 4
	}
	if !friendly {
		share = -share
	}
	if o.hunted > 0 && !friendly {
		return pointWorth.percent(share)
	}
	return o.price.percent(share)
}
