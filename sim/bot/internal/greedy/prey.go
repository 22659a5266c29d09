package greedy

import (
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

// preyWorth is what it is worth to be rid of one of a plan's prey.
const preyWorth = 2 * pointWorth

// markPrey notes the plan's prey.
func (p *Planner) markPrey() {
	for _, id := range p.plan.Prey {
		if foe := p.Standing(id); foe != nil && !p.spares(foe) {
			p.score(foe).prey = true
			p.score(foe).hunted = foe.Health
			p.hunting = true
		}
	}
}

// singledOut reports whether the plan has the model go after a foe. That is worth a careful
// look for the best place from which to attack, with the referee's own odds from each.
func (c *moveChooser) singledOut(foe *view.Model) bool {
	return c.score(foe).prey || foe == c.quarry
}

// attackFrom returns what one attack with a weapon would be worth from a place.
func (c *moveChooser) attackFrom(at view.Vec, w *sim.Weapon, foe *view.Model) worth {
	ghost := *c.me.Model
	ghost.Base.Center = at.Point()
	ghost.Facing = ghost.Base.Center.BearingTo(foe.Base.Center)
	attack := sim.Proposal{Attacker: &ghost, Target: foe.Model, Kind: sim.ByAttack, Weapon: view.NumberOf(c.me.Profile, w)}
	return c.valueOf(foe, c.Estimate(&attack).Harm())
}

// The sines and cosines of the turns from a foe's back at which a model may stand to strike
// it. The outer places come first, to leave room for the next model.
var flanks = [...]view.Vec{
	{X: 0.8660, Y: 0.5}, {X: -0.8660, Y: 0.5}, {X: 0.7071, Y: 0.7071}, {X: -0.7071, Y: 0.7071}, {X: 0, Y: 1},
	{X: 1, Y: 0}, {X: -1, Y: 0}, {X: 0.7071, Y: -0.7071}, {X: -0.7071, Y: -0.7071},
}

// weighFlanks weighs walking round a foe, to strike it from behind or from where there is room.
// The value is that of all the model's attacks, face to face in the open.
func (c *moveChooser) weighFlanks(foe *view.Model, value worth) {
	me := c.me
	plain := max(1, c.valueOf(foe, me.Swing(foe).Harm()))
	_, reach := c.MeleeRanges(me, foe)
	back := view.Vec{X: -foe.Front().X, Y: -foe.Front().Y}
	for _, turn := range &flanks {
		spot := foe.At.Step(back.Turned(turn.X, turn.Y), me.R+foe.R+reach-min(reach/2, 4*view.Margin))
		if !me.At.Within(spot, c.advance) || !c.State.Fits(me.Model, spot.Point()) {
			continue
		}
		gain := value * c.attackFrom(spot, me.Melee, foe) / plain
		if c.place(spot)+gain <= c.best.score+trifle {
			continue
		}
		c.Work++
		if way := c.findWay(view.Goal{At: spot}, c.advance); way.arrives() {
			c.keepWay(&way, foe, gain, true)
		}
	}
}

// weighFiringSpots weighs a ring of places from which a shot might be clear of cover,
// of what blocks the view, or of the foe's shield.
func (c *moveChooser) weighFiringSpots(foe *view.Model, value worth) {
	const directions, sin, cos = 8, 0.7071067812, 0.7071067812
	me := c.me
	usual := max(1, c.valueOf(foe, me.Shot(foe, c.shelter(me, foe)).Harm()))
	dir, _ := me.At.Toward(foe.At)
	for range directions {
		spot := me.At.Step(dir, c.advance-4*view.Margin)
		dir = dir.Turned(sin, cos)
		if !me.Near(spot, foe, c.RangeOn(me, foe)-view.Margin) || me.Near(spot, foe, view.UsualReach) {
			continue
		}
		if !c.walker(view.Manner{}).OnTable(spot) {
			continue
		}
		gain := value * c.attackFrom(spot, me.Missile, foe) / usual
		if c.place(spot)+gain <= c.best.score+trifle || !c.Sees(me, spot, foe) {
			continue
		}
		c.Work++
		if way := c.findWay(view.Goal{At: spot}, c.advance); way.arrives() {
			c.keepWay(&way, foe, gain, false)
		}
	}
}

// keepWay makes an advance the best option, if the attack at its end makes it so.
func (c *moveChooser) keepWay(w *way, foe *view.Model, gain worth, melee bool) {
	o := w.taken(sim.Move)
	o.target = foe
	o.melee = melee
	o.score = c.place(w.End) + gain.likely(view.Sure-w.fatal) - w.risk
	if o.score > c.best.score && c.houseAllows(&o) {
		c.best = o
	}
}

// duty returns what it is worth to attack a foe because the model is told to.
func (c *moveChooser) duty(foe *view.Model) worth {
	if foe == c.quarry {
		return pointWorth / 2
	}
	return 0
}
