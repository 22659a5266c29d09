package army

import (
	"cmp"
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/army/rules"
	"github.com/kommandant/kommandant/internal/cardrule"
	"github.com/kommandant/kommandant/sim"
)

// whacWeapon has a key for each of its stats and flags, and a list of rules.
type whacWeapon struct {
	keys            map[field]field
	rules, mk2Rules []whacRule
}

// whacRules is a list of rules, which the app writes with no brackets if it has one.
type whacRules []whacRule

func (r *whacRules) UnmarshalJSON(data []byte) error {
	switch data[0] {
	case '[':
		return json.Unmarshal(data, (*[]whacRule)(r))
	case '{':
		*r = make(whacRules, 1)
		return json.Unmarshal(data, &(*r)[0])
	default:
		return nil
	}
}

func (w *whacWeapon) UnmarshalJSON(data []byte) error {
	var lists struct {
		Rules    []whacRule `json:"capacities"`
		Mk2Rules whacRules  `json:"capacity"`
	}
	err := cmp.Or(json.Unmarshal(data, &w.keys), json.Unmarshal(data, &lists))
	w.rules = lists.Rules
	w.mk2Rules = lists.Mk2Rules
	return err
}

var (
	// The app's editors could not delete a weapon, so they renamed it.
	whacDeleted = regexp.MustCompile(`(?i)^$|^del me$|\bdeleted?\b|\bcance?ll?ed\b|^en trop$|^rien$`)
	whacMount   = regexp.MustCompile(`(?i)^mount\b`)
	whacSpray   = regexp.MustCompile(`(?i)^SP ?(\d+)`)
	whacDiceROF = regexp.MustCompile(`(?i)^d3(?:\+(\d))?`)
	whacMounts  = map[field]sim.System{"L": sim.LeftArm, "R": sim.RightArm, "H": sim.Head}

	whacQualities = map[field]sim.Quality{
		"_weapon_master":        sim.WeaponMaster,
		"_continuous_fire":      sim.Ignites,
		"_continuous_corrosion": sim.Corrodes,
		"_open_fist":            sim.OpenFist,
		"_shield":               sim.ShieldWeapon,
		"_buckler":              sim.BucklerWeapon,
		"_magical":              sim.Magical,
		"_blessed":              sim.Blessed,
		"_chain":                sim.ChainWeapon,
		"_critical_fire":        sim.CriticalFire,
		"_critical_corrosion":   sim.CriticalCorrosion,
		"_disrupt":              sim.Disrupts,
		"_critical_disrupt":     sim.CriticalDisruption,
		"_fire":                 sim.FireDamage,
		"_corrosion":            sim.CorrosionDamage,
		"_frost":                sim.ColdDamage,
		"_electricity":          sim.ElectricalDamage,
	}
)

func (m *whacModel) setWeapons(p *sim.Profile) {
	for kind, weapons := range [...][]whacWeapon{sim.Melee: m.Weapons.Melee, sim.Ranged: m.Weapons.Ranged} {
		for _, w := range weapons {
			if len(p.Weapons) >= sim.MaxWeapons || whacDeleted.MatchString(string(w.keys["_name"])) {
				continue
			}
			if len(w.rules) == 0 && slices.Contains(p.Keywords, mk2Keyword) {
				w.rules = w.mk2Rules
			}
			weapon := w.weapon(sim.WeaponKind(kind), p)
			for range max(1, w.keys["_count"].upTo(sim.MaxWeapons)) {
				p.Weapons = append(p.Weapons, weapon)
			}
		}
	}
}

func (w whacWeapon) weapon(kind sim.WeaponKind, wielder *sim.Profile) sim.Weapon {
	weapon := sim.Weapon{Name: w.keys["_name"].title(), Kind: kind, POW: w.keys["_pow"].upTo(sim.MaxStat)}
	// A gargantuan's arms cannot be crippled, but they have sides.
	if wielder.Type == sim.Warjack || wielder.Base == 120*geometry.Millimetre {
		weapon.Mount = whacMounts[w.keys["_location"]]
	}
	var text []string
	if kind == sim.Melee {
		// A mount has a POW of its own, to which no STR is added.
		if whacMount.MatchString(weapon.Name) {
			weapon.Qualities = weapon.Qualities.With(sim.CavalryMount)
		}
		weapon.POW = cmp.Or(w.keys["_p_plus_s"].upTo(sim.MaxStat), weapon.POW)
		weapon.Range = max(geometry.Inch/2, inches(w.keys["_rng"]))
	} else {
		const mostShots, meanOfD3 = 20, 2
		aim(&weapon, w.keys["_rng"], w.keys["_aoe"], wielder)
		weapon.ROF = w.keys["_rof"].upTo(mostShots)
		if dice := whacDiceROF.FindStringSubmatch(string(w.keys["_rof"])); dice != nil {
			// The rule rolls it. Until then, bots and players reckon with the mean.
			weapon.ROF = meanOfD3 + number(dice[1])
			weapon.Rules += rolledROF(dice[0])
		}
	}
	for _, flag := range slices.Sorted(maps.Keys(w.keys)) {
		quality, isQuality := whacQualities[flag]
		switch {
		case !w.keys[flag].set() || flag == "_reach":
		case isQuality:
			weapon.Qualities = weapon.Qualities.With(quality)
		default:
			weapon.Rules += cardrule.Unapplied(flagName(flag))
		}
	}
	for _, a := range readRules(w.rules, rules.Weapon, wielder.Name) {
		weapon.Rules += cardrule.Unapplied(a.Name)
		text = append(text, a.Name+": "+a.Text)
	}
	weapon.Text = tidyText(strings.Join(text, " "))
	return weapon
}

// rolledROF names the rule of a rate of fire such as d3+1.
func rolledROF(dice string) string { return cardrule.Unapplied("ROF [" + strings.ToLower(dice) + "]") }

func inches(f field) geometry.Length {
	const farthest = 48
	return geometry.Length(f.upTo(farthest)) * geometry.Inch
}

// aim sets the range of a gun or a spell, and its spray or blast.
func aim(w *sim.Weapon, reach, area field, wielder *sim.Profile) {
	const widestBlast = 12
	if spray := whacSpray.FindStringSubmatch(string(reach)); spray != nil {
		w.Range, w.Qualities = inches(field(spray[1])), w.Qualities.With(sim.Spray)
	} else {
		w.Range, w.Blast = inches(reach), geometry.Length(area.upTo(widestBlast))*geometry.Inch
	}
	if reach.is("CTRL") {
		w.Range = 2 * geometry.Length(wielder.Stats[sim.Power]) * geometry.Inch
	}
	w.Range = max(w.Range, geometry.Inch)
}
