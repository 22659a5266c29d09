package greedy

import (
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

// march weighs going to the errand or the zone, and moving up to a shot.
func (c *moveChooser) march() {
	me := c.me
	to := c.post()
	if c.errand.value > 0 && c.bestCase(c.errand.Goal, c.run) >= c.bestCase(to, c.run) {
		to = c.errand.Goal
	} else if c.State.Round == 1 && !me.At.Within(to.At, to.Within+c.run) {
		to.At = c.abreast(to.At)
	}
	anchor, leash := c.tether.anchor, c.tether.length
	if c.commanderRange > 0 && anchor != nil && me.Recruit.Unit == "" {
		// It weighs stopping short too, rather than outrun its caster.
		c.goTo(to)
		if dir, d := anchor.At.Toward(to.At); d-to.Within > leash {
			to = view.Goal{At: anchor.At.Step(dir, leash+anchor.R), Within: me.R}
		}
	}
	c.goTo(to)
	if c.best.Legs == 0 && c.strays(me.At) {
		c.goTo(view.Goal{At: anchor.At, Within: leash})
	}
	if c.engaged {
		return
	}
	if c.best.Legs == 0 && c.bestCase(to, c.run) > c.best.score+trifle {
		c.backOut(to)
	}
	if t := c.toShoot[0]; t.model != nil && c.best.target != t.model && !me.Down() {
		c.moveUpTo(t.model, t.value)
	}
}

// moveUpTo weighs an advance to shoot at a foe. It goes nearer than it is in any case, since
// that is how a view opens up.
func (c *moveChooser) moveUpTo(foe *view.Model, shot worth) {
	const insideRange, nearer, nearest = 0.1, 3, 2.5
	me := c.me
	gap := min(c.RangeOn(me, foe)-insideRange, max(nearest, me.Gap(me.At, foe)-nearer))
	to := view.Goal{At: foe.At, Within: gap + me.R + foe.R}
	c.approach(sim.Move, to, c.advance, c.bestCase(to, c.advance)+shot)
}

// backOut weighs ways to a goal that begin by going elsewhere. Steering never turns
// back, so it would leave a model in a dead end for good.
func (c *moveChooser) backOut(to view.Goal) {
	const sin45, otherDirections, firstLeg = 0.7071067812, 7, 3.5
	verb, t := sim.Move, &c.trial.Trip
	if c.run > c.advance {
		verb = sim.Run
	}
	way := view.Ray{From: c.me.At}
	way.Dir, _ = way.From.Toward(to.At)
	for range otherDirections {
		w := c.walker(view.Manner{})
		way.Dir = way.Dir.Turned(sin45, sin45)
		way.Length = firstLeg
		cost := w.Afford(&way, view.Mul(c.run, 0.5))
		if _, o := w.FirstInWay(&way); !o.Exists() && w.OnTable(way.End()) {
			t.Legs = 0
			t.Add(way.End())
			w.SteerOn(t, to, c.run-cost-view.Margin)
			c.consider(verb)
		}
	}
}

// abreast returns a place beside a goal, on the model's own wing. Models that all made for
// the very same point would jostle on the way.
func (c *moveChooser) abreast(goal view.Vec) view.Vec {
	const spread = 0.6 // the share of the army's width that it keeps
	axis := view.Ray{From: c.Home(c.Seat)}
	axis.Dir, _ = axis.From.Toward(goal)
	left := view.Vec{X: -axis.Dir.Y, Y: axis.Dir.X}
	return goal.Step(left, view.Mul(axis.Aside(c.me.At), spread))
}

// bestCase returns what the way to a goal would be worth if nothing were in it.
func (c *moveChooser) bestCase(to view.Goal, budget float64) worth {
	return c.place(to.ReachedFrom(c.me.At, budget)) - c.partingCost
}

// goTo weighs advancing toward a goal, and running if that is not enough.
func (c *moveChooser) goTo(to view.Goal) {
	me := c.me
	if me.At.Within(to.At, to.Within+view.Margin) {
		return
	}
	shot, canRun := c.toShoot[0].value, c.run > c.advance
	if c.advance > 0 && (shot > 0 || !canRun || me.Leads || me.At.Within(to.At, to.Within+c.advance)) {
		ending := c.approach(sim.Move, to, c.advance, c.bestCase(to, c.advance)+shot)
		if ending != view.OutOfMovement && !c.inKillbox() {
			return
		}
	}
	if canRun {
		c.approach(sim.Run, to, c.run, c.bestCase(to, c.run)-c.runCost())
	}
}

// runCost is what a model gives up by running, its attacks aside.
func (c *moveChooser) runCost() worth {
	const spells, tieBreak worth = 200, 1
	if c.me.Leads && c.fights {
		return spells
	}
	return tieBreak
}

// goodProgress is the share of a move that must bring a model nearer, or it looks for another way.
const goodProgress = 0.7

// approach weighs the way to a goal, if there is hope that it is the best option, and
// other ways while much of that hope is left. It returns OutOfMovement unless it has learnt
// that a greater budget would not help.
func (c *moveChooser) approach(verb sim.Verb, to view.Goal, budget float64, hope worth) view.Ending {
	if hope <= c.best.score+inertia/2 {
		return view.OutOfMovement
	}
	w, t := c.walker(view.Manner{}), &c.trial.Trip
	c.crossedMelee = false
	triedOtherSide := false
	for {
		ending := w.Steer(t, to, budget)
		c.consider(verb)
		switch {
		case hope <= c.best.score+trifle:
			return ending
		case c.crossedMelee && !w.Wary:
			w.Manner = view.Manner{Wary: true}
		case ending == view.Arrived || to.Remaining(t.End) < to.Remaining(c.me.At)-view.Mul(budget, goodProgress):
			return ending
		case w.Side != 0 && !triedOtherSide:
			w.Side = -w.Side
			triedOtherSide = true
		case w.Slowed && !w.Skirting:
			w.Manner = view.Manner{Skirting: true, Wary: w.Wary}
		default:
			return ending
		}
	}
}

// consider weighs the trip on trial as an advance or a run.
func (c *moveChooser) consider(verb sim.Verb) {
	o := &c.trial
	if o.Legs == 0 {
		return
	}
	o.score = c.place(o.End)
	o.verb = verb
	o.target = c.nearest
	o.melee = false
	if verb == sim.Run {
		o.score -= c.runCost()
	} else if o.score+c.toShoot[0].value > c.best.score && !c.me.Down() {
		if foe, value := c.shotFrom(o.End); foe != nil {
			o.score += value
			o.target = foe
		}
	}
	c.weigh()
}
