package snapshot

import (
	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/internal/canvas/palette"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/internal/replay"
	"github.com/kommandant/kommandant/sim"
)

// Trails shows on the table what some entries tell: the ways that models took
// and their attacks, to go under the models, and the fallen and the points, over them.
func Trails(entries []replay.Entry) (under, over []canvas.Shape) {
	for _, e := range entries {
		colour := palette.Seat(e.Seat)
		m := e.Measure
		path := canvas.Path(e.Measure.Path...)
		switch {
		case e.Kind == narrate.Minor || m.Empty():
		case e.Kind == narrate.Kill:
			over = append(over, fallen(canvas.Circle(m.Area.Bounds()))...)
		case e.Kind == narrate.Score && m.Area != nil:
			under = append(under, canvas.Outline(m.Area).Filled(palette.Alpha(colour, 0.25)).Edged(colour, 3))
		case e.Kind != narrate.Ordinary:
		case m.Of == narrate.Way && len(path) > 1:
			under = append(under, canvas.Line(path...).Edged(palette.Alpha(colour, 0.75), 2),
				canvas.Disc(path[0], 0.18).Filled(palette.Alpha(colour, 0.75)))
		case m.Of == narrate.Attack && m.Area != nil:
			under = append(under, canvas.Outline(m.Area).Filled(palette.Alpha(palette.Warning, 0.25)).Edged(palette.Warning, 1))
		case m.Of == narrate.Attack && len(path) > 1:
			under = append(under, canvas.Line(path...).Edged(palette.White, 1.5).Dashed(3))
			over = append(over, canvas.Star(path[len(path)-1], 6, 0, 0.36, 0.15).Filled(palette.White).Stroked(palette.Ink, 0.04))
		}
	}
	return under, over
}

func fallen(base canvas.Shape) []canvas.Shape {
	shapes := []canvas.Shape{base.Filled(palette.Alpha(palette.Ink, 0.45)).Edged(palette.Danger, 1)}
	for _, bearing := range [...]float64{45, 135} {
		arm := canvas.Line(base.Center.Step(bearing, -0.7*base.Radius), base.Center.Step(bearing, 0.7*base.Radius))
		shapes = append(shapes, arm.Stroked(palette.Danger, 0.16))
	}
	return shapes
}

// Mark returns the sign of a notable entry on a timeline, in its seat's colour:
// a star for a point, a cross for a kill, and so on.
func Mark(kind narrate.Kind, seat sim.Seat, at canvas.Point, r float64) []canvas.Shape {
	colour := palette.Seat(seat)
	line := func(from, to float64) canvas.Shape {
		return canvas.Line(at.Step(from, 0.85*r), at.Step(to, 0.85*r)).Stroked(colour, 0.35*r)
	}
	switch kind {
	case narrate.Score:
		return []canvas.Shape{canvas.Star(at, 5, 0, 1.3*r, 0.58*r).Filled(colour)}
	case narrate.Kill:
		return []canvas.Shape{line(45, 225), line(135, 315)}
	case narrate.Penalty:
		return []canvas.Shape{canvas.Star(at.Shift(0, 0.2*r), 3, 180, 1.1*r).Filled(colour)}
	case narrate.Betrayal:
		bolt := canvas.Polygon(at.Shift(0.5*r, 1.3*r), at.Shift(-0.8*r, -0.2*r), at.Shift(-0.1*r, -0.2*r),
			at.Shift(-0.5*r, -1.3*r), at.Shift(0.8*r, 0.3*r), at.Shift(0.1*r, 0.3*r))
		return []canvas.Shape{bolt.Filled(colour)}
	case narrate.Comment:
		bubble := canvas.Polygon(at.Shift(-r, r), at.Shift(r, r), at.Shift(r, -0.4*r), at.Shift(0, -0.4*r),
			at.Shift(-0.6*r, -1.1*r), at.Shift(-0.6*r, -0.4*r), at.Shift(-r, -0.4*r))
		return []canvas.Shape{bubble.Filled(palette.Text)}
	case narrate.Ordinary, narrate.Minor, narrate.Turn, narrate.Ending, narrate.Deal:
	}
	return []canvas.Shape{canvas.Disc(at, 0.75*r).Stroked(colour, 0.35*r)}
}
