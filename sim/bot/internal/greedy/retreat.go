package greedy

import (
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

// fullRetreatRound is the first in which a Full Retreat gets away more often than not.
const fullRetreatRound = 4

// endTurn ends the turn, in a retreat if the referee allows one and all is lost.
func (p *Planner) endTurn(refused bool) {
	p.action = sim.Action{Verb: sim.End, Seat: p.Seat}
	if !refused && p.State.MayRetreat() && p.beaten() {
		p.action.Verb = sim.Retreat
		p.action.Yes = p.State.Round >= fullRetreatRound
	}
}

// beaten reports whether the caster is gone and the seat is two points behind.
func (p *Planner) beaten() bool { return p.State.Caster(p.Seat) == nil && p.pointsToLead(p.Seat) >= 2 }

// flee takes a model in a Fighting Retreat to the nearest table edge, and off it.
func (c *moveChooser) flee() bool {
	me := c.me
	if c.State.CanLeave(me.Model) {
		c.decide(sim.Leave, me)
		return true
	}
	near := me.R + view.Inches(sim.Contact/2)
	far := c.Size - near
	exit := view.Vec{X: near, Y: me.At.Y}
	for _, p := range [...]view.Vec{{X: far, Y: me.At.Y}, {X: me.At.X, Y: near}, {X: me.At.X, Y: far}} {
		if me.At.Squared(p) < me.At.Squared(exit) {
			exit = p
		}
	}
	o := option{verb: sim.Move}
	c.walker(view.Manner{Wary: true}).Steer(&o.Trip, view.Goal{At: exit}, c.run)
	if c.run > c.advance {
		o.verb = sim.Run
	}
	return o.Legs > 0 && c.State.HouseAllows(*c.take(&o))
}
