package greedy

import (
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

// march weighs going to the errand or the zone, and moving up to a shot.
func (c *moveChooser) march() {
	to := c.post()
	if c.errand.value > 0 && c.bestCase(c.errand.Goal, c.run) >= c.bestCase(to, c.run) {
		to = c.errand.Goal
	}
	if to.At == c.Center && c.State.Round == 1 && !c.me.At.Within(to.At, to.Within+c.run) {
		to.At = c.abreast()
	}
	if c.State.Rules.ChainOfCommand && c.anchor != nil && c.me.Recruit.Unit == "" {
		// It stops short, rather than outrun its caster.
		dir, d := c.anchor.At.Toward(to.At)
		c.goTo(to)
		if d-to.Within > c.leash {
			to = view.Goal{At: c.anchor.At.Step(dir, c.leash+c.anchor.R), Within: 0.5}
		}
	}
	c.goTo(to)
	if c.best.Legs == 0 && c.strays(c.me.At) {
		c.goTo(view.Goal{At: c.anchor.At, Within: c.leash})
	}
	if c.best.Legs == 0 && !c.engaged && c.bestCase(to, c.run) > c.best.score+trifle {
		c.backOut(to)
	}
	if aim := c.aims[0]; aim.foe != nil && c.best.target != aim.foe && !c.engaged && !c.me.Down() {
		// Nearer than it is, in any case, since that is how a view opens up.
		near := min(c.me.RangeOn(aim.foe)-0.1, max(2.5, c.me.Gap(c.me.At, aim.foe)-3))
		to = view.Goal{At: aim.foe.At, Within: near + c.me.R + aim.foe.R}
		c.approach(sim.Move, to, c.advance, c.bestCase(to, c.advance)+aim.value)
	}
}

// backOut weighs ways to a goal that begin by going elsewhere. Steering never turns
// back, so it would leave a model in a dead end for good.
func (c *moveChooser) backOut(to view.Goal) {
	const sin45, step = 0.7071067812, 3.5
	verb, t := sim.Move, &c.trial.Trip
	if c.run > c.advance {
		verb = sim.Run
	}
	way := view.Ray{From: c.me.At}
	way.Dir, _ = way.From.Toward(to.At)
	for range 7 {
		w := c.walker(view.Manner{})
		way.Dir, way.Length = way.Dir.Turned(sin45, sin45), step
		cost := w.Afford(&way, view.Mul(c.run, 0.5))
		if _, o := w.FirstInWay(&way); !o.Exists() && w.OnTable(way.End()) {
			t.Legs = 0
			t.Add(way.End())
			w.SteerOn(t, to, c.run-cost-view.Margin)
			c.consider(verb)
		}
	}
}

// abreast returns a place beside the table's centre, on the model's own wing. Models
// that all made for the very middle would jostle on the way.
func (c *moveChooser) abreast() view.Vec {
	axis := view.Ray{From: view.VecOf(c.State.Rules.FromCorner(c.Seat, 0, 0))}
	axis.Dir, _ = axis.From.Toward(c.Center)
	return c.Center.Step(view.Vec{X: -axis.Dir.Y, Y: axis.Dir.X}, view.Mul(axis.Aside(c.me.At), 0.6))
}

// bestCase returns what the way to a goal would be worth if nothing were in it.
func (c *moveChooser) bestCase(to view.Goal, budget float64) view.Worth {
	return c.place(to.ReachedFrom(c.me.At, budget)) - c.partingCost
}

// goTo weighs advancing toward a goal, and running if that is not enough.
func (c *moveChooser) goTo(to view.Goal) {
	if c.me.At.Within(to.At, to.Within+view.Margin) {
		return
	}
	shot, canRun := c.aims[0].value, c.run > c.advance
	if shot > 0 || !canRun || c.me.Leads || c.me.At.Within(to.At, to.Within+c.advance) {
		if c.approach(sim.Move, to, c.advance, c.bestCase(to, c.advance)+shot) != view.OutOfMovement && !c.inKillbox() {
			return
		}
	}
	if canRun {
		c.approach(sim.Run, to, c.run, c.bestCase(to, c.run)-c.runCost())
	}
}

// runCost is what a model gives up by running, its attacks aside.
func (c *moveChooser) runCost() view.Worth {
	if c.me.Leads && c.fights {
		return 200
	}
	return 1
}

// approach weighs the way to a goal, if there is hope that it is the best option, and
// other ways while much of that hope is left. It returns tired unless it has learnt
// that a greater budget would not help.
func (c *moveChooser) approach(verb sim.Verb, to view.Goal, budget float64, hope view.Worth) view.Ending {
	if hope <= c.best.score+inertia/2 {
		return view.OutOfMovement
	}
	w, t := c.walker(view.Manner{}), &c.trial.Trip
	c.crossedMelee = false
	for turned := false; ; {
		why := w.Steer(t, to, budget)
		c.consider(verb)
		switch {
		case hope <= c.best.score+trifle:
			return why
		case c.crossedMelee && !w.Wary:
			w.Manner = view.Manner{Wary: true}
		case why == view.Arrived || to.Remaining(t.End) < to.Remaining(c.me.At)-view.Mul(budget, 0.7):
			return why
		case w.Side != 0 && !turned:
			w.Side, turned = -w.Side, true
		case w.Slowed && !w.Skirting:
			w.Manner = view.Manner{Skirting: true, Wary: w.Wary}
		default:
			return why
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
	} else if o.score+c.aims[0].value > c.best.score && !c.me.Down() {
		if foe, value := c.shotFrom(o.End); foe != nil {
			o.score, o.target = o.score+value, foe
		}
	}
	c.weigh()
}
