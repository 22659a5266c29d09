package bot

import "github.com/kommandant/kommandant/sim"

// What a point of focus, fury or essence is worth when kept.
const (
	idlePoint   worth = 8   // it would be lost, or is easily had again
	frenzyPoint worth = 150 // fury that the warlock will have no room to leech
	shieldPoint worth = 350 // a caster needs it to stay alive
)

// spare returns how many points a model can spend without regret.
func (k *mind) spare(me *body) int {
	switch {
	case me.is(sim.Warbeast):
		return min(k.state.Spendable(me.Model), max(0, k.furyRoom(k.state.Model(me.Controller))))
	case me.Pool == 0:
		return 0
	case me.leads:
		return max(0, me.Pool-k.camp(me))
	default:
		return k.state.Spendable(me.Model)
	}
}

// priceOf returns what n points cost a model that has already set some aside.
func (k *mind) priceOf(me *body, aside, n int) worth {
	spare := max(0, min(n, k.spare(me)-aside))
	idle := idlePoint
	dear := shieldPoint
	if me.is(sim.Warbeast) {
		dear = frenzyPoint
	} else if me.card.Resource == sim.Fury && k.furyRoom(me.Model) < 2 {
		idle = -frenzyPoint / 4 // it makes room to leech
	}
	return worth(spare)*idle + worth(n-spare)*dear
}

// camp returns how many points a caster keeps to turn damage aside.
func (k *mind) camp(me *body) int {
	if !me.is(sim.Caster) {
		return 0
	}
	damage := int(worth(k.danger(me, me.at)).percent(k.style.caution))
	return max(0, min(me.Stat(sim.Power), (damage*3/2-me.BoxesLeft()*sure/4+3*sure)/(4*sure)))
}

// furyRoom returns how much more fury a warlock could leech next turn.
func (k *mind) furyRoom(warlock *sim.Model) int {
	if warlock == nil {
		return 0
	}
	// It is likely to pass on a blow before then.
	room := warlock.Stat(sim.Power) - max(0, warlock.Pool-1)
	for _, o := range k.friends {
		if o.Controller == warlock.ID {
			room -= o.Pool
		}
	}
	return room
}

// control decides on the next action of the control phase, if one is needed.
func (k *mind) control() bool {
	if !k.fights {
		return false
	}
	restless := false
	for _, me := range k.friends {
		if !me.leads && !me.role.Serves() {
			continue
		}
		if k.prepare(me) {
			return true
		}
		restless = restless || me.is(sim.Warbeast) && me.Pool > 0 || me.is(sim.Horror) && me.Pool == 0
	}
	if k.allocate() {
		return true
	}
	// A frenzy or an unpaid tithe would upset the first move's plan, so it comes first.
	k.action = sim.Action{Verb: sim.Ready}
	return restless
}

func (k *mind) prepare(me *body) bool {
	if me.leads && me.card.Resource == sim.Essence && k.regainEssence(me) {
		return true
	}
	if me.Down() && k.state.Spendable(me.Model) > 0 {
		k.decide(sim.Shake, me)
		return true
	}
	if me.is(sim.Caster) && k.camp(me) >= me.Stat(sim.Power) {
		for i := range k.state.Marks {
			if mark := &k.state.Marks[i]; mark.By == me.ID && mark.Lasts == sim.WhileUpkept && mark.Model != me.ID {
				k.decide(sim.Drop, me).Mark = &sim.Mark{Name: mark.Name}
				return true
			}
		}
	}
	return false
}

// regainEssence sacrifices the cheapest model when the master runs low, or else
// bleeds for what its horrors will need.
func (k *mind) regainEssence(me *body) bool {
	room := me.Stat(sim.Power) - me.Pool + min(0, int(me.Act.Allocated))
	if room <= 0 {
		return false
	}
	var victim *body
	horrors, cost := 0, func(o *body) worth {
		if o.inZone || o.contests != 0 {
			return o.price + 50
		}
		return o.price
	}
	for _, o := range k.friends {
		switch {
		case o.Controller == me.ID:
			horrors++
		case o.price < 400 && me.Base.Within(o.Base, me.ControlRange()) && (victim == nil || cost(o) < cost(victim)):
			victim = o
		}
	}
	if victim != nil && worth(room)*60 > cost(victim) {
		k.decide(sim.Sacrifice, me).Target = victim.ID
		return true
	}
	const keepBoxes = 7
	n := min(room, horrors+min(0, int(me.Act.Allocated))-me.Pool, me.BoxesLeft()-keepBoxes)
	k.decide(sim.Leech, me).N = n
	return n > 0
}

// allocate hands points to the warjack or horror that can do most with them.
func (k *mind) allocate() bool {
	const most = 3
	found, best := false, worth(25)
	for _, me := range k.friends {
		if !me.is(sim.Warjack) && !me.is(sim.Horror) || me.Pool >= most || me.Crippled.Has(sim.Cortex) ||
			me.Crippled.Has(sim.Spirit) || !k.state.InControlRange(me.Model) {
			continue
		}
		caster := k.standing(me.Controller)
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
		if gain := (k.gainFrom(me, n) - price) / worth(n); gain > best {
			k.decide(sim.Allocate, me).N = n
			found = true
			best = gain
		}
	}
	return found
}

// gainFrom returns what more points would add to a model's best attack.
func (k *mind) gainFrom(me *body, more int) worth {
	harmTo := func(foe *body, points int) (harm, bool) {
		switch {
		case me.blade != nil && me.near(me.at, foe, me.speed()+runUp+me.reach):
			return me.brawl(foe, points, false), true
		case me.gun != nil && me.Pool < 2 && me.near(me.at, foe, me.speed()+me.rangeOn(foe)):
			return me.volley(foe, points, 0), true
		}
		return harm{}, false
	}
	var target *body
	var best worth
	var like *body
	for foe := range k.within(me.at, me.r+me.speed()+me.threatRange+margin, k.prey()) {
		// One of a unit stands for the rest.
		if like != nil && foe.Group == like.Group && foe.holding == like.holding {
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
func (k *mind) spendLeftovers(me *body) bool {
	if casts := k.cast(me, true); casts || !me.leads {
		return casts
	}
	n := k.spare(me)
	if n == 0 || me.card.Resource == sim.Essence {
		return false
	}
	if me.Damage > 0 && me.CanHeal() {
		k.decide(sim.Mend, me).N = min(n, me.Damage)
		return true
	}
	for _, o := range k.friends {
		if o.Crippled != 0 && o.is(sim.Warbeast) && o.Controller == me.ID && me.card.Resource == sim.Fury && k.state.InControlRange(o.Model) {
			a := k.decide(sim.Mend, me)
			a.Target, a.N = o.ID, 1
			return true
		}
	}
	return false
}
