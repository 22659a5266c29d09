package greedy

import (
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

// What a point of focus, fury or essence is worth when kept.
const (
	idlePoint   view.Worth = 8   // it would be lost, or is easily had again
	frenzyPoint view.Worth = 150 // fury that the warlock will have no room to leech
	shieldPoint view.Worth = 350 // a caster needs it to stay alive
)

// spare returns how many points a model can spend without regret.
func (k *TurnPlanner) spare(me *view.Model) int {
	switch {
	case me.Is(sim.Warbeast):
		return min(k.State.Spendable(me.Model), max(0, k.furyRoom(k.State.Model(me.Controller))))
	case me.Pool == 0:
		return 0
	case me.Leads:
		return max(0, me.Pool-k.pointsToKeep(me))
	default:
		return k.State.Spendable(me.Model)
	}
}

// priceOf returns what n points cost a model that has already set some aside.
func (k *TurnPlanner) priceOf(me *view.Model, aside, n int) view.Worth {
	spare := max(0, min(n, k.spare(me)-aside))
	idle := idlePoint
	dear := shieldPoint
	if me.Is(sim.Warbeast) {
		dear = frenzyPoint
	} else if me.Card.Resource == sim.Fury && k.furyRoom(me.Model) < 2 {
		idle = -frenzyPoint / 4 // it makes room to leech
	}
	return view.Worth(spare)*idle + view.Worth(n-spare)*dear
}

// pointsToKeep returns how many points a caster keeps to turn damage aside.
func (k *TurnPlanner) pointsToKeep(me *view.Model) int {
	if !me.Is(sim.Caster) {
		return 0
	}
	damage := int(view.Worth(k.danger(me, me.At)).Percent(k.Style.Caution))
	return max(0, min(me.Stat(sim.Power), (damage*3/2-me.BoxesLeft()*view.Sure/4+3*view.Sure)/(4*view.Sure)))
}

// furyRoom returns how much more fury a warlock could leech next turn.
func (k *TurnPlanner) furyRoom(warlock *sim.Model) int {
	if warlock == nil {
		return 0
	}
	// It is likely to pass on a blow before then.
	room := warlock.Stat(sim.Power) - max(0, warlock.Pool-1)
	for _, o := range k.Friends {
		if o.Controller == warlock.ID {
			room -= o.Pool
		}
	}
	return room
}

// control decides on the next action of the control phase, if one is needed.
func (k *TurnPlanner) control() bool {
	if !k.fights {
		return false
	}
	restless := false
	for _, me := range k.Friends {
		if !me.Leads && !me.Role.Serves() {
			continue
		}
		if k.prepare(me) {
			return true
		}
		restless = restless || me.Is(sim.Warbeast) && me.Pool > 0 || me.Is(sim.Horror) && me.Pool == 0
	}
	if k.allocate() {
		return true
	}
	// A frenzy or an unpaid tithe would upset the first move's plan, so it comes first.
	k.Action = sim.Action{Verb: sim.Ready}
	return restless
}

func (k *TurnPlanner) prepare(me *view.Model) bool {
	if me.Leads && me.Card.Resource == sim.Essence && k.regainEssence(me) {
		return true
	}
	if me.Down() && k.State.Spendable(me.Model) > 0 {
		k.decide(sim.Shake, me)
		return true
	}
	if me.Is(sim.Caster) && k.pointsToKeep(me) >= me.Stat(sim.Power) {
		for i := range k.State.Marks {
			if mark := &k.State.Marks[i]; mark.By == me.ID && mark.Lasts == sim.WhileUpkept && mark.Model != me.ID {
				k.decide(sim.Drop, me).Mark = &sim.Mark{Name: mark.Name}
				return true
			}
		}
	}
	return false
}

// regainEssence sacrifices the cheapest model when the master runs low, or else
// bleeds for what its horrors will need.
func (k *TurnPlanner) regainEssence(me *view.Model) bool {
	room := me.Stat(sim.Power) - me.Pool + min(0, int(me.Act.Allocated))
	if room <= 0 {
		return false
	}
	var victim *view.Model
	horrors, cost := 0, func(o *view.Model) view.Worth {
		if o.InZone || o.Contests != 0 {
			return o.Price + 50
		}
		return o.Price
	}
	for _, o := range k.Friends {
		switch {
		case o.Controller == me.ID:
			horrors++
		case o.Price < 400 && me.Base.Within(o.Base, me.ControlRange()) && (victim == nil || cost(o) < cost(victim)):
			victim = o
		}
	}
	if victim != nil && view.Worth(room)*60 > cost(victim) {
		k.decide(sim.Sacrifice, me).Target = victim.ID
		return true
	}
	const keepBoxes = 7
	n := min(room, horrors+min(0, int(me.Act.Allocated))-me.Pool, me.BoxesLeft()-keepBoxes)
	k.decide(sim.Leech, me).N = n
	return n > 0
}

// allocate hands points to the warjack or horror that can do most with them.
func (k *TurnPlanner) allocate() bool {
	const most = 3
	found, best := false, view.Worth(25)
	for _, me := range k.Friends {
		if !me.Is(sim.Warjack) && !me.Is(sim.Horror) || me.Pool >= most || me.Crippled.Has(sim.Cortex) ||
			me.Crippled.Has(sim.Spirit) || !k.State.InControlRange(me.Model) {
			continue
		}
		caster := k.Standing(me.Controller)
		n := min(most-me.Pool, caster.Pool)
		if n == 0 {
			continue
		}
		if spare := k.spare(caster); spare > 0 {
			n = min(n, spare)
		}
		price := k.priceOf(caster, 0, n)
		if price >= shieldPoint && !k.prizeAtLarge() {
			continue
		}
		if gain := (k.gainFrom(me, n) - price) / view.Worth(n); gain > best {
			k.decide(sim.Allocate, me).N = n
			found = true
			best = gain
		}
	}
	return found
}

// gainFrom returns what more points would add to a model's best attack.
func (k *TurnPlanner) gainFrom(me *view.Model, more int) view.Worth {
	harmTo := func(foe *view.Model, points int) (view.Harm, bool) {
		switch {
		case me.Melee != nil && me.Near(me.At, foe, me.Speed()+view.RunUp+me.Reach):
			return me.MeleeHarm(foe, points, false), true
		case me.Gun != nil && me.Pool < 2 && me.Near(me.At, foe, me.Speed()+me.RangeOn(foe)):
			return me.RangedHarm(foe, points, 0), true
		}
		return view.Harm{}, false
	}
	var target *view.Model
	var best view.Worth
	var like *view.Model
	for foe := range k.Within(me.At, me.R+me.Speed()+me.ThreatRange+view.Margin, k.targetSeats()) {
		// One of a unit stands for the rest.
		if like != nil && foe.Group == like.Group && foe.Holding == like.Holding {
			continue
		}
		if h, ok := harmTo(foe, me.Pool+more); ok {
			like = foe
			if value := k.valueOf(foe, h); value > best {
				target, best = foe, value
			}
		}
	}
	if target == nil {
		return 0
	}
	without, _ := harmTo(target, me.Pool)
	return best - k.valueOf(target, without)
}

// spendLeftovers has a caster cast lesser spells and heal with what it need not keep.
func (k *TurnPlanner) spendLeftovers(me *view.Model) bool {
	if casts := k.cast(me, true); casts || !me.Leads {
		return casts
	}
	n := k.spare(me)
	if n == 0 || me.Card.Resource == sim.Essence {
		return false
	}
	if me.Damage > 0 && me.CanHeal() {
		k.decide(sim.Mend, me).N = min(n, me.Damage)
		return true
	}
	for _, o := range k.Friends {
		if o.Crippled != 0 && o.Is(sim.Warbeast) && o.Controller == me.ID && me.Card.Resource == sim.Fury && k.State.InControlRange(o.Model) {
			a := k.decide(sim.Mend, me)
			a.Target, a.N = o.ID, 1
			return true
		}
	}
	return false
}
