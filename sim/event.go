package sim

import (
	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/support/enum"
)

// Event is a result: something that happened. Each [EventKind] says which of
// the other fields it sets.
type Event struct {
	Kind  EventKind
	Cause Cause
	// Seat is whose doing it is, or NoSeat. Dice are always some seat's.
	Seat                 Seat
	Model, Other, Lender ModelID
	Dice                 Dice
	Facing               geometry.Bearing
	N                    int
	Bonus, Against       int // what is added to Dice, and what they are set against
	At                   geometry.Point
	Length               geometry.Length
	Boxes                BoxSet
	Detail               *Detail
}

// Detail is the rare part of an event that has no fixed size.
type Detail struct {
	Terrain  *Terrain
	Mark     *Mark
	Recruit  *Recruit
	Question *Question
	// Rule is the name of a card rule or, for a roll, what card rules did to it.
	Rule string
}

// EventKind is a kind of event.
type EventKind uint8

// The kinds of event, with the fields that each sets.
const (
	Seated         EventKind = iota // entry N sits at Seat
	SetUpBegan                      // Seat's part of the Phase N
	TerrainPlaced                   // Detail.Terrain
	TerrainRemoved                  // piece N, from 1
	Added                           // Detail.Recruit, still off the table
	Placed                          // Model, At, Facing, Cause

	TurnBegan       // Seat, round N
	ControlEnded    //
	ActivationBegan // of the group Model
	ActivationEnded // of the group Model
	Exhausted       // Model can do no more, though its unit goes on
	Forestalled     // the frenzy or penalty before Model's action left no room for it
	TurnEnded       // Seat

	MoveBegan    // Model, Cause, Length as paid for; Other is a charge's target
	Moved        // Model went straight to At, Facing
	ChargeLanded // Model on Other; N is 1 if it earned the boost
	ChargeFailed // Model, Length short of Other

	Attacked       // Model on Other at Length, with weapon N of Lender's card or its own; Bonus is its overriding Set[Option]
	Hit            // Model on Other: Dice + Bonus, Against DEF. No dice if automatic. See [Event.Critical].
	Missed         // likewise; with no dice, Cause says why
	TemplatePlaced // a blast At, Length across, or a spray from At on Facing, Length long
	DamageRolled   // Model on Other: Dice + Bonus, Against ARM, for N boxes, by Cause
	Rolled         // any other Dice + Bonus, Against a number, for Model by Cause; N is 1 for success
	Reduced        // Model took N off the damage
	Transferred    // Model passed N to Other
	Damaged        // Model took N (Boxes, if it has a grid) by Cause, from Other
	Healed         // Model, N, Boxes
	Killed         // Model was destroyed by Cause, by Other
	Left           // Model left play by Cause

	PoolChanged     // Model by N, for Cause, with Other
	ConditionGained // Model, the Condition N, from Other
	ConditionLost   // Model, the Condition N, by Cause
	SpellCast       // Model on Other, spell N of Lender's card or its own
	Marked          // Detail.Mark
	Unmarked        // mark N, from 1, which was on Model, by Cause
	HealingBanned   // Model, until round N
	HealingAllowed  // Model
	TitheWaived     // Model's, if N is 1; owed again if 0
	AttackGranted   // Model
	Reopened        // Model's group

	Asked       // Detail.Question
	Answered    // Seat; N is 1 for yes
	OrdersGiven // Seat: for the Choice N, the Order Bonus
	DiceEntered // Dice join the queue; none empties it

	Scored       // Seat and its partner, N points, by Cause; Model is the caster destroyed; see [State.ZoneOf]
	FlagTaken    // Seat took the flag whose FlagID is N; the nearest opponent, Other, was Length off
	Conceded     // Seat
	LastRoundSet // to round N
	Won          // Seat
	GameEnded    // by Cause
	Ordered      // Seat has place N, from 0, in the next round

	Straggled     // Model is out of formation as its unit's activation opens
	AssaultEarned // Model may shoot at Other, which it charged
	BenefitTaken  // Model has the Benefit N from its marshal, Other
	Unharmed      // Model takes no damage from Other, by Cause

	RuleUsed          // Model's Detail.Rule, on Other. N is 1 for a special action, 2 for an order, and more for other actions.
	TokensChanged     // Model's by N, of the Token Bonus
	Forfeited         // Model gives up its move or, if N is 1, its action
	MagicActionGained // Model
	WeaponSpent       // Model gives up the attacks of weapon N
	BaseChanged       // Model's, to a diameter of Length
	Offered           // Detail.Question, for which the game does not stop
	OffersClosed      // Bonus of them, from offer N on, counted from 1
	RuleOrderGiven    // Seat: for Detail.Rule, the Order Bonus; N is 0 if it is taken back
	ShotsRolled       // Model has Bonus initial attacks with weapon N
	ActionRegained    // Model
	Inherited         // Model joins the battlegroup of Other, as its own caster falls

	eventKindCount
)

