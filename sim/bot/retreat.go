package bot

import "github.com/kommandant/kommandant/sim"

// endTurn ends the turn, in a retreat if the house allows one and all is lost.
func (k *mind) endTurn(refused bool) sim.Action {
	s := k.state
	if !s.Rules.Surrender || refused || s.Players[k.seat].Conceded || !k.beaten() {
		return sim.Action{Verb: sim.End}
	}
	// From round 4 a Full Retreat gets away more often than not.
	return sim.Action{Verb: sim.Retreat, Yes: s.Round >= 4}
}

// beaten reports whether the caster is gone and the seat is two points behind.
func (k *mind) beaten() bool {
	lead := 0
	for i := range k.state.Players {
		lead = max(lead, k.state.Players[i].Points)
	}
	return k.state.Caster(k.seat) == nil && k.state.Players[k.seat].Points <= lead-2
}

// flee takes a model in a Fighting Retreat to the nearest table edge, and off it.
func (c *chooser) flee() bool {
	me := c.me
	if c.state.CanLeave(me.Model) {
		c.decide(sim.Leave, me)
		return true
	}
	near, far := me.r+0.005, c.size-me.r-0.005
	exit := vec{near, me.at.y}
	for _, p := range [...]vec{{far, me.at.y}, {me.at.x, near}, {me.at.x, far}} {
		if me.at.squared(p) < me.at.squared(exit) {
			exit = p
		}
	}
	o := option{verb: sim.Move}
	c.walker(manner{wary: true}).steer(&o.trip, goal{at: exit}, c.run)
	if c.run > c.advance {
		o.verb = sim.Run
	}
	c.take(&o)
	return o.legs > 0
}
