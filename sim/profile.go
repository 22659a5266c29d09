package sim

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/support/enum"
)

// Profile is a model's card. Models share it, and nothing changes it in a game.
type Profile struct {
	Name      string
	Type      Type
	Base      geometry.Length // diameter
	Stats     Stats
	Boxes     int
	Grid      *Grid // nil for one plain track
	Resource  Resource
	Traits    Set[Trait]
	Weapons   []Weapon
	Spells    []Spell // a warbeast's are its animi
	Abilities []Ability
	StandIn   bool // the stats are a guess: no catalog had the model
	Outdated  bool // its catalog does not trust the card
	Guessed   Set[Guess]
	// Keywords and Faction are what card rules pick models by. One with no faction is of its army's.
	Keywords []string
	Faction  string
}

// Ability is text on a card.
type Ability struct {
	Name, Text string
	// Applied is set if the referee applies it. The rest takes overrides.
	Applied bool
	// Rule is the text of the card rule by which the referee does so, unless a core rule covers it.
	Rule string
}

// Type is a kind of model.
type Type uint8

// The types of model.
const (
	Solo Type = iota
	Caster
	Junior
	Warjack
	Warbeast
	Horror
	Trooper
)

var typeNames = []string{"solo", "caster", "junior", "warjack", "warbeast", "horror", "trooper"}

func (t Type) String() string { return enum.Name(t, typeNames) }

// Leads reports whether such a model has points and a battlegroup.
func (t Type) Leads() bool { return t == Caster || t == Junior }

// Serves reports whether such a model belongs to a battlegroup.
func (t Type) Serves() bool { return t == Warjack || t == Warbeast || t == Horror }

// Resource is what a caster's points are.
type Resource uint8

// The resources of a warcaster, a warlock and an infernal master.
const (
	Focus Resource = iota
	Fury
	Essence
)

var resourceNames = []string{"focus", "fury", "essence"}

func (r Resource) String() string { return enum.Name(r, resourceNames) }

// Stat is a number on a card.
type Stat uint8

// The stats.
const (
	SPD Stat = iota
	STR
	MAT
	RAT
	DEF
	ARM
	CMD
	Power       // a caster's focus, fury or essence stat; a warbeast's fury stat; a horror's essence stat
	Threshold   // a warbeast's
	HitBonus    // added to every roll to hit; marks set it, cards do not
	DamageBonus // added to every damage roll, likewise
	statCount
)

var statNames = []string{"spd", "str", "mat", "rat", "def", "arm", "cmd", "power", "threshold", "hit", "damage"}

func (s Stat) String() string { return enum.Name(s, statNames) }

// Stats holds a value, or a change, for each [Stat].
type Stats [statCount]int8

// Trait is an advantage of the core rules, which a card shows as an icon.
type Trait uint8

// The traits.
const (
	Tough Trait = iota
	Stealth
	Pathfinder
	Ambusher
	AdvanceDeployment
	Shield
	Buckler
	ArcNode
	CombinedMelee
	CombinedRanged
	Officer

	Gunfighter
	EyelessSight
	Assault
	Flight
	Parry
	ImmuneToFire
	ImmuneToCorrosion
	ImmuneToCold
	ImmuneToElectricity
	Incorporeal
	Amphibious
	Construct
	Undead
	Soulless
	Cavalry
	JackMarshal
	MarkedSoul // an infernal master can summon a horror in its place
)

var traitNames = []string{
	Tough:               "tough",
	Stealth:             "stealth",
	Pathfinder:          "pathfinder",
	Ambusher:            "ambush",
	AdvanceDeployment:   "advance_deployment",
	Shield:              "shield",
	Buckler:             "buckler",
	ArcNode:             "arc_node",
	CombinedMelee:       "combined_melee",
	CombinedRanged:      "combined_ranged",
	Officer:             "officer",
	Gunfighter:          "gunfighter",
	EyelessSight:        "eyeless_sight",
	Assault:             "assault",
	Flight:              "flight",
	Parry:               "parry",
	ImmuneToFire:        "immunity_fire",
	ImmuneToCorrosion:   "immunity_corrosion",
	ImmuneToCold:        "immunity_cold",
	ImmuneToElectricity: "immunity_electricity",
	Incorporeal:         "incorporeal",
	Amphibious:          "amphibious",
	Construct:           "construct",
	Undead:              "undead",
	Soulless:            "soulless",
	Cavalry:             "cavalry",
	JackMarshal:         "jack_marshal",
	MarkedSoul:          "marked_soul",
}

func (t Trait) String() string { return enum.Name(t, traitNames) }

// The diameters of bases.
const (
	smallBase  = 30 * geometry.Millimetre
	mediumBase = 40 * geometry.Millimetre
	largeBase  = 50 * geometry.Millimetre
	hugeBase   = 120 * geometry.Millimetre
)

var baseSizes = []geometry.Length{smallBase, mediumBase, largeBase, 80 * geometry.Millimetre, hugeBase}

// Check names the first thing about p that no game can hold.
func (p *Profile) Check() error {
	if !slices.Contains(baseSizes, p.Base) {
		return fmt.Errorf("base is %d mm, and must be 30, 40, 50, 80 or 120", p.Base/geometry.Millimetre)
	}
	if p.Grid != nil && p.Grid.Count() != p.Boxes {
		return fmt.Errorf("boxes is %d, but the grid has %d", p.Boxes, p.Grid.Count())
	}
	err := cmp.Or(
		checkName("name", p.Name),
		checkRange("boxes", p.Boxes, 1, MaxBoxes),
		checkRange("the number of weapons", len(p.Weapons), 0, MaxWeapons),
		checkRange("the number of spells", len(p.Spells), 0, MaxSpells),
		checkRange("the number of abilities", len(p.Abilities), 0, MaxAbilities),
	)
	for stat, value := range p.Stats {
		err = cmp.Or(err, checkRange(Stat(stat).String(), int(value), 0, MaxStat))
	}
	for i := range p.Weapons {
		err = cmp.Or(err, p.Weapons[i].check())
	}
	for i := range p.Spells {
		err = cmp.Or(err, p.Spells[i].check())
	}
	for _, a := range p.Abilities {
		err = cmp.Or(err, checkName("ability", a.Name), checkText(a.Name, a.Text), checkRules(a.Rule))
	}
	err = cmp.Or(err, checkName("faction", p.Faction), checkRange("the number of keywords", len(p.Keywords), 0, MaxAbilities))
	for _, word := range p.Keywords {
		err = cmp.Or(err, checkName("keyword", word))
	}
	return err
}
