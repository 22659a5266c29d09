package greedy

import (
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/intent"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

// walkUpShare is what an attack is worth without the charge's boost.
const walkUpShare intent.Percent = 75

// engage weighs charging, slamming or walking up to each of the best targets.
func (c *moveChooser) engage() {
	me := c.me
	for i, t := range &c.toStrike {
		foe := t.model
		if foe == nil || me.Down() {
			return
		}
		if i == 0 {
			c.weighTrample(foe)
		}
		longest, shortest := c.MeleeRanges(me, foe)
		beside := view.Goal{At: foe.At, Within: me.R + foe.R + shortest - view.Margin}
		gap := me.Gap(me.At, foe)
		hope := c.bestCase(beside, gap) + t.value
		if c.partingCost > 0 && foe.Threatens(me) {
			hope += c.partingCost
		}
		inWalk := gap < c.advance+longest && c.mayAttack
		fightsIt := gap < longest-view.Hair && c.mayAttack
		if !fightsIt && hope > c.best.score && !c.rush(foe, t.value, gap) && inWalk {
			c.walkUp(foe, beside, longest, t.value.times(walkUpShare))
		}
		if i == 0 && inWalk && c.singledOut(foe) {
			c.weighFlanks(foe, c.valueOf(foe, me.MeleeHarm(foe, c.spending, false))+c.duty(foe))
		}
	}
}

// walkUp weighs an advance into melee, by one side of what is in the way or the other.
func (c *moveChooser) walkUp(foe *view.Model, beside view.Goal, reach float64, value worth) {
	w, t := c.walker(view.Manner{}), &c.trial.Trip
	for range 2 {
		w.Steer(t, beside, c.advance)
		if t.Legs > 0 && c.me.Near(t.End, foe, reach-view.Hair) {
			c.weighMelee(sim.Move, foe, value)
			return
		}
		w.Side = -w.Side
		if w.Side == 0 {
			return
		}
	}
}

// rush weighs a charge and a slam, and reports whether there is a lane for a charge.
func (c *moveChooser) rush(foe *view.Model, value worth, gap float64) bool {
	me := c.me
	if gap < view.RunUp+2*view.Margin {
		// So short a charge earns nothing, but it lets the rest of a unit charge too.
		if me.Recruit.Unit == "" {
			return false
		}
		value = value.times(walkUpShare)
	}
	if c.charge == 0 || !me.Faces(foe.At) {
		return false
	}
	limit := c.charge
	if c.Ruled {
		limit = c.inchesFor(c.State.ChargeLimit(me.Model, foe.Model))
	}
	end, ok := c.walker(view.Manner{Charging: true}).Lane(foe, limit)
	if !ok || !c.SeesNow(me, foe) {
		return false
	}
	c.trial.Legs = 0
	c.trial.Add(end)
	c.weighMelee(sim.Charge, foe, value)
	c.weighSlam(foe, value)
	return true
}

// weighMelee weighs the trip on trial as a move into melee.
func (c *moveChooser) weighMelee(verb sim.Verb, foe *view.Model, value worth) {
	o := &c.trial
	if c.me.Recruit.Unit != "" && c.strays(o.End) {
		value = 0 // out of formation, it could not attack
	}
	o.score = c.place(o.End) + value
	o.verb = verb
	o.target = foe
	o.melee = true
	c.weigh()
}
