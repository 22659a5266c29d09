// Package group rules on the command groups of The Barons' War: where a
// commander stands in a fight, and how a round with one is rolled.
package group

import (
	"slices"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/support/enum"
)

const (
	// SupportRange is how near a commander must be to a friend to support it.
	SupportRange = geometry.Inch
	contactGap   = 10 * geometry.Grid
)

// Standing is a commander's part in a melee.
type Standing uint8

// The standings.
const (
	Clear      Standing = iota
	Supporting          // not fighting, but within 1 in of a friend who touches an enemy
	Fighting            // base to base with an enemy
)

func (s Standing) String() string { return enum.Name(s, []string{"clear", "supporting", "fighting"}) }

// ExtraGroupDice returns the Attack dice that the commander adds to the warriors'.
func (s Standing) ExtraGroupDice() int {
	if s == Supporting {
		return 1
	}
	return 0
}

// CanBeSingledOut reports whether enemies touching the commander may roll against it.
func (s Standing) CanBeSingledOut() bool { return s == Fighting }

// CanSpendActions reports whether the commander's unused Actions may buy dice.
func (s Standing) CanSpendActions() bool { return s != Clear }

// Touching reports whether two models are base to base.
func Touching(a, b geometry.Circle) bool { return a.Within(b, contactGap) }

// StandingOf returns a commander's standing, and the index of the model that
// gives it: the enemy touched, the warrior supported, or -1.
func StandingOf(commander geometry.Circle, warriors, enemies []geometry.Circle) (Standing, int) {
	if enemy := firstTouching(commander, enemies); enemy >= 0 {
		return Fighting, enemy
	}
	for i, w := range warriors {
		if commander.Within(w, SupportRange) && firstTouching(w, enemies) >= 0 {
			return Supporting, i
		}
	}
	return Clear, -1
}

func firstTouching(c geometry.Circle, others []geometry.Circle) int {
	return slices.IndexFunc(others, func(o geometry.Circle) bool { return Touching(c, o) })
}
