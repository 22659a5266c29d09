package canvas

import (
	"math"

	"github.com/kommandant/kommandant/geometry"
)

// Point is a place in inches: X runs east and Y north. It is for drawing only;
// rulings use [geometry.Point].
type Point struct{ X, Y float64 }

// At returns where a point of the table is drawn.
func At(p geometry.Point) Point { return Point{p.X.Inches(), p.Y.Inches()} }

// Path returns where some points of the table are drawn.
func Path(points ...geometry.Point) []Point {
	path := make([]Point, len(points))
	for i, p := range points {
		path[i] = At(p)
	}
	return path
}

// Add returns p moved by the offset q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Shift returns p moved east by x and north by y.
func (p Point) Shift(x, y float64) Point { return Point{p.X + x, p.Y + y} }

// Times returns the offset p, k times as long.
func (p Point) Times(k float64) Point { return Point{p.X * k, p.Y * k} }

// Step returns the point that is d from p, on a bearing in degrees.
func (p Point) Step(bearing, d float64) Point { return p.Add(Point{Y: d}.Turned(bearing)) }

// Turned returns the offset p, turned clockwise by that many degrees.
func (p Point) Turned(degrees float64) Point {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return Point{p.X*cos + p.Y*sin, p.Y*cos - p.X*sin}
}

// Distance returns how far q is from p.
func (p Point) Distance(q Point) float64 { return math.Hypot(q.X-p.X, q.Y-p.Y) }
