package greedy

import (
	"cmp"

	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

// tether finds the model that the chooser should stay near.
func (c *moveChooser) tether() {
	k, me := c.TurnPlanner, c.me
	switch {
	case me.Recruit.Unit != "":
		c.anchor = k.Standing(k.State.Leader(me.Model).ID)
		if c.anchor != nil {
			c.leash, c.straying = float64(c.anchor.Stat(sim.CMD)), 30
		}
	case me.Controller != sim.NoModel && !me.Conditions.Has(sim.Autonomous):
		c.anchor = k.Standing(me.Controller)
		if c.anchor != nil {
			c.leash, c.straying = view.Inches(c.anchor.ControlRange()), 120
			if me.Is(sim.Horror) {
				c.straying = 700
			}
		}
	}
	if caster := k.commander(); caster != nil && !me.Leads {
		c.straying = max(c.straying, 150)
		if me.Recruit.Unit != "" {
			c.leash = chainRange
		} else {
			// The caster goes last, and will close up.
			c.anchor, c.leash = cmp.Or(c.anchor, caster), chainRange+view.RunUp
		}
	}
	if c.anchor == me {
		c.anchor = nil
	}
}

func (c *moveChooser) strays(p view.Vec) bool {
	return c.anchor != nil && !c.me.Near(p, c.anchor, c.leash)
}

// chainRange is how far command reaches, under the house rule.
const chainRange = 6

// commander returns the caster at the top of the chain of command, if there is one.
func (k *TurnPlanner) commander() *view.Model {
	if !k.State.Rules.ChainOfCommand {
		return nil
	}
	if caster := k.State.Caster(k.Seat); caster != nil {
		return k.Model(caster.ID)
	}
	return nil
}

// flock returns the middle of those who need a commander near, and the cost of the
// ones that it would leave out of command at p.
func (k *TurnPlanner) flock(me *view.Model, p view.Vec) (middle view.Vec, cost view.Worth) {
	var sum view.Vec
	n := 0.0
	for _, o := range k.Friends {
		if o.Controller == me.ID || o.Is(sim.Solo) && me.Is(sim.Caster) {
			sum, n = sum.Step(o.At, 1), n+1
			if !me.Near(p, o, chainRange-view.Margin) {
				cost += o.Price / 3
			}
		}
	}
	if n == 0 {
		return me.At, 0
	}
	return view.Vec{}.Step(sum, 1/n), cost
}
