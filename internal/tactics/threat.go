package tactics

import (
	"math"
	"slices"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/sim"
)

// Lane is how a charge at one target would go.
type Lane struct {
	Target *sim.Model
	Stop   geometry.Point
	Seen   bool
	Lands  bool
}

// lanesEachSide is how many lines are tried on each side of the straight one.
const lanesEachSide = 6

// LaneTo looks for a straight line on which m's charge reaches a target, as the
// table stands. If there is none, the lane is the one straight at it.
func LaneTo(s *sim.State, m, target *sim.Model) Lane {
	lane := Lane{Target: target, Stop: m.Base.Center, Seen: s.Sees(m, target)}
	if !lane.Seen {
		return lane
	}
	reach, from := s.MeleeRange(m), m.Base.Center
	lands := func(stop geometry.Point) bool { return m.StandingAt(stop).Base.Within(target.Base, reach) }
	lane.Stop = s.ChargeStop(m, target)
	if lands(lane.Stop) {
		lane.Lands = true
		return lane
	}
	// Each other line passes the target's centre at some distance, up to just inside m's
	// reach, and ends abreast of it.
	distance := from.Distance(target.Base.Center)
	widest := min(distance, (m.Base.Radius+target.Base.Radius+reach)*99/100)
	for i := range geometry.Length(lanesEachSide) {
		aside := widest * (i + 1) / lanesEachSide
		ahead := geometry.Length(math.Sqrt(float64(distance*distance - aside*aside)))
		angle := geometry.Point{}.BearingTo(geometry.Point{X: aside, Y: ahead})
		for _, turn := range [...]geometry.Bearing{-angle, angle} {
			abreast := s.Rules.Table().Clamp(from.Step(from.BearingTo(target.Base.Center).Turn(turn), ahead))
			if stop := s.Farthest(m, abreast, sim.Charge); lands(stop) {
				lane.Stop, lane.Lands = stop, true
				return lane
			}
		}
	}
	return lane
}

// HeldBack reports whether a house rule keeps m from charging as the models stand.
// Its side may yet free it, by moving its commander first.
func HeldBack(s *sim.State, m *sim.Model) bool {
	return slices.ContainsFunc(s.HouseNotes(m), func(n sim.HouseNote) bool { return n.Hampered }) &&
		s.MoveLimit(m, sim.Move) < m.Allowance(sim.Move)
}

// GunReach returns how far from its base m can shoot or cast after an advance in its
// next activation, or 0 if it has only melee weapons.
func GunReach(s *sim.State, m *sim.Model) geometry.Length {
	var reach geometry.Length
	for _, w := range m.Profile.Weapons {
		if w.Kind != sim.Melee {
			reach = max(reach, s.MoveLimit(m, sim.Move)+w.Range)
		}
	}
	return reach
}
