package bot

import (
	"cmp"

	"github.com/kommandant/kommandant/sim"
)

// tether finds the model that the chooser should stay near.
func (c *chooser) tether() {
	k, me := c.mind, c.me
	switch {
	case me.Recruit.Unit != "":
		c.anchor = k.standing(k.state.Leader(me.Model).ID)
		if c.anchor != nil {
			c.leash, c.straying = float64(c.anchor.Stat(sim.CMD)), 30
		}
	case me.Controller != sim.NoModel && !me.Conditions.Has(sim.Autonomous):
		c.anchor = k.standing(me.Controller)
		if c.anchor != nil {
			c.leash, c.straying = inchesOf(c.anchor.ControlRange()), 120
			if me.is(sim.Horror) {
				c.straying = 700
			}
		}
	}
	if caster := k.commander(); caster != nil && !me.leads {
		c.straying = max(c.straying, 150)
		if me.Recruit.Unit != "" {
			c.leash = chainRange
		} else {
			// The caster goes last, and will close up.
			c.anchor, c.leash = cmp.Or(c.anchor, caster), chainRange+runUp
		}
	}
	if c.anchor == me {
		c.anchor = nil
	}
}

func (c *chooser) strays(p vec) bool { return c.anchor != nil && !c.me.near(p, c.anchor, c.leash) }

// chainRange is how far command reaches, under the house rule.
const chainRange = 6

// commander returns the caster at the top of the chain of command, if there is one.
func (k *mind) commander() *body {
	if !k.state.Rules.ChainOfCommand {
		return nil
	}
	if caster := k.state.Caster(k.seat); caster != nil {
		return k.body(caster.ID)
	}
	return nil
}

// flock returns the middle of those who need a commander near, and the cost of the
// ones that it would leave out of command at p.
func (k *mind) flock(me *body, p vec) (middle vec, cost worth) {
	var sum vec
	n := 0.0
	for _, o := range k.friends {
		if o.Controller == me.ID || o.is(sim.Solo) && me.is(sim.Caster) {
			sum, n = sum.step(o.at, 1), n+1
			if !me.near(p, o, chainRange-margin) {
				cost += o.price / 3
			}
		}
	}
	if n == 0 {
		return me.at, 0
	}
	return vec{}.step(sum, 1/n), cost
}
