package geometry

import (
	"cmp"
	"math"
	"slices"

	"github.com/golang/geo/r2"
)

// Stretch is a part of a segment, as fractions of the way along it.
type Stretch struct{ From, To float64 }

var nowhere = Stretch{math.Inf(1), math.Inf(-1)}

// Sweep returns where a circle of radius r overlaps c on its way.
func (c Circle) Sweep(way Segment, r Length) (Stretch, bool) {
	if !way.InteriorWithin(c.Center, c.Radius+r) {
		return Stretch{}, false
	}
	return way.stretch(func(l line) Stretch { return l.throughCircle(c.Center.vec(), float64(c.Radius+r)) }), true
}

// Sweep returns where a circle of radius r overlaps s on its way.
func (s *Shape) Sweep(way Segment, r Length) (Stretch, bool) {
	if s.round {
		return s.bounds.Sweep(way, r)
	}
	if !s.Blocks(way, r) {
		return Stretch{}, false
	}
	return way.stretch(func(l line) Stretch { return l.throughShape(s, float64(r)) }), true
}

// Merge sorts stretches and joins those that meet, in place.
func Merge(stretches []Stretch) []Stretch {
	if len(stretches) < 2 {
		return stretches
	}
	slices.SortFunc(stretches, func(a, b Stretch) int { return cmp.Compare(a.From, b.From) })
	merged := stretches[:0]
	for _, s := range stretches {
		if last := len(merged) - 1; last >= 0 && s.From <= merged[last].To {
			merged[last].To = max(merged[last].To, s.To)
		} else {
			merged = append(merged, s)
		}
	}
	return merged
}

// stretch turns distances along the line through s into fractions of s.
func (s Segment) stretch(of func(line) Stretch) Stretch {
	length := s.Units()
	if length == 0 {
		return Stretch{0, 1}
	}
	v := s.vec()
	found := of(line{s.From.vec(), r2.Point{X: v.X / length, Y: v.Y / length}})
	from := min(1, max(0, found.From/length))
	return Stretch{from, min(1, max(from, found.To/length))}
}

func (s Stretch) with(t float64) Stretch { return Stretch{min(s.From, t), max(s.To, t)} }

// line is endless. Its stretches are distances from origin along the unit dir.
type line struct{ origin, dir r2.Point }

func (l line) at(t float64) r2.Point { return along(l.origin, l.dir, t) }

func (l line) throughCircle(center r2.Point, r float64) Stretch {
	offset := center.Sub(l.origin)
	aside := cross(l.dir, offset)
	if math.Abs(aside) > r {
		return nowhere
	}
	ahead := dot(l.dir, offset)
	half := leg(r, aside)
	return Stretch{ahead - half, ahead + half}
}

// throughShape returns where l is within r of s. That region is convex, and
// bounded by a circle at each corner and each edge moved out by r.
func (l line) throughShape(s *Shape, r float64) Stretch {
	if s.round {
		return l.throughCircle(s.bounds.Center.vec(), float64(s.bounds.Radius)+r)
	}
	found := nowhere
	for i, corner := range s.corners {
		if at := l.throughCircle(corner.vec(), r); at != nowhere {
			found = found.with(at.From).with(at.To)
		}
		edge := s.edge(i).vec()
		turn := cross(l.dir, edge)
		if turn == 0 {
			continue
		}
		start := along(corner.vec(), edge.Ortho(), -r/norm(edge)).Sub(l.origin)
		if part := cross(start, l.dir) / turn; 0 <= part && part <= 1 {
			found = found.with(cross(start, edge) / turn)
		}
	}
	return found
}
