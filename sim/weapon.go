package sim

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/support/enum"
)

// Weapon is a way to attack: a blade, a gun or an offensive spell.
type Weapon struct {
	Name      string
	Kind      WeaponKind
	Range     geometry.Length
	POW       int // a melee weapon's includes its wielder's STR
	ROF       int // attacks an activation; 0 counts as 1
	Cost      int // of a spell
	Blast     geometry.Length
	Qualities Set[Quality]
	// Mount is the system that holds the weapon, if one does. On a huge base, an arm
	// also limits the weapon to that quarter of the front.
	Mount System
	Text  string
	// Rules is the text of its card rules. A spell's own is among them.
	Rules string
}

// WeaponKind is how a weapon attacks.
type WeaponKind uint8

// The kinds of attack.
const (
	Melee WeaponKind = iota
	Ranged
	Magic
)

var weaponKindNames = []string{"melee", "ranged", "spell"}

func (k WeaponKind) String() string { return enum.Name(k, weaponKindNames) }

// Quality is a weapon's rule.
type Quality uint8

// The qualities.
const (
	Spray Quality = iota
	WeaponMaster
	Ignites  // a model hit is on fire
	Corrodes // a model hit suffers corrosion

	OpenFist // it can throw
	ShieldWeapon
	BucklerWeapon
	Magical
	Blessed
	ChainWeapon
	CriticalFire
	CriticalCorrosion
	Disrupts
	CriticalDisruption
	FireDamage
	CorrosionDamage
	ColdDamage
	ElectricalDamage
	CavalryMount // its POW takes no STR
	PointBlank   // a gun, used in melee in its model's activation: no STR, and no boost for a charge
)

var qualityNames = []string{
	Spray:              "spray",
	WeaponMaster:       "weapon_master",
	Ignites:            "fire",
	Corrodes:           "corrosion",
	OpenFist:           "open_fist",
	ShieldWeapon:       "shield",
	BucklerWeapon:      "buckler",
	Magical:            "magical",
	Blessed:            "blessed",
	ChainWeapon:        "chain_weapon",
	CriticalFire:       "critical_fire",
	CriticalCorrosion:  "critical_corrosion",
	Disrupts:           "disruption",
	CriticalDisruption: "critical_disruption",
	FireDamage:         "damage_fire",
	CorrosionDamage:    "damage_corrosion",
	ColdDamage:         "damage_cold",
	ElectricalDamage:   "damage_electricity",
	CavalryMount:       "mount",
	PointBlank:         "point_blank",
}

func (q Quality) String() string { return enum.Name(q, qualityNames) }

// WeaponNumber counts a profile's weapons from 1.
type WeaponNumber uint8

// AnyWeapon leaves the choice to the referee.
const AnyWeapon WeaponNumber = 0

// Weapon returns the weapon of that number, or nil.
func (p *Profile) Weapon(n WeaponNumber) *Weapon {
	if n == AnyWeapon || int(n) > len(p.Weapons) {
		return nil
	}
	return &p.Weapons[n-1]
}

// MeleeRange returns the reach of the longest melee weapon: 0 if there is none.
func (p *Profile) MeleeRange() geometry.Length {
	var reach geometry.Length
	for i := range p.Weapons {
		if w := &p.Weapons[i]; w.Kind == Melee && !w.Qualities.Has(PointBlank) {
			reach = max(reach, w.Range)
		}
	}
	return reach
}

// firstWith returns the first weapon that has a quality, or AnyWeapon.
func (p *Profile) firstWith(q Quality) WeaponNumber {
	for i := range p.Weapons {
		if p.Weapons[i].Qualities.Has(q) {
			return WeaponNumber(i + 1)
		}
	}
	return AnyWeapon
}

// inMelee returns the melee weapon as which a gun is used at point-blank range, or AnyWeapon.
func (p *Profile) inMelee(gun *Weapon) WeaponNumber {
	for i := range p.Weapons {
		if w := &p.Weapons[i]; gun != nil && gun.Kind == Ranged && w.Qualities.Has(PointBlank) && strings.HasPrefix(w.Name, gun.Name) {
			return WeaponNumber(i + 1)
		}
	}
	return AnyWeapon
}

// strongest returns the melee weapon of the highest POW that reaches that far.
func (p *Profile) strongest(reach geometry.Length) WeaponNumber {
	best := AnyWeapon
	for i := range p.Weapons {
		w := &p.Weapons[i]
		if w.Kind == Melee && w.Range >= reach && !w.Qualities.Has(PointBlank) && (best == AnyWeapon || w.POW > p.Weapon(best).POW) {
			best = WeaponNumber(i + 1)
		}
	}
	return best
}

// addsSTR reports whether w's POW includes its wielder's STR.
func (w *Weapon) addsSTR() bool {
	return w.Kind == Melee && w.Qualities&SetOf(CavalryMount, PointBlank) == 0
}

const (
	maxROF   = 20
	maxBlast = 12 * geometry.Inch
)

func (w *Weapon) check() error {
	shortest := geometry.Grid
	if w.Kind == Magic {
		shortest = 0 // Some spells strike around their caster.
	}
	err := cmp.Or(
		checkName("name", w.Name), checkText(w.Name, w.Text), checkRules(w.Rules), checkRange("pow", w.POW, 0, MaxStat),
		checkRange("rof", w.ROF, 0, maxROF), checkRange("cost", w.Cost, 0, MaxStat),
		checkLength("range", w.Range, shortest, geometry.MaxExtent), checkLength("blast", w.Blast, 0, maxBlast),
	)
	spray := w.Qualities.Has(Spray)
	switch {
	case err != nil:
		return fmt.Errorf("weapon %.40q: %w", w.Name, err)
	case w.Kind == Melee && (w.Blast > 0 || spray):
		return fmt.Errorf("weapon %q: a melee weapon has no blast or spray", w.Name)
	case w.Blast > 0 && spray:
		return fmt.Errorf("weapon %q: it can be a blast or a spray, not both", w.Name)
	}
	return nil
}

func checkLength(what string, l, least, most geometry.Length) error {
	if l < least || l > most {
		return fmt.Errorf("%s is %v, and must be from %v to %v", what, l, least, most)
	}
	return nil
}
