package bot

import (
	"math"

	"github.com/kommandant/kommandant/geometry"
)

// vec is a place or an offset in inches. Bots plan on these, with a margin, and
// leave exactness to the referee. Every product is rounded before it is added, so
// that no processor fuses the two and all plan alike.
type vec struct{ x, y float64 }

func inchesOf(l geometry.Length) float64 { return mul(float64(l), 1/float64(inch)) }

func vecOf(p geometry.Point) vec { return vec{inchesOf(p.X), inchesOf(p.Y)} }

// point returns the nearest grid point to a place on the table.
func (v vec) point() geometry.Point {
	return geometry.Point{
		X: geometry.Length(mul(v.x, 1000)+0.5) * geometry.Grid,
		Y: geometry.Length(mul(v.y, 1000)+0.5) * geometry.Grid,
	}
}

func mul(a, b float64) float64 { return float64(a * b) }

func (v vec) to(w vec) vec { return vec{w.x - v.x, w.y - v.y} }

func (v vec) step(dir vec, d float64) vec { return vec{v.x + mul(dir.x, d), v.y + mul(dir.y, d)} }

func (v vec) dot(w vec) float64 { return mul(v.x, w.x) + mul(v.y, w.y) }

// cross is positive if w points to the left of v.
func (v vec) cross(w vec) float64 { return mul(v.x, w.y) - mul(v.y, w.x) }

func (v vec) squared(w vec) float64 {
	x, y := w.x-v.x, w.y-v.y
	return mul(x, x) + mul(y, y)
}

func (v vec) within(w vec, d float64) bool { return v.squared(w) <= d*d }

func (v vec) distance(w vec) float64 { return math.Sqrt(v.squared(w)) }

// toward returns the direction of w and how far it is.
func (v vec) toward(w vec) (dir vec, d float64) {
	d = v.distance(w)
	if d == 0 {
		return vec{0, 1}, 0
	}
	return vec{}.step(v.to(w), 1/d), d
}

// turned returns v turned left by the angle with that sine and cosine.
func (v vec) turned(sin, cos float64) vec {
	return vec{mul(v.x, cos) - mul(v.y, sin), mul(v.x, sin) + mul(v.y, cos)}
}

// leg returns the other leg of a right triangle, or 0 if there is none.
func leg(hypotenuse, side float64) float64 {
	if square := mul(hypotenuse, hypotenuse) - mul(side, side); square > 0 {
		return math.Sqrt(square)
	}
	return 0
}

// ray is a straight way from a place.
type ray struct {
	from, dir vec
	length    float64
}

func (r *ray) end() vec { return r.from.step(r.dir, r.length) }

// aside returns how far to the left of r's line a place is.
func (r *ray) aside(p vec) float64 {
	return float64(r.dir.x*(p.y-r.from.y)) - float64(r.dir.y*(p.x-r.from.x))
}

// ahead returns how far along r's line a place is.
func (r *ray) ahead(p vec) float64 {
	return float64(r.dir.x*(p.x-r.from.x)) + float64(r.dir.y*(p.y-r.from.y))
}

// passes reports whether r's line crosses a circle.
func (r *ray) passes(center vec, radius float64) bool {
	aside := r.aside(center)
	return aside*aside < radius*radius
}

// nears reports whether a circle could touch r: it lies on r's line, and near enough.
func (r *ray) nears(center vec, radius float64) bool {
	x := center.x - r.from.x
	y := center.y - r.from.y
	far := r.length + radius
	aside := float64(r.dir.x*y) - float64(r.dir.y*x)
	return aside*aside < radius*radius && float64(x*x)+float64(y*y) < far*far
}

// enters returns how far along r it enters a circle that lies ahead.
func (r *ray) enters(center vec, radius float64) (float64, bool) {
	aside, ahead := r.aside(center), r.ahead(center)
	if ahead <= 0 || aside*aside >= radius*radius {
		return 0, false
	}
	d := ahead - leg(radius, aside)
	return d, d < r.length
}

// tangent returns the way from a place past the left (+1) or right (-1) of a circle.
func tangent(from, center vec, radius, side float64) (dir vec, length float64) {
	offset := from.to(center)
	square := offset.dot(offset)
	if square <= radius*radius {
		dir, _ = from.toward(center)
		return dir.turned(mul(side, 0.9998), -0.02), 0
	}
	length = math.Sqrt(square - mul(radius, radius))
	return vec{}.step(offset.turned(mul(side, radius), length), 1/square), length
}
