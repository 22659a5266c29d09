// Package tactics works out how models can move: the way round bases and obstructions, the
// order in which a unit marches, and how far a model threatens. It asks the referee, and
// serves the window and the bots alike.
package tactics

import (
	"slices"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/sim"
)

// Shortest returns the waypoints by which m gets to a point for the least
// movement, rough ground counted, and what they cost. It reports false if m cannot
// stand there, or no path costs limit or less. A lower limit makes it quicker.
//
// Curves are followed by short straight legs, so the path can be up to 2%
// longer than a string pulled tight. Free strikes are not its concern.
func Shortest(s *sim.State, m *sim.Model, to geometry.Point, limit geometry.Length) ([]geometry.Point, geometry.Length, bool) {
	from := m.Base.Center
	if !s.Fits(m, to) || !from.Within(to, limit) {
		return nil, 0, false
	}
	g := graph{state: s, model: m, ghost: *m, goal: to, limit: limit}
	if cost, ok := g.leg(from, to); ok && cost <= limit {
		if cost <= from.Distance(to) {
			return []geometry.Point{to}, cost, true
		}
		g.limit = cost
	}
	g.build()
	path := g.search()
	if len(path) == 0 || len(path) > sim.MaxPathPoints {
		return nil, 0, false
	}
	return path, s.Cost(m, path...), true
}

// graph holds the points at which a shortest path may bend. The first is the
// start, and the second the goal.
type graph struct {
	state *sim.State
	model *sim.Model
	ghost sim.Model
	goal  geometry.Point
	limit geometry.Length
	nodes []node
}

type node struct {
	at geometry.Point
	// Its neighbours on the outline of a solid obstacle, or else at itself.
	before, after geometry.Point

	cost, rest geometry.Length // from the start, and at least to the goal
	parent     int
	closed     bool
}

const unreached = geometry.Length(1) << 60

// leg returns the cost of a straight move, if it is legal.
func (g *graph) leg(from, to geometry.Point) (geometry.Length, bool) {
	if !g.state.Passable(g.model, geometry.Segment{From: from, To: to}) {
		return 0, false
	}
	g.ghost.Base.Center = from
	return g.state.Cost(&g.ghost, to), true
}

// search is A*. Every two nodes may be joined, so the cheap tests come first.
func (g *graph) search() []geometry.Point {
	for {
		best := -1
		for i := range g.nodes {
			n := &g.nodes[i]
			if !n.closed && n.cost != unreached && (best < 0 || n.cost+n.rest < g.nodes[best].cost+g.nodes[best].rest) {
				best = i
			}
		}
		switch best {
		case -1:
			return nil
		case 1:
			return g.path()
		}
		g.expand(best)
	}
}

func (g *graph) expand(i int) {
	from := &g.nodes[i]
	from.closed = true
	for j := range g.nodes {
		to := &g.nodes[j]
		// The start and the goal may be in contact with a base, and so inside its outline.
		if to.closed || i != 0 && j != 1 && (!from.tangent(to.at) || !to.tangent(from.at)) {
			continue
		}
		budget := min(to.cost-1, g.limit-to.rest) - from.cost
		if !from.at.Within(to.at, budget) {
			continue
		}
		if cost, ok := g.leg(from.at, to.at); ok && cost <= budget {
			to.cost, to.parent = from.cost+cost, i
		}
	}
}

// tangent reports whether the line from n to p stays outside n's outline. A path
// that is pulled tight takes no other.
func (n *node) tangent(p geometry.Point) bool {
	way := p.Sub(n.at)
	a := n.before.Sub(n.at)
	b := n.after.Sub(n.at)
	left, right := way.X*a.Y-way.Y*a.X, way.X*b.Y-way.Y*b.X
	return min(left, right) >= 0 || max(left, right) <= 0
}

func (g *graph) path() []geometry.Point {
	var path []geometry.Point
	for i := 1; i != 0; i = g.nodes[i].parent {
		path = append(path, g.nodes[i].at)
	}
	slices.Reverse(path)
	return path
}
