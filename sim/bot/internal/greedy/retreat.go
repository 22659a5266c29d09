package greedy

import (
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

// endTurn ends the turn, in a retreat if the house allows one and all is lost.
func (k *TurnPlanner) endTurn(refused bool) sim.Action {
	s := k.State
	if !s.Rules.Surrender || refused || s.Players[k.Seat].Conceded || !k.beaten() {
		return sim.Action{Verb: sim.End}
	}
	// From round 4 a Full Retreat gets away more often than not.
	return sim.Action{Verb: sim.Retreat, Yes: s.Round >= 4}
}

// beaten reports whether the caster is gone and the seat is two points behind.
func (k *TurnPlanner) beaten() bool {
	lead := 0
	for i := range k.State.Players {
		lead = max(lead, k.State.Players[i].Points)
	}
	return k.State.Caster(k.Seat) == nil && k.State.Players[k.Seat].Points <= lead-2
}

// flee takes a model in a Fighting Retreat to the nearest table edge, and off it.
func (c *moveChooser) flee() bool {
	me := c.me
	if c.State.CanLeave(me.Model) {
		c.decide(sim.Leave, me)
		return true
	}
	near, far := me.R+0.005, c.Size-me.R-0.005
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
	c.take(&o)
	return o.Legs > 0
}
