// Package ruling reads the files of "kommandant referee", puts them to the house
// rules, and gives the answer in words, as JSON and as a diagram.
package ruling

import (
	"fmt"

	"github.com/kommandant/kommandant/geometry"
)

// Diagram is what a picture of a ruling shows.
type Diagram struct {
	Title   string
	Figures []Figure
	Lines   []Line
}

// Tone says how a part of a diagram bears on the ruling.
type Tone uint8

// The tones.
const (
	Neutral Tone = iota
	Good
	Bad
	Proposed
)

// Figure is a stand, a model or an obstacle.
type Figure struct {
	Shape          geometry.Shape
	Name, Caption  string
	Side           int // from 0, in order of appearance; -1 for an obstacle
	Tone           Tone
	Commander      bool
	Reach          geometry.Length // drawn round it, if not 0
	Ghost, Removed bool            // where it would be; lost
}

// Line is a measure or a move.
type Line struct {
	Path  []geometry.Point
	Label string
	Tone  Tone
	Arrow bool
}

// shortestLine returns the shortest line from one shape to another.
func shortestLine(a, b *geometry.Shape) []geometry.Point {
	// Going back and forth between two convex shapes closes in on their nearest points.
	const passes = 20
	from, to := a.Center(), b.Center()
	for range passes {
		from = a.Nearest(to)
		to = b.Nearest(from)
	}
	return []geometry.Point{from, to}
}

// jsonInches is a length as JSON gives it: in inches, and rounded as it is in words.
type jsonInches geometry.Length

func (f jsonInches) MarshalJSON() ([]byte, error) { return []byte(geometry.Length(f).Decimal()), nil }

func pair(p geometry.Point) [2]jsonInches { return [2]jsonInches{jsonInches(p.X), jsonInches(p.Y)} }

func plural(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", n, many)
}
