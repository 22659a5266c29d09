package scene

import (
	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/internal/canvas/palette"
	"github.com/kommandant/kommandant/sim"
)

// Glyph returns the sign that tells a seat without its colour: a circle, a
// triangle, a square or a diamond, each about as heavy as a disc of that radius.
func Glyph(seat sim.Seat, at canvas.Point, radius float64) canvas.Shape {
	sign := canvas.Disc(at, radius)
	switch seat {
	case sim.NW:
		sign = canvas.Star(at.Shift(0, -0.15*radius), 3, 0, 1.35*radius)
	case sim.NE:
		sign = canvas.Star(at, 4, 45, 1.25*radius)
	case sim.SE:
		sign = canvas.Star(at, 2, 0, 1.35*radius, 1.05*radius)
	case sim.SW, sim.NoSeat:
	}
	return sign.Filled(palette.Seat(seat))
}
