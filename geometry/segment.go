package geometry

import (
	"cmp"
	"math/bits"

	"github.com/golang/geo/r2"
)

// Segment is the straight way from one point to another.
type Segment struct{ From, To Point }

// Length returns the segment's length, rounded up.
func (s Segment) Length() Length { return s.From.Distance(s.To) }

// Units returns the segment's length unrounded, for sums that end in [RoundUp].
func (s Segment) Units() float64 { return s.From.units(s.To) }

// At returns the grid point nearest to the one that is a fraction t of the way.
func (s Segment) At(t float64) Point { return snap(along(s.From.vec(), s.vec(), t)) }

// Box returns the smallest box around s.
func (s Segment) Box() Box { return BoxOf(s.From, s.To) }

// Within reports whether p is at most d from s.
func (s Segment) Within(p Point, d Length) bool { return s.compare(p, d) <= 0 }

// InteriorWithin reports whether p is less than d from s.
func (s Segment) InteriorWithin(p Point, d Length) bool { return s.compare(p, d) < 0 }

func (s Segment) vec() r2.Point { return s.To.Sub(s.From).vec() }

// side is positive if p is to the left of s, and 0 if it is in line.
func (s Segment) side(p Point) float64 { return s.vec().Cross(p.Sub(s.From).vec()) }

// compare orders the distance from s to p against d.
func (s Segment) compare(p Point, d Length) int {
	v, w := s.To.Sub(s.From), p.Sub(s.From)
	// Most points are far to one side, and this rules them out quickly. The distance to the
	// line is the cross product over the length, which is at most the width plus the height.
	if (v.X*w.Y-v.Y*w.X).Abs() > d*(v.X.Abs()+v.Y.Abs()) && d >= 0 {
		return 1
	}
	switch ahead := int64(v.X*w.X + v.Y*w.Y); {
	case ahead <= 0:
		return cmp.Compare(p.distanceSquared(s.From), d.squared())
	case ahead >= s.From.distanceSquared(s.To):
		return cmp.Compare(p.distanceSquared(s.To), d.squared())
	}
	return s.compareLine(p, d)
}

// compareLine is compare for the whole line through s. The distance is
// side/length, so both are squared, which takes 128 bits.
func (s Segment) compareLine(p Point, d Length) int {
	v, w := s.To.Sub(s.From), p.Sub(s.From)
	side := uint64((v.X*w.Y - v.Y*w.X).Abs())
	hi, lo := bits.Mul64(side, side)
	limitHi, limitLo := bits.Mul64(uint64(d.squared()), uint64(s.From.distanceSquared(s.To)))
	if hi != limitHi {
		return cmp.Compare(hi, limitHi)
	}
	return cmp.Compare(lo, limitLo)
}

// crosses reports whether s and o cross at a point inside both.
func (s Segment) crosses(o Segment) bool {
	return s.side(o.From)*s.side(o.To) < 0 && o.side(s.From)*o.side(s.To) < 0
}

// nearest returns the point of s nearest to p.
func (s Segment) nearest(p Point) Point {
	v := s.vec()
	if s.From == s.To {
		return s.From
	}
	t := v.Dot(p.Sub(s.From).vec()) / v.Dot(v)
	return nearest(along(s.From.vec(), v, min(1, max(0, t))))
}

// Until returns the fraction of s, up to 1, that lies in a box in which it starts.
func (s Segment) Until(b Box) float64 {
	t := 1.0
	last := b.Clamp(s.To)
	if last.X != s.To.X && s.To.X != s.From.X {
		t = float64(last.X-s.From.X) / float64(s.To.X-s.From.X)
	}
	if last.Y != s.To.Y && s.To.Y != s.From.Y {
		t = min(t, float64(last.Y-s.From.Y)/float64(s.To.Y-s.From.Y))
	}
	return t
}
