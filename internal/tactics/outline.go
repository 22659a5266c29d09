package tactics

import (
	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/sim"
)

const (
	// sides is how many an outline has in a full turn.
	sides = 24
	turn  = 360 * geometry.Degree / sides
)

// build adds the corners of an outline round each thing that blocks or slows the model.
func (g *graph) build() {
	s, m := g.state, g.model
	g.nodes = []node{still(m.Base.Center), still(g.goal)}
	g.nodes[0].cost = 0
	for o := range s.Standing() {
		if o.ID != m.ID {
			g.addOutline(o.Base, nil, true)
		}
	}
	for i := range s.Terrain {
		t := &s.Terrain[i]
		if solid := t.Kind == sim.Obstruction; solid || t.Kind.Rough() && !s.HasTrait(m, sim.Pathfinder) {
			g.addOutline(t.Shape.Bounds(), &t.Shape, solid)
		}
	}
}

func still(at geometry.Point) node { return node{at: at, before: at, after: at, cost: unreached} }

// addOutline takes a circle, or a shape and its bounds.
func (g *graph) addOutline(bounds geometry.Circle, shape *geometry.Shape, solid bool) {
	radius := g.model.Base.Radius
	if g.detour(bounds.Center) > g.limit+2*beyond(bounds.Radius+radius) {
		return
	}
	var outline []geometry.Point
	if shape == nil || shape.Round() {
		for i := range geometry.Bearing(sides) {
			outline = append(outline, bounds.Center.Step(i*turn, beyond(bounds.Radius+radius)))
		}
	} else {
		// A quarter circle round each corner, from one side's normal to the next's.
		corners := shape.Corners()
		for i, corner := range corners {
			normal := corners[(i+3)%4].BearingTo(corner).Turn(90 * geometry.Degree)
			for step := range geometry.Bearing(sides / 4) {
				outline = append(outline, corner.Step(normal.Turn(-step*turn-turn/2), beyond(radius)))
			}
		}
	}
	for i, at := range outline {
		if g.detour(at) > g.limit || !g.state.Rules.Table().Expanded(-radius).ContainsPoint(at) ||
			!g.state.Passable(g.model, geometry.Segment{From: at, To: at}) {
			continue
		}
		n := still(at)
		n.rest = at.Distance(g.goal)
		if solid {
			n.before, n.after = outline[(i+sides-1)%sides], outline[(i+1)%sides]
		}
		g.nodes = append(g.nodes, n)
	}
}

// beyond returns how far out the corners of an outline must be for its sides to
// clear a radius, even when they are moved to the grid.
func beyond(radius geometry.Length) geometry.Length { return radius + radius/115 + 2*geometry.Grid }

// detour returns the least length of a path through p.
func (g *graph) detour(p geometry.Point) geometry.Length {
	return g.model.Base.Center.Distance(p) + p.Distance(g.goal)
}
