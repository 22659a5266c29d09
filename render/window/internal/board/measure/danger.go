package measure

import (
	"slices"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/tactics"
	"github.com/kommandant/kommandant/sim"
)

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
		if s.Opposes(m.Seat, d.subject.Seat) && s.ChargeThreat(m) > 0 {
			d.enemies = append(d.enemies, m)
			if !tactics.HeldBack(s, m) {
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
	return m.Base.Within(geometry.Circle{Center: p, Radius: d.subject.Base.Radius}, d.table.ChargeThreat(m))
}

func (d *Danger) charges(m *sim.Model, p geometry.Point) bool {
	if !d.reaches(m, p) {
		return false
	}
	Ghost{d.subject.ID, p, d.subject.Facing}.enter(d.table)
	return m.Base.Overlaps(d.subject.Base) || tactics.LaneTo(d.table, m, d.subject).Lands
}
