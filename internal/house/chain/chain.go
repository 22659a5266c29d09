// Package chain rules on the chain of command of Volley & Bayonet: which stands
// are in command, what the others may do, and where commanders may be moved.
package chain

import (
	"math"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/support/enum"
)

const (
	// Range is how far a command stand reaches.
	Range = 6 * geometry.Inch
	// contactGap is the widest gap at which two stands touch.
	contactGap = 10 * geometry.Grid
)

// Rank is what a stand commands.
type Rank uint8

// The ranks. Troops command nothing.
const (
	Troops Rank = iota
	Division
	Corps
	Army
)

func (r Rank) String() string { return enum.Name(r, []string{"troops", "division", "corps", "army"}) }

// Stand is a unit or a commander. A unit with no division is corps troops, and
// with no corps either, army troops.
type Stand struct {
	ID                    string
	Side, Corps, Division string
	Commands              Rank
	Shape                 geometry.Shape
	Entering              bool // it is making its first move onto the table
	Disordered            bool
	Stationary            bool
}

// AnswersTo reports whether c is one of the commanders above the unit u.
func (u *Stand) AnswersTo(c *Stand) bool {
	switch {
	case c.Commands == Troops || c.Side != u.Side:
		return false
	case c.Commands == Army || u.Corps == "" && u.Division == "":
		return true
	case c.Commands == Corps || u.Division == "":
		return c.Corps == u.Corps
	default:
		return u.inDivisionOf(c)
	}
}

func (u *Stand) inDivisionOf(o *Stand) bool {
	return u.Division != "" && u.Division == o.Division && u.Corps == o.Corps && u.Side == o.Side
}

// Basis is how a stand comes to be in command.
type Basis uint8

// The bases, of which the first that holds is given.
const (
	None Basis = iota
	Automatic
	Proximity
	Contact
)

func (b Basis) String() string {
	return enum.Name(b, []string{"none", "automatic", "proximity", "contact"})
}

// Status says whether a stand is in command.
type Status struct {
	By Basis
	// Via is the index of the stand that gives command or, out of command, of the
	// nearest commander that could. It is -1 if there is none.
	Via int
	Gap geometry.Length // to that stand
}

// InCommand reports whether the stand is in command.
func (s Status) InCommand() bool { return s.By != None }

// AppendStatus adds the status of every stand, in order.
func AppendStatus(dst []Status, stands []Stand) []Status {
	first := len(dst)
	var room [32]int
	reached := room[:0]
	for i := range stands {
		status := byCommander(stands, &stands[i])
		dst = append(dst, status)
		if status.InCommand() && stands[i].Commands == Troops {
			reached = append(reached, i)
		}
	}
	// Breadth first, so that each unit hangs on the shortest chain.
	all := dst[first:]
	for next := 0; next < len(reached); next++ {
		link := &stands[reached[next]]
		for i := range stands {
			if u := &stands[i]; !all[i].InCommand() && u.inDivisionOf(link) && Touching(&u.Shape, &link.Shape) {
				all[i] = Status{Contact, reached[next], gap(&u.Shape, &link.Shape)}
				reached = append(reached, i)
			}
		}
	}
	return dst
}

// byCommander returns a stand's status before contact with other units is considered.
func byCommander(stands []Stand, u *Stand) Status {
	status := Status{Via: -1}
	if u.Commands != Troops || u.Entering {
		status.By = Automatic
		return status
	}
	// An exact gap is slow to measure. The gap between inner circles is quick, and never
	// smaller, so the least of those rules out the commanders who cannot be the nearest.
	most := geometry.Length(math.MaxInt64)
	for i := range stands {
		if c := &stands[i]; u.AnswersTo(c) {
			most = min(most, innerCircle(&u.Shape).Gap(innerCircle(&c.Shape)))
		}
	}
	for i := range stands {
		if c := &stands[i]; u.AnswersTo(c) && within(&u.Shape, &c.Shape, most) {
			most = gap(&u.Shape, &c.Shape)
			if status.Via < 0 || most < status.Gap {
				status.Via, status.Gap = i, most
			}
		}
	}
	if status.Via >= 0 && status.Gap <= Range {
		status.By = Proximity
	}
	return status
}

// Touching reports whether the gap between two stands is at most 0.01 in.
func Touching(a, b *geometry.Shape) bool { return within(a, b, contactGap) }

// within reports whether the gap is at most d, without measuring it.
func within(a, b *geometry.Shape, d geometry.Length) bool {
	return d >= 0 && a.Bounds().Within(b.Bounds(), d) && a.WithinShape(b, d)
}

// innerCircle is a circle that lies well inside s.
func innerCircle(s *geometry.Shape) geometry.Circle {
	width, depth := s.Size()
	return geometry.Circle{Center: s.Center(), Radius: min(width, depth)/2 - geometry.Grid}
}

func gap(a, b *geometry.Shape) geometry.Length {
	if a.Round() && b.Round() {
		return a.Bounds().Gap(b.Bounds())
	}
	return a.Gap(b)
}
