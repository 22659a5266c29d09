package sim_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/kommandant/kommandant/sim"
)

const dummy = "t nw solo 10 17 facing = 180, boxes = 30"

func TestAChargeMustHeadForItsTargetAndGoAsFarAsItCan(t *testing.T) {
	tb := draw(t, "a sw solo 10 10 +sword", dummy, "distant nw solo 26 26", "friend sw solo 6 12", "gunner sw solo 14 10 +rifle")
	tb.refuses("charge a t 15 14", "never brings it into melee range").refuses("charge a t 10 13", "cannot stop short")
	tb.refuses("charge a t 12 18.7", "leave it again").refuses("charge a friend", "a friend").refuses("charge gunner t", "no melee range")
	tb.refuses("charge a distant 16 16", "cannot stop short").play("charge a distant 16.363 16.363")
	assert.True(t, tb.model("a").Act.Done)
	draw(t, "a sw solo 10 10 +sword", dummy).play("charge a t 11.5 16.5", "attack a t")
}

func TestAChargeMayEndOnWhatItRunsInto(t *testing.T) {
	draw(t, "a sw solo 10 10 +sword", dummy, piece("wall", 10, 13, 4, 1)).play("charge a t 10 11.909").refuses("attack a t", "ended")
}

func TestAChargerStrikesItsTargetFirstWhileItCanAndDoesNotShoot(t *testing.T) {
	tb := draw(t, "a sw solo 10 10 +both", dummy, "o nw solo 11.5 16.5 facing = 180, boxes = 30").play("charge a t")
	tb.refuses("attack a o sword", "first attack must be on it").refuses("attack a t rifle", "cannot shoot")
	tb.play("remove t", "dice 6 5 3 3", "attack a o").wantDiceUsed().wantDamage("o", 4)
}

func TestACombinedChargeAttackNeedsEveryonesChargeAttack(t *testing.T) {
	const trooper = ` unit = "u", traits = ["combined_melee"], +sword`
	tb := draw(t, "a sw trooper 9 10"+trooper, "b sw trooper 12 11"+trooper, dummy).play("charge a t", "charge b t")
	assert.Equal(t, 3, tb.forecast("attack a t with b").DamageDice)
	tb = draw(t, "a sw trooper 9 10"+trooper, "b sw trooper 12 15"+trooper, dummy).play("charge a t", "charge b t")
	assert.Equal(t, 2, tb.forecast("attack a t with b").DamageDice)
}

func TestAssaultGivesOneShotEvenAfterAFailedCharge(t *testing.T) {
	const assaulter = `a sw solo 10 10 traits = ["assault"], +both`
	tb := draw(t, assaulter, dummy).play("charge a t", "dice 4 4 3 3  4 4 3 3 3", "attack a t rifle")
	tb.refuses("attack a t rifle", "cannot shoot").play("attack a t sword").wantDiceUsed().wantDamage("t", 4+7)

	tb = draw(t, assaulter, "t nw solo 10 25 boxes = 30").play("charge a t", "attack a t rifle")
	assert.True(t, tb.model("a").Act.Done)

	tb = draw(t, assaulter, dummy, "near nw solo 11.5 10.5", "far se solo 46 2").play("charge a t")
	tb.refuses("attack a t rifle", "cannot shoot")
}

const rider = `a sw solo 10 8 traits = ["cavalry"], base = 50, spd = 8, weapons = [{ name = "lance", kind = "melee", range = 2, pow = 12 }, { name = "horse", kind = "melee", range = 0.5, pow = 12, qualities = ["mount"] }]`

func TestCavalryRidesDownAScreenAndChargesOn(t *testing.T) {
	screened := func() *table {
		return draw(t, rider, "screen nw solo 10 13 facing = 180, boxes = 1", "t nw solo 10 19 facing = 180, base = 50, boxes = 30")
	}
	tb := screened().play("dice 4 4 3 3", "charge a t").wantDiceUsed().wantStatus("screen", sim.Destroyed)
	tb.refuses("attack a t horse", "mount").play("dice 3 3 2  3 3 3", "attack a t").wantDiceUsed().wantDamage("t", 7)

	screened().play("dice 1 1", "charge a t").wantDiceUsed().refuses("attack a screen", "ended")
	screened().play("charge a t waive impact").wantDiceUsed().wantStatus("screen", sim.OnTable)
}

func TestAnImpactOnTheChargeTargetLeavesTheChargeAttack(t *testing.T) {
	tb := draw(t, rider, dummy).play("mark a might str 3", "dice 4 4 3 3", "charge a t").wantDamage("t", 4)
	assert.Equal(t, []int{3, 3}, []int{tb.forecast("attack a t").HitDice, tb.forecast("attack a t").DamageDice})
}
