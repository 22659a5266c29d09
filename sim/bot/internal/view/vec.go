package view

import (
	"math"

	"github.com/kommandant/kommandant/geometry"
)

// Vec is a place or an offset in inches. Bots plan on these, with a margin, and
// leave exactness to the referee. Every product is rounded before it is added, so
// that no processor fuses the two and all plan alike.
type Vec struct{ X, Y float64 }

// Inches returns a length in inches.
func Inches(l geometry.Length) float64 { return Mul(float64(l), 1/float64(geometry.Inch)) }

// VecOf returns the place of a point.
func VecOf(p geometry.Point) Vec { return Vec{Inches(p.X), Inches(p.Y)} }

// Point returns the nearest grid point to a place on the table.
func (v Vec) Point() geometry.Point {
	return geometry.Point{
		X: geometry.Length(Mul(v.X, 1000)+0.5) * geometry.Grid,
		Y: geometry.Length(Mul(v.Y, 1000)+0.5) * geometry.Grid,
	}
}

// Mul returns a product that is rounded before anything is added to it.
func Mul(a, b float64) float64 { return float64(a * b) }

// To returns the offset from v to w.
func (v Vec) To(w Vec) Vec { return Vec{w.X - v.X, w.Y - v.Y} }

// Step returns the place d from v in a direction.
func (v Vec) Step(dir Vec, d float64) Vec { return Vec{v.X + Mul(dir.X, d), v.Y + Mul(dir.Y, d)} }

// Dot returns the dot product.
func (v Vec) Dot(w Vec) float64 { return Mul(v.X, w.X) + Mul(v.Y, w.Y) }

// cross is positive if w points to the left of v.
func (v Vec) cross(w Vec) float64 { return Mul(v.X, w.Y) - Mul(v.Y, w.X) }

// Squared returns the square of the distance to w.
func (v Vec) Squared(w Vec) float64 {
	x, y := w.X-v.X, w.Y-v.Y
	return Mul(x, x) + Mul(y, y)
}

// Within reports whether w is no more than d away.
func (v Vec) Within(w Vec, d float64) bool { return v.Squared(w) <= d*d }

// Distance returns how far away w is.
func (v Vec) Distance(w Vec) float64 { return math.Sqrt(v.Squared(w)) }

// Toward returns the direction of w and how far it is.
func (v Vec) Toward(w Vec) (dir Vec, d float64) {
	d = v.Distance(w)
	if d == 0 {
		return Vec{0, 1}, 0
	}
	return Vec{}.Step(v.To(w), 1/d), d
}

// Turned returns v turned left by the angle with that sine and cosine.
func (v Vec) Turned(sin, cos float64) Vec {
	return Vec{Mul(v.X, cos) - Mul(v.Y, sin), Mul(v.X, sin) + Mul(v.Y, cos)}
}

// leg returns the other leg of a right triangle, or 0 if there is none.
func leg(hypotenuse, side float64) float64 {
	if square := Mul(hypotenuse, hypotenuse) - Mul(side, side); square > 0 {
		return math.Sqrt(square)
	}
	return 0
}

// Ray is a straight way from a place.
type Ray struct {
	From, Dir Vec
	Length    float64
}

// End returns where r ends.
func (r *Ray) End() Vec { return r.From.Step(r.Dir, r.Length) }

// Aside returns how far to the left of r's line a place is.
func (r *Ray) Aside(p Vec) float64 {
	return float64(r.Dir.X*(p.Y-r.From.Y)) - float64(r.Dir.Y*(p.X-r.From.X))
}

// ahead returns how far along r's line a place is.
func (r *Ray) ahead(p Vec) float64 {
	return float64(r.Dir.X*(p.X-r.From.X)) + float64(r.Dir.Y*(p.Y-r.From.Y))
}

// Passes reports whether r's line crosses a circle.
func (r *Ray) Passes(center Vec, radius float64) bool {
	aside := r.Aside(center)
	return aside*aside < radius*radius
}

// nears reports whether a circle could touch r: it lies on r's line, and near enough.
func (r *Ray) nears(center Vec, radius float64) bool {
	x := center.X - r.From.X
	y := center.Y - r.From.Y
	far := r.Length + radius
	aside := float64(r.Dir.X*y) - float64(r.Dir.Y*x)
	return aside*aside < radius*radius && float64(x*x)+float64(y*y) < far*far
}

// Enters returns how far along r it enters a circle that lies ahead.
func (r *Ray) Enters(center Vec, radius float64) (float64, bool) {
	aside, ahead := r.Aside(center), r.ahead(center)
	if ahead <= 0 || aside*aside >= radius*radius {
		return 0, false
	}
	d := ahead - leg(radius, aside)
	return d, d < r.Length
}

// tangent returns the way from a place past the left (+1) or right (-1) of a circle.
func tangent(from, center Vec, radius, side float64) (dir Vec, length float64) {
	offset := from.To(center)
	square := offset.Dot(offset)
	if square <= radius*radius {
		dir, _ = from.Toward(center)
		return dir.Turned(Mul(side, 0.9998), -0.02), 0
	}
	length = math.Sqrt(square - Mul(radius, radius))
	return Vec{}.Step(offset.Turned(Mul(side, radius), length), 1/square), length
}
