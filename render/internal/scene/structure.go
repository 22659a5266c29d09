package scene

import (
	"math"

	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/internal/canvas/palette"
	"github.com/kommandant/kommandant/sim"
)

// Structure returns how a piece of terrain that can be attacked will look once it is built.
func Structure(t sim.Terrain) []canvas.Shape {
	var d drawing
	base := t.Shape.Bounds()
	d.structure(t.Owner, base.Radius.Inches())
	return canvas.AppendAt(nil, canvas.At(base.Center), d)
}

// structure is a faceted stone in a rim of its builder's colour. It has no front.
func (d *drawing) structure(seat sim.Seat, radius float64) {
	const facets, rim = 7, 0.1
	var origin canvas.Point
	stone, shadow := palette.RGB(0xe9e6dc), palette.RGB(0x77756f)
	d.add(canvas.Disc(origin, radius).Filled(palette.Ink), canvas.Disc(origin, radius-0.03).Filled(palette.Seat(seat)),
		canvas.Disc(origin, radius-0.03-rim).Filled(palette.Mix(shadow, palette.Ink, 0.5)))
	var top []canvas.Point
	foot := radius - 2*rim
	for i := range facets {
		from, to := 360*float64(i)/facets, 360*float64(i+1)/facets
		turnedFromLight := math.Abs(math.Remainder((from+to)/2-315, 360)) / 180
		d.add(canvas.Polygon(origin, origin.Step(from, foot), origin.Step(to, foot)).Filled(palette.Mix(stone, shadow, turnedFromLight)))
		top = append(top, origin.Step(from, foot/2))
	}
	d.add(canvas.Polygon(top...).Filled(stone).Stroked(shadow, 0.03))
}
