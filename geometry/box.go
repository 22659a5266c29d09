package geometry

import "github.com/golang/geo/r2"

// Box is a rectangle whose sides run north and east.
type Box struct{ Min, Max Point }

// BoxOf returns the box with opposite corners a and b.
func BoxOf(a, b Point) Box {
	return Box{Point{min(a.X, b.X), min(a.Y, b.Y)}, Point{max(a.X, b.X), max(a.Y, b.Y)}}
}

// Expanded returns b grown by d on every side.
func (b Box) Expanded(d Length) Box {
	return Box{b.Min.Sub(Point{d, d}), b.Max.Add(Point{d, d})}
}

// Contains reports whether every point of c is in b.
func (b Box) Contains(c Circle) bool { return b.Expanded(-c.Radius).ContainsPoint(c.Center) }

// ContainsPoint reports whether p is in b or on its edge.
func (b Box) ContainsPoint(p Point) bool {
	// If any of the four differences is negative, so is their bitwise or. That takes one
	// branch in place of four, and every search starts with this test.
	return (p.X-b.Min.X)|(b.Max.X-p.X)|(p.Y-b.Min.Y)|(b.Max.Y-p.Y) >= 0
}

// ContainsShape reports whether every point of s is in b.
func (b Box) ContainsShape(s *Shape) bool {
	if s.round {
		return b.Contains(s.bounds)
	}
	for _, corner := range s.corners {
		if !b.ContainsPoint(corner) {
			return false
		}
	}
	return true
}

// Clamp returns the point of b nearest to p.
func (b Box) Clamp(p Point) Point {
	return nearest(r2.RectFromPoints(b.Min.vec(), b.Max.vec()).ClampPoint(p.vec()))
}
