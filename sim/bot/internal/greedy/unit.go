package greedy

import (
	"math"

	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/intent"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

// planUnit settles what a unit's troopers share: the order in which they move, and whether
// they may run and charge.
//
// Troopers block each other, so those in front go first and leave room behind them. The
// first to move also decides for all whether the unit presses forward, and the one in
// front knows best whether there is anything to charge or shoot. Those in melee could not
// attack under that order, so a unit that is mostly in melee holds its ground. A trooper with
// an order of its own goes before them all, so that it is free to obey.
func (p *Planner) planUnit(moves []task) {
	const (
		mostSorted = 32
		// These are added to a trooper's distance from the front, to send it to the back.
		inMelee, outOfFormation = 1e6, 2e6
	)
	leader := p.Model(moves[0].model)
	front := p.frontOf(leader)
	moves = moves[:min(len(moves), mostSorted)]
	var room [mostSorted]float64
	behind, fighting := room[:len(moves)], 0
	ordered := p.orderOf(leader).Move == intent.Hurry
	for i, t := range moves {
		me := p.Model(t.model)
		behind[i] = me.At.Squared(front)
		if order := p.orderOf(me); order != &noOrder && !order.Unit {
			behind[i] = 0
			ordered = true
		} else if p.fights && p.foeInReach(me) {
			behind[i] += inMelee
			fighting++
		} else if p.straggles(me) {
			behind[i] += outOfFormation
		}
		for j := i; j > 0 && behind[j] < behind[j-1]; j-- {
			behind[j], behind[j-1] = behind[j-1], behind[j]
			moves[j], moves[j-1] = moves[j-1], moves[j]
		}
	}
	p.holdsGround = 2*fighting >= len(moves) && !ordered
}

// frontOf returns the place toward which a unit is likely to go.
func (p *Planner) frontOf(leader *view.Model) view.Vec {
	front, nearest := p.Center, math.Inf(1)
	for foe := range p.Within(leader.At, leader.Threat, p.targetSeats()) {
		if d := leader.At.Squared(foe.At); d < nearest {
			front, nearest = foe.At, d
		}
	}
	return front
}

func (p *Planner) foeInReach(me *view.Model) bool {
	return me.Melee != nil && p.AnyWithin(me.At, me.R+me.Reach, p.Enemies)
}

func (p *Planner) straggles(me *view.Model) bool {
	return p.fights && me.ID != me.Group && p.State.Straggles(me.Model)
}

// regroup takes a trooper that began out of formation back toward its leader.
func (c *moveChooser) regroup() bool {
	me := c.me
	leader := c.Model(c.State.Leader(me.Model).ID)
	c.noteMelee()
	if leader == me || c.partingCost > 0 || c.refusals > 0 {
		return false
	}
	// Well inside command range, as the leader will move again.
	to := view.Goal{At: leader.At, Within: leader.R + me.R + view.Inches(leader.CommandRange()/3)}
	o := option{verb: sim.Move}
	c.walker(view.Manner{Wary: true}).Steer(&o.Trip, to, c.advance)
	if c.run > c.advance {
		// It may run only straight at its leader.
		run := option{verb: sim.Run}
		c.walker(view.Manner{}).Steer(&run.Trip, to, c.run)
		straight := view.Ray{From: me.At}
		straight.Dir, _ = me.At.Toward(leader.At)
		if run.Legs == 1 && straight.Passes(run.End, view.Margin) && to.Remaining(run.End) < to.Remaining(o.End)-view.Margin {
			o = run
		}
	}
	return o.Legs > 0 && to.Remaining(o.End) < to.Remaining(me.At)-view.Margin && c.State.HouseAllows(*c.take(&o))
}
