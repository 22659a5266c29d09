package house_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

const spear = `, weapons = [{ name = "spear", kind = "melee", range = 2, pow = 1 }]`

// skirmish has a trooper touching e, with its officer at a place.
func skirmish(t *testing.T, officerAt string) *table {
	return start(t, "command_groups = true", 1,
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
	b := skirmish(t, fighting)
	assert.Equal(t, []string{"officer fighting"}, b.labels("o"))
	b.refuses("attack o f", "fights only enemies that it touches")
	b.do("attack o e", "attack t1 e")
	b.refuses("attack t1 e", "no attack left")
}

func TestOfficerIsSingledOutOnlyByEnemiesTouchingIt(t *testing.T) {
	b := skirmish(t, fighting)
	b.do("end")
	f := b.Named("f")
	assert.False(t, b.Reaches(f, &f.Profile.Weapons[0], b.Named("o")))
	b.refuses("attack f o", "only enemies touching it")
	b.do("attack e o")
}

func TestSupportingOfficerGivesOneTrooperAnExtraAttack(t *testing.T) {
	b := skirmish(t, supporting)
	assert.Equal(t, []string{"officer supporting"}, b.labels("o"))
	b.refuses("attack o e", "fights only enemies that it touches")
	b.do("attack t1 e", "attack t2 e")
	b.refuses("attack t2 e", "no attack left")
	b.do("attack t1 e")
	b.refuses("attack t1 e", "no attack left")
}

func TestTheExtraAttackEndsWithTheActivation(t *testing.T) {
	b := skirmish(t, supporting)
	b.do("attack t1 e", "done t1")
	b.refuses("attack t1 e", "in its activation")
}

func TestClearOfficerNeitherFightsNorSupports(t *testing.T) {
	b := skirmish(t, aloof)
	assert.Equal(t, []string{"officer clear"}, b.labels("o"))
	b.refuses("attack o f", "is an officer")
	b.do("attack t1 e")
	b.refuses("attack t1 e", "no attack left")
}

func TestFreeStrikesSpareAnOfficerWhoWasNotTouching(t *testing.T) {
	b := skirmish(t, aloof)
	b.do("dice 6 6", "move o 12.5 5")
	assert.Len(t, b.Queue, 2)
}

func TestOfficerWithNoTrooperLeftIsAnOrdinaryModel(t *testing.T) {
	b := skirmish(t, aloof)
	b.do("remove t1", "remove t2", "attack o f", "end", "attack f o")
}

func TestOfficersDeathForcesACheckAtOrUnderCMD(t *testing.T) {
	b := skirmish(t, fighting)
	b.do("dice 3 4", "damage o 5 by e", "attack t1 e")

	b = skirmish(t, fighting)
	b.do("end", "dice 4 4", "damage o 5 by e", "end")
	assert.Equal(t, []string{"broken"}, b.labels("t2"))
	assert.False(t, b.CanAttack(b.Named("t1")))
	b.refuses("attack t1 e", "cannot attack in this activation")
	b.do("end", "end", "attack t1 e")
}

func TestUnitBrokenInItsOwnActivationLosesTheNextOnesAttacks(t *testing.T) {
	b := skirmish(t, fighting)
	b.do("attack t1 e", "dice 6 6", "damage o 5 by e", "attack t2 e", "end", "end")
	b.refuses("attack t1 e", "cannot attack in this activation")
	b.do("done t1", "end", "end", "attack t1 e")
}
