package board

import (
	"math"
	"time"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/render/internal/scene"
	"github.com/kommandant/kommandant/render/window/internal/board/motion"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

const (
	maxZoom  = 10
	zoomStep = 1.25
	margin   = 4 // points round the whole table
)

// Camera maps the table to an area of the window. Its zero value shows all of it.
type Camera struct {
	Area ui.Rect

	side    float64 // of the table, in inches
	zoom    float64 // 1 shows the whole table
	turn    float64 // in degrees clockwise: a whole number of quarters
	center  canvas.Point
	grabbed *canvas.Point // the point that a pan holds under the pointer
	steered bool          // the user has set the view
	fingers fingers

	goal     *canvas.Point // to which the centre is gliding
	glidedAt time.Time
}

// Fit puts a table of that size in an area, and keeps the view on the table.
func (c *Camera) Fit(area ui.Rect, side geometry.Length) {
	c.Area = area
	c.side = side.Inches()
	c.zoom = max(1, c.zoom)
	c.center = c.onTable(c.center)
}

// onTable returns the centre nearest to p at which the view shows as much table as it can.
func (c *Camera) onTable(p canvas.Point) canvas.Point {
	keep := func(at, room float64) float64 {
		half := min(c.side/2, (math.Abs(room)/2-margin)/c.Scale())
		return max(half, min(c.side-half, at))
	}
	room := canvas.Point{X: c.Area.W, Y: c.Area.H}.Turned(c.turn)
	return canvas.Point{X: keep(p.X, room.X), Y: keep(p.Y, room.Y)}
}

// Scale returns the points to an inch.
func (c *Camera) Scale() float64 { return c.zoom * max(1, min(c.Area.W, c.Area.H)-2*margin) / c.side }

// Span returns the length on the table of so many points.
func (c *Camera) Span(points float64) geometry.Length { return length(points / c.Scale()) }

// ToScreen returns where a point of a drawing is in the window.
func (c *Camera) ToScreen(p canvas.Point) ui.Point {
	d := p.Shift(-c.center.X, -c.center.Y).Turned(c.turn)
	return c.Area.Center().Add(ui.Point{X: d.X, Y: -d.Y}.Mul(c.Scale()))
}

// At returns where a point of the table is in the window.
func (c *Camera) At(p geometry.Point) ui.Point { return c.ToScreen(canvas.At(p)) }

func (c *Camera) toDrawing(p ui.Point) canvas.Point {
	d := p.Sub(c.Area.Center()).Mul(1 / c.Scale())
	return c.center.Add(canvas.Point{X: d.X, Y: -d.Y}.Turned(-c.turn))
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
	return &Camera{Area: c.Area, side: c.side, zoom: 1, turn: c.turn, center: canvas.Point{X: c.side / 2, Y: c.side / 2}}
}

// Zoomed reports whether less than the whole table is shown.
func (c *Camera) Zoomed() bool { return c.zoom > 1 }

// Zoom moves in by steps, or out, keeping still what is at a place in the window.
func (c *Camera) Zoom(steps float64, at ui.Point) {
	held := c.toDrawing(at)
	c.zoom = max(1, min(maxZoom, c.zoom*math.Pow(zoomStep, steps)))
	c.hold(held, at)
}

func (c *Camera) hold(p canvas.Point, at ui.Point) {
	now := c.toDrawing(at)
	c.center = c.center.Shift(p.X-now.X, p.Y-now.Y)
	c.steered, c.goal = true, nil
}

// Steer zooms by the wheel and by + and −, and pans by a drag with the middle or
// the right button. Two fingers do both.
func (c *Camera) Steer(f *ui.Frame) {
	c.steerByFingers(f)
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
	case c.Zoomed() && c.toDrawing(f.Pointer) != *c.grabbed:
		c.hold(*c.grabbed, f.Pointer)
	}
}

// Turn returns by how many degrees the view is turned clockwise.
func (c *Camera) Turn() float64 { return c.turn }

// MotionView returns the view as animations need it.
func (c *Camera) MotionView() motion.View {
	return motion.View{Scale: c.Scale(), Turn: c.turn, Center: c.center, Width: c.Area.W, Height: c.Area.H}
}

// projection puts in the window a drawing that has been turned as the view is.
func (c *Camera) projection() ui.Projection {
	return ui.Projection{Origin: c.ToScreen(canvas.Point{}), Scale: c.Scale()}
}

// Shapes paints shapes of the table, in order.
func (c *Camera) Shapes(f *ui.Frame, shapes []canvas.Shape) {
	f.Shapes(c.projection(), canvas.Turned(shapes, canvas.Point{}, c.turn)...)
}

// Table returns where the whole table is in the window, or would be.
func (c *Camera) Table() ui.Rect {
	return ui.Between(c.ToScreen(canvas.Point{}), c.ToScreen(canvas.Point{X: c.side, Y: c.side}))
}

// ModelAt returns the model at a point, or the nearest that the pointer only just misses, or nil.
func (c *Camera) ModelAt(s *sim.State, p geometry.Point) *sim.Model {
	if c.fingers.inUse {
		return c.ModelNear(s, p, FingerReach)
	}
	return c.ModelNear(s, p, 3)
}

// ModelNear returns the nearest model or structure whose base is within so many points of p, or nil.
func (c *Camera) ModelNear(s *sim.State, p geometry.Point, reach float64) *sim.Model {
	var nearest *sim.Model
	least := reach / c.Scale()
	for m := range scene.Shown(s) {
		if gap := canvas.At(p).Distance(canvas.At(m.Base.Center)) - m.Base.Radius.Inches(); gap < least {
			nearest, least = m, gap
		}
	}
	return nearest
}
