package greedy

import (
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

// laggingCost is the cost of each inch by which a model is farther from its zone than it should be.
const laggingCost worth = 12

// place returns what it is worth to end the activation at p.
func (c *moveChooser) place(p view.Vec) worth {
	sum := c.errand.valueAt(p)
	middle, rim := c.rally(p)
	if content := rim + c.standOff; !p.Within(middle, content) {
		sum -= scaled(p.Distance(middle)-content, laggingCost)
	} else if p.Within(middle, rim-view.Margin) {
		sum += c.zoneWorth
	}
	if c.strays(p) {
		sum -= c.tether.cost
	}
	if c.HasHazards() && c.InHazard(p, c.me.R) {
		sum -= min(price(c.me), gruntWorth) / 2
	}
	if c.burdened {
		sum -= c.placeCost(p)
	}
	return sum
}

// placeCost returns what a place costs a leader, or a model whose player has made promises.
func (c *moveChooser) placeCost(p view.Vec) (cost worth) {
	me := c.me
	if me.Is(sim.Caster) {
		cost = c.exposure(me, p)
	}
	if c.breaksPromise(p) {
		cost += winWorth
	}
	if c.commanderRange > 0 && me.Leads {
		_, leftOut := c.flock(me, p)
		cost += leftOut
	}
	return cost
}

// breaksPromise reports whether a place is in a zone, or by a flag, that the player has promised to keep off.
func (c *moveChooser) breaksPromise(p view.Vec) bool {
	me := c.me
	for i := 0; i < len(c.Flags) && c.promises.AvoidsAnyFlag(); i++ {
		if f := &c.Flags[i]; c.promises.Avoids(f.Flag) && p.Within(f.At, f.R+me.R+2*view.Inches(sim.Contact)) {
			return true
		}
	}
	return c.promises.AvoidZone && c.HoldingAt(p, me.R).Zones != 0
}

// post returns where the model goes when nothing else calls.
func (c *moveChooser) post() view.Goal {
	const (
		// How far into a zone it goes, as a share of the way from the middle to the rim.
		shooterDepth, fighterDepth = 0.85, 0.55
		clearOfZone                = 4
		amongFlock                 = 2
	)
	me := c.me
	middle, rim := c.rally(me.At)
	switch {
	case c.promises.AvoidZone && me.Zones != 0:
		out, _ := middle.Toward(me.At)
		return view.Goal{At: middle.Step(out, rim+clearOfZone)}
	case c.commanderRange > 0 && me.Leads && c.zoneWorth == 0:
		flock, _ := c.flock(me, me.At)
		return view.Goal{At: flock, Within: amongFlock}
	case c.zoneWorth == 0:
		return view.Goal{At: middle, Within: rim + c.standOff}
	case me.Gun != nil || me.Leads:
		return view.Goal{At: middle, Within: view.Mul(rim, shooterDepth)}
	default:
		return view.Goal{At: middle, Within: view.Mul(rim, fighterDepth)}
	}
}
