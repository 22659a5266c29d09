package measure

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
	reach, from := m.Profile.MeleeRange(), m.Base.Center
	lands := func(stop geometry.Point) bool { return m.StandingAt(stop).Base.Within(target.Base, reach) }
	lane.Stop = s.ChargeStop(m, target)
	if lands(lane.Stop) {
		lane.Lands = true
		return lane
	}
	distance := float64(from.Distance(target.Base.Center))
	widest := math.Asin(min(1, 0.99*float64(m.Base.Radius+target.Base.Radius+reach)/distance))
	for i := 1; i <= lanesEachSide; i++ {
		for _, side := range [...]float64{-1, 1} {
			angle := side * widest * float64(i) / lanesEachSide
			bearing := from.BearingTo(target.Base.Center).Turn(geometry.Degrees(angle * 180 / math.Pi))
			abreast := s.Rules.Table().Clamp(from.Step(bearing, geometry.Length(distance*math.Cos(angle))))
			if stop := s.Farthest(m, abreast, sim.Charge); lands(stop) {
				lane.Stop, lane.Lands = stop, true
				return lane
			}
		}
	}
	return lane
}

// ChargeReach returns how far from its base m's next charge can strike, or 0 if
// it will not be able to charge.
func ChargeReach(m *sim.Model) geometry.Length {
	kind, autonomous := m.Profile.Type, m.Conditions.Has(sim.Autonomous)
	pays := kind == sim.Warjack || kind == sim.Warbeast
	shakes := kind.Leads() || kind.Serves() && !autonomous
	if m.Profile.MeleeRange() == 0 || m.Crippled.Has(sim.Movement) || pays && autonomous || m.Down() && !shakes {
		return 0
	}
	return m.Allowance(sim.Charge) + m.Profile.MeleeRange()
}

// heldBack reports whether a house rule keeps m from charging as the models stand.
// Its side may yet free it, by moving its commander first.
func heldBack(s *sim.State, m *sim.Model) bool {
	return s.MoveLimit(m, sim.Move) < m.Allowance(sim.Move)
}

// GunReach returns how far from its base m can shoot or cast after an advance,
// or 0 if it has only melee weapons.
func GunReach(s *sim.State, m *sim.Model) geometry.Length {
	var reach geometry.Length
	for _, w := range m.Profile.Weapons {
		if w.Kind != sim.Melee {
			reach = max(reach, s.MoveLimit(m, sim.Move)+w.Range)
		}
	}
	return reach
}

// Danger asks where one model can stand without being charged. It is for one
// goroutine at a time.
type Danger struct {
	table   *sim.State // a copy, on which the subject is moved about
	subject *sim.Model
	enemies []*sim.Model // that could charge
	free    []*sim.Model // those of them that are not held back
}

// DangerTo returns the danger to a model from all of its enemies.
func DangerTo(s *sim.State, id sim.ModelID) *Danger {
	d := &Danger{table: s.Clone()}
	d.subject = d.table.Model(id)
	for m := range d.table.Standing() {
		if m.Seat != d.subject.Seat && ChargeReach(m) > 0 {
			d.enemies = append(d.enemies, m)
			if !heldBack(s, m) {
				d.free = append(d.free, m)
			}
		}
	}
	return d
}

// Chargers returns the enemies that could charge the model if it stood at p.
func (d *Danger) Chargers(p geometry.Point) []*sim.Model {
	var chargers []*sim.Model
	for _, m := range d.free {
		if d.charges(m, p) {
			chargers = append(chargers, m)
		}
	}
	return chargers
}

// Charged returns where the model's centre can be charged, as the table stands.
func (d *Danger) Charged() Region { return d.where(d.free, d.charges) }

// InReach returns where it could be charged if nothing blocked sight or the way:
// enemies can move each other aside, or back into command.
func (d *Danger) InReach() Region { return d.where(d.enemies, d.reaches) }

func (d *Danger) where(enemies []*sim.Model, holds func(*sim.Model, geometry.Point) bool) Region {
	return trace(d.table.Rules.TableSize, func(p geometry.Point) bool {
		return slices.ContainsFunc(enemies, func(m *sim.Model) bool { return holds(m, p) })
	})
}

func (d *Danger) reaches(m *sim.Model, p geometry.Point) bool {
	return m.Base.Within(geometry.Circle{Center: p, Radius: d.subject.Base.Radius}, ChargeReach(m))
}

func (d *Danger) charges(m *sim.Model, p geometry.Point) bool {
	if !d.reaches(m, p) {
		return false
	}
	Ghost{d.subject.ID, p, d.subject.Facing}.enter(d.table)
	return m.Base.Overlaps(d.subject.Base) || LaneTo(d.table, m, d.subject).Lands
}
