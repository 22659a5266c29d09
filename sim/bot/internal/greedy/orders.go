package greedy

import (
	"slices"

	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/intent"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

// noOrder leaves everything to the model.
var noOrder intent.Order

func (p *Planner) orderOf(me *view.Model) *intent.Order {
	if len(p.plan.Orders) == 0 {
		return &noOrder
	}
	if order := p.plan.OrderFor(me.Model); order != nil {
		return order
	}
	return &noOrder
}

// waits reports whether the plan has a model neither move nor attack.
func (p *Planner) waits(me *view.Model) bool {
	order := p.orderOf(me)
	return order.Waits() || p.plan.Idle && order == &noOrder
}

// orderedTarget returns the model that another is told to attack, if that is still on the table.
func (p *Planner) orderedTarget(me *view.Model) *view.Model {
	return p.Standing(p.orderOf(me).Target)
}

// resequence moves the groups that the plan wants first or last to their places in the queue.
func (p *Planner) resequence() {
	front := 0
	if len(p.groups) > 0 && p.groups[0] == p.State.Active {
		front = 1
	}
	for i := range p.plan.Orders {
		order := &p.plan.Orders[i]
		group := p.Model(order.Model).Group
		at := slices.Index(p.groups, group)
		if order.When == intent.InItsTurn || at < front {
			continue
		}
		p.groups = slices.Delete(p.groups, at, at+1)
		if order.When == intent.Last {
			p.groups = append(p.groups, group)
			continue
		}
		p.groups = slices.Insert(p.groups, front, group)
		front++
	}
}

// obey decides on the move that an order spells out.
func (c *moveChooser) obey(order *intent.Order) bool {
	me := c.me
	c.noteMelee()
	c.scan()
	c.stay()
	switch target := c.orderedTarget(me); order.Move {
	case intent.Advance:
		c.travel(order.Goal, c.advance)
	case intent.Hurry:
		c.travel(order.Goal, c.run)
	case intent.Slam:
		if target != nil && c.findSlam(target) {
			c.best = c.trial
		}
	case intent.Trample:
		c.trampleToward(order.Goal)
	case intent.Charge:
		c.chargeTo(order.Goal, target)
	case intent.Stay, intent.AsItLikes:
	}
	if c.best.Legs > 0 && (c.breaksPromise(c.best.End) || !c.houseAllows(&c.best)) {
		c.stay()
	}
	c.pickFacing()
	return c.commit()
}

// travel makes the best option the move that ends nearest to a goal. It runs only if that gets it nearer.
func (c *moveChooser) travel(to view.Goal, most float64) {
	me := c.me
	left := to.Remaining(me.At)
	if left < view.Margin {
		return
	}
	// The first trooper to move decides for its unit, so a unit that is far off runs as one.
	if c.advance > 0 && (left < c.advance || most == c.advance) {
		way := c.findWay(to, c.advance)
		c.best = way.taken(sim.Move)
		left = way.short
	}
	if most > c.advance && left > view.Margin {
		if way := c.findWay(to, most); way.short < left-view.Margin {
			c.best = way.taken(sim.Run)
		}
	}
}

func (c *moveChooser) trampleToward(to view.Goal) {
	me := c.me
	end := to.ReachedFrom(me.At, view.Inches(c.State.MoveLimit(me.Model, sim.Trample))-view.Margin)
	if c.refusals > 0 || end == me.At || !c.State.CanMove(me.Model, sim.Trample) || !c.walker(view.Manner{}).OnTable(end) {
		return
	}
	c.best = option{verb: sim.Trample}
	c.best.Add(view.VecOf(c.State.Farthest(me.Model, end.Point(), sim.Trample)))
}

// chargeTo makes the best option a charge that ends at a goal, if the referee allows that one.
func (c *moveChooser) chargeTo(to view.Goal, target *view.Model) {
	if target == nil || c.charge == 0 || !c.walker(view.Manner{}).OnTable(to.At) {
		return
	}
	charge := option{verb: sim.Charge, target: target, melee: true}
	charge.Add(to.At)
	c.take(&charge)
	if c.accepted() {
		c.best = charge
	}
}

// pickFacing turns an ordered move to what the model will need to see: the target of its deed
// or its order, or else the best that it could attack from there.
func (c *moveChooser) pickFacing() {
	me, o := c.me, &c.best
	if o.verb == sim.Slam {
		return
	}
	if subject := c.subjectOfDeed(me); subject != nil {
		o.target = subject
		return
	}
	if target := c.orderedTarget(me); target != nil {
		o.target = target
		return
	}
	if o.Legs == 0 {
		return
	}
	for _, t := range &c.toStrike {
		if t.model != nil && me.Near(o.End, t.model, me.Reach) {
			o.target = t.model
			return
		}
	}
	o.target, _ = c.shotFrom(o.End)
}

// orderedBoosts returns the boosts that a model is told to make and can pay for, if it is told.
func (p *Planner) orderedBoosts(me *view.Model, points int) (chosen sim.Set[sim.Option], told bool) {
	var wanted []sim.Option
	switch p.orderOf(me).Fighting {
	case intent.AsItPays, intent.HoldFire, intent.Combine:
		return 0, false
	case intent.BoostHits:
		wanted = []sim.Option{sim.BoostHit}
	case intent.BoostDamage:
		wanted = []sim.Option{sim.BoostDamage}
	case intent.BoostBoth:
		wanted = []sim.Option{sim.BoostHit, sim.BoostDamage}
	case intent.BoostNothing:
	}
	return sim.SetOf(wanted[:min(points, len(wanted))]...), true
}

// fuel hands points to a warjack or a horror that the plan wants to have all it can hold, or to run.
func (p *Planner) fuel() bool {
	for i := range p.plan.Orders {
		order := &p.plan.Orders[i]
		me := p.Standing(order.Model)
		if me == nil || me.Controller == sim.NoModel {
			continue
		}
		wanted := 0
		if order.Points == intent.Lavishly {
			wanted = p.State.AllocationRoom(me.Model)
		} else if order.Move == intent.Hurry || order.Move == intent.Charge {
			wanted = p.priceOf(me, sim.Run) + tithe(me) - me.Pool
		}
		wanted = min(wanted, p.State.AllocationRoom(me.Model), p.unplannedPoints(p.Model(me.Controller)))
		if wanted > 0 && p.controlOption(me, sim.Allocate) != nil {
			p.decide(sim.Allocate, me).N = wanted
			return true
		}
	}
	return false
}
