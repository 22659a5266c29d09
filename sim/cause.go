package sim

import "github.com/kommandant/kommandant/internal/support/enum"

// Cause is the rule by which an event happened.
type Cause uint8

// The causes.
const (
	NoCause Cause = iota
	ByOverride
	ByRollOff
	ByDeployment
	ByAmbush

	ByAdvance
	ByRun
	ByCharge
	ByAim
	ByPush  // slammed or thrown
	ByShift // making room for a model that was

	ByAttack // with a weapon not yet used
	ByBuying
	ByGrant
	ByCombining // giving up an attack to a combined one
	BySpell
	ByFeat
	ByFreeStrike
	ByFrenzy
	BySlam
	ByThrow
	ByCollision
	ByBlast
	BySpray
	ByBoost
	ByStealth
	ByRange
	ByDeviation // the dice are the distance, then the direction
	ByStrength
	ByColumn
	ByTough
	ByFire
	ByCorrosion

	ByMaintenance
	ByRefill
	ByPowerUp
	ByAllocation
	ByLeeching
	ByReaving
	BySacrifice
	ByTithe
	ByUpkeep
	ByShaking
	ByStanding
	ByThreshold
	ByMending
	ByReducing
	ByTransfer
	ByCrippling
	ByAutonomy

	ByKillbox
	ByAbsence
	ByZone
	ByFlag
	ByCaster
	ByConcession
	ByPoints
	ByLastRound
	ByWipeOut

	ByRetreat
	ByMorale
	ByCommand

	ByHeadButt
	ByTrample
	ByPowerStrike
	BySweep
	ByImpact
	ByAssault
	ByExtraAttack // one more than its weapons give, at no price
	ByPushBack    // a push, which unlike a slam knocks nobody down
	BySpiritBond
	ByRiling
	ByShedding
	ByMarshal
	BySummoning
	ByDisruption
	ByImmunity
	ByIncorporeal
	ByTrench

	ByRule // on a card
	ByRuleMove
	ByRuleAttack
	BySpecialAttack
	ByReroll    // the roll that is made again
	ByReturning // a trooper joins its unit
	ByConsuming // a destroyed model can no longer return
	ByChance    // a roll on which a rule depends
	ByRenewal   // a mark goes on into its last turn
)

// causeNames are part of the save format.
var causeNames = []string{
	NoCause:       "none",
	ByOverride:    "override",
	ByRollOff:     "roll_off",
	ByDeployment:  "deployment",
	ByAmbush:      "ambush",
	ByAdvance:     "advance",
	ByRun:         "run",
	ByCharge:      "charge",
	ByAim:         "aim",
	ByPush:        "push",
	ByShift:       "shift",
	ByAttack:      "attack",
	ByBuying:      "buying",
	ByGrant:       "grant",
	ByCombining:   "combining",
	BySpell:       "spell",
	ByFeat:        "feat",
	ByFreeStrike:  "free_strike",
	ByFrenzy:      "frenzy",
	BySlam:        "slam",
	ByThrow:       "throw",
	ByCollision:   "collision",
	ByBlast:       "blast",
	BySpray:       "spray",
	ByBoost:       "boost",
	ByStealth:     "stealth",
	ByRange:       "range",
	ByDeviation:   "deviation",
	ByStrength:    "strength",
	ByColumn:      "column",
	ByTough:       "tough",
	ByFire:        "fire",
	ByCorrosion:   "corrosion",
	ByMaintenance: "maintenance",
	ByRefill:      "refill",
	ByPowerUp:     "power_up",
	ByAllocation:  "allocation",
	ByLeeching:    "leeching",
	ByReaving:     "reaving",
	BySacrifice:   "sacrifice",
	ByTithe:       "tithe",
	ByUpkeep:      "upkeep",
	ByShaking:     "shaking",
	ByStanding:    "standing",
	ByThreshold:   "threshold",
	ByMending:     "mending",
	ByReducing:    "reducing",
	ByTransfer:    "transfer",
	ByCrippling:   "crippling",
	ByAutonomy:    "autonomy",
	ByKillbox:     "killbox",
	ByAbsence:     "absence",
	ByZone:        "zone",
	ByFlag:        "flag",
	ByCaster:      "caster",
	ByConcession:  "concession",
	ByPoints:      "points",
	ByLastRound:   "last_round",
	ByWipeOut:     "wipe_out",
	ByRetreat:     "retreat",
	ByMorale:      "morale",
	ByCommand:     "command",
	ByHeadButt:    "head_butt",
	ByTrample:     "trample",
	ByPowerStrike: "power_strike",
	BySweep:       "sweep",
	ByImpact:      "impact",
	ByAssault:     "assault",
	ByExtraAttack: "extra_attack",
	ByPushBack:    "push_back",
	BySpiritBond:  "spirit_bond",
	ByRiling:      "riling",
	ByShedding:    "shedding",
	ByMarshal:     "marshal",
	BySummoning:   "summoning",
	ByDisruption:  "disruption",
	ByImmunity:    "immunity",
	ByIncorporeal: "incorporeal",
	ByTrench:      "trench",

	ByRule:          "rule",
	ByRuleMove:      "rule_move",
	ByRuleAttack:    "rule_attack",
	BySpecialAttack: "special_attack",
	ByReroll:        "reroll",
	ByReturning:     "returning",
	ByConsuming:     "consuming",
	ByChance:        "chance",
	ByRenewal:       "renewal",
}

func (c Cause) String() string { return enum.Name(c, causeNames) }

// isPowerAttack reports whether an attack of that cause takes the place of a model's weapons.
func (c Cause) isPowerAttack() bool {
	return c == BySlam || c == ByThrow || c == ByHeadButt || c == ByTrample || c == ByPowerStrike || c == BySweep
}

// isOwnMove reports whether a move of that cause is a model's normal movement.
func (c Cause) isOwnMove() bool {
	return c == ByAdvance || c == ByRun || c == ByCharge || c == BySlam || c == ByTrample || c == ByFrenzy
}
