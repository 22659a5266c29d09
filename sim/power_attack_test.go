package sim_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/kommandant/kommandant/sim"
)

const (
	heavy    = "jack sw warjack 10 5 base = 50, str = 12, pool = 3, +fist"
	colossal = `jack sw warjack 10 10 base = 120, str = 16, pool = 3, weapons = [{ name = "left", kind = "melee", range = 2, pow = 20, mount = "left", qualities = ["open_fist"] }, ` +
		`{ name = "right", kind = "melee", range = 2, pow = 20, mount = "right", qualities = ["open_fist"] }]`
	warcaster = "k sw caster 3 3"
)

func TestAHeadButtKnocksDownAndLeavesOnlyBoughtAttacks(t *testing.T) {
	tb := draw(t, warcaster, heavy, "t nw solo 10 7 facing = 180, boxes = 30", "out nw solo 12.2 5.5", "friend sw solo 8.3 5.3")
	tb.refuses("headbutt jack out", "beyond the 0.5 in").refuses("headbutt jack friend", "a friend")
	tb.play("dice 4 4 3 3 3", "headbutt jack t boost damage").wantDamage("t", 7).wantCondition("t", sim.KnockedDown, true)
	tb.refuses("attack jack t", "no attack left").play("attack jack t buy").wantPool("jack", 0)
}

func TestATrampleAttacksAllItCrossesAndThenTakesFreeStrikes(t *testing.T) {
	tb := draw(t, warcaster, heavy, "one nw solo 10 8 facing = 180, boxes = 30, +sword", "friend sw solo 10.5 10 boxes = 30",
		"flanker nw solo 7.7 8 facing = 90, +sword", "big nw solo 14 9 base = 40")
	tb.refuses("trample jack 16 11", "cannot pass big").refuses("trample jack 10 10", "overlap").refuses("trample jack 10 14.1", "9 in")
	// The friend is struck from behind, where it was first touched.
	tb.play("dice 4 4 3 3  3 3 3 3  1 1", "trample jack 10 13").wantDiceUsed().wantAt("jack", 10, 13)
	tb.wantDamage("one", 4).wantDamage("friend", 4).wantPool("jack", 2)
	draw(t, warcaster, "jack sw warjack 10 5 base = 40, pool = 1", bystander).refuses("trample jack 10 9", "50 mm")
}

func TestASlammedModelSlidesAtHalfRateInRoughGround(t *testing.T) {
	draw(t, warcaster, heavy, `t nw solo 10 11 facing = 180, boxes = 30, traits = ["pathfinder"]`, piece("rubble", 10, 15, 4, 8)).
		play("dice 6 5 6 3 3", "slam jack t").wantAt("t", 10, 14)
}

func TestAThrowMustWinTheTestOfStrengthAndFliesOverSmallerBases(t *testing.T) {
	position := []string{warcaster, heavy, "t nw solo 10 7 base = 40, str = 10, boxes = 30", "over nw solo 10 10"}
	draw(t, position...).play("dice 6 6 1 4", "throw jack t").wantDiceUsed().wantAt("t", 10, 7)
	draw(t, position...).play("dice 6 6 1 3 3 3", "throw jack t").wantDiceUsed().wantAt("t", 10, 13).wantDamage("t", 4).wantDamage("over", 0)
	draw(t, warcaster, heavy, "t nw solo 10 9 base = 120").refuses("throw jack t", "larger")
}

func TestAModelCanBeThrownAtAnother(t *testing.T) {
	position := []string{warcaster, heavy, "t nw solo 10 7 facing = 180, boxes = 30", "near nw solo 15 7 facing = 270, boxes = 30", "distant nw solo 10 20"}
	draw(t, position...).play("dice 6 5 6 1  3 3", "throw jack t at distant").wantDiceUsed().wantAt("t", 10, 13)
	draw(t, position...).play("dice 6 5 6 1  4 4  3 3 3  3 3", "throw jack t at near").wantDiceUsed().
		wantDamage("t", 7).wantDamage("near", 4).wantCondition("near", sim.KnockedDown, true)
	// It misses by a d3 of 3 to the right, cut to half the gap.
	draw(t, position...).play("dice 6 5 6 1  1 1  6 3  3 3", "throw jack t at near").wantDiceUsed().wantAt("t", 14.045, 5.346).wantDamage("near", 0)
}

func TestAColossalsArmsHaveSidesAndItStrikesAndSweepsWithThem(t *testing.T) {
	position := []string{warcaster, colossal, "l nw solo 7 12 facing = 120, boxes = 30", "m nw solo 8.5 13.5 facing = 160, boxes = 30", "r nw solo 13 12 facing = 240"}
	draw(t, position...).refuses("attack jack r left", "left quarter").
		play("dice 4 4 1 1  4 4 2 2", "sweep jack left").wantDiceUsed().wantDamage("l", 4).wantDamage("m", 6).wantDamage("r", 0)
	draw(t, warcaster, colossal, "t nw solo 10 14 facing = 180, boxes = 30").
		play("dice 4 4 3 1 1", "powerstrike jack t").wantDiceUsed().wantAt("t", 10, 19).wantDamage("t", 4)
	draw(t, warcaster, colossal, "t nw solo 10 14 facing = 180, str = 20, boxes = 30").play("dice 4 4  3 3  2  1 1", "throw jack t").wantDiceUsed().wantAt("t", 10, 22)
}

func TestAColossalTakesASlamsDamageAndStaysPut(t *testing.T) {
	tb := draw(t, warcaster, heavy, `t nw warjack 10 13 facing = 180, base = 120, boxes = 60, traits = ["stealth"]`)
	tb.play("dice 5 5 3 3", "slam jack t").wantDiceUsed().wantAt("t", 10, 13).wantDamage("t", 4).wantCondition("t", sim.KnockedDown, false)
	assert.False(t, tb.state().HasTrait(tb.model("t"), sim.Stealth))
}

func TestAPushStopsAtAnyBaseAndDrawsNoFreeStrike(t *testing.T) {
	draw(t, "a sw solo 10 10 +sword", "t nw solo 10 12 base = 50", "o nw solo 10 16").play("push t 5 from a").wantDiceUsed().wantAt("t", 10, 14.425)
	draw(t, "a sw solo 10 10", "t nw solo 10 18", piece("forest", 10, 18, 9, 9)).play("push t 3 toward a").wantAt("t", 10, 16.5)
}
