package sim_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/sim"
)

// strungOut has a caster at (10, 10), and an enemy to the north of (30, 10).
func strungOut(t *testing.T, models ...string) *table {
	return underRule(t, "chain_of_command = true, penalty_from_round = 7", 2, append([]string{
		`id = "k", seat = "sw", type = "caster", at = [10, 10]`, `id = "e", seat = "nw", at = [30, 20], facing = 180, boxes = 50`,
	}, models...)...)
}

const straggler = `id = "s", seat = "sw", at = [30, 10], weapons = [{ name = "gun", kind = "ranged", range = 20, pow = 1 }]`

func TestCasterCommandsWithinSixInches(t *testing.T) {
	tb := strungOut(t, `id = "near", seat = "sw", at = [17.181, 10]`, `id = "far", seat = "sw", at = [10, 17.182]`)
	assert.Empty(t, tb.houseLabels("near"))
	assert.Equal(t, []string{"out of command"}, tb.houseLabels("far"))
	assert.Contains(t, tb.state().HouseNotes(tb.model("far"))[0].Why, "k, its nearest commander, is 6.001 in away")
}

func TestLeaderCommandsItsUnitAndSolosButNoOtherDivision(t *testing.T) {
	tb := strungOut(t, straggler, `id = "t1", seat = "sw", type = "trooper", unit = "u", at = [33, 10]`,
		`id = "t2", seat = "sw", type = "trooper", unit = "u", at = [36, 10]`, `id = "jack", seat = "sw", type = "warjack", at = [33, 13]`)
	for _, id := range []string{"t1", "t2", "s"} {
		assert.Empty(t, tb.houseLabels(id))
	}
	assert.Equal(t, []string{"out of command"}, tb.houseLabels("jack"))
}

func TestPlayerWithNoCasterIsExempt(t *testing.T) {
	tb := strungOut(t, straggler)
	tb.play("damage k 16", "move s 30 16")
}

func TestModelOutOfCommandMovesHalfItsAllowance(t *testing.T) {
	tb := strungOut(t, straggler)
	assert.Equal(t, 6*geometry.Inch, tb.state().MoveLimit(tb.model("s"), sim.Run))
	tb.refuses("move s 30 6.999", "it can go 3 in, half its allowance")
	tb.play("move s 30 7")
}

func TestModelOutOfCommandGoesNoCloserToAnEnemyThatItSees(t *testing.T) {
	tb := strungOut(t, straggler)
	tb.refuses("move s 30 10.5", "no closer to e")
	tb.refuses("charge s e", "cannot charge")
	assert.False(t, tb.state().CanMove(tb.model("s"), sim.Charge))
	tb.play("terrain obstruction rect 30 15 6 1", "move s 30 10.5")
}

func TestModelThatMovesOutOfCommandHasMinusTwoToHitUntilItStartsInCommand(t *testing.T) {
	tb := strungOut(t, straggler)
	s := tb.model("s")
	tb.play("move s 30 9 facing 0", "end", "end", "done s", "grant s")
	attack, err := tb.state().Forecast(sim.Action{Verb: sim.Attack, Model: s.ID, Target: tb.model("e").ID, Options: sim.SetOf(sim.WaiveRange)})
	require.NoError(t, err)
	assert.Equal(t, 4, attack.Skill, "it cannot recover out of command")
	tb.play("end", "end", "place k 27 9")
	assert.Equal(t, []string{"disordered"}, tb.houseLabels("s"))
	tb.play("done s")
	assert.Zero(t, s.Stat(sim.HitBonus))
}

func TestChangeOfFacingIsNoMove(t *testing.T) {
	tb := strungOut(t, straggler)
	tb.play("move s 30 10 facing 90")
	assert.Zero(t, tb.model("s").Stat(sim.HitBonus))
}

func TestCommandIsCheckedAsTheActivationStarts(t *testing.T) {
	tb := strungOut(t, `id = "t1", seat = "sw", type = "trooper", unit = "u", at = [30, 5]`,
		`id = "t2", seat = "sw", type = "trooper", unit = "u", at = [30, 10]`, `id = "t3", seat = "sw", type = "trooper", unit = "u", at = [40, 5]`)
	tb.play("move t1 35 2", "move t2 30 16")
	tb.refuses("move t3 45 5", "is out of command")
}

func TestContactGivesCommandOnlyWhileItLasts(t *testing.T) {
	jacks := []string{`id = "a", seat = "sw", type = "warjack", base = 30, at = [17, 10]`, `id = "b", seat = "sw", type = "warjack", base = 30, at = [18.19, 10]`}
	tb := strungOut(t, jacks...)
	assert.Equal(t, []string{"in command by contact"}, tb.houseLabels("b"))
	tb.refuses("move b 18.19 15", "only while it ends touching a")
	tb.play("move b 18.19 9", "done b")
	assert.Equal(t, -2, tb.model("b").Stat(sim.HitBonus))

	tb = strungOut(t, jacks...)
	tb.play("move b 18.19 11.19 17 11.19", "done b")
	assert.Zero(t, tb.model("b").Stat(sim.HitBonus))
	tb.play("move a 17 5", "end")
	assert.Equal(t, -2, tb.model("b").Stat(sim.HitBonus), "it did not end its turn touching a")
}

func TestAmbusherIsInCommandAsItEnters(t *testing.T) {
	tb := strungOut(t, `id = "r", seat = "sw", traits = ["ambush"]`)
	tb.play("ambush r 23 1", "move r 23 7", "end", "end")
	assert.Equal(t, []string{"out of command"}, tb.houseLabels("r"))
}
