package greedy

import (
	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/tactics"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

// A caster looks round in so many steps, each a turn with this sine and cosine.
const lookSteps, lookSin, lookCos = 24, 0.2588190451, 0.9659258263

// stepOut weighs the shortest straight way out of the killbox in each direction. In a
// fight, one of those may stay in every foe's reach, and so draw no free strike.
func (c *moveChooser) stepOut() {
	me, w := c.me, c.walker(view.Manner{})
	half := view.Mul(c.Size, 0.5) - view.Inches(c.State.Rules.Killbox(c.State.Round)) + me.R - 3*view.Margin
	off, way := c.Center.To(me.At), view.Ray{From: me.At, Dir: view.Vec{X: 0, Y: 1}}
	for range lookSteps {
		way.Dir = way.Dir.Turned(lookSin, lookCos)
		westward, eastward := view.Slab(off.X, way.Dir.X, half)
		southward, northward := view.Slab(off.Y, way.Dir.Y, half)
		out := max(westward, southward)
		if half <= 0 || out <= 0 || out >= min(eastward, northward, c.run) {
			continue
		}
		way.Length = out
		cost := w.Afford(&way, c.run-2*view.Margin)
		if _, o := w.FirstInWay(&way); o.Exists() || way.Length < out {
			continue
		}
		c.trial.Legs = 0
		c.trial.Add(way.End())
		if cost < c.advance-2*view.Margin {
			c.consider(sim.Move)
		} else if c.run > c.advance {
			c.consider(sim.Run)
		}
	}
}

// escape tries every way out of the killbox, when the usual places are blocked.
func (c *moveChooser) escape() bool {
	const tries = 4
	me, s := c.me, c.State
	lethal := c.lethal(me, c.best.End)
	if c.killboxDepth(me, me.At, s.Round) > c.run {
		return false
	}
	refuges := c.refuges(tries)
	for _, to := range refuges {
		c.goTo(view.Goal{At: view.VecOf(to)})
		if !c.inKillbox() {
			return c.commit()
		}
	}
	// Steering can miss a winding way, so it searches: briefly, unless that is to save its life.
	for i := 0; i < len(refuges) && (lethal || i == 0 && c.partingCost == 0) && c.refusals == 0; i++ {
		limit := c.run
		if !lethal {
			limit = min(limit, me.At.Distance(view.VecOf(refuges[i]))+4)
		}
		if path, cost, ok := tactics.Shortest(s, me.Model, refuges[i], geometry.Inches(limit)); ok {
			a := c.decide(sim.Move, me)
			a.Path = path
			a.Faces = true
			a.Facing = refuges[i].BearingTo(s.Rules.Center())
			if cost > geometry.Inches(c.advance) && c.fights {
				a.Verb = sim.Run
			}
			return true
		}
	}
	return false
}

// refuges returns up to n free places outside the killbox, each the first found on
// a ring round the caster, the nearest first.
func (c *moveChooser) refuges(n int) []geometry.Point {
	me, found := c.me, make([]geometry.Point, 0, n)
	dir, _ := me.At.Toward(c.Center)
	for d := max(0, c.killboxDepth(me, me.At, c.State.Round)) + 0.5; d <= c.run && len(found) < n; d++ {
		for range lookSteps {
			p := me.At.Step(dir, d)
			dir = dir.Turned(lookSin, lookCos)
			if c.killboxDepth(me, p, c.State.Round) < -view.Margin && c.State.Fits(me.Model, p.Point()) {
				found = append(found, p.Point())
				break
			}
		}
	}
	return found
}
