package view

import "github.com/kommandant/kommandant/sim"

// Armies are compared by one yardstick: a middling attack on a middling model.
var (
	typicalAttack = offence{skill: 6, hitDice: 2, pow: 14, damageDice: 2}
	typicalModel  = Model{Numbers: &Numbers{Defence: Defence{def: 13, arm: 16}}, Health: 12}
)

// punchOf returns how many typical attacks all of m's in a turn are worth, in parts of [Sure].
func punchOf(m *Model) int {
	damage := 0
	if m.Melee != nil {
		damage = m.MeleeHarm(&typicalModel, m.Points, true).Boxes
	}
	if m.Missile != nil {
		damage = max(damage, m.RangedHarm(&typicalModel, m.Points, 0).Boxes)
	}
	return damage * Sure / typicalAttack.on(&typicalModel).Harm().Boxes
}

// Sturdiness returns how many typical attacks it takes to destroy m, in parts of [Sure].
func (m *Model) Sturdiness() int {
	const leastDamage = Sure / 4 // something in an army can hurt anything
	sturdiness := int(m.Health) * Sure * Sure / max(leastDamage, typicalAttack.inMelee(m).Harm().Boxes)
	if m.tough {
		sturdiness = sturdiness * Sure / toughFails
	}
	return sturdiness
}

// ShareOfKill returns how much of a foe m can expect to destroy in its next activation, in
// parts of [Sure]. It takes no account of what stands in the way.
func (m *Model) ShareOfKill(foe *Model) int {
	damage := 0
	if m.Melee != nil && m.Near(m.At, foe, m.ChargeReach) {
		damage = m.MeleeHarm(foe, m.Points, true).Boxes
	}
	if m.Missile != nil && m.Near(m.At, foe, m.Speed+m.Farthest) {
		damage = max(damage, m.RangedHarm(foe, m.Points, 0).Boxes)
	}
	return damage / int(max(1, foe.Health))
}

// ShareAtBest is [Model.ShareOfKill] in a turn when all goes well: m has every point that it
// could have, reaches some inches farther, and cannot miss.
func (m *Model) ShareAtBest(foe *Model, farther float64) int {
	const easyDEF, weakened = 5, 1
	exposed := Model{Numbers: &Numbers{Defence: Defence{def: easyDEF, arm: foe.arm - weakened}}, Health: foe.Health}
	points := m.Points + m.Points/2
	if m.Leads {
		points = m.Pool
	}
	if m.Leads && m.Profile.Resource == sim.Fury {
		points = max(points, m.Stat(sim.Power)) // from its own life, if need be
	}
	damage := 0
	if m.Melee != nil && m.Near(m.At, foe, m.ChargeReach+farther) {
		damage = m.MeleeHarm(&exposed, points, true).Boxes
	}
	if m.Missile != nil && m.Near(m.At, foe, m.Speed+m.LongestRange+farther) {
		damage = max(damage, m.RangedHarm(&exposed, points, 0).Boxes)
	}
	if m.Combines() && m.Near(m.At, foe, m.Threat) {
		damage = max(damage, Sure) // what it adds to another's attack
	}
	return damage / int(max(1, foe.Health))
}

// MostHolders is the most foes at an objective that one army has any hope to clear in a turn.
const MostHolders = 5

// Holders are the few foes that keep a side from a zone or a flag.
type Holders struct {
	models [MostHolders]*Model
	count  int
}

// All returns the holders.
func (h *Holders) All() []*Model { return h.models[:h.count] }

// FindHolders lists some seats' models that hold any part of what is asked. It reports
// false if they are too many to clear.
func (t *Table) FindHolders(h *Holders, of Holding, seats sim.Set[sim.Seat]) bool {
	h.count = 0
	for m := range t.Army(seats) {
		if m.Zones&of.Zones == 0 && m.Contests&of.Contests == 0 {
			continue
		}
		if h.count == MostHolders {
			return false
		}
		h.models[h.count] = m
		h.count++
	}
	return true
}

// Clear returns how much of each holder a seat's army can destroy, by some measure of what
// one model does to one foe. Each model takes on the foe to which it can add most.
func (t *Table) Clear(h *Holders, seat sim.Seat, share func(m, foe *Model) int) (gone [MostHolders]int) {
	if h.count == 0 {
		return gone
	}
	for m := range t.Army(sim.SetOf(seat)) {
		if seat == t.Seat && (m.Act.Done || m.Act.Spent) {
			continue
		}
		best, most := 0, 0
		for i, foe := range h.All() {
			if gone[i] == Sure {
				continue
			}
			if more := min(Sure-gone[i], share(m, foe)); more > most {
				best, most = i, more
			}
		}
		gone[best] += most
	}
	return gone
}
