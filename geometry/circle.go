package geometry

import "github.com/golang/geo/r2"

// Circle is a disc: a base, a zone or a blast.
type Circle struct {
	Center Point
	Radius Length
}

// Gap returns the distance between the nearest points of c and o, rounded up.
// It is 0 if they overlap.
func (c Circle) Gap(o Circle) Length {
	return max(0, c.Center.Distance(o.Center)-c.Radius-o.Radius)
}

// Within reports whether some point of o is at most d from c.
func (c Circle) Within(o Circle, d Length) bool {
	return c.Center.distanceSquared(o.Center) <= (c.Radius + o.Radius + d).squared()
}

// Overlaps reports whether c and o share more than a point.
func (c Circle) Overlaps(o Circle) bool {
	return c.Center.distanceSquared(o.Center) < (c.Radius + o.Radius).squared()
}

// Contains reports whether every point of o is in c.
func (c Circle) Contains(o Circle) bool {
	return c.Center.Within(o.Center, c.Radius-o.Radius)
}

// Span returns the shortest segment from c to o: the line that a ruler follows.
func (c Circle) Span(o Circle) Segment {
	return Segment{c.Center.Toward(o.Center, c.Radius), o.Center.Toward(c.Center, o.Radius)}
}

// Behind reports whether o lies completely in the back half of c, facing b.
func (c Circle) Behind(b Bearing, o Circle) bool {
	return dot(b.unit(), o.Center.Sub(c.Center).vec()) <= -float64(o.Radius)
}

// WithinFront reports whether some point of o is both at most d from c and in
// its front half, facing b.
func (c Circle) WithinFront(b Bearing, o Circle, d Length) bool {
	if !c.Within(o, d) {
		return false
	}
	front := b.unit()
	offset := o.Center.Sub(c.Center).vec()
	ahead := dot(front, offset)
	if ahead >= 0 {
		return true
	}
	// The nearest point of the half disc is on its straight side.
	aside := cross(front, offset)
	past := r2.Point{X: ahead, Y: max(0, max(aside, -aside)-float64(c.Radius+d))}
	return dot(past, past) <= float64(o.Radius.squared())
}
