package eval

import (
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

// The usual full size of an army.
const (
	usualMaterial   = 5000
	usualModels     = 14
	usualPunch      = 25 * sure
	usualSturdiness = 60 * sure
)

// army sums up a seat's models.
type army struct {
	material, waiting, atRisk, nearZone int
	models                              int
	punch, gunPunch, punchInReach       int
	sturdiness                          int
}

// materialOf returns what is left of a model's price. A damaged one fights almost as well as ever.
func materialOf(m *view.Model) int {
	return m.Price * (m.Profile.Boxes + 2*m.BoxesLeft()) / (3 * m.Profile.Boxes)
}

func (r *Reader) readArmies() {
	var armies [sim.SeatCount]army
	r.spreadPressure(&armies)
	total := 0
	for i := range r.State.Models {
		m := r.Model(sim.ModelID(i + 1))
		if m.InPlay() && !m.Is(sim.Caster) {
			r.count(&armies[m.Seat], m)
			total += materialOf(m)
		}
	}
	for seat := range r.position.Contenders.All() {
		a, st := &armies[seat], r.of(seat)
		strongest := 0
		for rival := range r.State.Enemies(seat).All() {
			strongest = max(strongest, armies[rival].material)
		}
		st.set(material, a.material, usualMaterial)
		st.set(shareOfMaterial, 2*a.material, total)
		st.set(strongestRival, strongest, usualMaterial)
		st.set(modelCount, a.models, usualModels)
		st.set(punch, a.punch, usualPunch)
		st.set(gunPunch, a.gunPunch, usualPunch/2)
		st.set(sturdiness, a.sturdiness, usualSturdiness)
		st.set(inAmbush, a.waiting, usualMaterial/4)
		st.set(punchInReach, a.punchInReach, usualPunch)
		st.set(materialAtRisk, a.atRisk, usualMaterial/2)
		st.set(materialNearZone, a.nearZone, usualMaterial)
	}
}

func (r *Reader) count(a *army, m *view.Model) {
	worth := materialOf(m)
	a.material += worth
	a.models++
	a.punch += m.Punch
	if m.Gun != nil {
		a.gunPunch += m.Punch
	}
	sturdy := m.Sturdiness()
	a.sturdiness += sturdy
	if !m.OnTable() {
		a.waiting += worth
		return
	}
	a.atRisk += worth * min(sturdy, r.pressure[m.ID]) / max(1, sturdy)
	for i := range r.Zones {
		if r.Zones[i].Covers(m.At, m.R+m.Speed) {
			a.nearZone += worth
			break
		}
	}
}

// spreadPressure shares out each model's attacks among the foes in its reach.
func (r *Reader) spreadPressure(armies *[sim.SeatCount]army) {
	r.pressure = append(r.pressure[:0], make([]int, 1+len(r.State.Models))...)
	for m := range r.Army(sim.AllSeats) {
		if r.turns[m.Seat] == 0 || m.Punch == 0 {
			continue
		}
		r.targets = r.targets[:0]
		for foe := range r.Within(m.At, m.R+m.Threat, r.State.Enemies(m.Seat)) {
			r.targets = append(r.targets, foe)
		}
		if len(r.targets) == 0 {
			continue
		}
		armies[m.Seat].punchInReach += m.Punch
		each := m.Punch / len(r.targets)
		for _, foe := range r.targets {
			r.pressure[foe.ID] += each
		}
	}
}
