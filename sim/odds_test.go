package sim_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"gonum.org/v1/gonum/mathext"

	"github.com/kommandant/kommandant/sim"
)

// everyRoll calls f with the total of each roll of n dice, and whether all are ones or sixes.
func everyRoll(n int, f func(total int, ones, sixes bool)) (rolls float64) {
	if n == 0 {
		f(0, true, true)
		return 1
	}
	for face := 1; face <= 6; face++ {
		rolls += everyRoll(n-1, func(total int, ones, sixes bool) { f(total+face, ones && face == 1, sixes && face == 6) })
	}
	return rolls
}

func TestOddsAgreeWithCountingEveryRoll(t *testing.T) {
	for dice := 1; dice <= 4; dice++ {
		for gap := -4; gap <= 26; gap++ {
			odds := sim.Odds{Skill: 6, DEF: 6 + gap, HitDice: dice, POW: 15, ARM: 10 + gap, DamageDice: 5 - dice, Boxes: 4}
			var hits, damage, kills float64
			hitRolls := everyRoll(odds.HitDice, func(total int, ones, sixes bool) {
				if sixes && odds.HitDice > 1 || !ones && total+odds.Skill >= odds.DEF {
					hits++
				}
			})
			damageRolls := everyRoll(odds.DamageDice, func(total int, _, _ bool) {
				boxes := max(0, total+odds.POW-odds.ARM)
				damage += float64(boxes)
				if boxes >= odds.Boxes {
					kills++
				}
			})
			hit := hits / hitRolls
			assert.InDeltaSlice(t, []float64{hit, hit * damage / damageRolls, hit * kills / damageRolls},
				[]float64{odds.Hit(), odds.MeanDamage(), odds.Kill()}, 1e-12, "%+v", odds)
		}
	}
}

func TestTheChanceToKillAllowsForFocusAndTough(t *testing.T) {
	tb := draw(t, "a sw solo 10 10 +sword", `k nw caster 10 12 facing = 180, damage = 12, pool = 1, traits = ["tough"]`)
	// It hits on 8, kills on 11 through the focus, and Tough fails on 1 to 4.
	assert.InDelta(t, 15./36*3/36*4/6, tb.forecast("attack a k").Kill(), 1e-12)
}

func TestTheDicePassAChiSquaredTestSinglyAndInPairs(t *testing.T) {
	start := draw(t, "a sw solo 2 2", bystander).state()
	var singles [6]float64
	var pairs [36]float64
	for seed := range uint64(500) {
		game := sim.NewGame(start, sim.NewCup(sim.SeedOf(seed)))
		for i := range 40 {
			events, _ := game.Do(sim.Action{Verb: sim.Roll, Seat: sim.Seat(i % sim.SeatCount), N: 2})
			faces := events[0].Dice.All()
			singles[faces[0]-1]++
			pairs[(faces[0]-1)*6+faces[1]-1]++
		}
	}
	for _, counts := range [][]float64{singles[:], pairs[:]} {
		expected, chi := 500*40/float64(len(counts)), 0.0
		for _, n := range counts {
			chi += (n - expected) * (n - expected) / expected
		}
		p := mathext.GammaIncRegComp(float64(len(counts)-1)/2, chi/2) // the chi-squared tail
		assert.Greater(t, p, 0.001)
		assert.Less(t, p, 0.999)
	}
}

func TestAPreviewStopsAtTheFirstRollAndChangesNothing(t *testing.T) {
	tb := draw(t, "a sw solo 10 10", "guard nw solo 10 12 facing = 180, +sword")
	before := tb.state().Hash()
	trial, err := tb.state().Try(tb.action("move a 10 5"))
	require.NoError(t, err)
	assert.True(t, trial.Rolls)
	assert.Equal(t, sim.Attacked, trial.Events[len(trial.Events)-1].Kind)
	assert.Equal(t, before, tb.state().Hash())
}
