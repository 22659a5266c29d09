package measure

import (
	"fmt"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/sim"
)

// End is what a ruler is held to: a model, which it follows, or a flag or a point.
type End struct {
	Model sim.ModelID
	Base  geometry.Circle // a point has no radius
	Name  string
}

// EndAt returns the base, flag or zone's edge at p, or else p itself.
func EndAt(s *sim.State, p geometry.Point) End {
	point := geometry.Circle{Center: p}
	for m := range s.Standing() {
		if m.Base.Contains(point) {
			return EndOf(s, m)
		}
	}
	for m := range s.Structures() {
		if m.Base.Contains(point) {
			return End{Base: m.Base, Name: narrate.Model(s, m)}
		}
	}
	for flag := range s.StandingFlags() {
		if flag.Base.Contains(point) {
			return End{Base: flag.Base, Name: narrate.Flag(s, flag)}
		}
	}
	const nearEdge = geometry.Inch / 4
	for _, zone := range s.Zones() {
		rim := geometry.Circle{Center: p, Radius: nearEdge}
		if zone.Shape.Overlaps(rim) && !zone.Shape.Contains(rim) {
			return End{Base: edgeOf(&zone, p), Name: narrate.Zone(s, &zone)}
		}
	}
	return End{Base: point, Name: "a spot"}
}

// edgeOf returns what to measure to, for the distance from p to a zone.
func edgeOf(z *sim.Zone, p geometry.Point) geometry.Circle {
	if z.Shape.Round() {
		return z.Shape.Bounds()
	}
	return geometry.Circle{Center: z.Shape.Nearest(p)}
}

// EndOf returns the end that follows a model.
func EndOf(s *sim.State, m *sim.Model) End { return End{m.ID, m.Base, narrate.Model(s, m)} }

// Is reports whether e and o are the same model, flag or point.
func (e End) Is(o End) bool {
	return e.Model == o.Model && (e.Model != sim.NoModel || e.Base == o.Base)
}

// In returns where e is in s.
func (e End) In(s *sim.State) geometry.Circle {
	if m := s.Model(e.Model); m != nil {
		return m.Base
	}
	return e.Base
}

// Ruler measures between the nearest points of two ends.
func Ruler(s *sim.State, from, to End) Sketch {
	a, b := from.In(s), to.In(s)
	k := Tape(a.Span(b), narrate.Inches(a.Gap(b)))
	k.Says = fmt.Sprintf("%s from %s to %s", narrate.Inches(a.Gap(b)), from.Name, to.Name)
	for _, end := range [...]End{from, to} {
		if m := s.Model(end.Model); m != nil {
			k.light(m, chalk)
		}
	}
	return k
}

// Tape draws a measured line, with a bar at each end and its reading beside it.
func Tape(way geometry.Segment, reading string) Sketch {
	var k Sketch
	k.line(way, chalk)
	across := way.From.BearingTo(way.To).Degrees() + 90
	for _, end := range [...]canvas.Point{canvas.At(way.From), canvas.At(way.To)} {
		k.draw(canvas.Line(end.Step(across, -0.3), end.Step(across, 0.3)).Edged(chalk, 2))
	}
	at := canvas.At(middle(way))
	if way.Length() < 4*geometry.Inch {
		at = at.Step(across, 1.8)
	}
	k.label(at, reading, chalk)
	return k
}
