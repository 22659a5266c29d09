package view

import (
	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/sim"
)

// Model is a model of the game, with what a bot has worked out about it.
type Model struct {
	Disc
	*sim.Model
	Holding
	Touches sim.Set[sim.FlagID]

	// Health is its boxes, with those that a caster's points can be expected to save.
	Health int32
	// Points is a guess at what it will have next turn, for boosts and extra attacks.
	Points int
	*Card
	*Numbers

	// Edition changes whenever its repertoire may have, for a reason of its own.
	Edition int

	shift shift
	faced geometry.Bearing // its facing when front was worked out
	front Vec
}

const (
	// boxesPerPoint is the damage that a point kept by a caster turns aside, on average.
	boxesPerPoint = 4
	// servantPoints is what a warjack, warbeast or horror usually has to spend in a turn.
	servantPoints = 2
)

// assess brings what follows from m's stats, damage and points up to date.
func (t *Table) assess(m *Model) {
	m.Health = int32(m.BoxesLeft())
	m.Points = 0
	switch {
	case m.Leads:
		m.Health += int32(boxesPerPoint * m.Pool)
		m.Points = m.Stat(sim.Power) / 2
	case m.Role.Serves() && !m.Conditions.Has(sim.Autonomous):
		m.Points = servantPoints
	}
	m.Health = min(m.Health, mostHealth)
	if look := m.lookNow(); m.Numbers == nil || m.look != look {
		m.Numbers = t.numbersOf(m, look)
	}
	t.LongestThreat = max(t.LongestThreat, m.Threat)
}

// Is reports whether m is of a type.
func (m *Model) Is(t sim.Type) bool { return m.Role == t }

// Combines reports whether m can join in its unit's attacks.
func (m *Model) Combines() bool {
	return m.Traits.Has(sim.CombinedMelee) || m.Traits.Has(sim.CombinedRanged)
}

// Gap returns how far o is from m, were m at a place.
func (m *Model) Gap(at Vec, o *Model) float64 { return at.Distance(o.At) - m.R - o.R }

// Near reports whether o would be within d of m at a place.
func (m *Model) Near(at Vec, o *Model, d float64) bool { return at.Within(o.At, m.R+o.R+d) }

// Threatens reports whether m could take a free strike at o, whichever way m faces.
func (m *Model) Threatens(o *Model) bool {
	return m.Melee != nil && o.Near(o.At, m, m.Reach) && !m.Down()
}

// Front returns the direction in which m faces.
func (m *Model) Front() Vec {
	if m.faced != m.Facing || m.front == (Vec{}) {
		m.faced = m.Facing
		m.front = VecOf(geometry.Point{}.Step(m.Facing, geometry.Inch))
	}
	return m.front
}

// Faces reports whether a place is well inside m's front half.
func (m *Model) Faces(p Vec) bool {
	const least = 0.1 // inches ahead of its centre
	return m.Front().Dot(m.At.To(p)) > least
}

// RangeOn returns how near m must be to hit a foe with its gun, or its spell if it has none.
func (t *Table) RangeOn(m, foe *Model) float64 {
	if reach := m.shift.missileRanges[foe.visibility]; reach != 0 {
		return reach
	}
	return t.askRangeOn(m, foe)
}

// askRangeOn asks the referee, and keeps the answer for other foes unless something else has shortened it.
func (t *Table) askRangeOn(m, foe *Model) float64 {
	reach := Inches(t.State.HitRange(m.Model, m.Missile, foe.Model))
	if shortened := reach < m.Farthest; shortened == (foe.visibility == stealthy) {
		m.shift.missileRanges[foe.visibility] = reach
	}
	return reach
}

// visibility is whether a model has Stealth.
type visibility uint8

const (
	plain visibility = iota
	stealthy
	visibilities
)

// Sees reports whether m, at a place and turned the right way, would plainly see a target.
func (t *Table) Sees(m *Model, at Vec, target *Model) bool {
	return t.State.SeesPlainly(m.Model, at.Point(), target.Model)
}

// SeesNow is Sees for a model that neither moves nor turns.
func (t *Table) SeesNow(m, target *Model) bool {
	if !t.Sees(m, m.At, target) {
		return false
	}
	// An obvious line may end on a part of the target that is behind m.
	whollyAhead := m.Front().Dot(m.At.To(target.At)) > target.R+Margin
	return whollyAhead || t.State.Sees(m.Model, target.Model)
}
