package geometry

// Shape is a circle or a convex polygon of four corners.
type Shape struct {
	bounds       Circle
	corners      [4]Point // anticlockwise
	width, depth Length
	facing       Bearing
	round        bool
}

// Disc returns c as a shape.
func Disc(c Circle) Shape {
	return Shape{bounds: c, width: 2 * c.Radius, depth: 2 * c.Radius, round: true}
}

// Rect returns a rectangle whose depth runs along facing.
func Rect(center Point, width, depth Length, facing Bearing) Shape {
	return trapezoid(center, width, width, depth, facing)
}

// Wedge returns a shape that spreads from a narrow end at from to a wide one.
func Wedge(from Point, toward Bearing, length, narrow, wide Length) Shape {
	center := nearest(along(from.vec(), toward.unit(), float64(length)/2))
	return trapezoid(center, narrow, wide, length, toward)
}

func trapezoid(center Point, back, front, depth Length, facing Bearing) Shape {
	s := Shape{bounds: Circle{Center: center}, width: front, depth: depth, facing: facing}
	ahead := facing.unit()
	for i, at := range [4]Point{{back, -depth}, {-back, -depth}, {-front, depth}, {front, depth}} {
		side := along(center.vec(), ahead.Ortho(), float64(at.X)/2)
		s.corners[i] = nearest(along(side, ahead, float64(at.Y)/2))
		s.bounds.Radius = max(s.bounds.Radius, center.Distance(s.corners[i]))
	}
	return s
}

// Round reports whether s is a circle.
func (s *Shape) Round() bool { return s.round }

// Center returns the middle of s.
func (s *Shape) Center() Point { return s.bounds.Center }

// Size returns the extent of s before it is turned.
func (s *Shape) Size() (width, depth Length) { return s.width, s.depth }

// Facing returns how s is turned.
func (s *Shape) Facing() Bearing { return s.facing }

// Corners returns the corners of a polygon, anticlockwise.
func (s *Shape) Corners() [4]Point { return s.corners }

// Bounds returns the smallest circle around s that shares its centre.
func (s *Shape) Bounds() Circle { return s.bounds }

// ContainsPoint reports whether p is in s or on its edge.
func (s *Shape) ContainsPoint(p Point) bool { return s.Contains(Circle{Center: p}) }

// Contains reports whether every point of c is in s.
func (s *Shape) Contains(c Circle) bool {
	if inside := s.bounds.Contains(c); s.round || !inside {
		return inside
	}
	for i := range s.corners {
		if e := s.edge(i); e.side(c.Center) < 0 || e.compareLine(c.Center, c.Radius) < 0 {
			return false
		}
	}
	return true
}

// Within reports whether some point of c is at most d from s.
func (s *Shape) Within(c Circle, d Length) bool {
	return s.bounds.Within(c, d) && s.compare(c.Center, c.Radius+d) <= 0
}

// Overlaps reports whether s and c share more than a point.
func (s *Shape) Overlaps(c Circle) bool {
	return s.bounds.Overlaps(c) && s.compare(c.Center, c.Radius) < 0
}

// Blocks reports whether a circle of radius r would overlap s on its way.
func (s *Shape) Blocks(way Segment, r Length) bool {
	if near := way.InteriorWithin(s.bounds.Center, s.bounds.Radius+r); s.round || !near {
		return near
	}
	for i, corner := range s.corners {
		if way.InteriorWithin(corner, r) || way.crosses(s.edge(i)) {
			return true
		}
	}
	return s.compare(way.From, r) < 0 || s.compare(way.To, r) < 0
}

// WithinShape reports whether some point of o is at most d from s.
func (s *Shape) WithinShape(o *Shape, d Length) bool {
	switch {
	case o.round:
		return s.Within(o.bounds, d)
	case s.round:
		return o.Within(s.bounds, d)
	}
	for i := range s.corners {
		if s.compare(o.corners[i], d) <= 0 || o.compare(s.corners[i], d) <= 0 {
			return true
		}
		for j := range o.corners {
			if s.edge(i).crosses(o.edge(j)) {
				return true
			}
		}
	}
	return false
}

// Gap returns the least d for which o is within d of s.
func (s *Shape) Gap(o *Shape) Length {
	lo, hi := Length(0), s.Center().Distance(o.Center())
	for lo < hi {
		if mid := (lo + hi) / 2; s.WithinShape(o, mid) {
			hi = mid
		} else {
			lo = mid + 1
		}
	}
	return lo
}

// Nearest returns the point of s nearest to p.
func (s *Shape) Nearest(p Point) Point {
	if s.ContainsPoint(p) {
		return p
	}
	if s.round {
		return s.bounds.Center.Toward(p, s.bounds.Radius)
	}
	best := s.corners[0]
	for i := range s.corners {
		if q := s.edge(i).nearest(p); p.distanceSquared(q) < p.distanceSquared(best) {
			best = q
		}
	}
	return best
}

func (s *Shape) edge(i int) Segment { return Segment{s.corners[i], s.corners[(i+1)%len(s.corners)]} }

// compare orders the distance from s to p against d. A point inside is nearer
// than any d.
func (s *Shape) compare(p Point, d Length) int {
	if s.round {
		return Segment{p, p}.compare(s.bounds.Center, s.bounds.Radius+d)
	}
	order := 1
	inside := true
	for i := range s.corners {
		if e := s.edge(i); e.side(p) <= 0 {
			order = min(order, e.compare(p, d))
			inside = false
		}
	}
	if inside {
		return -1
	}
	return order
}
