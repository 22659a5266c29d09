package bot

import (
	"cmp"

	"github.com/kommandant/kommandant/sim"
)

// arms sums up a card.
type arms struct {
	card             *sim.Profile
	role             sim.Type
	leads, casts     bool
	blade, gun, bolt *sim.Weapon // the strongest melee weapon, ranged weapon and spell
	swings, shots    int
	shortest, reach  float64 // of the melee ranges
	price            worth   // what the model is worth, wherever it stands
	farthest         float64 // the range of the gun, or of the spell if there is none
	threatRange      float64 // how far beyond an advance it can strike
	sense            float64 // how far from its centre an enemy could be in melee with it
	bulk             int     // roughly, the attacks that it takes to destroy
}

func armsOf(p *sim.Profile) arms {
	a := arms{card: p, role: p.Type, leads: p.Type.Leads(), casts: p.Type.Leads() || len(p.Spells) > 0, bulk: 1 + p.Boxes/6, price: priceOf(p)}
	for i := range p.Weapons {
		w := &p.Weapons[i]
		reach := inchesOf(w.Range)
		switch w.Kind {
		case sim.Melee:
			a.swings++
			if a.blade == nil || reach < a.shortest {
				a.shortest = reach
			}
			a.blade, a.reach = stronger(a.blade, w), max(a.reach, reach)
		case sim.Ranged:
			a.gun, a.shots = stronger(a.gun, w), a.shots+max(1, w.ROF)
		case sim.Magic:
			a.bolt = stronger(a.bolt, w)
		}
	}
	if w := cmp.Or(a.gun, a.bolt); w != nil {
		a.farthest = inchesOf(w.Range)
	}
	a.sense = inchesOf(p.Base/2) + max(a.reach, usualReach) + margin
	a.threatRange = max(a.farthest, runUp+a.reach)
	return a
}

func priceOf(p *sim.Profile) worth {
	return 100 + 35*worth(p.Boxes) + 400*worth(oneIf(p.Type == sim.Junior))
}

func stronger(a, b *sim.Weapon) *sim.Weapon {
	if a == nil || b.POW-b.Cost > a.POW-a.Cost {
		return b
	}
	return a
}
