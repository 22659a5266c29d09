package greedy

import (
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

// engage weighs charging, slamming or walking up to each of the best targets.
func (c *moveChooser) engage() {
	me := c.me
	for _, brawl := range &c.brawls {
		foe := brawl.foe
		if foe == nil || me.Down() {
			return
		}
		beside := view.Goal{At: foe.At, Within: me.R + foe.R + me.ShortestIn(c.State) - view.Margin}
		gap := me.Gap(me.At, foe)
		hope := c.bestCase(beside, gap) + brawl.value
		if c.partingCost > 0 && foe.Engages(me) {
			hope += c.partingCost
		}
		if gap < me.Reach-view.Hair || hope <= c.best.score {
			continue
		}
		if !c.rush(foe, brawl.value, gap) && gap < c.advance+me.Reach {
			c.walkUp(foe, beside, brawl.value.Percent(75))
		}
	}
}

// walkUp weighs an advance into melee, by one side of what is in the way or the other.
func (c *moveChooser) walkUp(foe *view.Model, beside view.Goal, value view.Worth) {
	w, t := c.walker(view.Manner{}), &c.trial.Trip
	for range 2 {
		w.Steer(t, beside, c.advance)
		if t.Legs > 0 && c.me.Near(t.End, foe, c.me.Reach-view.Margin) {
			c.close(sim.Move, foe, value)
			return
		}
		w.Side = -w.Side
		if w.Side == 0 {
			return
		}
	}
}

// rush weighs a charge and a slam, and reports whether there is a lane for them.
func (c *moveChooser) rush(foe *view.Model, value view.Worth, gap float64) bool {
	me := c.me
	if c.charge == 0 || gap < view.RunUp+0.02 {
		return false
	}
	if me.Front().Dot(me.At.To(foe.At)) < 0.1 {
		return false
	}
	end, ok := c.walker(view.Manner{Charging: true}).Lane(foe, c.charge)
	if !ok || !c.InView(me, me.At, foe) {
		return false
	}
	c.trial.Legs = 0
	c.trial.Add(end)
	c.close(sim.Charge, foe, value)
	if slam := c.powerWorth(me, end, foe, 3.5); slam > value && !me.At.Within(end, view.RunUp) {
		c.close(sim.Slam, foe, slam)
	}
	return true
}

// close weighs the trip on trial as a move into melee.
func (c *moveChooser) close(verb sim.Verb, foe *view.Model, value view.Worth) {
	o := &c.trial
	if c.me.Recruit.Unit != "" && c.strays(o.End) {
		value = 0
	}
	o.score = c.place(o.End) + value
	o.verb = verb
	o.target = foe
	o.melee = true
	c.weigh()
}

// powerWorth returns what it is worth to send a foe some way from a place, by a
// slam or a throw: its damage, its fall, and the point that it no longer contests.
func (k *TurnPlanner) powerWorth(me *view.Model, from view.Vec, foe *view.Model, distance float64) view.Worth {
	if !me.PaysToRun() || foe.R > me.R || foe.Down() || k.State.Spendable(me.Model) == 0 {
		return 0
	}
	b := me.Attack(foe, &sim.Weapon{POW: me.Stat(sim.STR)})
	dir, _ := from.Toward(foe.At)
	fall := k.bounty(foe.Holding)
	landed := k.HoldingAt(foe.At.Step(dir, distance), foe.R)
	landed.InZone, landed.Contests = landed.InZone && foe.InZone, landed.Contests&foe.Contests
	fall += foe.Price/8 - k.bounty(landed)
	if foe.Hunted > 0 && k.nextInQueue < len(k.queue)-1 {
		fall += pointWorth / 3
	}
	return k.valueOf(foe, b.Harm()) + fall*view.Worth(b.Chance())/view.Sure
}

// throw throws a foe in reach, if that is worth more than all the model's attacks.
func (k *TurnPlanner) throw(me, foe *view.Model) bool {
	if me.Act.Fought || !me.PaysToRun() || me.Down() {
		return false
	}
	// The chance in sixths to win the test of strength.
	grip := view.Worth(max(0, min(6, 3+me.Stat(sim.STR)-foe.Stat(sim.STR))))
	value := k.powerWorth(me, me.At, foe, float64(me.Stat(sim.STR)/2)) * grip / 6
	if value == 0 || value <= k.valueOf(foe, me.MeleeHarm(foe, k.spare(me), me.Act.Charged == foe.ID)) {
		return false
	}
	a := k.decide(sim.Throw, me)
	a.Target = foe.ID
	if k.State.Spendable(me.Model) > 1 {
		a.Options = sim.SetOf(sim.BoostHit)
	}
	return true
}
