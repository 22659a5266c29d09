package board

import (
	"math"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/render/window/internal/ui"
)

// FingerReach is how far from a base a finger may land, in points. With it, the smallest
// base is a target of a finger's size.
const FingerReach = ui.FingerSize / 2

// fingers is what a touch screen is doing to the view.
type fingers struct {
	inUse    bool
	pinching bool
	held     *canvas.Point // under the one finger that is panning
}

// handling reports whether the view is changing in every frame, so that pictures are not worth making.
func (g fingers) handling() bool { return g.pinching || g.held != nil }

func (c *Camera) steerByFingers(f *ui.Frame) {
	pinch, pinching := f.Pinched(c.Area)
	c.fingers.inUse, c.fingers.pinching = f.Touch, pinching
	if pinching {
		held := c.toDrawing(pinch.From)
		c.Zoom(math.Log(pinch.Zoom)/math.Log(zoomStep), pinch.From)
		c.hold(held, pinch.To)
	}
	if c.fingers.held != nil && (f.Down(ui.Left) || f.Released(ui.Left)) {
		c.hold(*c.fingers.held, f.Pointer)
	}
	if !f.Down(ui.Left) {
		c.fingers.held = nil
	}
}

// Pan has the table follow the finger that is being dragged, until it is lifted.
func (c *Camera) Pan(f *ui.Frame) {
	if c.fingers.held == nil {
		from, _ := f.Dragged(ui.Left)
		c.fingers.held = new(c.toDrawing(from))
		c.steerByFingers(f)
	}
}

// Fill closes in on a point until the table fills the area, unless the view is as close
// already or the user has set it.
func (c *Camera) Fill(around geometry.Point) {
	zoom := max(c.Area.W, c.Area.H) / (c.side * c.whole().Scale())
	if !c.steered && zoom > c.zoom {
		c.zoom = zoom
		c.center, c.goal = canvas.At(around), nil
	}
}

// ByFinger reports whether the pointer is a finger.
func (c *Camera) ByFinger() bool { return c.fingers.inUse }
