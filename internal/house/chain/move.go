package chain

import (
	"fmt"
	"slices"

	"github.com/kommandant/kommandant/geometry"
)

// Allowance returns how much of its usual allowance a unit out of command has.
func Allowance(usual geometry.Length) geometry.Length { return usual / 2 }

// Closes reports whether going to a place brings a stand closer to an enemy than away, its gap now.
func Closes(to, enemy *geometry.Shape, away geometry.Length) bool { return within(to, enemy, away-1) }

// Move is what a player proposes for one stand.
type Move struct {
	Stand     int              // its index
	Path      []geometry.Point // of its centre; none for a change of facing alone
	Facing    geometry.Bearing // on which it ends
	Allowance geometry.Length  // in command
	Unseen    []int            // the enemies that it cannot see

	Recover      bool // from disorder
	GoStationary bool
}

// Verdict is the ruling on a [Move].
type Verdict struct {
	Faults        []string // why it is refused, if it is
	Length, Limit geometry.Length
	End           geometry.Shape
	// Disordered and Stationary are how the move would leave the stand.
	Disordered, Stationary bool
	// Shifts move the command stands that are in its way.
	Shifts []Shift
}

// Allowed reports whether the move may be made.
func (v *Verdict) Allowed() bool { return len(v.Faults) == 0 }

func (v *Verdict) fault(format string, args ...any) {
	v.Faults = append(v.Faults, fmt.Sprintf(format, args...))
}

// Judge rules on a move.
func Judge(stands []Stand, m Move) Verdict {
	u := &stands[m.Stand]
	status := AppendStatus(nil, stands)[m.Stand]
	v := Verdict{Limit: m.Allowance}
	units := 0.0
	at := u.Shape.Center()
	for _, to := range m.Path {
		units += geometry.Segment{From: at, To: to}.Units()
		at = to
	}
	v.Length = geometry.RoundUp(units)
	v.End = placed(&u.Shape, at, m.Facing)
	moved := v.Length > 0
	v.Disordered = u.Disordered && !m.Recover
	v.Stationary = (u.Stationary || m.GoStationary) && !moved

	if status.By == None {
		v.outOfCommand(stands, m)
	}
	if v.Length > v.Limit {
		v.fault("the move is %v, and %s may go %v", v.Length, u.ID, v.Limit)
	}
	if m.GoStationary && moved {
		v.fault("a unit that moves cannot become stationary")
	}
	if status.By == Contact && !Touching(&v.End, &stands[status.Via].Shape) {
		link := &stands[status.Via]
		v.fault("%s is in command by contact, so it must end its turn touching %s, and would be %v from it",
			u.ID, link.ID, gap(&v.End, &link.Shape))
	}
	for i := range stands {
		if o := &stands[i]; i != m.Stand && o.Commands == Troops && overlap(&v.End, &o.Shape) {
			v.fault("%s would end on top of %s", u.ID, o.ID)
		}
	}
	if v.Allowed() {
		v.clearWay(stands, m)
	}
	return v
}

func (v *Verdict) outOfCommand(stands []Stand, m Move) {
	u := &stands[m.Stand]
	v.Limit = Allowance(m.Allowance)
	v.Disordered = u.Disordered || v.Length > 0
	v.Stationary = v.Stationary && u.Stationary
	if m.Recover && u.Disordered {
		v.fault("out of command, %s cannot recover from disorder", u.ID)
	}
	if m.GoStationary && !u.Stationary {
		v.fault("out of command, %s cannot become stationary", u.ID)
	}
	for i := range stands {
		enemy := &stands[i]
		if enemy.Side == u.Side || slices.Contains(m.Unseen, i) {
			continue
		}
		away := gap(&u.Shape, &enemy.Shape)
		for _, at := range m.Path {
			// The change of facing is free, so it is left out of the measure.
			if there := placed(&u.Shape, at, u.Shape.Facing()); Closes(&there, &enemy.Shape, away) {
				v.fault("out of command, %s may go no closer to %s: it is %v away, and would come to %v",
					u.ID, enemy.ID, away, gap(&there, &enemy.Shape))
				break
			}
		}
	}
}

// placed returns a shape of the same size somewhere else.
func placed(s *geometry.Shape, at geometry.Point, facing geometry.Bearing) geometry.Shape {
	return resized(s, at, facing, 0)
}

func resized(s *geometry.Shape, at geometry.Point, facing geometry.Bearing, by geometry.Length) geometry.Shape {
	width, depth := s.Size()
	if s.Round() {
		return geometry.Disc(geometry.Circle{Center: at, Radius: (width + by) / 2})
	}
	return geometry.Rect(at, width+by, depth+by, facing)
}

// interior is a hair smaller than s, so that what only touches s misses it.
func interior(s *geometry.Shape) geometry.Shape {
	return resized(s, s.Center(), s.Facing(), -geometry.Grid/2)
}

func overlap(a, b *geometry.Shape) bool {
	if !a.Bounds().Overlaps(b.Bounds()) {
		return false
	}
	inner := interior(a)
	return inner.WithinShape(b, 0)
}
