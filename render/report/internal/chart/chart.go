// Package chart lays out plots for a page. They are HTML and SVG rather than
// pictures, so they follow the page's width and its colours on screen and paper.
package chart

import (
	_ "embed" // for the templates and their style
	"html/template"
	"math"
	"strings"
)

var (
	//go:embed chart.html
	templateText string
	//go:embed chart.css
	style string

	templates = template.Must(template.New("chart").Parse(templateText))
)

// Style returns what a page needs to show charts.
func Style() template.CSS { return template.CSS(style) }

// Ink is the class that colours a series: a seat's name, or one of those below.
type Ink string

// The inks for what is not a seat.
const (
	Plain Ink = "ink-plain"
	Green Ink = "ink-green"
	Amber Ink = "ink-amber"
	Red   Ink = "ink-red"
	Grey  Ink = "ink-grey"
)

// Axis runs from Low to High, and writes its ticks with Label.
type Axis struct {
	Low, High float64
	Label     func(float64) string
}

// Tick is a mark on an axis, at a percentage of its length.
type Tick struct {
	At    float64
	Label string
}

// roundOut widens the axis to whole steps, and returns the step.
func (a *Axis) roundOut() float64 {
	const mostSteps = 5
	if !(a.High > a.Low) {
		a.High = a.Low + 1
	}
	least := (a.High - a.Low) / mostSteps
	step := math.Pow(10, math.Floor(math.Log10(least)))
	for _, factor := range []float64{1, 2, 5, 10} {
		if step*factor >= least {
			step *= factor
			break
		}
	}
	// An end that is on a step but for rounding must not gain a whole step.
	const slack = 1e-9
	a.Low = step * math.Floor(a.Low/step+slack)
	a.High = step * math.Ceil(a.High/step-slack)
	return step
}

func (a *Axis) ticks() []Tick {
	var ticks []Tick
	step := a.roundOut()
	for i := math.Round(a.Low / step); i <= math.Round(a.High/step); i++ {
		// Adding 0 turns -0 into 0, which is written without a sign.
		ticks = append(ticks, Tick{a.At(i * step), a.Label(i*step + 0)})
	}
	return ticks
}

// At returns where a value lies, as a percentage of the axis.
func (a *Axis) At(x float64) float64 { return a.Span(a.Low, x) }

// Span returns how far apart two values lie, as a percentage of the axis.
func (a *Axis) Span(from, to float64) float64 {
	return math.Round(1e4*(to-from)/(a.High-a.Low)) / 100
}

func draw(name string, data any) (template.HTML, error) {
	var b strings.Builder
	err := templates.ExecuteTemplate(&b, name, data)
	return template.HTML(b.String()), err
}
