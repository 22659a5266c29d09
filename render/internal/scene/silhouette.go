package scene

import (
	"image/color"
	"slices"

	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/internal/canvas/palette"
)

// figure is a silhouette, upright on a face whose radius is 1. Its parts are written in
// hundredths of that. The tag covers what is below −55.
type figure struct {
	body    []canvas.Shape
	details []canvas.Shape // cut out of the body, such as eyes
}

func block(xy ...float64) canvas.Shape { return canvas.Polygon(hundredths(xy)...) }

func knob(x, y, radius float64) canvas.Shape {
	return canvas.Disc(canvas.Point{X: x / 100, Y: y / 100}, radius/100)
}

// rod is a bar of some width between two points.
func rod(width, x0, y0, x1, y1 float64) canvas.Shape {
	from, to := canvas.Point{X: x0, Y: y0}, canvas.Point{X: x1, Y: y1}
	side := to.Add(from.Times(-1)).Turned(90).Times(width / 2 / from.Distance(to))
	return block(x0+side.X, y0+side.Y, x1+side.X, y1+side.Y, x1-side.X, y1-side.Y, x0-side.X, y0-side.Y)
}

// mirrored returns shapes, and their reflections from left to right.
func mirrored(shapes ...canvas.Shape) []canvas.Shape {
	both := slices.Clone(shapes)
	for _, s := range shapes {
		s.Center.X = -s.Center.X
		s.Path = slices.Clone(s.Path)
		for i := range s.Path {
			s.Path[i].X = -s.Path[i].X
		}
		both = append(both, s)
	}
	return both
}

// soldier is a helmeted bust, moved right by x, with whatever it carries.
func soldier(x float64, carries ...canvas.Shape) []canvas.Shape {
	return append(carries,
		knob(x, 34, 23), block(x-31, 34, x+31, 34, x+27, 26, x-27, 26),
		block(x-20, 8, x+20, 8, x+40, -8, x+42, -66, x-42, -66, x-40, -8))
}

// robed is a hooded figure with a staff, and whatever else it wears.
func robed(wears ...canvas.Shape) []canvas.Shape {
	return append(wears, knob(-10, 28, 20), block(-26, 10, 6, 10, 22, -8, 36, -66, -58, -66, -42, -8),
		rod(9, 50, -62, 50, 34), rod(13, 14, -8, 50, -4))
}

var figures = [roleCount]figure{
	swordsman: {body: soldier(-18, block(40, -8, 56, -8, 56, 58, 48, 74, 40, 58), rod(10, 26, -10, 70, -10), rod(11, 48, -10, 48, -40))},
	pikeman: {
		body:    soldier(-6, rod(9, 26, -66, 50, 44), block(36, 40, 48, 30, 62, 34, 58, 78), knob(-42, -22, 35)),
		details: []canvas.Shape{knob(-42, -22, 11)},
	},
	rifleman: {body: soldier(-26, rod(11, -10, -2, 86, 30), rod(21, -10, -8, 36, 8), rod(13, 4, -34, 42, 4))},
	mage:     {body: robed(block(-31, 34, 11, 34, -14, 82), canvas.Star(canvas.Point{X: 0.5, Y: 0.48}, 4, 0, 0.28, 0.1))},
	rider: {
		body: []canvas.Shape{block(
			-46, -66, -52, -14, -42, 28, -20, 58, -8, 84, 6, 62, 30, 52, 76, 4, 62, -18, 42, -12, 14, 4, 8, -10, 38, -42, 44, -66)},
		details: []canvas.Shape{knob(20, 34, 7), rod(6, -36, -10, -26, 24)},
	},
	cannon: {
		body:    []canvas.Shape{rod(30, -40, 2, 62, 44), rod(40, 56, 42, 68, 47), knob(-42, 1, 19), knob(-4, -20, 36), rod(14, -10, -18, -72, -52)},
		details: []canvas.Shape{knob(-4, -20, 10)},
	},
	monolith: {
		body:    []canvas.Shape{block(-36, -66, -42, 10, -24, 62, 8, 78, 32, 50, 40, -10, 34, -66)},
		details: []canvas.Shape{canvas.Star(canvas.Point{Y: 0.12}, 2, 0, 0.3, 0.14)},
	},
	heavyWarjack: {
		body: mirrored(
			block(-1, 46, 36, 44, 46, 10, 24, -26, -1, -26), knob(56, 24, 28), rod(22, 62, 10, 66, -20), knob(66, -28, 21),
			rod(15, 20, 40, 22, 76), rod(21, 22, 72, 22, 82), rod(23, 18, -20, 26, -68)),
		details: append(mirrored(block(3, 16, 20, 24, 18, 10, 3, 7)), rod(5, -14, -4, 14, -4), rod(5, -10, -14, 10, -14)),
	},
	lightWarjack: {
		body: append(mirrored(
			block(-1, 48, 26, 44, 32, 20, 12, -14, -1, -14), knob(42, 32, 16), rod(11, 46, 28, 64, -2), block(54, 4, 74, 0, 70, -34),
			rod(14, 8, -8, 34, -30), rod(12, 34, -26, 22, -68)), rod(15, 0, 40, 0, 80)),
		details: []canvas.Shape{knob(0, 24, 10)},
	},
	heavyBeast: {
		body: mirrored(
			block(-1, 50, 28, 46, 52, 22, 68, -4, 46, -10, 50, -30, 28, -32, 18, -66, -1, -66),
			block(24, 44, 44, 52, 46, 80, 68, 54, 66, 32, 48, 16)),
		details: mirrored(block(8, 6, 36, 22, 30, 4), block(6, -22, 20, -18, 14, -44)),
	},
	lightBeast: {body: append(mirrored(knob(20, 40, 17), block(8, 50, 30, 52, 22, 80), knob(53, 12, 16), block(46, 24, 66, 20, 68, 50)),
		block(-16, 10, 16, 10, 44, -30, 34, -52, 0, -44, -34, -52, -44, -30))},
	horror: {
		body: append(mirrored(block(8, -10, 28, -6, 34, -36, 20, -68, 16, -36), block(28, -4, 42, 14, 72, -6, 68, -46, 56, -12),
			block(20, 50, 38, 32, 58, 64)), knob(0, 22, 42)),
		details: mirrored(block(5, 38, 30, 22, 5, 6)),
	},
	caster: {body: robed(block(-31, 40, 11, 40, 20, 76, 1, 60, -10, 84, -21, 60, -40, 76), canvas.Star(canvas.Point{X: 0.5, Y: 0.44}, 5, 0, 0.27, 0.12))},
	junior: {body: robed(canvas.Star(canvas.Point{X: 0.5, Y: 0.44}, 5, 0, 0.27, 0.12))},
}

// silhouette draws a role on a face of some radius and colour.
func (d *drawing) silhouette(r role, radius float64, face color.NRGBA) {
	for _, s := range figures[r].body {
		d.add(s.Scaled(radius).Filled(palette.Ink))
	}
	for _, s := range figures[r].details {
		d.add(s.Scaled(radius).Filled(face))
	}
}
