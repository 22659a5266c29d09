package sim_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

const spear = `, weapons = [{ name = "spear", kind = "melee", range = 2, pow = 1 }]`

// skirmish has a trooper touching e, with its officer at a place.
func skirmish(t *testing.T, officerAt string) *table {
	return underRule(t, "command_groups = true", 1,
		`id = "o", seat = "sw", type = "trooper", unit = "u", traits = ["officer"], at = `+officerAt+spear,
		`id = "t1", seat = "sw", type = "trooper", unit = "u", at = [10, 10], cmd = 7`+spear,
		`id = "t2", seat = "sw", type = "trooper", unit = "u", at = [8.5, 10]`+spear,
		`id = "e", seat = "nw", at = [10, 11.19], facing = 180, boxes = 50`+spear,
		`id = "f", seat = "nw", at = [12.5, 12.5], facing = 180, boxes = 50`+spear)
}

const (
	fighting   = "[11.19, 11.19]"
	supporting = "[11.5, 10]"
	aloof      = "[12.5, 10]"
)

func TestFightingOfficerAttacksOnlyTheEnemiesTouchingIt(t *testing.T) {
	tb := skirmish(t, fighting)
	assert.Equal(t, []string{"officer fighting"}, tb.houseLabels("o"))
	tb.refuses("attack o f", "fights only enemies that it touches")
	tb.play("attack o e", "attack t1 e")
	tb.refuses("attack t1 e", "no attack left")
}

func TestOfficerIsSingledOutOnlyByEnemiesTouchingIt(t *testing.T) {
	tb := skirmish(t, fighting)
	tb.play("end")
	f := tb.model("f")
	assert.False(t, tb.state().Reaches(f, &f.Profile.Weapons[0], tb.model("o")))
	tb.refuses("attack f o", "only enemies touching it")
	tb.play("attack e o")
}

func TestSupportingOfficerGivesOneTrooperAnExtraAttack(t *testing.T) {
	tb := skirmish(t, supporting)
	assert.Equal(t, []string{"officer supporting"}, tb.houseLabels("o"))
	tb.refuses("attack o e", "fights only enemies that it touches")
	tb.play("attack t1 e", "attack t2 e")
	tb.refuses("attack t2 e", "no attack left")
	tb.play("attack t1 e")
	tb.refuses("attack t1 e", "no attack left")
}

func TestTheExtraAttackEndsWithTheActivation(t *testing.T) {
	tb := skirmish(t, supporting)
	tb.play("attack t1 e", "done t1")
	tb.refuses("attack t1 e", "in its activation")
}

func TestClearOfficerNeitherFightsNorSupports(t *testing.T) {
	tb := skirmish(t, aloof)
	assert.Equal(t, []string{"officer clear"}, tb.houseLabels("o"))
	tb.refuses("attack o f", "is an officer")
	tb.play("attack t1 e")
	tb.refuses("attack t1 e", "no attack left")
}

func TestFreeStrikesSpareAnOfficerWhoWasNotTouching(t *testing.T) {
	tb := skirmish(t, aloof)
	tb.play("dice 6 6", "move o 12.5 5")
	assert.Len(t, tb.state().Queue, 2)
}

func TestOfficerWithNoTrooperLeftIsAnOrdinaryModel(t *testing.T) {
	tb := skirmish(t, aloof)
	tb.play("remove t1", "remove t2", "attack o f", "end", "attack f o")
}

func TestOfficersDeathForcesACheckAtOrUnderCMD(t *testing.T) {
	tb := skirmish(t, fighting)
	tb.play("dice 3 4", "damage o 5 by e", "attack t1 e")

	tb = skirmish(t, fighting)
	tb.play("end", "dice 4 4", "damage o 5 by e", "end")
	assert.Equal(t, []string{"broken"}, tb.houseLabels("t2"))
	assert.False(t, tb.state().CanAttack(tb.model("t1")))
	tb.refuses("attack t1 e", "cannot attack in this activation")
	tb.play("end", "end", "attack t1 e")
}

func TestUnitBrokenInItsOwnActivationLosesTheNextOnesAttacks(t *testing.T) {
	tb := skirmish(t, fighting)
	tb.play("attack t1 e", "dice 6 6", "damage o 5 by e", "attack t2 e", "end", "end")
	tb.refuses("attack t1 e", "cannot attack in this activation")
	tb.play("done t1", "end", "end", "attack t1 e")
}

func TestAPlayersNoteIsNoHouseRulesMark(t *testing.T) {
	tb := skirmish(t, aloof)
	tb.play("mark t1 broken", "mark t2 supporting", "attack t1 e", "attack t2 e")
	assert.Empty(t, tb.houseLabels("t1"))
}
