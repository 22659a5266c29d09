package view

import "github.com/kommandant/kommandant/sim"

// Threat is the damage that a model can do to one target in its next activation: some
// within one distance, by a charge or a shot, and the greater of the two within a shorter.
type Threat struct {
	at         Vec
	far, near  float64 // squared, to the target's centre
	some, most int32
	Seat       sim.Seat
	By         sim.ModelID
}

// DamageAt returns the damage, in parts of [Sure], if the target stands at p.
func (t *Threat) DamageAt(p Vec) int {
	d, damage := t.at.Squared(p), int32(0)
	if d <= t.far {
		damage = t.some
	}
	if d <= t.near {
		damage = t.most
	}
	return int(damage)
}

// AppendThreats adds the threats of some seats' models to a target that may first move
// by some slack. It leaves out what stands in their way, and those that have acted.
func (t *Table) AppendThreats(threats []Threat, target *Model, slack float64, seats sim.Set[sim.Seat]) []Threat {
	const unknown = -1
	// The troopers of a unit are mostly alike, so the last one's damage is kept.
	var last *Model
	var melee, shot int32
	for m := range t.Within(target.At, target.R+slack+t.LongestThreat, seats) {
		if m.Seat == t.Seat && (m.Act.Done || m.Act.Spent) {
			continue
		}
		contact := m.R + target.R
		charge, fire := contact+m.ChargeReach, 0.0
		if m.Missile != nil {
			fire = contact + m.Speed + t.RangeOn(m, target)
		}
		charges := m.Melee != nil && m.At.Within(target.At, charge+slack)
		fires := m.Missile != nil && m.At.Within(target.At, fire+slack)
		if last == nil || m.Numbers != last.Numbers || m.Points != last.Points {
			last = m
			melee, shot = unknown, unknown
		}
		threat := Threat{at: m.At, Seat: m.Seat, By: m.ID}
		if charges {
			if melee == unknown {
				melee = int32(m.MeleeHarm(target, m.Points, true).Boxes)
			}
			threat.add(charge, melee)
		}
		if fires {
			if shot == unknown {
				shot = int32(m.RangedHarm(target, m.Points, 0).Boxes)
			}
			threat.add(fire, shot)
		}
		if threat.most > 0 {
			threats = append(threats, threat)
		}
	}
	return threats
}

// add adds one of a threat's two ways to attack.
func (t *Threat) add(reach float64, damage int32) {
	square := Mul(reach, reach)
	t.most = max(t.most, damage)
	t.near = min(square, t.far)
	if square > t.far {
		t.far, t.some = square, damage
	}
}
