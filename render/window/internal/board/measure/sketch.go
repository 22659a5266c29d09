// Package measure draws measurements on the table. Every figure in them comes
// from the function that the referee's own ruling calls.
package measure

import (
	"image/color"
	"math"
	"slices"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/internal/canvas/palette"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/sim"
)

// Sketch is a measurement, drawn.
type Sketch struct {
	Under []canvas.Shape // washes of colour, below the models
	Over  []canvas.Shape // lines and labels
	// Lit are the models that it picks out: those in range, in sight or covered.
	Lit []sim.ModelID
	// Says is its reading in words.
	Says string
}

// Add draws another sketch on k.
func (k *Sketch) Add(o Sketch) {
	k.Under = append(k.Under, o.Under...)
	k.Over = append(k.Over, o.Over...)
	k.Lit = append(k.Lit, o.Lit...)
	if o.Says != "" {
		k.Says = o.Says
	}
}

var (
	chalk  = palette.White
	aqua   = palette.RGB(0x6fe3e1)
	alarm  = palette.RGB(0xff4d4d)
	bruise = palette.RGB(0x6e0a3c)
)

const letters = 13 // pixels

func (k *Sketch) draw(shapes ...canvas.Shape) { k.Over = append(k.Over, shapes...) }

func (k *Sketch) label(at canvas.Point, text string, c color.NRGBA) {
	k.draw(canvas.Label(at, text, 0, c).Strong().Edged(palette.Ink, letters))
}

// aside is a label that is left out if it would lie on an earlier one.
func (k *Sketch) aside(at canvas.Point, text string, c color.NRGBA) {
	const width, height = 5.5, 1.3 // of a label, in inches, with the whole table in view
	if !slices.ContainsFunc(k.Over, func(s canvas.Shape) bool {
		return s.Text != "" && math.Abs(s.Center.X-at.X) < width && math.Abs(s.Center.Y-at.Y) < height
	}) {
		k.label(at, text, c)
	}
}

// line is cased in ink, so that it shows on any ground.
func (k *Sketch) line(way geometry.Segment, c color.NRGBA) {
	line := canvas.Line(canvas.At(way.From), canvas.At(way.To))
	k.draw(line.Edged(palette.Alpha(palette.Ink, 0.6), 4), line.Edged(c, 2))
}

func (k *Sketch) light(m *sim.Model, c color.NRGBA) {
	k.Lit = append(k.Lit, m.ID)
	k.draw(canvas.Disc(canvas.At(m.Base.Center), m.Base.Radius.Inches()+0.14).Edged(c, 2.5))
}

// ring draws the edge of what is within d of a base, and names it at a bearing.
func (k *Sketch) ring(base geometry.Circle, d geometry.Length, name string, bearing float64, c color.NRGBA) {
	at, radius := canvas.At(base.Center), (base.Radius + d).Inches()
	k.draw(canvas.Disc(at, radius).Edged(c, 1.5))
	k.label(at.Step(bearing, radius), name+narrate.Inches(d), c)
}

// wash paints a region as a shape is painted. Its outlines are joined into one
// polygon by lines of no width, so that a hole stays a hole.
func (k *Sketch) wash(r Region, style canvas.Shape) {
	var joined []canvas.Point
	var edges []canvas.Shape
	for _, outline := range r {
		path := canvas.Path(outline...)
		joined = append(joined, path...)
		joined = append(joined, path[0], joined[0])
		edges = append(edges, canvas.Polygon(path...).Edged(style.Stroke, style.Pixels).Dashed(style.Dash))
	}
	if len(joined) > 0 {
		k.Under = append(append(k.Under, canvas.Polygon(joined...).Filled(style.Fill)), edges...)
	}
}

// inward returns the bearing from a base to the middle of the table: labels put
// that way stay on it.
func inward(s *sim.State, base geometry.Circle) float64 {
	return base.Center.BearingTo(s.Rules.Center()).Degrees()
}
