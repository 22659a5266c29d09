package scene

import (
	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/sim"
)

// role is what a model looks like. It bears on no rule.
type role uint8

const (
	swordsman role = iota
	pikeman
	rifleman
	mage
	rider
	cannon
	monolith // it has no weapon
	heavyWarjack
	lightWarjack
	heavyBeast
	lightBeast
	horror
	caster
	junior
	roleCount
)

const (
	largeBase = 50 * geometry.Millimetre
	hugeBase  = 120 * geometry.Millimetre
	pikeReach = 2 * geometry.Inch
)

func roleOf(p *sim.Profile) role {
	bySize := func(heavy, light role) role {
		if p.Base >= largeBase {
			return heavy
		}
		return light
	}
	switch p.Type {
	case sim.Caster:
		return caster
	case sim.Junior:
		return junior
	case sim.Warjack:
		return bySize(heavyWarjack, lightWarjack)
	case sim.Warbeast:
		return bySize(heavyBeast, lightBeast)
	case sim.Horror:
		return horror
	case sim.Solo, sim.Trooper:
	}
	return warriorRole(p)
}

// warriorRole goes by the weapon that a warrior is known for.
func warriorRole(p *sim.Profile) role {
	var gun geometry.Length
	magic := len(p.Spells) > 0
	for _, w := range p.Weapons {
		magic = magic || w.Kind == sim.Magic
		if w.Kind == sim.Ranged {
			gun = max(gun, w.Range)
		}
	}
	reach := p.MeleeRange()
	const sidearm = 8 * geometry.Inch // a gun of less range is not what its owner is known for
	switch {
	case p.Traits.Has(sim.Cavalry):
		return rider
	case p.Base >= hugeBase, p.Base >= largeBase && gun > 0:
		return cannon
	case magic && reach+gun > 0 && p.Type == sim.Solo:
		return mage
	case gun >= sidearm || gun > 0 && reach == 0:
		return rifleman
	case reach >= pikeReach:
		return pikeman
	case reach > 0:
		return swordsman
	case magic:
		return mage
	}
	return monolith
}
