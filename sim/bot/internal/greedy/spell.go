package greedy

import (
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

// statWorth is what one more of a stat adds to a model in a fight, in percent of its price.
var statWorth = [len(sim.Stats{})]view.Worth{
	sim.SPD: 2, sim.STR: 2, sim.MAT: 3, sim.RAT: 3, sim.DEF: 4, sim.ARM: 5, sim.Power: 4, sim.HitBonus: 3, sim.DamageBonus: 4,
}

// spellChoice is a spell with its target.
type spellChoice struct {
	spell          sim.SpellNumber
	target, lender sim.ModelID
	value          view.Worth
}

// cast decides on the spell, animus or feat that is best value, if any is worth its
// points. Before the attacks it must beat what they could do with them.
func (k *TurnPlanner) cast(me *view.Model, leftovers bool) bool {
	leads := me.Leads
	if !leads && (len(me.Card.Spells) == 0 || me.Act.Cast || !leftovers) {
		return false
	}
	best := spellChoice{value: 60}
	if leftovers {
		best.value = 15
	}
	k.weighSpells(me, me, &best)
	for i := 0; i < len(k.Friends) && leftovers && leads && me.Card.Resource == sim.Fury; i++ {
		if beast := k.Friends[i]; beast.Controller == me.ID && beast.Is(sim.Warbeast) && k.State.InControlRange(beast.Model) {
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
func (k *TurnPlanner) weighSpells(me, owner *view.Model, best *spellChoice) {
	points := k.State.Spendable(me.Model)
	for i := range owner.Card.Spells {
		spell := &owner.Card.Spells[i]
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
		target, value := k.spellWorth(me, valueSpell(spell), best.value+price)
		aimed := spell.Affects == sim.OnFriend || spell.Affects == sim.OnEnemy
		value -= price
		if value <= best.value || aimed && target == sim.NoModel || spell.Feat && value+price == 0 {
			continue
		}
		*best = spellChoice{spell: sim.SpellNumber(i + 1), target: target, value: value}
		if owner != me {
			best.lender = owner.ID
		}
	}
}

// running reports whether a model's last casting of a spell is still in effect.
func (k *TurnPlanner) running(me *view.Model, spell *sim.Spell) bool {
	for i := range k.State.Marks {
		if mark := &k.State.Marks[i]; mark.By == me.ID && mark.Name == spell.Name {
			return true
		}
	}
	return false
}

// spellWorth returns a spell's best target, and its value if that is over a floor.
func (k *TurnPlanner) spellWorth(me *view.Model, spell spellValue, floor view.Worth) (sim.ModelID, view.Worth) {
	switch spell.Affects {
	case sim.OnSelf:
		return sim.NoModel, k.effectOn(me, spell)
	case sim.OnFriend:
		return k.bestSubject(me, spell, sim.SetOf(k.Seat), floor)
	case sim.OnEnemy:
		return k.bestSubject(me, spell, k.Enemies, floor)
	case sim.OnFriends, sim.OnEnemies:
	}
	among := sim.SetOf(k.Seat)
	if spell.Affects == sim.OnEnemies {
		among = k.Enemies
	}
	var sum view.Worth
	for o := range k.Within(me.At, me.R+view.Inches(me.ControlRange()), among) {
		if k.spares(o) && o.Seat != k.Seat {
			return sim.NoModel, 0
		}
		sum += k.effectOn(o, spell)
	}
	// A feat waits for the thick of the fight, unless there may be no later.
	const thick = 350
	if spell.Feat && sum < thick && k.State.Round < min(4, k.State.LastRound) && k.pointsToKeep(me) < me.Pool {
		return sim.NoModel, 0
	}
	return sim.NoModel, sum
}

func (k *TurnPlanner) bestSubject(me *view.Model, spell spellValue, among sim.Set[sim.Seat], floor view.Worth) (sim.ModelID, view.Worth) {
	var subjects shortlist
	reach, front := view.Inches(spell.Range)-view.Margin, me.Front()
	for o := range k.Within(me.At, me.R+reach, among) {
		if o != me && front.Dot(me.At.To(o.At)) < 0.05 {
			continue
		}
		value := k.effectOn(o, spell)
		if o.Recruit.Unit != "" {
			value *= 4
		}
		if o.Seat != k.Seat {
			if k.spares(o) || o.Traits.Has(sim.Stealth) && !me.Near(me.At, o, view.StealthRange) {
				continue
			}
			b := k.odds(me, me, o, &sim.Weapon{Kind: sim.Magic})
			value = value * view.Worth(b.Chance()) / view.Sure
		}
		if value > floor {
			subjects.offer(o, value)
		}
	}
	for _, s := range &subjects {
		if s.foe != nil && (s.foe == me || k.InView(me, me.At, s.foe)) {
			return s.foe.ID, s.value
		}
	}
	return sim.NoModel, 0
}

// spellValue is a spell, with what its changes add to a model in a fight, in percent of its price.
type spellValue struct {
	*sim.Spell
	defence, gunnery, offence view.Worth
}

func valueSpell(spell *sim.Spell) spellValue {
	c := spellValue{Spell: spell}
	for stat, change := range &spell.Changes {
		switch share := view.Worth(change) * statWorth[stat]; sim.Stat(stat) {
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
func (k *TurnPlanner) effectOn(o *view.Model, spell spellValue) view.Worth {
	friendly := o.Seat == k.Seat
	defence, offence := spell.defence, spell.offence+spell.gunnery*view.Worth(view.OneIf(o.Gun != nil))
	switch brief := spell.Lasts == sim.ForTurn; {
	case brief && !friendly:
		offence = 0
	case brief && (o.Act.Moved != sim.NoCause || o.Act.Done):
		defence, offence = 0, 0
	case brief:
		defence = 0
	}
	share := defence
	if !friendly || !o.Is(sim.Caster) {
		share += offence
	}
	if spell.Lasts != sim.ForTurn {
		share += 5 * view.Worth((spell.Grants &^ o.Traits).Len())
	}
	// An upkeep will still be there when the fight comes. The rest need it near.
	if spell.Lasts != sim.WhileUpkept && (k.State.Round == 1 || !o.At.Within(k.Center, k.ZoneRadius+o.Speed()+view.RunUp)) {
		share /= 4
	}
	if !friendly {
		share = -share
	}
	if o.Hunted > 0 && !friendly {
		return pointWorth.Percent(share)
	}
	return o.Price.Percent(share)
}
