package gauge

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/cardrule"
)

// worthNothing lists the effects that are neither good nor bad in themselves.
var worthNothing = []cardrule.Op{
	// They say what a model is, or how a rule goes on.
	cardrule.StartsInReserve, cardrule.IsModel, cardrule.HasBoxes, cardrule.MarkOutlasts,
	cardrule.OneCasterWith, cardrule.KeepsFocusOn, cardrule.ControlsFrom,
	cardrule.Nothing, cardrule.Roll, cardrule.OnlyOnRoll, cardrule.Choose, cardrule.EndMark, cardrule.Unmark, cardrule.TakeBase,
	// They are the price of the effect beside them, or only shift what a side has.
	cardrule.LoseTokens, cardrule.EndActivation, cardrule.MovePoints, cardrule.MoveTokens, cardrule.Replace, cardrule.EndAreas,
}

func TestEveryKindOfEffectIsValuedOrListedAsWorthNothing(t *testing.T) {
	two := cardrule.Amount{Terms: []cardrule.Term{{Value: 2 * cardrule.One}}}
	for op := range cardrule.OpCount {
		clause := cardrule.Clause{Effects: []cardrule.Effect{{Op: op, Args: cardrule.Args{Amount: two}}}}
		// A mark or an area is worth what it does where it lies, which the planner works out.
		valued := op.Marks() || gaugeClause(&clause, 0) != Boon{}
		assert.NotEqual(t, valued, slices.Contains(worthNothing, op), "%q must have a value, or else be in worthNothing", op)
	}
}

func TestABurdenIsGaugedBelowNothingAndAGiftAbove(t *testing.T) {
	for does, helps := range map[string]bool{
		"+2 to damage rolls against it":             false,
		"+1 dice to damage rolls against it":        false,
		"takes no benefit":                          false,
		"can only turn":                             false,
		"holds up to 4 points":                      true,
		"when self hits: end the upkeeps of target": true,
		"when self destroys: self acts again":       true,
	} {
		rules, err := cardrule.Compile(cardrule.Define("Rule", does))
		require.NoError(t, err)
		b := new(Book).OfGift(rules[0]).Own
		sum := b.Melee + b.Ranged + b.Magic + b.Defence + b.Speed
		assert.NotZero(t, sum, does)
		assert.Equal(t, helps, sum > 0, does)
	}
}
