package board

import (
	"math"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

const (
	maxZoom  = 10
	zoomStep = 1.25
	margin   = 20 // points round the whole table, for its scale
)

// Camera maps the table to an area of the window. Its zero value shows all of it.
type Camera struct {
	Area ui.Rect

	side    float64 // of the table, in inches
	zoom    float64 // 1 shows the whole table
	center  canvas.Point
	grabbed *canvas.Point // the point that a pan holds under the pointer
}

// Fit puts a table of that size in an area, and keeps the view on the table.
func (c *Camera) Fit(area ui.Rect, side geometry.Length) {
	c.Area = area
	c.side = side.Inches()
	c.zoom = max(1, c.zoom)
	keep := func(at, room float64) float64 {
		half := min(c.side/2, (room/2-margin)/c.Scale())
		return max(half, min(c.side-half, at))
	}
	c.center = canvas.Point{X: keep(c.center.X, area.W), Y: keep(c.center.Y, area.H)}
}

// Scale returns the points to an inch.
func (c *Camera) Scale() float64 { return c.zoom * max(1, min(c.Area.W, c.Area.H)-2*margin) / c.side }

// Span returns the length on the table of so many points.
func (c *Camera) Span(points float64) geometry.Length { return length(points / c.Scale()) }

// ToScreen returns where a point of a drawing is in the window.
func (c *Camera) ToScreen(p canvas.Point) ui.Point {
	return c.Area.Center().Add(ui.Point{X: p.X - c.center.X, Y: c.center.Y - p.Y}.Mul(c.Scale()))
}

// At returns where a point of the table is in the window.
func (c *Camera) At(p geometry.Point) ui.Point { return c.ToScreen(canvas.At(p)) }

func (c *Camera) toDrawing(p ui.Point) canvas.Point {
	d := p.Sub(c.Area.Center()).Mul(1 / c.Scale())
	return c.center.Shift(d.X, -d.Y)
}

// ToTable returns the point of the table at a place in the window, to 0.001 in.
func (c *Camera) ToTable(p ui.Point) geometry.Point { return Snap(c.toDrawing(p)) }

// Snap returns the point of the table nearest to p, to 0.001 in.
func Snap(p canvas.Point) geometry.Point { return geometry.Point{X: length(p.X), Y: length(p.Y)} }

func length(inches float64) geometry.Length {
	return geometry.Length(math.Round(inches*1000)) * (geometry.Inch / 1000)
}

// whole returns the camera as it is when it shows the whole table.
func (c *Camera) whole() *Camera {
	return &Camera{Area: c.Area, side: c.side, zoom: 1, center: canvas.Point{X: c.side / 2, Y: c.side / 2}}
}

// Zoomed reports whether less than the whole table is shown.
func (c *Camera) Zoomed() bool { return c.zoom > 1 }

// Reset shows the whole table.
func (c *Camera) Reset() { c.zoom = 1 }

// Toggle shows the whole table if it is not shown, and otherwise closes in on the models.
func (c *Camera) Toggle(s *sim.State) {
	if c.Zoomed() {
		c.Reset()
		return
	}
	const border, closest = 3, 3 // inches; times
	low, high := canvas.At(s.Rules.Center()), canvas.At(s.Rules.Center())
	for m := range s.Standing() {
		p := canvas.At(m.Base.Center)
		low, high = canvas.Point{X: min(low.X, p.X), Y: min(low.Y, p.Y)}, canvas.Point{X: max(high.X, p.X), Y: max(high.Y, p.Y)}
	}
	fit := min(c.Area.W/(high.X-low.X+2*border), c.Area.H/(high.Y-low.Y+2*border)) / c.Scale()
	c.center, c.zoom = low.Add(high).Times(0.5), max(zoomStep, min(closest, fit))
}

// Buttons floats the zoom's buttons in a corner, for those with no wheel.
func (c *Camera) Buttons(f *ui.Frame, s *sim.State) {
	const size = 24
	column := ui.Rect{X: c.Area.Right() - size, Y: c.Area.Y, W: size, H: 3 * (size + 2)}
	f.Float(column, func() {
		button := func(label, name string) bool {
			r := column.CutTop(size+2).Pad(0, 1)
			f.Name(r, name)
			f.Tip(r, name)
			return f.Button(r, label)
		}
		if button("+", "Zoom in") {
			c.Zoom(1, c.Area.Center())
		}
		if button("−", "Zoom out") {
			c.Zoom(-1, c.Area.Center())
		}
		if button("○", "The whole table, or the fight (Home)") {
			c.Toggle(s)
		}
	})
}

// Zoom moves in by steps, or out, keeping still what is at a place in the window.
func (c *Camera) Zoom(steps float64, at ui.Point) {
	held := c.toDrawing(at)
	c.zoom = max(1, min(maxZoom, c.zoom*math.Pow(zoomStep, steps)))
	c.hold(held, at)
}

func (c *Camera) hold(p canvas.Point, at ui.Point) {
	now := c.toDrawing(at)
	c.center = c.center.Shift(p.X-now.X, p.Y-now.Y)
}

// Reveal brings a point into view, if it is not.
func (c *Camera) Reveal(p geometry.Point) {
	if !c.Area.Inset(2 * margin).Contains(c.At(p)) {
		c.center = canvas.At(p)
	}
}

// Steer zooms by the wheel and by + and −, and pans by a drag with the middle or
// the right button.
func (c *Camera) Steer(f *ui.Frame) {
	if steps := f.Wheel(c.Area); steps != 0 {
		c.Zoom(steps, f.Pointer)
	}
	if f.Typed('+') || f.Typed('=') {
		c.Zoom(1, c.Area.Center())
	}
	if f.Typed('-') {
		c.Zoom(-1, c.Area.Center())
	}
	switch {
	case !f.Held(c.Area, ui.Middle) && !f.Held(c.Area, ui.Right):
		c.grabbed = nil
	case c.grabbed == nil:
		c.grabbed = new(c.toDrawing(f.Pointer))
	default:
		c.hold(*c.grabbed, f.Pointer)
	}
}

// Shapes paints shapes of the table, in order.
func (c *Camera) Shapes(f *ui.Frame, shapes []canvas.Shape) {
	f.Shapes(ui.Projection{Origin: c.ToScreen(canvas.Point{}), Scale: c.Scale()}, shapes...)
}

// Table returns where the whole table is in the window, or would be.
func (c *Camera) Table() ui.Rect {
	return ui.Between(c.ToScreen(canvas.Point{}), c.ToScreen(canvas.Point{X: c.side, Y: c.side}))
}

// ModelAt returns the model at a point, or one that is a few pixels off, or nil.
func (c *Camera) ModelAt(s *sim.State, p geometry.Point) *sim.Model {
	var nearest *sim.Model
	least := 3 / c.Scale()
	for m := range s.Standing() {
		if gap := canvas.At(p).Distance(canvas.At(m.Base.Center)) - m.Base.Radius.Inches(); gap < least {
			nearest, least = m, gap
		}
	}
	return nearest
}
