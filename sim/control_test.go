package sim_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/kommandant/kommandant/sim"
)

// comesRound draws a position and plays on to the start of sw's turn in round 2,
// with the penalties put off.
func comesRound(t *testing.T, lines ...string) *table {
	t.Helper()
	return draw(t, append(lines, `turn = "se"`, "rules = { penalty_from_round = 9 }", bystander)...).play("end")
}

func TestWarjacksLoseOldFocusAndGetNewBeforeTheFirstActivation(t *testing.T) {
	tb := comesRound(t, "k sw caster 5 5", "jack sw warjack 9 5 pool = 3").wantPool("k", 6).wantPool("jack", 1)
	tb.play("allocate jack 2", "allocate jack -1").wantPool("k", 5).refuses("allocate jack -2", "1 to hand back")
	tb.play("done k").refuses("allocate jack 1", "too late")
}

func TestAWarlockLeechesInListOrderUnlessToldOtherwise(t *testing.T) {
	tb := comesRound(t, `k sw caster 5 5 resource = "fury", pool = 2`, "one sw warbeast 9 5 pool = 3", "two sw warbeast 9 9 pool = 3")
	tb.wantPool("k", 6).wantPool("one", 0).wantPool("two", 2).refuses("leech two 3", "no room")
	tb.play("leech one 1", "leech two 3").wantPool("k", 6).wantPool("one", 2).wantPool("two", 0)
}

func TestAWarbeastIsForcedOnlyInControlRangeAndUpToItsStat(t *testing.T) {
	tb := draw(t, `k sw caster 5 5 resource = "fury"`, "full sw warbeast 9 5 pool = 3", "away sw warbeast 30 5", bystander)
	tb.refuses("run full 15 5", "holds 3 of 3").refuses("run away 30 9", "control range")
}

func TestABeastOverItsThresholdChargesTheClosestModelItSees(t *testing.T) {
	wild := func() *table {
		return comesRound(t, `k sw caster 5 5 resource = "fury", pool = 6`, "beast sw warbeast 10 10 pool = 2, threshold = 9, +sword",
			"behind sw solo 10 8", "friend sw solo 10 16 boxes = 30")
	}
	wild().play("dice 3 4", "move beast 10 11").wantDiceUsed().wantPool("beast", 2)

	tb := wild().play("dice 4 4  2 2 2  3 3 3", "move k 5 6").wantDiceUsed()
	tb.wantAt("beast", 10, 14.818).wantDamage("friend", 7).wantPool("beast", 0).wantAt("k", 5, 6)
	tb.refuses("move beast 10 12", "ended its activation")

	wild().refuses("move k 5 20", "can advance 6 in")
}

func TestAPointShakesOffKnockdownFromABattlegroupOnly(t *testing.T) {
	down := `conditions = ["knocked_down"]`
	tb := comesRound(t, "k sw caster 5 5", "jack sw warjack 9 5 "+down, "a sw solo 9 9 "+down)
	assert.False(t, tb.refuses("shake a", "only a caster").play("shake jack").wantPool("jack", 0).has("jack", sim.KnockedDown))
}

const mage = `k sw caster 10 5 pool = 6, ` +
	`weapons = [{ name = "Bolt", kind = "spell", range = 8, pow = 12, cost = 2 }], spells = [` +
	`{ name = "Iron Skin", cost = 2, range = 6, affects = "friend", changes = { arm = 3 }, lasts = "upkeep" },` +
	`{ name = "Mire", cost = 1, range = 12, affects = "enemy", changes = { def = -2 } },` +
	`{ name = "Onset", feat = true, affects = "friends", changes = { spd = 2 }, grants = ["pathfinder"], lasts = "turn" }]`

func TestAnOffensiveSpellIsAMagicAttackThatAnArcNodeCanCarry(t *testing.T) {
	tb := draw(t, mage, mark, `node sw warjack 12 10 traits = ["arc_node"]`).refuses("cast k bolt t", "beyond the 8 in of Bolt")
	tb.play("dice 4 4 3 3", "cast k bolt t via node").wantDiceUsed().wantDamage("t", 4).wantPool("k", 4)
	tb.refuses("run k 10 6", "spell or feat").play("add e 12 12 facing 180 { seat = 'nw', " + kit.Replace("+sword") + " }")
	tb.refuses("cast k bolt t via node", "in melee").play("move k 10 6")
}

func TestAnUpkeepCoversAUnitAndCostsAPointATurn(t *testing.T) {
	tb := draw(t, "rules = { penalty_from_round = 9 }", mage, `a sw trooper 10 8 unit = "u"`, `b sw trooper 30 8 unit = "u"`, bystander)
	tb.play("cast k iron skin a", "damage a 5", "end", "end").wantPool("k", 5)
	assert.Equal(t, 17, tb.model("b").Stat(sim.ARM))
	tb.play("drop k Iron Skin").wantPool("k", 6)
	assert.Equal(t, 14, tb.model("b").Stat(sim.ARM))
}

func TestAnUpkeepMovesWhenCastAgainAndEndsWithItsCaster(t *testing.T) {
	tb := draw(t, mage, "a sw solo 10 8", bystander).play("cast k iron-skin a", "cast k iron-skin")
	assert.Equal(t, []int{14, 17}, []int{tb.model("a").Stat(sim.ARM), tb.model("k").Stat(sim.ARM)})
	assert.Empty(t, tb.play("cast k iron-skin a", "damage k 16").state().Marks)
}

func TestAHostileSpellMustHitAndLastsUntilItsCastersNextTurn(t *testing.T) {
	tb := draw(t, mage, mark).play("dice 1 2", "cast k mire t")
	assert.Equal(t, 14, tb.model("t").Stat(sim.DEF))
	assert.Equal(t, 12, tb.play("dice 6 6 6 6", "cast k mire t", "cast k mire t", "end").model("t").Stat(sim.DEF))
	assert.Equal(t, 14, tb.play("end").model("t").Stat(sim.DEF))
}

func TestAFeatMarksTheControlRangeOnceAGame(t *testing.T) {
	tb := draw(t, mage, "near sw solo 10 10", "away sw solo 40 10", bystander).play("feat k").refuses("feat k", "used its feat")
	tb.refuses("move away 40 18", "can advance 6 in").play("move near 2 10", "end")
	assert.Empty(t, tb.state().Marks)
}

func TestABeastIsForcedForItsAnimusAndItsWarlockPaysForIt(t *testing.T) {
	tb := draw(t, `k sw caster 5 5 resource = "fury", pool = 6`, bystander,
		`beast sw warbeast 9 5 spells = [{ name = "Rage", cost = 2, changes = { str = 3 } }], +sword`, "t nw solo 9 7")
	tb.play("cast k rage").wantPool("k", 4).play("cast beast rage").wantPool("beast", 2)
	assert.Equal(t, 15, tb.forecast("attack beast t").POW)
}

func TestATrooperAddedToAUnitSharesItsMarks(t *testing.T) {
	tb := draw(t, `a sw trooper 10 8 unit = "u"`, bystander).play("mark a Wall arm +2 unit", "add b 12 8 like a")
	assert.Equal(t, 16, tb.model("b").Stat(sim.ARM))
}
