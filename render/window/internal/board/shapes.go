package board

import (
	"math"

	"github.com/kommandant/kommandant/internal/shape"
	"github.com/kommandant/kommandant/render/window/internal/ui"
)

// Shapes paints shapes of the table, in order.
func (c *Camera) Shapes(f *ui.Frame, shapes []shape.Shape) {
	for i := range shapes {
		if s := &shapes[i]; s.Text != "" {
			c.label(f, s)
		} else {
			c.outline(f, s)
		}
	}
}

func (c *Camera) outline(f *ui.Frame, s *shape.Shape) {
	points, closed := make([]ui.Point, len(s.Path)), s.Closed
	for i, p := range s.Path {
		points[i] = c.ToScreen(p)
	}
	if len(points) == 0 {
		points, closed = ui.Arc(c.ToScreen(s.Center), s.Radius*c.Scale(), 0, 2*math.Pi)[1:], true
	}
	if s.Fill.A > 0 {
		f.Polygon(s.Fill, points...)
	}
	switch width := max(s.Width*c.Scale(), s.Pixels); {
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

func (c *Camera) label(f *ui.Frame, s *shape.Shape) {
	style := ui.Style{Size: math.Round(max(s.Width*c.Scale(), s.Pixels)), Bold: s.Bold, Color: s.Fill}
	at, width := c.ToScreen(s.Center), f.Width(s.Text, style)
	box := ui.Rect{X: at.X, Y: at.Y - style.Size/2, W: width, H: style.Size}
	switch s.Align {
	case shape.Middle:
		box.X -= width / 2
	case shape.End:
		box.X -= width
	}
	f.Rounded(box.Pad(-4, -2), 4, ui.Fade(s.Stroke, 0.8)) // in place of a halo
	f.Label(box, s.Text, style)
}
