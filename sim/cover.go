package sim

import (
	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/cardrule"
)

// coverRange is how near a wall or an obstruction must be to give cover.
const coverRange = geometry.Inch

// shelter is what the terrain gives a model against a ranged or magic attack.
type shelter struct{ concealed, covered, raised bool }

func (s *State) shelterOf(target *Model, from geometry.Circle, sc *scope) shelter {
	base := target.Base
	has := shelter{concealed: s.submerged(target)}
	if s.book != nil {
		has.concealed = has.concealed || s.ruleGiving(cardrule.HasConcealment, target, sc) != ""
		has.covered = s.ruleGiving(cardrule.HasCover, target, sc) != "" || s.isSheltered(target, from, sc)
	}
	for t := range s.terrainNear(s.around(base, coverRange), sheltering) {
		switch t.Kind {
		case Forest, Cloud:
			has.concealed = has.concealed || t.Shape.Contains(base)
		case Rubble:
			has.covered = has.covered || t.Shape.Contains(base)
		case Trench:
			has.covered = has.covered || t.Shape.Contains(base) && !t.Shape.Within(from, Contact)
		case Hill:
			has.raised = has.raised || t.Shape.Contains(base) && !t.Shape.Contains(from)
		case Wall, Obstruction:
			has.covered = has.covered || givesCover(&t.Shape, from, base)
		case Water, RoughGround, Hazard, MarkedArea:
		}
	}
	return has
}

// isSheltered reports whether a model's base gives a target cover, by a card rule.
func (s *State) isSheltered(target *Model, from geometry.Circle, sc *scope) bool {
	if len(s.sites(cardrule.Shelters)) == 0 || from == target.Base {
		return false
	}
	for o := range s.near(s.around(target.Base, coverRange), AllSeats) {
		_, shelters := s.holdsToward(cardrule.Shelters, o, target, sc)
		if base := geometry.Disc(o.Base); shelters && o.ID != target.ID && o.Base != from && givesCover(&base, from, target.Base) {
			return true
		}
	}
	return false
}

// lane returns the ground that the lines from one base to another cross. It is a hair
// narrower than the bases, so that a wall which only flanks one is left out.
func lane(a, b geometry.Circle) geometry.Shape {
	return geometry.Wedge(a.Center, a.Center.BearingTo(b.Center), a.Center.Distance(b.Center),
		2*(a.Radius-geometry.Grid), 2*(b.Radius-geometry.Grid))
}

// givesCover reports whether the part of a piece that is in the lane between two bases
// comes within an inch of the target.
//
// Both shapes are convex. So the nearest point of that part is either the nearest point of
// the whole piece or, if that lies outside the lane, a point on one of the lane's edges.
func givesCover(piece *geometry.Shape, from, target geometry.Circle) bool {
	if !piece.Within(target, coverRange) {
		return false
	}
	between := lane(from, target)
	if between.ContainsPoint(piece.Nearest(target.Center)) {
		return true
	}
	corners := between.Corners()
	for i, corner := range corners {
		edge := geometry.Segment{From: corner, To: corners[(i+1)%len(corners)]}
		inside, crosses := piece.Sweep(edge, 1)
		part := geometry.Segment{From: edge.At(inside.From), To: edge.At(inside.To)}
		if crosses && part.Within(target.Center, target.Radius+coverRange) {
			return true
		}
	}
	return false
}

// wallBetween reports whether a wall or an obstruction crosses some line from one base to another.
func (s *State) wallBetween(a, b geometry.Circle) bool {
	axis := geometry.Segment{From: a.Center, To: b.Center}
	for t := range s.terrainNear(s.along(axis, max(a.Radius, b.Radius)), solidGround) {
		if between := lane(a, b); t.Shape.WithinShape(&between, 0) {
			return true
		}
	}
	return false
}

// entrenched reports whether m is safe from a blast that lands at p.
func (s *State) entrenched(m *Model, p geometry.Point) bool {
	trench := s.completelyIn(m, Trench)
	return trench != nil && !trench.Shape.ContainsPoint(p)
}
