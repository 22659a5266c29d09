package view

import (
	"cmp"

	"github.com/kommandant/kommandant/sim"
)

// Card sums up a profile. All models of the profile share one.
type Card struct {
	Role          sim.Type
	Leads, Casts  bool
	Supports      bool // it has a special action to use on a friend
	ActsInControl bool // it has an action for the control phase
	Price         int  // what the model is worth, wherever it stands: see [PriceOf]
	// AttacksToKill is roughly the attacks that it takes to destroy.
	AttacksToKill int

	// The strongest weapon of each kind, or nil.
	Melee, Gun, AttackSpell *sim.Weapon
	// Missile is the gun, or the spell if there is no gun.
	Missile *sim.Weapon

	Reach        float64 // the longest melee range
	Farthest     float64 // the range of the missile
	LongestRange float64 // of any gun or spell
	// MeleeHorizon is how far from its centre an enemy could be in melee with it.
	MeleeHorizon float64

	swings, shots int // the attacks that cost nothing
	shortestReach float64
	verbs         [4]uint64 // a bit for each verb in its repertoire
}

// UsualReach is the longest melee range that bots look out for.
const UsualReach = 2

// boxesPerAttack is the damage of a good attack.
const boxesPerAttack = 6

// cardOf returns the summary of m's profile.
func (t *Table) cardOf(m *sim.Model) *Card {
	p := m.Profile
	c := &Card{
		Role: p.Type, Leads: p.Type.Leads(), Casts: p.Type.Leads() || len(p.Spells) > 0,
		Supports: hasAction(p, helpsAFriend), ActsInControl: hasAction(p, comesInControl),
		Price: PriceOf(p), AttacksToKill: 1 + p.Boxes/boxesPerAttack,
	}
	for i := range p.Weapons {
		c.addWeapon(&p.Weapons[i])
	}
	c.Missile = cmp.Or(c.Gun, c.AttackSpell)
	if c.Missile != nil {
		c.Farthest = Inches(c.Missile.Range)
	}
	c.MeleeHorizon = Inches(p.Base/2) + max(c.Reach, UsualReach) + Margin
	for _, option := range t.bare().AppendRepertoire(nil, m) {
		c.verbs[option.Verb/64] |= 1 << (option.Verb % 64)
	}
	return c
}

func (c *Card) addWeapon(w *sim.Weapon) {
	if w.Kind != sim.Melee {
		c.LongestRange = max(c.LongestRange, Inches(w.Range))
	}
	switch w.Kind {
	case sim.Melee:
		reach := Inches(w.Range)
		if c.Melee == nil || reach < c.shortestReach {
			c.shortestReach = reach
		}
		c.Reach = max(c.Reach, reach)
		c.Melee = stronger(c.Melee, w)
		c.swings++
	case sim.Ranged:
		c.Gun = stronger(c.Gun, w)
		c.shots += max(1, w.ROF)
	case sim.Magic:
		c.AttackSpell = stronger(c.AttackSpell, w)
	}
}

func stronger(a, b *sim.Weapon) *sim.Weapon {
	if a == nil || b.POW-b.Cost > a.POW-a.Cost {
		return b
	}
	return a
}

// FreeAttacks returns how many attacks of a kind cost a model nothing.
func (c *Card) FreeAttacks(kind sim.WeaponKind) int {
	if kind == sim.Melee {
		return c.swings
	}
	return max(1, c.shots)
}

// Knows reports whether the card ever lets a model use a verb.
func (c *Card) Knows(verb sim.Verb) bool { return c.verbs[verb/64]&(1<<(verb%64)) != 0 }

// PriceOf returns what a model is worth to a bot: 135 for a trooper, and about 1,200 for a
// heavy warjack. It goes by boxes, since a drawn position need not give army points.
func PriceOf(p *sim.Profile) int {
	const perModel, perBox, junior = 100, 35, 400
	price := perModel + perBox*p.Boxes
	if p.Type == sim.Junior {
		price += junior
	}
	return price
}

// NumberOf returns the number by which actions name one of a profile's weapons.
func NumberOf(p *sim.Profile, w *sim.Weapon) sim.WeaponNumber {
	for i := range p.Weapons {
		if &p.Weapons[i] == w {
			return sim.WeaponNumber(i + 1)
		}
	}
	return sim.AnyWeapon
}
