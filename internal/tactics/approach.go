package tactics

import (
	"slices"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/sim"
)

// Way returns some waypoints and then the shortest way on to a point. If there is none
// within a limit, its last leg is straight, and the referee will say what is wrong with it.
func Way(s *sim.State, m *sim.Model, via []geometry.Point, to geometry.Point, limit geometry.Length) []geometry.Point {
	from := m
	if len(via) > 0 {
		from = m.StandingAt(via[len(via)-1])
	}
	if rest, _, ok := Shortest(s, from, to, limit); ok && len(rest) > 0 {
		return slices.Concat(via, rest)
	}
	return append(slices.Clip(via), to)
}

// Walkable reports whether m can follow a path within a limit, and stop at its end.
func Walkable(s *sim.State, m *sim.Model, path []geometry.Point, limit geometry.Length) bool {
	from := m.Base.Center
	for _, to := range path {
		if !s.Passable(m, geometry.Segment{From: from, To: to}) {
			return false
		}
		from = to
	}
	return s.Fits(m, from) && s.Cost(m, path...) <= limit
}

// StopShort returns as much of a path as m can follow within a limit, or nil if that is none.
func StopShort(s *sim.State, m *sim.Model, path []geometry.Point, limit geometry.Length) []geometry.Point {
	// The length that uses up the limit is found by halving, since rough ground costs more.
	low, high := geometry.Length(0), limit+geometry.Grid
	for high-low > geometry.Grid/2 {
		if mid := (low + high) / 2; s.Cost(m, cut(m.Base.Center, path, mid)...) <= limit {
			low = mid
		} else {
			high = mid
		}
	}
	const backOff = geometry.Inch / 10
	for length := low; length > 0; length -= backOff {
		if part := cut(m.Base.Center, path, length); Walkable(s, m, part, limit) {
			return part
		}
	}
	return nil
}

// cut returns the start of a path, up to a length.
func cut(from geometry.Point, path []geometry.Point, length geometry.Length) []geometry.Point {
	for i, to := range path {
		if from.Distance(to) > length {
			return append(slices.Clip(path[:i]), from.Toward(to, length).Snap())
		}
		length -= from.Distance(to)
		from = to
	}
	return path
}

// Nearest searches in widening rings, out to 8 in, for a point that passes a test.
func Nearest(p geometry.Point, passes func(geometry.Point) bool) (geometry.Point, bool) {
	const pitch, rings = geometry.Inch / 5, 40
	for ring := range geometry.Bearing(rings) {
		points := max(1, 6*ring)
		for i := range points {
			if q := p.Step(360*geometry.Degree*i/points, geometry.Length(ring)*pitch).Snap(); passes(q) {
				return q, true
			}
		}
	}
	return p, false
}
