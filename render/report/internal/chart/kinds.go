package chart

import (
	"html/template"
	"math"
)

// Estimate is a value with its interval.
type Estimate struct {
	Label            string
	Ink              Ink
	Value, Low, High float64
	Text, Detail     string // the value and the interval, in words
}

// Intervals shows estimates in rows, against a line of reference.
type Intervals struct {
	Rows      []Estimate
	Reference float64
	Format    func(float64) string
}

// HTML returns the chart.
func (c Intervals) HTML() (template.HTML, error) {
	axis := &Axis{c.Reference, c.Reference, c.Format}
	for _, row := range c.Rows {
		axis.Low, axis.High = min(axis.Low, row.Low), max(axis.High, row.High)
	}
	ticks := axis.ticks()
	longest := 0
	for _, tick := range ticks {
		longest = max(longest, len(tick.Label))
	}
	return draw("intervals", struct {
		Intervals
		Ticks []Tick
		Axis  *Axis
		Room  int
	}{c, ticks, axis, roomFor(len(ticks)-1, longest)})
}

// roomFor returns the width, in CSS rem, that an axis needs to keep its labels apart.
func roomFor(steps, letters int) int {
	const (
		letterWidth = 0.5
		gap         = 0.6
		mostLetters = 10
	)
	return int(math.Ceil(float64(steps) * (letterWidth*float64(min(letters, mostLetters)) + gap)))
}

// Series is a value for each label of a chart.
type Series struct {
	Name   string
	Ink    Ink
	Values []float64
	// Low and High bound each value, on a chart of [Lines].
	Low, High []float64
}

// Columns stacks series over each label.
type Columns struct {
	Labels []string
	Series []Series
	Format func(float64) string
}

// HTML returns the chart.
func (c Columns) HTML() (template.HTML, error) {
	const mostLabels = 12
	axis := &Axis{Label: c.Format}
	for i := range c.Labels {
		total := 0.0
		for _, s := range c.Series {
			total += s.Values[i]
		}
		axis.High = max(axis.High, total)
	}
	labelled := make([]bool, len(c.Labels))
	for i := 0; i < len(labelled); i += (len(labelled) + mostLabels - 1) / mostLabels {
		labelled[i] = true
	}
	return draw("columns", struct {
		Columns
		Ticks    []Tick
		Axis     *Axis
		Labelled []bool
	}{c, axis.ticks(), axis, labelled})
}

// Lines joins each series' values from label to label, with their intervals.
type Lines struct {
	Labels    []string
	Series    []Series
	Reference float64
	Format    func(float64) string
}

// point is placed in percentages of the plot, from its top left.
type point struct {
	X, Y, Top, Bottom float64
	Text              string
}

// HTML returns the chart.
func (c Lines) HTML() (template.HTML, error) {
	axis := &Axis{c.Reference, c.Reference, c.Format}
	for _, s := range c.Series {
		for i := range s.Values {
			axis.Low, axis.High = min(axis.Low, s.Low[i]), max(axis.High, s.High[i])
		}
	}
	ticks := axis.ticks()
	points := make([][]point, len(c.Series))
	down := func(x float64) float64 { return axis.Span(x, axis.High) }
	// The series stand a little apart, so that their intervals do not hide each other.
	const (
		maxSpacing      = 1.2 // percent of the plot's width
		spacingInColumn = 15  // percent of one label's share of it
	)
	spacing := min(maxSpacing, spacingInColumn/float64(len(c.Labels)))
	for n, s := range c.Series {
		aside := (float64(n) - float64(len(c.Series)-1)/2) * spacing
		for i, value := range s.Values {
			x := math.Round(100*(100*(float64(i)+0.5)/float64(len(c.Labels))+aside)) / 100
			points[n] = append(points[n], point{x, down(value), down(s.High[i]), down(s.Low[i]), c.Format(value)})
		}
	}
	longest := 0
	for _, label := range c.Labels {
		longest = max(longest, len(label))
	}
	return draw("lines", struct {
		Lines
		Ticks  []Tick
		Axis   *Axis
		Points [][]point
		Room   int
	}{c, ticks, axis, points, roomFor(len(c.Labels), longest)})
}

// Shares splits one bar among parts, whose values add up to 1.
type Shares []Estimate

// HTML returns the chart.
func (c Shares) HTML() (template.HTML, error) { return draw("shares", c) }
