package view

import (
	"cmp"

	"github.com/kommandant/kommandant/sim"
)

// weaponSummary sums up a card.
type weaponSummary struct {
	Card                    *sim.Profile
	Role                    sim.Type
	Leads, Casts            bool
	Melee, Gun, AttackSpell *sim.Weapon // the strongest melee weapon, ranged weapon and spell
	swings, shots           int
	shortest, Reach         float64 // of the melee ranges
	Price                   Worth   // what the model is worth, wherever it stands
	Farthest                float64 // the range of the gun, or of the spell if there is none
	ThreatRange             float64 // how far beyond an advance it can strike
	MeleeHorizon            float64 // how far from its centre an enemy could be in melee with it
	AttacksToKill           int     // roughly, the attacks that it takes to destroy
}

func summarise(p *sim.Profile) weaponSummary {
	a := weaponSummary{Card: p, Role: p.Type, Leads: p.Type.Leads(), Casts: p.Type.Leads() || len(p.Spells) > 0, AttacksToKill: 1 + p.Boxes/6, Price: PriceOf(p)}
	for i := range p.Weapons {
		w := &p.Weapons[i]
		reach := Inches(w.Range)
		switch w.Kind {
		case sim.Melee:
			a.swings++
			if a.Melee == nil || reach < a.shortest {
				a.shortest = reach
			}
			a.Melee, a.Reach = stronger(a.Melee, w), max(a.Reach, reach)
		case sim.Ranged:
			a.Gun, a.shots = stronger(a.Gun, w), a.shots+max(1, w.ROF)
		case sim.Magic:
			a.AttackSpell = stronger(a.AttackSpell, w)
		}
	}
	if w := cmp.Or(a.Gun, a.AttackSpell); w != nil {
		a.Farthest = Inches(w.Range)
	}
	a.MeleeHorizon = Inches(p.Base/2) + max(a.Reach, UsualReach) + Margin
	a.ThreatRange = max(a.Farthest, RunUp+a.Reach)
	return a
}

func PriceOf(p *sim.Profile) Worth {
	return 100 + 35*Worth(p.Boxes) + 400*Worth(OneIf(p.Type == sim.Junior))
}

func stronger(a, b *sim.Weapon) *sim.Weapon {
	if a == nil || b.POW-b.Cost > a.POW-a.Cost {
		return b
	}
	return a
}

// Worth is how much a bot wants something. A plain trooper is about 135.
type Worth int

func (w Worth) Percent(p Worth) Worth { return w * p / 100 }
