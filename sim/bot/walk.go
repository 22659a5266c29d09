package bot

import "math"

// margin is how wide of everything a bot plans, so that the grid never matters.
const margin = 0.003

// hair is the margin for what stands on the grid already.
const hair = margin / 3

// trip is a planned move.
type trip struct {
	points [4]vec
	legs   int
	end    vec
}

func (t *trip) add(p vec) {
	t.points[t.legs] = p
	t.legs++
	t.end = p
}

// goal is a place, and how near to it a model's centre must come.
type goal struct {
	at     vec
	within float64
}

// remaining returns how much nearer a model must come. It is negative past that.
func (g goal) remaining(from vec) float64 { return from.distance(g.at) - g.within }

// reachedFrom returns where a straight move of up to a budget toward g ends.
func (g goal) reachedFrom(from vec, budget float64) vec {
	if from.within(g.at, g.within) {
		return from
	}
	per := 1 / from.distance(g.at)
	return from.step(from.to(g.at), min(mul(budget, per), 1-mul(g.within, per)))
}

// walker steers one model round what is in its way, as a player would: straight
// on until something blocks, then past it on the nearer side. That is far
// quicker than a search for the shortest path, and seldom much longer.
type walker struct {
	*field
	me    *body
	mires []*piece // the terrain that is rough for it

	manner
	slowed bool // rough ground has cost it something
}

// ending is why a trip ends where it does.
type ending uint8

const (
	arrived ending = iota // at its goal, or at what stands there
	tired                 // its budget is spent
	stuck
)

// manner is how a walker treats what it meets.
type manner struct {
	side     float64 // on which it passes things: +1 left, -1 right, 0 as the first suggests
	charging bool    // walls stop it
	wary     bool    // it keeps out of the melee ranges that it is not in already
	skirting bool    // it goes round rough ground
}

// steer makes t a trip toward a goal that costs no more than a budget.
func (w *walker) steer(t *trip, to goal, budget float64) ending {
	t.legs, t.end = 0, w.me.at
	return w.steerOn(t, to, budget)
}

// steerOn is steer from where t ends, with what is left of the budget.
func (w *walker) steerOn(t *trip, to goal, budget float64) ending {
	var way ray
	for budget -= 2 * margin; budget > 0.05; budget -= margin {
		if t.legs == len(t.points) {
			return stuck
		}
		dir, d := t.end.toward(to.at)
		far := d - to.within
		if far < margin/2 {
			return arrived
		}
		way.from = t.end
		way.dir = dir
		way.length = far
		w.afford(&way, budget)
		free, o := w.firstInWay(&way)
		why := stuck
		switch {
		case !o.exists():
			t.add(way.end())
			if way.length < far {
				return tired
			}
			return arrived
		case o.covers(to):
			why = arrived
		default:
			if cost := w.detour(t, &way, o, budget); cost > 0 {
				budget -= cost
				continue
			}
		}
		if w.shorten(&way, free) {
			t.add(way.end())
		}
		return why
	}
	return tired
}

// detour adds a leg past an obstacle, and past any that are met in turn. It
// returns the leg's cost, or 0 if there is no way that does not turn back.
func (w *walker) detour(t *trip, straight *ray, o obstacle, budget float64) float64 {
	if w.side == 0 {
		w.side = math.Copysign(1, -straight.aside(o.at))
	}
	way := ray{from: t.end}
	for range 3 {
		way.dir, way.length = w.past(way.from, o, w.side)
		cost := w.afford(&way, budget)
		if way.dir.dot(straight.dir) < -0.4 || !w.onTable(way.end()) {
			break
		}
		_, o = w.firstInWay(&way)
		if !o.exists() {
			t.add(way.end())
			return cost
		}
	}
	return 0
}

// past returns the way along one side of an obstacle, to a little beyond it.
func (w *walker) past(from vec, o obstacle, side float64) (dir vec, length float64) {
	if o.piece == nil || o.piece.round {
		dir, length = tangent(from, o.at, o.r+2*margin, side)
		return dir, length + mul(o.r, 0.6)
	}
	for i, corner := range o.piece.Shape.Corners() {
		if to, d := tangent(from, vecOf(corner), w.me.r+3*margin, side); i == 0 || mul(dir.cross(to), side) > 0 {
			dir, length = to, d
		}
	}
	return dir, length + w.me.r
}

func (w *walker) onTable(p vec) bool {
	least := w.me.r + margin
	return p.x > least && p.y > least && p.x < w.size-least && p.y < w.size-least
}

// shorten cuts a way that is blocked after some length down to a free one, if any is left.
func (w *walker) shorten(way *ray, free float64) bool {
	for range 2 {
		way.length = free - 2*margin
		if way.length < 0.05 {
			break
		}
		var o obstacle
		free, o = w.firstInWay(way)
		if !o.exists() {
			return true
		}
	}
	return false
}
