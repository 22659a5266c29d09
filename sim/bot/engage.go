package bot

import "github.com/kommandant/kommandant/sim"

// engage weighs charging, slamming or walking up to each of the best targets.
func (c *chooser) engage() {
	me := c.me
	for _, brawl := range &c.brawls {
		foe := brawl.foe
		if foe == nil || me.Down() {
			return
		}
		beside := goal{foe.at, me.r + foe.r + me.shortestIn(c.state) - margin}
		gap := me.gap(me.at, foe)
		hope := c.hope(beside, gap) + brawl.value
		if c.parting > 0 && foe.engages(me) {
			hope += c.parting
		}
		if gap < me.reach-hair || hope <= c.best.score {
			continue
		}
		if !c.rush(foe, brawl.value, gap) && gap < c.advance+me.reach {
			c.walkUp(foe, beside, brawl.value.percent(75))
		}
	}
}

// walkUp weighs an advance into melee, by one side of what is in the way or the other.
func (c *chooser) walkUp(foe *body, beside goal, value worth) {
	w, t := c.walker(manner{}), &c.trial.trip
	for range 2 {
		w.steer(t, beside, c.advance)
		if t.legs > 0 && c.me.near(t.end, foe, c.me.reach-margin) {
			c.close(sim.Move, foe, value)
			return
		}
		w.side = -w.side
		if w.side == 0 {
			return
		}
	}
}

// rush weighs a charge and a slam, and reports whether there is a lane for them.
func (c *chooser) rush(foe *body, value worth, gap float64) bool {
	me := c.me
	if c.charge == 0 || gap < runUp+0.02 {
		return false
	}
	if me.facing().dot(me.at.to(foe.at)) < 0.1 {
		return false
	}
	end, ok := c.walker(manner{charging: true}).lane(foe, c.charge)
	if !ok || !c.inView(me, me.at, foe) {
		return false
	}
	c.trial.legs = 0
	c.trial.add(end)
	c.close(sim.Charge, foe, value)
	if slam := c.powerWorth(me, end, foe, 3.5); slam > value && !me.at.within(end, runUp) {
		c.close(sim.Slam, foe, slam)
	}
	return true
}

// close weighs the trip on trial as a move into melee.
func (c *chooser) close(verb sim.Verb, foe *body, value worth) {
	o := &c.trial
	if c.me.Recruit.Unit != "" && c.strays(o.end) {
		value = 0
	}
	o.score = c.place(o.end) + value
	o.verb = verb
	o.target = foe
	o.melee = true
	c.weigh()
}

// powerWorth returns what it is worth to send a foe some way from a place, by a
// slam or a throw: its damage, its fall, and the point that it no longer contests.
func (k *mind) powerWorth(me *body, from vec, foe *body, distance float64) worth {
	if !me.paysToRun() || foe.r > me.r || foe.Down() || k.state.Spendable(me.Model) == 0 {
		return 0
	}
	b := me.aimAt(foe, &sim.Weapon{POW: me.Stat(sim.STR)})
	dir, _ := from.toward(foe.at)
	fall := k.bounty(foe.holding)
	landed := k.holdingAt(foe.at.step(dir, distance), foe.r)
	landed.inZone, landed.contests = landed.inZone && foe.inZone, landed.contests&foe.contests
	fall += foe.price/8 - k.bounty(landed)
	if foe.hunted > 0 && k.next < len(k.queue)-1 {
		fall += pointWorth / 3
	}
	return k.valueOf(foe, b.harm()) + fall*worth(b.chance())/sure
}

// throw throws a foe in reach, if that is worth more than all the model's attacks.
func (k *mind) throw(me, foe *body) bool {
	if me.Act.Fought || !me.paysToRun() || me.Down() {
		return false
	}
	// The chance in sixths to win the test of strength.
	grip := worth(max(0, min(6, 3+me.Stat(sim.STR)-foe.Stat(sim.STR))))
	value := k.powerWorth(me, me.at, foe, float64(me.Stat(sim.STR)/2)) * grip / 6
	if value == 0 || value <= k.valueOf(foe, me.brawl(foe, k.spare(me), me.Act.Charged == foe.ID)) {
		return false
	}
	a := k.decide(sim.Throw, me)
	a.Target = foe.ID
	if k.state.Spendable(me.Model) > 1 {
		a.Options = sim.SetOf(sim.BoostHit)
	}
	return true
}
