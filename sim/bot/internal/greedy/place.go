package greedy

import (
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

// place returns what it is worth to end the activation at p.
func (c *moveChooser) place(p view.Vec) view.Worth {
	k, me := c.TurnPlanner, c.me
	sum, rim := view.Worth(0), k.ZoneRadius+me.R
	if content := rim + c.standOff; !p.Within(k.Center, content) {
		sum = -view.Worth(view.Mul(p.Distance(k.Center)-content, 12))
	} else if p.Within(k.Center, rim-view.Margin) {
		sum = c.zoneWorth
	}
	sum += c.errand.valueAt(p)
	if c.strays(p) {
		sum -= c.straying
	}
	if c.burdened {
		sum -= c.placeCost(p)
	}
	return sum
}

// placeCost returns what a place costs a leader, or a model whose player has made promises.
func (c *moveChooser) placeCost(p view.Vec) (cost view.Worth) {
	k, me := c.TurnPlanner, c.me
	if me.Is(sim.Caster) {
		cost = k.exposure(me, p)
	}
	if k.stance.AvoidZone && p.Within(k.Center, k.ZoneRadius+me.R-view.Margin) {
		cost += pointWorth
	}
	for owner := range (k.stance.AvoidFlags & sim.AllSeats).All() {
		if p.Within(k.Flags[owner], k.FlagRadius+me.R+0.02) {
			cost += pointWorth
		}
	}
	if k.State.Rules.ChainOfCommand && me.Leads {
		_, strays := k.flock(me, p)
		cost += strays
	}
	return cost
}

// post returns where the model goes when nothing else calls.
func (c *moveChooser) post() view.Goal {
	k, me := c.TurnPlanner, c.me
	rim := k.ZoneRadius + me.R
	switch {
	case k.stance.AvoidZone && me.InZone:
		out, _ := k.Center.Toward(me.At)
		return view.Goal{At: k.Center.Step(out, rim+4)}
	case k.State.Rules.ChainOfCommand && me.Leads && c.zoneWorth == 0:
		middle, _ := k.flock(me, me.At)
		return view.Goal{At: middle, Within: 2}
	case c.zoneWorth == 0:
		return view.Goal{At: k.Center, Within: rim + c.standOff}
	case me.Gun != nil || me.Leads:
		return view.Goal{At: k.Center, Within: view.Mul(rim, 0.85)}
	default:
		return view.Goal{At: k.Center, Within: view.Mul(rim, 0.55)}
	}
}
