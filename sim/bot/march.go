package bot

import "github.com/kommandant/kommandant/sim"

// march weighs going to the errand or the zone, and moving up to a shot.
func (c *chooser) march() {
	to := c.post()
	if c.errand.value > 0 && c.hope(c.errand.goal, c.run) >= c.hope(to, c.run) {
		to = c.errand.goal
	}
	if to.at == c.center && c.state.Round == 1 && !c.me.at.within(to.at, to.within+c.run) {
		to.at = c.abreast()
	}
	if c.state.Rules.ChainOfCommand && c.anchor != nil && c.me.Recruit.Unit == "" {
		// It stops short, rather than outrun its caster.
		dir, d := c.anchor.at.toward(to.at)
		c.goTo(to)
		if d-to.within > c.leash {
			to = goal{c.anchor.at.step(dir, c.leash+c.anchor.r), 0.5}
		}
	}
	c.goTo(to)
	if c.best.legs == 0 && c.strays(c.me.at) {
		c.goTo(goal{c.anchor.at, c.leash})
	}
	if c.best.legs == 0 && !c.engaged && c.hope(to, c.run) > c.best.score+trifle {
		c.backOut(to)
	}
	if aim := c.aims[0]; aim.foe != nil && c.best.target != aim.foe && !c.engaged && !c.me.Down() {
		// Nearer than it is, in any case, since that is how a view opens up.
		near := min(c.me.rangeOn(aim.foe)-0.1, max(2.5, c.me.gap(c.me.at, aim.foe)-3))
		to = goal{aim.foe.at, near + c.me.r + aim.foe.r}
		c.approach(sim.Move, to, c.advance, c.hope(to, c.advance)+aim.value)
	}
}

// backOut weighs ways to a goal that begin by going elsewhere. Steering never turns
// back, so it would leave a model in a dead end for good.
func (c *chooser) backOut(to goal) {
	const sin45, step = 0.7071067812, 3.5
	verb, t := sim.Move, &c.trial.trip
	if c.run > c.advance {
		verb = sim.Run
	}
	way := ray{from: c.me.at}
	way.dir, _ = way.from.toward(to.at)
	for range 7 {
		w := c.walker(manner{})
		way.dir, way.length = way.dir.turned(sin45, sin45), step
		cost := w.afford(&way, mul(c.run, 0.5))
		if _, o := w.firstInWay(&way); !o.exists() && w.onTable(way.end()) {
			t.legs = 0
			t.add(way.end())
			w.steerOn(t, to, c.run-cost-margin)
			c.consider(verb)
		}
	}
}

// abreast returns a place beside the table's centre, on the model's own wing. Models
// that all made for the very middle would jostle on the way.
func (c *chooser) abreast() vec {
	axis := ray{from: vecOf(c.state.Rules.FromCorner(c.seat, 0, 0))}
	axis.dir, _ = axis.from.toward(c.center)
	return c.center.step(vec{-axis.dir.y, axis.dir.x}, mul(axis.aside(c.me.at), 0.6))
}

// hope returns what the way to a goal would be worth if nothing were in it.
func (c *chooser) hope(to goal, budget float64) worth {
	return c.place(to.reachedFrom(c.me.at, budget)) - c.parting
}

// goTo weighs advancing toward a goal, and running if that is not enough.
func (c *chooser) goTo(to goal) {
	if c.me.at.within(to.at, to.within+margin) {
		return
	}
	shot, canRun := c.aims[0].value, c.run > c.advance
	if shot > 0 || !canRun || c.me.leads || c.me.at.within(to.at, to.within+c.advance) {
		if c.approach(sim.Move, to, c.advance, c.hope(to, c.advance)+shot) != tired && !c.inKillbox() {
			return
		}
	}
	if canRun {
		c.approach(sim.Run, to, c.run, c.hope(to, c.run)-c.runCost())
	}
}

// runCost is what a model gives up by running, its attacks aside.
func (c *chooser) runCost() worth {
	if c.me.leads && c.fights {
		return 200
	}
	return 1
}

// approach weighs the way to a goal, if there is hope that it is the best option, and
// other ways while much of that hope is left. It returns tired unless it has learnt
// that a greater budget would not help.
func (c *chooser) approach(verb sim.Verb, to goal, budget float64, hope worth) ending {
	if hope <= c.best.score+inertia/2 {
		return tired
	}
	w, t := c.walker(manner{}), &c.trial.trip
	c.waylaid = false
	for turned := false; ; {
		why := w.steer(t, to, budget)
		c.consider(verb)
		switch {
		case hope <= c.best.score+trifle:
			return why
		case c.waylaid && !w.wary:
			w.manner = manner{wary: true}
		case why == arrived || to.remaining(t.end) < to.remaining(c.me.at)-mul(budget, 0.7):
			return why
		case w.side != 0 && !turned:
			w.side, turned = -w.side, true
		case w.slowed && !w.skirting:
			w.manner = manner{skirting: true, wary: w.wary}
		default:
			return why
		}
	}
}

// consider weighs the trip on trial as an advance or a run.
func (c *chooser) consider(verb sim.Verb) {
	o := &c.trial
	if o.legs == 0 {
		return
	}
	o.score = c.place(o.end)
	o.verb = verb
	o.target = c.nearest
	o.melee = false
	if verb == sim.Run {
		o.score -= c.runCost()
	} else if o.score+c.aims[0].value > c.best.score && !c.me.Down() {
		if foe, value := c.shotFrom(o.end); foe != nil {
			o.score, o.target = o.score+value, foe
		}
	}
	c.weigh()
}
