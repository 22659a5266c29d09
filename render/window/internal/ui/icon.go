package ui

import (
	"image"

	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/render/internal/scene"
	"github.com/kommandant/kommandant/sim"
)

// icon is the four seats round the zone.
func icon(size float64) image.Image {
	var center canvas.Point
	shapes := []canvas.Shape{canvas.Disc(center, 1).Filled(Surface), canvas.Disc(center, 0.24).Stroked(Ink, 0.08)}
	for seat := range sim.AllSeats.All() {
		shapes = append(shapes, scene.Glyph(seat, center.Step(225+90*float64(seat), 0.62), 0.2))
	}
	return canvas.Sprite(shapes, 1, size/2)
}
