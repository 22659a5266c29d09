// Package eval judges a position: how likely each seat is to win from it.
//
// A [Reader] describes each seat's standing in a few dozen numbers that mean the same in any
// scenario and for any army. A small neural [Network] turns each description into a score,
// and the scores into shares of the win. Package train learns its weights from self-play.
// All of it is in whole numbers, so every processor agrees.
package eval

import "github.com/kommandant/kommandant/sim"

// Unit is the value of a feature that holds, or that is of a usual full size. None exceeds 255.
const Unit = 128

// Standing describes one seat. The weights must be trained again after any change to a feature.
type Standing [FeatureCount]uint8

// Position describes every seat that can still win.
type Position struct {
	Contenders sim.Set[sim.Seat]
	Standings  [sim.SeatCount]Standing
}

type feature int

const (
	// The clock.
	ownTurnsLeft feature = iota
	noTurnLeft
	oneTurnLeft
	twoTurnsLeft
	allTurnsLeft
	firstRound
	playsNow
	playsNext
	playsAfterNext

	// The scenario.
	twoSides
	threeSides
	hasPartner
	scoresSeldom // objectives are not scored for all in every turn
	zonePoints

	// The score.
	needsOne
	needsTwo
	needsThree
	pointsNeeded
	leadsByOne
	leadsByMore
	shareOfLead
	trailsByOne
	trailsByMore
	rivalNeedsOne
	rivalNeedsTwo
	winsTiebreak

	// The army, without its casters.
	material
	shareOfMaterial
	strongestRival
	modelCount
	punch
	gunPunch
	sturdiness
	inAmbush
	punchInReach // of models with a foe to attack
	materialAtRisk
	materialNearZone

	// Its caster.
	hasCaster
	casterBoxes
	casterPoints
	casterSturdiness
	diesOfOnePenalty
	diesOfTwoPenalties
	hasFeat
	casterDown
	casterInMelee
	farFromSafety // how much of its move it needs to leave the killbox next turn
	worstThreat   // the share of its health that one seat can take
	allThreats
	threatOfWinner // from a seat that its death would bring the game

	// The enemies' casters.
	casterPointsLeft
	bestKill
	secondKill
	weakestCaster

	// The zones.
	inZone
	modelsInZone
	sturdinessInZone
	survivesInZone
	holdsZone
	oneRivalInZone
	foesInZone
	foesSturdinessInZone
	clearsZone
	reachesZone

	// The flags.
	flagPointsLeft
	bestFlag
	secondFlag
	touchesFlag
	nearestFlag
	ownFlagStands

	// All that it could score in its next turn.
	pointsInReach
	winInReach

	// Threats to casters, from those alone that see them and are in no other melee.
	worstOpenThreat
	nextOpenThreat // from the seat that plays now
	bestOpenKill

	// FeatureCount is the number of features.
	FeatureCount
)

// set gives a feature its value as a share of a usual full one.
func (st *Standing) set(f feature, value, full int) {
	st[f] = uint8(max(0, min(255, value*Unit/max(1, full))))
}

func (st *Standing) setIf(f feature, holds bool) {
	if holds {
		st[f] = Unit
	}
}

// raise is set, unless the feature is greater already.
func (st *Standing) raise(f feature, value, full int) {
	was := st[f]
	st.set(f, value, full)
	st[f] = max(st[f], was)
}
