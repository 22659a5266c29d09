// Package scene turns a state into shapes and labels, so that the window, a PNG,
// an SVG and a GIF all show the same picture.
//
// A scene has three layers: the [Ground], the [Objectives] and a [Token] for each
// model. Each is a comparable value that decides its shapes, so a canvas may keep
// what it drew for as long as the value stays the same.
package scene

import (
	"iter"

	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/sim"
)

// Of returns the whole picture of a state, in the order of painting.
func Of(s *sim.State, l *Legend) []canvas.Shape {
	shapes := append(GroundOf(s).Shapes(), ObjectivesOf(s).Shapes()...)
	return append(shapes, l.Models(s)...)
}

// Shown yields all that has a token: the structures, and then the models on the table.
func Shown(s *sim.State) iter.Seq[*sim.Model] {
	return func(yield func(*sim.Model) bool) {
		for m := range s.Structures() {
			if !yield(m) {
				return
			}
		}
		s.Standing()(yield)
	}
}

// Models returns the top layer: all the bases, and over them all the badges.
func (l *Legend) Models(s *sim.State) []canvas.Shape {
	var bases, badges []canvas.Shape
	for m := range Shown(s) {
		token, at := l.Token(s, m), canvas.At(m.Base.Center)
		bases, badges = canvas.AppendAt(bases, at, token.Base()), canvas.AppendAt(badges, at, token.Badges())
	}
	return append(bases, badges...)
}

// drawing collects shapes.
type drawing []canvas.Shape

func (d *drawing) add(shapes ...canvas.Shape) { *d = append(*d, shapes...) }

// Contenders returns the seats that belong on a score board: those with an army or a point.
// A position may leave out an army although the settings seat a player for it.
func Contenders(s *sim.State) sim.Set[sim.Seat] {
	var seats sim.Set[sim.Seat]
	for i := range s.Models {
		seats = seats.With(s.Models[i].Seat)
	}
	for seat := range sim.AllSeats.All() {
		if s.Players[seat].Points > 0 {
			seats = seats.With(seat)
		}
	}
	return seats
}
