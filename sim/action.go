package sim

import (
	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/support/enum"
)

// Action is something that a seat asks to do. Each [Verb] says which of the
// other fields it reads.
type Action struct {
	Verb   Verb
	Seat   Seat
	Model  ModelID
	Target ModelID

	// Path holds the waypoints of a move, or the one point of a placement.
	Path []geometry.Point
	// Facing is the bearing to end on, if Faces is set.
	Facing geometry.Bearing
	Faces  bool

	Weapon  WeaponNumber
	Spell   SpellNumber
	Options Set[Option]
	Via     ModelID   // the arc node from which a spell is cast
	Lender  ModelID   // the warbeast whose animus is cast; Weapon or Spell is of its card
	With    []ModelID // the other troopers in a combined attack
	// BoostHits and BoostDamages name the models, under a template or in the way of a
	// trample or sweep, whose rolls are boosted.
	BoostHits, BoostDamages []ModelID
	Toward                  ModelID // the model at which another is thrown
	Length                  geometry.Length
	Benefit                 Benefit

	N         int
	Yes       bool
	Dice      []Face
	Whose     Seat
	Choice    Choice
	Order     Order
	Condition Condition
	Box       Box
	Terrain   *Terrain
	Mark      *Mark
	Recruit   *Recruit

	// Rule names a card rule: one to use, to attack with, or to give a standing order for.
	Rule  string
	Token Token
	// HitBonus and DamageBonus are overrides, which are added to the rolls of one attack.
	HitBonus, DamageBonus int
}

// Verb is a kind of action.
type Verb uint8

// The verbs, with the fields that each reads.
const (
	End           Verb = iota // the turn, or the seat's part of set-up
	RollOff                   //
	PlaceTerrain              // Terrain
	RemoveTerrain             // N, from 1: one's own in set-up, and an override after
	Deploy                    // Model, Path, Facing
	Ambush                    // Model, Path, Facing

	Allocate  // Model gets N points from its caster; a negative N hands them back
	Leech     // N in all from the warbeast Model, or N more from the warlock or master Model's own life
	Sacrifice // the master Model takes Target
	Tithe     // whether (Yes) the horror Model's is paid
	Drop      // Model lets its upkeep named Mark.Name lapse
	Shake     // Model: stationary first, or the Condition named if Yes
	Ready     // closes the control phase

	Move   // Model, Path, Facing
	Run    // Model, Path, Facing
	Charge // Model, Target, a Path of one point or none, and WaiveImpact
	Aim    // Model
	Attack // Model, Target, Weapon, Options, Via, Lender, With, BoostHits, BoostDamages, Rule
	Slam   // Model, Target, Options, and a Path as for Charge
	Throw  // Model, Target, Options, Toward
	Cast   // Model, Spell, Target, Options, Via, Lender, Path
	Mend   // Model pays to heal N boxes of Target, or its own
	Done   // Model

	Answer     // Yes, and the Target that is to take passed damage, if not the usual one; for a card rule, as for Use
	GiveOrders // Choice or Rule, Order; Yes takes back the order for a Rule
	EnterDice  // Dice; none empties the queue
	Concede    //
	CallTime   // makes this round the last
	Retreat    // a Full one if Yes, else a Fighting one
	Leave      // Model, in a Fighting Retreat

	// Overrides. Any seat may use them at any time.

	Place     // Model, Path, Facing; also brings back one that is off the table
	Add       // Recruit, Path, Facing
	Remove    // Model
	Damage    // N to Model, by Target if given
	Heal      // N of Model
	ToggleBox // Model, Box
	PutMark   // Mark
	Unmark    // Model, Mark.Name
	SetState  // Model has Condition or not (Yes)
	SetPool   // Model, N
	SetScore  // Whose, N
	Roll      // N dice
	Grant     // Model gets an attack, in or out of its activation
	Reopen    // Model

	HeadButt    // Model, Target, Options
	Trample     // Model, a Path of one point, Options for every roll, or BoostHits and BoostDamages
	PowerStrike // Model, Target, Options
	Sweep       // Model, Weapon, and boosts as for Trample
	Rile        // the warbeast Model is forced for N fury
	Shed        // the warlock Model discards N fury
	Marshal     // the warjack Model takes a Benefit from its marshal
	Summon      // the master Model puts a new horror, with Lender's card, in place of Target
	Push        // an override: Model goes Length away from Target, or toward it if Yes

	Use       // Model, Rule, and what the rule asks for: Target, Path, Facing, Weapon, Options; N picks a line of the rule
	SetTokens // an override: Model holds N of a Token
	verbCount
)

func (v Verb) String() string {
	if v >= verbCount {
		return ""
	}
	return verbRules[v].name
}

// Option changes an attack.
type Option uint8

// The options. Extra dice and waivers are overrides.
const (
	Buy Option = iota
	BoostHit
	BoostDamage
	ExtraHitDie
	ExtraDamageDie
	WaiveRange
	WaiveSight
	WaiveImpact // a cavalry charge makes no impact attacks
	ExtraReroll // a miss is rolled again
	WaiveRoll   // it hits automatically

	// adjusted is set in a step whose action has a HitBonus or a DamageBonus. Nobody types it.
	adjusted Option = 31
)

var optionNames = []string{
	Buy:            "buy",
	BoostHit:       "boost_hit",
	BoostDamage:    "boost_damage",
	ExtraHitDie:    "extra_hit",
	ExtraDamageDie: "extra_damage",
	WaiveRange:     "waive_range",
	WaiveSight:     "waive_sight",
	WaiveImpact:    "waive_impact",
	ExtraReroll:    "extra_reroll",
	WaiveRoll:      "waive_roll",
}

func (o Option) String() string { return enum.Name(o, optionNames) }

const overridingOptions Set[Option] = 1<<ExtraHitDie | 1<<ExtraDamageDie | 1<<WaiveRange | 1<<WaiveSight |
	1<<ExtraReroll | 1<<WaiveRoll | 1<<adjusted

// Overrides reports whether a, taken in s, sets a rule aside.
func (a *Action) Overrides(s *State) bool {
	if a.Verb == PlaceTerrain || a.Verb == RemoveTerrain {
		return s.Phase != PlacingTerrain
	}
	return a.Verb < verbCount && verbRules[a.Verb].override || a.Options&overridingOptions != 0 || a.HitBonus != 0 || a.DamageBonus != 0
}
