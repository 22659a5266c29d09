package plan

import (
	"cmp"
	"slices"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/sim"
)

// within returns the point nearest to p at which m's base is on the table.
func within(s *sim.State, m *sim.Model, p geometry.Point) geometry.Point {
	return s.Rules.Table().Expanded(-m.Base.Radius - geometry.Grid).Clamp(p).Snap()
}

// snap returns p, or the point of base contact with a flag or a model that m would
// overlap there or only just miss.
func snap(s *sim.State, m *sim.Model, p geometry.Point, slack geometry.Length) geometry.Point {
	var bases []geometry.Circle
	for flag := range s.StandingFlags() {
		bases = append(bases, flag.Base)
	}
	for o := range s.Standing() {
		if o.ID != m.ID {
			bases = append(bases, o.Base)
		}
	}
	gap := func(c geometry.Circle) geometry.Length { return p.Distance(c.Center) - c.Radius - m.Base.Radius }
	if len(bases) == 0 {
		return p
	}
	base := slices.MinFunc(bases, func(a, b geometry.Circle) int { return cmp.Compare(gap(a), gap(b)) })
	if gap(base) > slack {
		return p
	}
	side := base.Center.BearingTo(p)
	if m.OnTable() && p.Within(base.Center, base.Radius*2/3) {
		side = base.Center.BearingTo(m.Base.Center) // on its middle, the near side is meant
	}
	for _, q := range around(base, m.Base.Radius+sim.Contact/2, side) {
		if s.Fits(m, q) {
			return q
		}
	}
	return p
}

// around returns points at a distance from the edge of a base, from one side outwards.
func around(base geometry.Circle, distance geometry.Length, side geometry.Bearing) []geometry.Point {
	var points []geometry.Point
	for degrees := 0.0; degrees <= 100; degrees += 5 {
		for _, turn := range [...]float64{degrees, 360 - degrees} {
			points = append(points, base.Center.Step(side.Turn(geometry.Degrees(turn)), base.Radius+distance).Snap())
		}
	}
	return points[1:]
}