// eventNames are part of the save format.
var eventNames = []string{
	Seated:          "seated",
	SetUpBegan:      "set_up_began",
	TerrainPlaced:   "terrain_placed",
	TerrainRemoved:  "terrain_removed",
	Added:           "added",
	Placed:          "placed",
	TurnBegan:       "turn_began",
	ControlEnded:    "control_ended",
	ActivationBegan: "activation_began",
	ActivationEnded: "activation_ended",
	Exhausted:       "exhausted",
	Forestalled:     "forestalled",
	TurnEnded:       "turn_ended",
	MoveBegan:       "move_began",
	Moved:           "moved",
	ChargeLanded:    "charge_landed",
	ChargeFailed:    "charge_failed",
	Attacked:        "attacked",
	Hit:             "hit",
	Missed:          "missed",
	TemplatePlaced:  "template_placed",
	DamageRolled:    "damage_rolled",
	Rolled:          "rolled",
	Reduced:         "reduced",
	Transferred:     "transferred",
	Damaged:         "damaged",
	Healed:          "healed",
	Killed:          "killed",
	Left:            "left",
	PoolChanged:     "pool_changed",
	ConditionGained: "condition_gained",
	ConditionLost:   "condition_lost",
	SpellCast:       "spell_cast",
	Marked:          "marked",
	Unmarked:        "unmarked",
	HealingBanned:   "healing_banned",
	HealingAllowed:  "healing_allowed",
	TitheWaived:     "tithe_waived",
	AttackGranted:   "attack_granted",
	Reopened:        "reopened",
	Asked:           "asked",
	Answered:        "answered",
	OrdersGiven:     "orders_given",
	DiceEntered:     "dice_entered",
	Scored:          "scored",
	FlagTaken:       "flag_taken",
	Conceded:        "conceded",
	LastRoundSet:    "last_round_set",
	Won:             "won",
	GameEnded:       "game_ended",
	Ordered:         "ordered",
	Straggled:       "straggled",
	AssaultEarned:   "assault_earned",
	BenefitTaken:    "benefit_taken",
	Unharmed:        "unharmed",

	RuleUsed:          "rule_used",
	TokensChanged:     "tokens_changed",
	Forfeited:         "forfeited",
	MagicActionGained: "magic_action_gained",
	WeaponSpent:       "weapon_spent",
	BaseChanged:       "base_changed",
	Offered:           "offered",
	OffersClosed:      "offers_closed",
	RuleOrderGiven:    "rule_order_given",
	ShotsRolled:       "shots_rolled",
	ActionRegained:    "action_regained",
	Inherited:         "inherited",
}

func (k EventKind) String() string { return enum.Name(k, eventNames) }

// Rolls reports whether dice were rolled for e.
func (e *Event) Rolls() bool { return e.Dice.Count > 0 && e.Kind != DiceEntered }

// Critical reports whether e is a critical hit: one whose roll shows two dice alike.
func (e *Event) Critical() bool {
	var seen Set[Face]
	dropped := e.Dice.droppedIndex()
	for i, face := range e.Dice.All() {
		if i == dropped {
			continue
		}
		if seen.Has(face) {
			return e.Kind == Hit
		}
		seen = seen.With(face)
	}
	return false
}

// Same reports whether e and o record the same result.
func (e *Event) Same(o *Event) bool {
	a, b := *e, *o
	a.Detail, b.Detail = nil, nil
	return a == b && e.Detail.encoded() == o.Detail.encoded()
}

// event starts an event about m, as the doing of its own seat.
func (m *Model) event(kind EventKind, cause Cause) Event {
	return Event{Kind: kind, Cause: cause, Seat: m.Seat, Model: m.ID}
}

func oneIf(yes bool) int {
	if yes {
		return 1
	}
	return 0
}
