package bot

import "github.com/kommandant/kommandant/sim"

// place returns what it is worth to end the activation at p.
func (c *chooser) place(p vec) worth {
	k, me := c.mind, c.me
	sum, rim := worth(0), k.zoneRadius+me.r
	if content := rim + c.standOff; !p.within(k.center, content) {
		sum = -worth(mul(p.distance(k.center)-content, 12))
	} else if p.within(k.center, rim-margin) {
		sum = c.zoneWorth
	}
	sum += c.errand.valueAt(p)
	if c.strays(p) {
		sum -= c.straying
	}
	if c.burdened {
		sum -= c.burden(p)
	}
	return sum
}

// burden returns what a place costs a leader, or a model whose player has made promises.
func (c *chooser) burden(p vec) (cost worth) {
	k, me := c.mind, c.me
	if me.is(sim.Caster) {
		cost = k.exposure(me, p)
	}
	if k.stance.AvoidZone && p.within(k.center, k.zoneRadius+me.r-margin) {
		cost += pointWorth
	}
	for owner := range (k.stance.AvoidFlags & sim.AllSeats).All() {
		if p.within(k.flags[owner], k.flagRadius+me.r+0.02) {
			cost += pointWorth
		}
	}
	if k.state.Rules.ChainOfCommand && me.leads {
		_, strays := k.flock(me, p)
		cost += strays
	}
	return cost
}

// post returns where the model goes when nothing else calls.
func (c *chooser) post() goal {
	k, me := c.mind, c.me
	rim := k.zoneRadius + me.r
	switch {
	case k.stance.AvoidZone && me.inZone:
		out, _ := k.center.toward(me.at)
		return goal{at: k.center.step(out, rim+4)}
	case k.state.Rules.ChainOfCommand && me.leads && c.zoneWorth == 0:
		middle, _ := k.flock(me, me.at)
		return goal{middle, 2}
	case c.zoneWorth == 0:
		return goal{k.center, rim + c.standOff}
	case me.gun != nil || me.leads:
		return goal{k.center, mul(rim, 0.85)}
	default:
		return goal{k.center, mul(rim, 0.55)}
	}
}
