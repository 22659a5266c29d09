package view

import (
	"math"

	"github.com/kommandant/kommandant/sim"
)

// Margin is how wide of everything a bot plans, so that the grid never matters.
const Margin = 0.003

// Hair is the margin for what stands on the grid already.
const Hair = Margin / 3

// Trip is a planned move.
type Trip struct {
	Points [4]Vec
	Legs   int
	End    Vec
}

// Add adds a leg that ends at p.
func (t *Trip) Add(p Vec) {
	t.Points[t.Legs] = p
	t.Legs++
	t.End = p
}

// Goal is a place, and how near to it a model's centre must come.
type Goal struct {
	At     Vec
	Within float64
}

// Remaining returns how much nearer a model must come. It is negative past that.
func (g Goal) Remaining(from Vec) float64 { return from.Distance(g.At) - g.Within }

// ReachedFrom returns where a straight move of up to a budget toward g ends.
func (g Goal) ReachedFrom(from Vec, budget float64) Vec {
	if from.Within(g.At, g.Within) {
		return from
	}
	per := 1 / from.Distance(g.At)
	return from.Step(from.To(g.At), min(Mul(budget, per), 1-Mul(g.Within, per)))
}

// Walker steers one model round what is in its way, as a player would: straight
// on until something blocks, then past it on the nearer side. That is far
// quicker than a search for the shortest path, and seldom much longer.
type Walker struct {
	*Table
	Me    *Model
	going *sim.Going

	Manner
	Slowed bool // rough ground has cost it something
}

// Ready makes w a walker for a model.
func (w *Walker) Ready(t *Table, me *Model, manner Manner) *Walker {
	*w = Walker{Table: t, Me: me, going: &me.going, Manner: manner}
	return w
}

// The sides on which to pass things.
const (
	Left  = +1
	Right = -1
)

// The limits of steering.
const (
	shortestLeg = 0.05 // a leg shorter than this is not worth taking
	mostDetours = 3    // obstacles passed in one leg
	turningBack = -0.4 // the cosine of the sharpest turn away from the goal
	overshoot   = 0.6  // how far a leg goes on past a circle, in its radii
)

// Ending is why a trip ends where it does.
type Ending uint8

// The endings.
const (
	Arrived       Ending = iota // at its goal, or at what stands there
	OutOfMovement               // its budget is spent
	stuck
)

// Manner is how a walker treats what it meets.
type Manner struct {
	Side     float64 // on which it passes things: Left, Right, or 0 as the first suggests
	Charging bool    // walls stop it
	Wary     bool    // it keeps out of the melee ranges that it is not in already
	Skirting bool    // it goes round rough ground
}

// Steer makes t a trip toward a goal that costs no more than a budget.
func (w *Walker) Steer(t *Trip, to Goal, budget float64) Ending {
	t.Legs, t.End = 0, w.Me.At
	return w.SteerOn(t, to, budget)
}

// SteerOn is steer from where t ends, with what is left of the budget.
func (w *Walker) SteerOn(t *Trip, to Goal, budget float64) Ending {
	var way Ray
	for budget -= 2 * Margin; budget > shortestLeg; budget -= Margin {
		if t.Legs == len(t.Points) {
			return stuck
		}
		dir, d := t.End.Toward(to.At)
		far := d - to.Within
		if far < Margin/2 {
			return Arrived
		}
		way.From = t.End
		way.Dir = dir
		way.Length = far
		w.Afford(&way, budget)
		free, o := w.FirstInWay(&way)
		why := stuck
		switch {
		case !o.Exists():
			t.Add(way.End())
			if way.Length < far {
				return OutOfMovement
			}
			return Arrived
		case o.covers(to):
			why = Arrived
		default:
			if cost := w.detour(t, &way, o, budget); cost > 0 {
				budget -= cost
				continue
			}
		}
		if w.shorten(&way, free) {
			t.Add(way.End())
		}
		return why
	}
	return OutOfMovement
}

// detour adds a leg past an obstacle, and past any that are met in turn. It
// returns the leg's cost, or 0 if there is no way that does not turn back.
func (w *Walker) detour(t *Trip, straight *Ray, o Obstacle, budget float64) float64 {
	if w.Side == 0 {
		w.Side = math.Copysign(1, -straight.Aside(o.At))
	}
	way := Ray{From: t.End}
	for range mostDetours {
		way.Dir, way.Length = w.past(way.From, o, w.Side)
		cost := w.Afford(&way, budget)
		if way.Dir.Dot(straight.Dir) < turningBack || !w.OnTable(way.End()) {
			break
		}
		_, o = w.FirstInWay(&way)
		if !o.Exists() {
			t.Add(way.End())
			return cost
		}
	}
	return 0
}

// past returns the way along one side of an obstacle, to a little beyond it.
func (w *Walker) past(from Vec, o Obstacle, side float64) (dir Vec, length float64) {
	if o.piece == nil || o.piece.round {
		dir, length = tangent(from, o.At, o.R+2*Margin, side)
		return dir, length + Mul(o.R, overshoot)
	}
	for i, corner := range o.piece.shape.Corners() {
		if to, d := tangent(from, VecOf(corner), w.Me.R+3*Margin, side); i == 0 || Mul(dir.cross(to), side) > 0 {
			dir, length = to, d
		}
	}
	return dir, length + w.Me.R
}

// OnTable reports whether the model, at p, is wholly on the table.
func (w *Walker) OnTable(p Vec) bool {
	least := w.Me.R + Margin
	return p.X > least && p.Y > least && p.X < w.Size-least && p.Y < w.Size-least
}

// shorten cuts a way that is blocked after some length down to a free one, if any is left.
func (w *Walker) shorten(way *Ray, free float64) bool {
	for range 2 {
		way.Length = free - 2*Margin
		if way.Length < shortestLeg {
			break
		}
		var o Obstacle
		free, o = w.FirstInWay(way)
		if !o.Exists() {
			return true
		}
	}
	return false
}
