package greedy

import (
	"slices"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/tactics"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

// way is a trip toward a goal, with what is wrong with it.
type way struct {
	view.Trip
	winding []geometry.Point // its path, if that has too many legs for a trip
	short   float64          // how far from the goal it ends
	risk    worth            // of its free strikes
	fatal   int              // the chance that those destroy the model
}

func (w *way) arrives() bool { return w.short < view.Margin }

func (w *way) perfect() bool { return w.arrives() && w.risk == 0 }

// flaws puts a way's shortfall and its risk on one scale.
func (w *way) flaws() worth {
	const inchCost worth = 100
	if w.arrives() {
		return w.risk
	}
	return winWorth + scaled(w.short, inchCost) + w.risk
}

var manners = [...]view.Manner{
	{}, {Side: view.Left}, {Side: view.Right},
	{Wary: true, Side: view.Left}, {Wary: true, Side: view.Right}, {Skirting: true},
}

// findWay looks hard for a way to a goal that a plan depends on: one that arrives, and
// then one that draws no free strike. It costs several times as much as steering once.
func (c *moveChooser) findWay(to view.Goal, budget float64) way {
	me := c.me
	best := way{Trip: view.Trip{End: me.At}, short: to.Remaining(me.At)}
	inRange := best.short < budget
	var trips [len(manners)]view.Trip
	for i, manner := range &manners {
		w := c.walker(manner)
		w.Steer(&trips[i], to, budget)
		if !slices.Contains(trips[:i], trips[i]) {
			c.keepBetter(&best, &trips[i], to)
		}
		unhindered := w.Side == 0 && !w.Slowed && best.risk == 0
		if best.perfect() || unhindered && !inRange {
			return best
		}
	}
	if !inRange || !c.plan.AllIn || best.arrives() && best.risk <= c.unavoidableRisk(best.End) {
		return best
	}
	c.tryDogLegs(&best, to, budget)
	if !best.arrives() && c.plan.AllIn {
		c.tryShortest(&best, to, budget)
	}
	return best
}

// unavoidableRisk returns the cost of the free strikes of foes that the model is in melee with, and would not be at a place.
func (c *moveChooser) unavoidableRisk(at view.Vec) (risk worth) {
	me := c.me
	for foe := range c.Within(me.At, me.MeleeHorizon, c.Enemies) {
		if foe.Threatens(me) && !me.Near(at, foe, foe.Reach) {
			cost, _ := c.freeStrikeCost(foe, me)
			risk += 1 + cost
		}
	}
	return risk
}

// tryDogLegs tries ways that swing wide and come in from the side, as round a foe's front.
func (c *moveChooser) tryDogLegs(best *way, to view.Goal, budget float64) {
	const bendAt = 0.75 // of the way
	me := c.me
	ahead, distance := me.At.Toward(to.At)
	left := view.Vec{X: -ahead.Y, Y: ahead.X}
	var trip view.Trip
	for _, aside := range [...]float64{1, -1, 1.7, -1.7, 2.4, -2.4, 3.2, -3.2} {
		bend := me.At.Step(ahead, view.Mul(distance, bendAt)).Step(left, aside)
		w := c.walker(view.Manner{})
		if me.At.Distance(bend)+to.Remaining(bend) > budget || !w.OnTable(bend) {
			continue
		}
		if w.Steer(&trip, view.Goal{At: bend}, budget) != view.Arrived || trip.Legs == 0 {
			continue
		}
		spent := view.Inches(c.State.Cost(me.Model, c.pointsOf(&trip)...))
		c.walker(view.Manner{}).SteerOn(&trip, to, budget-spent-view.Margin)
		c.keepBetter(best, &trip, to)
		if best.perfect() {
			return
		}
	}
}

// tryShortest searches for a winding way, which steering can miss.
func (c *moveChooser) tryShortest(best *way, to view.Goal, budget float64) {
	const searchWork = 10
	c.Work += searchWork
	end := to.ReachedFrom(best.End, budget).Point()
	path, _, found := tactics.Shortest(c.State, c.me.Model, end, geometry.Inches(budget))
	if !found {
		return
	}
	w := way{winding: path}
	w.Add(view.VecOf(end))
	c.addRisk(&w, path)
	*best = w
}

func (c *moveChooser) keepBetter(best *way, trip *view.Trip, to view.Goal) {
	w := way{Trip: *trip, short: to.Remaining(trip.End)}
	if trip.Legs == 0 || w.flaws() >= best.flaws() {
		return
	}
	c.addRisk(&w, c.pointsOf(trip))
	if w.flaws() < best.flaws() {
		*best = w
	}
}

func (c *moveChooser) addRisk(w *way, path []geometry.Point) {
	var room [8]sim.ModelID
	c.Work++
	for _, id := range c.State.AppendFreeStrikers(room[:0], c.me.Model, path...) {
		cost, fatal := c.freeStrikeCost(c.Model(id), c.me)
		w.risk += 1 + cost
		w.fatal += fatal * (view.Sure - w.fatal) / view.Sure
	}
}

// taken returns the option of following w by a verb.
func (w *way) taken(verb sim.Verb) option {
	return option{verb: verb, Trip: w.Trip, winding: w.winding}
}

// pointsOf returns a trip as the referee takes it, in memory that the next call reuses.
func (p *Planner) pointsOf(trip *view.Trip) []geometry.Point {
	p.waypoints = p.waypoints[:0]
	for _, at := range trip.Points[:trip.Legs] {
		p.waypoints = append(p.waypoints, at.Point())
	}
	return p.waypoints
}
