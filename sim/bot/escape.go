package bot

import (
	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/tactics"
	"github.com/kommandant/kommandant/sim"
)

// A caster looks round in so many steps, each a turn with this sine and cosine.
const lookSteps, lookSin, lookCos = 24, 0.2588190451, 0.9659258263

// stepOut weighs the shortest straight way out of the killbox in each direction. In a
// fight, one of those may stay in every foe's reach, and so draw no free strike.
func (c *chooser) stepOut() {
	me, w := c.me, c.walker(manner{})
	half := mul(c.size, 0.5) - inchesOf(c.state.Rules.Killbox(c.state.Round)) + me.r - 3*margin
	off, way := c.center.to(me.at), ray{from: me.at, dir: vec{0, 1}}
	for range lookSteps {
		way.dir = way.dir.turned(lookSin, lookCos)
		westward, eastward := slab(off.x, way.dir.x, half)
		southward, northward := slab(off.y, way.dir.y, half)
		out := max(westward, southward)
		if half <= 0 || out <= 0 || out >= min(eastward, northward, c.run) {
			continue
		}
		way.length = out
		cost := w.afford(&way, c.run-2*margin)
		if _, o := w.firstInWay(&way); o.exists() || way.length < out {
			continue
		}
		c.trial.legs = 0
		c.trial.add(way.end())
		if cost < c.advance-2*margin {
			c.consider(sim.Move)
		} else if c.run > c.advance {
			c.consider(sim.Run)
		}
	}
}

// escape tries every way out of the killbox, when the usual places are blocked.
func (c *chooser) escape() bool {
	const tries = 4
	me, s := c.me, c.state
	lethal := c.lethal(me, c.best.end)
	if c.boxedIn(me, me.at, s.Round) > c.run {
		return false
	}
	refuges := c.refuges(tries)
	for _, to := range refuges {
		c.goTo(goal{at: vecOf(to)})
		if !c.inKillbox() {
			return c.commit()
		}
	}
	// Steering can miss a winding way, so it searches: briefly, unless that is to save its life.
	for i := 0; i < len(refuges) && (lethal || i == 0 && c.parting == 0) && c.setbacks == 0; i++ {
		limit := c.run
		if !lethal {
			limit = min(limit, me.at.distance(vecOf(refuges[i]))+4)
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
func (c *chooser) refuges(n int) []geometry.Point {
	me, found := c.me, make([]geometry.Point, 0, n)
	dir, _ := me.at.toward(c.center)
	for d := max(0, c.boxedIn(me, me.at, c.state.Round)) + 0.5; d <= c.run && len(found) < n; d++ {
		for range lookSteps {
			p := me.at.step(dir, d)
			dir = dir.turned(lookSin, lookCos)
			if c.boxedIn(me, p, c.state.Round) < -margin && c.state.Fits(me.Model, p.point()) {
				found = append(found, p.point())
				break
			}
		}
	}
	return found
}
