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
)

var causeNames = []string{
	"none", "override", "roll_off", "deployment", "ambush",
	"advance", "run", "charge", "aim", "push", "shift",
	"attack", "buying", "grant", "combining", "spell", "feat", "free_strike", "frenzy", "slam", "throw", "collision",
	"blast", "spray", "boost", "stealth", "range", "deviation", "strength", "column", "tough", "fire", "corrosion",
	"maintenance", "refill", "power_up", "allocation", "leeching", "reaving", "sacrifice", "tithe", "upkeep",
	"shaking", "standing", "threshold", "mending", "reducing", "transfer", "crippling", "autonomy",
	"killbox", "absence", "zone", "flag", "caster", "concession", "points", "last_round", "wipe_out",
	"retreat", "morale", "command",
}

func (c Cause) String() string { return enum.Name(c, causeNames) }
