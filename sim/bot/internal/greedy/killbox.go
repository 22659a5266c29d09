package greedy

import (
	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/tactics"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

// A caster looks round in so many steps, each a turn with this sine and cosine.
const lookSteps, lookSin, lookCos = 24, 0.2588190451, 0.9659258263

// inKillbox reports whether the best option so far leaves a caster to be struck.
func (c *moveChooser) inKillbox() bool {
	return c.me.Is(sim.Caster) && c.depthAt(c.best.End) > 0 && c.State.Rules.PenaltyDamage > 0
}

func (c *moveChooser) depthAt(p view.Vec) float64 { return c.KillboxDepth(p, c.me.R, c.State.Round) }

// stepOut weighs the shortest straight way out of the killbox in each direction. In a
// fight, one of those may stay in every foe's reach, and so draw no free strike.
func (c *moveChooser) stepOut() {
	me, w := c.me, c.walker(view.Manner{})
	// Half the side of the square in which the caster's centre is safe.
	half := -c.depthAt(c.Center) - 2*view.Margin
	offset := c.Center.To(me.At)
	way := view.Ray{From: me.At, Dir: view.Vec{Y: 1}}
	for range lookSteps {
		way.Dir = way.Dir.Turned(lookSin, lookCos)
		entersX, leavesX := view.Slab(offset.X, way.Dir.X, half)
		entersY, leavesY := view.Slab(offset.Y, way.Dir.Y, half)
		out := max(entersX, entersY)
		if half <= 0 || out <= 0 || out >= min(leavesX, leavesY, c.run) {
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
	me := c.me
	if c.depthAt(me.At) > c.run {
		return false
	}
	dying := c.killboxKills(me, c.best.End)
	refuges := c.refuges()
	for _, to := range refuges {
		c.goTo(view.Goal{At: view.VecOf(to)})
		if !c.inKillbox() {
			return c.commit()
		}
	}
	if c.refusals > 0 {
		return false
	}
	// Steering can miss a winding way, so it searches: briefly, unless that is to save its life.
	const briefDetour = 4
	for _, to := range refuges {
		limit := c.run
		if !dying {
			limit = min(limit, me.At.Distance(view.VecOf(to))+briefDetour)
		}
		if c.takeShortest(to, limit, dying) {
			return true
		}
		if !dying {
			break
		}
	}
	return false
}

// takeShortest decides on the shortest path to a point, unless its free strikes cost more than staying.
func (c *moveChooser) takeShortest(to geometry.Point, limit float64, dying bool) bool {
	s, me := c.State, c.me
	if c.partingCost > 0 && !dying || c.partingCost > 2*lifeWorth {
		return false
	}
	path, cost, ok := tactics.Shortest(s, me.Model, to, geometry.Inches(limit))
	if !ok {
		return false
	}
	var risk worth
	for _, id := range s.AppendFreeStrikers(nil, me.Model, path...) {
		cost, fatal := c.freeStrikeCost(c.Model(id), me)
		risk += cost + (2 * lifeWorth).likely(fatal)
	}
	if c.place(view.VecOf(to))-risk <= c.best.score {
		return false
	}
	a := c.decide(sim.Move, me)
	a.Path = path
	a.Faces = true
	a.Facing = to.BearingTo(s.Rules.Center())
	if cost > geometry.Inches(c.advance) && c.fights {
		a.Verb = sim.Run
	}
	return s.HouseAllows(*a)
}

// refuges returns a few free places outside the killbox, each the first found on a ring
// round the caster, the nearest first.
func (c *moveChooser) refuges() []geometry.Point {
	const most, firstRing = 4, 0.5
	me, found := c.me, make([]geometry.Point, 0, most)
	dir, _ := me.At.Toward(c.Center)
	for d := max(0, c.depthAt(me.At)) + firstRing; d <= c.run && len(found) < most; d++ {
		for range lookSteps {
			p := me.At.Step(dir, d)
			dir = dir.Turned(lookSin, lookCos)
			if c.depthAt(p) < -view.Margin && c.State.Fits(me.Model, p.Point()) {
				found = append(found, p.Point())
				break
			}
		}
	}
	return found
}

// takePenalty ends the activation of a caster that the killbox will strike, so that the
// next model plans with the outcome known.
func (p *Planner) takePenalty(me *view.Model) bool {
	p.decide(sim.Done, me)
	return me.Is(sim.Caster) && p.State.Active == me.Group && p.State.Rules.InKillbox(me.Base, p.State.Round)
}
