package greedy

import (
	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

// option is a way to use a model's movement.
type option struct {
	score worth
	verb  sim.Verb // End, to stay as it is
	view.Trip
	winding []geometry.Point // its path, if that has too many legs for a trip
	target  *view.Model      // to attack, or just to face
	melee   bool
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
	if o.score > c.best.score && c.houseAllows(o) {
		c.best = *o
	}
}

// houseAllows asks the referee about a move, where being out of command could forbid it.
func (c *moveChooser) houseAllows(o *option) bool {
	return c.commanderRange == 0 || c.State.HouseAllows(*c.take(o))
}

// freeStrikes returns what a trip risks: the model, and with it some gain.
func (c *moveChooser) freeStrikes(t *view.Trip, gain worth) (risk worth) {
	me, from := c.me, c.me.At
	var last *view.Model
	for _, to := range t.Points[:t.Legs] {
		way := view.Ray{From: from}
		way.Dir, way.Length = from.Toward(to)
		for foe := range c.Along(&way, me.R+view.UsualReach, c.Enemies) {
			reach := me.R + foe.R + foe.Reach
			if !way.Passes(foe.At, reach) || foe.Melee == nil || foe == last || foe.Down() || t.End.Within(foe.At, reach) {
				continue
			}
			if _, enters := way.Enters(foe.At, reach); enters || from.Within(foe.At, reach) {
				c.crossedMelee = c.crossedMelee || !me.At.Within(foe.At, reach)
				cost, fatal := c.freeStrikeCost(foe, me)
				risk += cost + gain.likely(fatal)
				last = foe
			}
		}
		from = to
	}
	return risk
}

// commit decides on the best option, unless that is to do nothing.
func (c *moveChooser) commit() bool {
	o, me := &c.best, c.me
	if e := &c.errand; e.raid != nil && e.valueAt(o.End) > e.valueAt(me.At) {
		c.raided = c.raided.With(e.raid.ID)
	}
	if e := &c.errand; e.friend != nil && !o.melee && e.valueAt(o.End) == e.value {
		o.target = e.friend
	}
	if o.melee {
		score := c.score(o.target)
		kill := me.MeleeHarm(o.target, 0, o.verb == sim.Charge).Kill
		score.promised += kill * (view.Sure - score.promised) / view.Sure
		score.shelterKnown = false
	}
	if o.Legs > 0 {
		c.take(o)
		return true
	}
	// It keeps still, unless it must turn to its target.
	if o.target != nil && !me.Down() && !me.Faces(o.target.At) && c.mayAttack {
		o.verb = sim.Move
		c.take(o)
		return true
	}
	c.decide(sim.Aim, me)
	return o.verb == sim.Aim && c.refusals == 0 && c.State.CanMove(me.Model, sim.Aim)
}

// watchRange is how near a foe must be for a model that runs to face it, and not the centre.
const watchRange = 4

// take decides on an option's move.
func (c *moveChooser) take(o *option) *sim.Action {
	a := c.decide(o.verb, c.me)
	a.Path = c.paths.Take(max(1, o.Legs))
	a.Path[0] = c.me.Base.Center
	for i, p := range o.Points[:o.Legs] {
		a.Path[i] = p.Point()
	}
	if o.winding != nil {
		a.Path = o.winding
	}
	if o.verb == sim.Charge || o.verb == sim.Slam {
		a.Target = o.target.ID
		slam := sim.Proposal{Attacker: c.me.Model, Target: o.target.Model, Kind: sim.BySlam}
		if o.verb == sim.Slam && c.worthABoost(c.me, slam, c.priceOf(c.me, sim.Slam)) {
			a.Options = sim.SetOf(sim.BoostHit)
		}
		return a
	}
	if o.verb == sim.Trample {
		return a
	}
	look := c.State.Rules.Center()
	if o.target != nil && (o.verb != sim.Run || o.target == c.quarry || o.End.Within(o.target.At, watchRange)) {
		look = o.target.Base.Center
	}
	a.Faces = true
	a.Facing = a.Path[len(a.Path)-1].BearingTo(look)
	return a
}
