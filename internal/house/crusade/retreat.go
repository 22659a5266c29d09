// Package crusade holds the rulings of a Crusade campaign: retreats, kill credit,
// experience, squadrons, command points and outstanding matches.
package crusade

import (
	"fmt"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/support/enum"
)

const (
	// FullRetreatTarget is what a d6 and the round number must reach.
	FullRetreatTarget = 7
	// RetreatExperience is what a unit gains by leaving in a Fighting Retreat.
	RetreatExperience = 1

	lastFightingRetreat = 4
	contactGap          = 10 * geometry.Grid
)

// Retreat is what a player declares in the surrender step, after morale.
type Retreat uint8

// The retreats. After either, the player scores no more points or agenda tallies.
const (
	NoRetreat Retreat = iota
	Full              // the opponent wins there and then
	Fighting          // the player plays on, with the agenda Retreat!
)

func (r Retreat) String() string { return enum.Name(r, []string{"none", "full", "fighting"}) }

// Check refuses a retreat that comes too late.
func (r Retreat) Check(round int) error {
	if r == Fighting && round > lastFightingRetreat {
		return fmt.Errorf("it is round %d, and a Fighting Retreat must be declared by round %d", round, lastFightingRetreat)
	}
	return nil
}

// GetsAway reports whether a Full Retreat leaves the player's units unharmed.
func GetsAway(d6, round int) bool { return d6+round >= FullRetreatTarget }

// Closest returns the index of the enemy that has the kill of a unit lost in a
// Full Retreat: the closest, and of equals the first. It is -1 if there is none.
func Closest(unit geometry.Circle, enemies []geometry.Circle) int {
	closest := -1
	for i, enemy := range enemies {
		if closest < 0 || unit.Gap(enemy) < unit.Gap(enemies[closest]) {
			closest = i
		}
	}
	return closest
}

// AtEdge reports whether a unit touches or is over an edge of the table, and so
// may leave in a Fighting Retreat.
func AtEdge(unit geometry.Circle, table geometry.Box) bool {
	return !table.Expanded(-contactGap - 1).Contains(unit)
}
