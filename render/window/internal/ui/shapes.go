package ui

import (
	"math"

	"github.com/kommandant/kommandant/internal/canvas"
)

// Projection puts a drawing in the window.
type Projection struct {
	Origin Point
	Scale  float64 // points to a unit of the drawing
}

// At returns where a point of the drawing is.
func (p Projection) At(q canvas.Point) Point { return p.Origin.Add(Point{q.X, -q.Y}.Mul(p.Scale)) }

// smallestLabel is the size below which words are a smudge, and are left out.
const smallestLabel = 7

// Shapes paints a drawing, in order.
func (f *Frame) Shapes(p Projection, shapes ...canvas.Shape) {
	for i := range shapes {
		s := &shapes[i]
		width := max(s.Width*p.Scale, s.Pixels)
		if s.Text == "" {
			f.figure(p, s, width)
		} else if width >= smallestLabel {
			f.caption(p.At(s.Center), s, width)
		}
	}
}

func (f *Frame) figure(p Projection, s *canvas.Shape, width float64) {
	points, closed := make([]Point, len(s.Path)), s.Closed
	for i, q := range s.Path {
		points[i] = p.At(q)
	}
	if len(points) == 0 {
		points, closed = circle(p.At(s.Center), s.Radius*p.Scale), true
	}
	if s.Fill.A > 0 {
		f.Polygon(s.Fill, points...)
	}
	switch {
	case s.Stroke.A == 0 || width == 0:
	case s.Dash > 0:
		if closed {
			points = append(points, points[0])
		}
		f.Dashes(width, s.Dash*width, s.Dash*width, s.Stroke, points...)
	case closed:
		f.Loop(width, s.Stroke, points...)
	default:
		f.Line(width, s.Stroke, points...)
	}
}

func (f *Frame) caption(at Point, s *canvas.Shape, size float64) {
	style := Style{Size: math.Round(size), Bold: s.Bold, Color: s.Fill}
	width := f.Width(s.Text, style)
	box := Rect{at.X - width*s.Align.Share(), at.Y - style.Size/2, width, style.Size}
	f.Rounded(box.Pad(-4, -2), 4, Fade(s.Stroke, 0.8)) // in place of a halo
	f.Label(box, s.Text, style)
}
