package motion

import (
	"time"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/internal/canvas/palette"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/sim"
)

// Ping draws the eye to a point, in a player's colour.
func (p *Player) Ping(now time.Time, s *sim.State, seat sim.Seat, point geometry.Point) {
	at := canvas.At(point)
	c := palette.Seat(seat)
	name := narrate.Glyph(seat) + " " + narrate.Player(s, seat)
	p.add(clip{start: now, length: pingTime, draw: func(t float64, _ View) []canvas.Shape {
		shapes := []canvas.Shape{canvas.Disc(at, 0.25).Filled(c), label(at.Shift(0, 1.2), name, 13, c, t)}
		for _, lag := range [...]float64{0, 0.2, 0.4} {
			if grown := (t - lag) / 0.6; grown > 0 && grown < 1 {
				shapes = append(shapes, canvas.Disc(at, 3*grown).Edged(palette.Alpha(c, 1-grown), 3))
			}
		}
		return shapes
	}})
}

// Point leaves a player's arrow on the table for a few seconds.
func (p *Player) Point(now time.Time, seat sim.Seat, way geometry.Segment) {
	const solid = 0.9
	p.add(clip{start: now, length: arrowTime, still: solid, draw: func(t float64, _ View) []canvas.Shape {
		return Arrow(seat, way, min(1, (1-t)/(1-solid)))
	}})
}

// Arrow draws an arrow in a player's colour, with their sign at its tail.
func Arrow(seat sim.Seat, way geometry.Segment, opacity float64) []canvas.Shape {
	from := canvas.At(way.From)
	to := canvas.At(way.To)
	c := palette.Alpha(palette.Seat(seat), opacity)
	back, ink := way.To.BearingTo(way.From).Degrees(), palette.Alpha(palette.Ink, opacity)
	shaft := canvas.Line(from, to.Step(back, 0.9))
	return []canvas.Shape{
		shaft.Edged(ink, 6), canvas.Polygon(to, to.Step(back-24, 1.3), to.Step(back+24, 1.3)).Filled(c).Edged(ink, 1),
		shaft.Edged(c, 4), canvas.Label(from, narrate.Glyph(seat), 0, c).Edged(ink, 13),
	}
}
