package bot

import "github.com/kommandant/kommandant/sim"

// option is a way to use a model's movement.
type option struct {
	score worth
	verb  sim.Verb // End, to stay as it is
	trip
	target *body // to attack, or just to face
	melee  bool
}

// weigh takes off what the option on trial would cost in free strikes, and keeps the best.
func (c *chooser) weigh() {
	o := &c.trial
	if o.score <= c.best.score {
		return
	}
	if c.fights && (o.legs > 1 || !c.me.at.within(o.end, c.safe)) {
		o.score -= c.freeStrikes(&o.trip, o.score-c.best.score)
	}
	if o.score > c.best.score && (!c.state.Rules.ChainOfCommand || c.state.HouseAllows(*c.take(o))) {
		c.best = *o
	}
}

// freeStrikes returns what a trip risks: the model, and with it some gain.
func (c *chooser) freeStrikes(t *trip, gain worth) worth {
	me, from := c.me, c.me.at
	var risk worth
	var struck *body
	for _, to := range t.points[:t.legs] {
		way := ray{from: from}
		way.dir, way.length = from.toward(to)
		for foe := range c.along(&way, me.r+usualReach, c.enemies) {
			reach := me.r + foe.r + foe.reach
			if !way.passes(foe.at, reach) || foe.blade == nil || foe == struck || foe.Down() || t.end.within(foe.at, reach) {
				continue
			}
			if _, enters := way.enters(foe.at, reach); enters || from.within(foe.at, reach) {
				c.waylaid = c.waylaid || !me.at.within(foe.at, reach)
				h := foe.freeStrike(me)
				risk, struck = risk+2*c.lossOf(me, h)+gain*worth(h.kill)/sure, foe
			}
		}
		from = to
	}
	return risk
}

// commit decides on the best option, unless that is to do nothing.
func (c *chooser) commit() bool {
	o, me := &c.best, c.me
	if c.errand.flag != sim.NoSeat && c.errand.valueAt(o.end) > c.errand.valueAt(me.at) {
		c.claimed, c.raids = c.claimed.With(c.errand.flag), c.raids+1
	}
	if o.melee {
		foe := o.target
		foe.promised += me.brawl(foe, 0, o.verb == sim.Charge).kill * (sure - foe.promised) / sure
		foe.shelter = max(foe.shelter, inMeleeDEF)
	}
	if o.legs == 0 {
		// It keeps still, unless it must turn to its target.
		if o.target == nil || me.Down() || me.facing().dot(me.at.to(o.target.at)) > 0.1 {
			c.decide(sim.Aim, me)
			return o.verb == sim.Aim && c.setbacks == 0
		}
		o.verb = sim.Move
	}
	c.take(o)
	return true
}

// take decides on an option's move.
func (c *chooser) take(o *option) *sim.Action {
	a := c.decide(o.verb, c.me)
	a.Path = c.points.take(max(1, o.legs))
	a.Path[0] = c.me.Base.Center
	for i, p := range o.points[:o.legs] {
		a.Path[i] = p.point()
	}
	if o.verb == sim.Charge || o.verb == sim.Slam {
		a.Target = o.target.ID
		return a
	}
	look := c.state.Rules.Center()
	if o.target != nil && (o.verb != sim.Run || o.end.within(o.target.at, 4)) {
		look = o.target.Base.Center
	}
	a.Facing, a.Faces = a.Path[len(a.Path)-1].BearingTo(look), true
	return a
}
