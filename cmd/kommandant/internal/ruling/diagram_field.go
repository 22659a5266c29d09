package ruling

import (
	"image/color"
	"math"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/internal/canvas/palette"
	"github.com/kommandant/kommandant/internal/support/escape"
)

var (
	grass = palette.RGB(0x2c3a2c)
	sides = []color.NRGBA{palette.RGB(0x3d6fb4), palette.RGB(0xb0483e), palette.RGB(0x9a7b24), palette.RGB(0x7d57a8)}
	tones = []color.NRGBA{
		Neutral: palette.Text, Good: palette.Good, Bad: palette.Danger, Proposed: palette.Warning,
	}
)

// Sizes, in pixels.
const (
	arrowLength    = 13
	lineLabelSize  = 13
	nameSize       = 15
	captionSize    = 12
	minNameWidth   = 110
	minGridSpacing = 14
)

// arrowAngle is the degrees between an arrow's shaft and each side of its head.
const arrowAngle = 22

func sideColor(side int) color.NRGBA {
	if side < 0 {
		return palette.Rule
	}
	return sides[side%len(sides)]
}

// drawField layers the ground, reaches, figures, lines and labels, in that order.
func drawField(d Diagram, v canvas.View) []canvas.Shape {
	pixel := 1 / v.Scale
	shapes := drawGround(v)
	var figures, labels []canvas.Shape
	for i := range d.Figures {
		f := &d.Figures[i]
		if f.Reach > 0 {
			light := palette.Mix(sideColor(f.Side), palette.White, 0.4)
			shapes = append(shapes, reachOutline(&f.Shape, f.Reach.Inches()).Filled(palette.Alpha(light, 0.08)).Edged(light, 1.2).Dashed(5))
		}
		figures = append(figures, drawFigure(f)...)
		labels = append(labels, drawLabels(f, pixel)...)
	}
	shapes = append(shapes, figures...)
	for _, l := range d.Lines {
		path := canvas.Path(l.Path...)
		from, to := path[len(path)-2], path[len(path)-1]
		shapes = append(shapes, canvas.Line(path...).Edged(tones[l.Tone], 2))
		if l.Arrow {
			back := math.Atan2(from.X-to.X, from.Y-to.Y) * 180 / math.Pi
			shapes = append(shapes, canvas.Polygon(to, to.Step(back-arrowAngle, arrowLength*pixel), to.Step(back+arrowAngle, arrowLength*pixel)).Filled(tones[l.Tone]))
		}
		labels = append(labels, haloed(from.Add(to).Times(0.5).Shift(0, 9*pixel), l.Label, lineLabelSize*pixel, tones[l.Tone]))
	}
	return append(shapes, labels...)
}

// drawGround draws a line every inch or, when those would crowd, every six.
func drawGround(v canvas.View) []canvas.Shape {
	a, b := canvas.Point{X: v.Left, Y: v.Top - height/v.Scale}, canvas.Point{X: v.Left + fieldWidth/v.Scale, Y: v.Top}
	shapes := []canvas.Shape{canvas.Rect(a, b).Filled(grass)}
	step := 1.0
	faint := palette.Alpha(palette.White, 0.06)
	if v.Scale < minGridSpacing {
		step = 6
	}
	for x := math.Ceil(a.X/step) * step; x < b.X; x += step {
		shapes = append(shapes, canvas.Line(canvas.Point{X: x, Y: a.Y}, canvas.Point{X: x, Y: b.Y}).Edged(faint, 1))
	}
	for y := math.Ceil(a.Y/step) * step; y < b.Y; y += step {
		shapes = append(shapes, canvas.Line(canvas.Point{X: a.X, Y: y}, canvas.Point{X: b.X, Y: y}).Edged(faint, 1))
	}
	return shapes
}

// reachOutline returns the edge of all that is within d of s.
func reachOutline(s *geometry.Shape, d float64) canvas.Shape {
	if s.Round() {
		return canvas.Disc(canvas.At(s.Center()), s.Bounds().Radius.Inches()+d)
	}
	width, depth := s.Size()
	var path []canvas.Point
	for i, corner := range []canvas.Point{{X: 1, Y: 1}, {X: 1, Y: -1}, {X: -1, Y: -1}, {X: -1, Y: 1}} {
		at := canvas.Point{X: corner.X * width.Inches() / 2, Y: corner.Y * depth.Inches() / 2}
		path = append(path, canvas.Arc(at, d, float64(90*i), float64(90*i+90)).Path...)
	}
	return canvas.Polygon(path...).Placed(canvas.At(s.Center()), s.Facing().Degrees())
}

func drawFigure(f *Figure) []canvas.Shape {
	outline := canvas.Outline(&f.Shape)
	fill := sideColor(f.Side)
	switch {
	case f.Ghost:
		return []canvas.Shape{outline.Filled(palette.Alpha(fill, 0.25)).Edged(tones[f.Tone], 2).Dashed(3)}
	case f.Removed:
		return []canvas.Shape{outline.Filled(palette.Alpha(palette.Ink, 0.5)).Edged(fill, 2).Dashed(3)}
	case f.Commander:
		return []canvas.Shape{outline.Filled(palette.Mix(fill, palette.Ink, 0.35)).Edged(palette.White, 3)}
	case f.Tone == Neutral:
		return []canvas.Shape{outline.Filled(fill).Edged(palette.Ink, 1.5)}
	default:
		return []canvas.Shape{outline.Filled(fill).Edged(tones[f.Tone], 2.5)}
	}
}

func drawLabels(f *Figure, pixel float64) []canvas.Shape {
	at := canvas.At(f.Shape.Center())
	room := max(2*f.Shape.Bounds().Radius.Inches(), minNameWidth*pixel)
	var labels []canvas.Shape
	if name := escape.Line(f.Name); name != "" {
		labels = append(labels, canvas.Fitted(haloed(at.Shift(0, 7*pixel), name, nameSize*pixel, palette.White).Strong(), room))
	}
	if f.Ghost {
		outline := canvas.Outline(&f.Shape)
		_, top := outline.Bounds()
		at.Y = top.Y + 22*pixel
	}
	if f.Caption != "" {
		labels = append(labels, haloed(at.Shift(0, -11*pixel), f.Caption, captionSize*pixel, tones[f.Tone]))
	}
	return labels
}

func haloed(at canvas.Point, text string, size float64, c color.NRGBA) canvas.Shape {
	label := canvas.Label(at, text, size, c)
	label.Stroke = palette.Ink
	return label
}
