package greedy

import (
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

// option is a way to use a model's movement.
type option struct {
	score view.Worth
	verb  sim.Verb // End, to stay as it is
	view.Trip
	target *view.Model // to attack, or just to face
	melee  bool
}

// weigh takes off what the option on trial would cost in free strikes, and keeps the best.
func (c *moveChooser) weigh() {
	o := &c.trial
	if o.score <= c.best.score {
		return
	}
	if c.fights && (o.Legs > 1 || !c.me.At.Within(o.End, c.safe)) {
		o.score -= c.freeStrikes(&o.Trip, o.score-c.best.score)
	}
	if o.score > c.best.score && (!c.State.Rules.ChainOfCommand || c.State.HouseAllows(*c.take(o))) {
		c.best = *o
	}
}

// freeStrikes returns what a trip risks: the model, and with it some gain.
func (c *moveChooser) freeStrikes(t *view.Trip, gain view.Worth) view.Worth {
	me, from := c.me, c.me.At
	var risk view.Worth
	var struck *view.Model
	for _, to := range t.Points[:t.Legs] {
		way := view.Ray{From: from}
		way.Dir, way.Length = from.Toward(to)
		for foe := range c.Along(&way, me.R+view.UsualReach, c.Enemies) {
			reach := me.R + foe.R + foe.Reach
			if !way.Passes(foe.At, reach) || foe.Melee == nil || foe == struck || foe.Down() || t.End.Within(foe.At, reach) {
				continue
			}
			if _, enters := way.Enters(foe.At, reach); enters || from.Within(foe.At, reach) {
				c.crossedMelee = c.crossedMelee || !me.At.Within(foe.At, reach)
				h := foe.FreeStrike(me)
				risk, struck = risk+2*c.lossOf(me, h)+gain*view.Worth(h.Kill)/view.Sure, foe
			}
		}
		from = to
	}
	return risk
}

// commit decides on the best option, unless that is to do nothing.
func (c *moveChooser) commit() bool {
	o, me := &c.best, c.me
	if c.errand.flag != sim.NoSeat && c.errand.valueAt(o.End) > c.errand.valueAt(me.At) {
		c.claimed, c.raids = c.claimed.With(c.errand.flag), c.raids+1
	}
	if o.melee {
		foe := o.target
		foe.Promised += me.MeleeHarm(foe, 0, o.verb == sim.Charge).Kill * (view.Sure - foe.Promised) / view.Sure
		foe.Shelter = max(foe.Shelter, view.InMeleeDEF)
	}
	if o.Legs == 0 {
		// It keeps still, unless it must turn to its target.
		if o.target == nil || me.Down() || me.Front().Dot(me.At.To(o.target.At)) > 0.1 {
			c.decide(sim.Aim, me)
			return o.verb == sim.Aim && c.refusals == 0
		}
		o.verb = sim.Move
	}
	c.take(o)
	return true
}

// take decides on an option's move.
func (c *moveChooser) take(o *option) *sim.Action {
	a := c.decide(o.verb, c.me)
	a.Path = c.Points.Take(max(1, o.Legs))
	a.Path[0] = c.me.Base.Center
	for i, p := range o.Points[:o.Legs] {
		a.Path[i] = p.Point()
	}
	if o.verb == sim.Charge || o.verb == sim.Slam {
		a.Target = o.target.ID
		return a
	}
	look := c.State.Rules.Center()
	if o.target != nil && (o.verb != sim.Run || o.End.Within(o.target.At, 4)) {
		look = o.target.Base.Center
	}
	a.Facing, a.Faces = a.Path[len(a.Path)-1].BearingTo(look), true
	return a
}
