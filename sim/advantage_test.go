package sim_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/kommandant/kommandant/sim"
)

const guard = "guard nw solo 10 12 facing = 180, boxes = 30, +sword"

func TestAGunfighterShootsThoseItFightsAndStrikesWithItsGun(t *testing.T) {
	const gunfighter = `a sw solo 10 10.5 traits = ["gunfighter"], +rifle`
	tb := draw(t, gunfighter, guard, "o nw solo 14 16").refuses("attack a o", "in melee")
	assert.Equal(t, 14, tb.forecast("attack a guard").DEF)
	tb.play("end", "dice 3 3 3 3 3", "move guard 10 16").wantDiceUsed().wantDamage("guard", 7)

	tb = draw(t, gunfighter, dummy, "o nw solo 11.4 16.3").play("charge a t").refuses("attack a o", "first attack")
	assert.Equal(t, 2, tb.forecast("attack a t").DamageDice)
}

func TestEyelessSightIgnoresCloudsConcealmentAndStealth(t *testing.T) {
	const target = `t nw solo 10 20 facing = 180, traits = ["stealth"]`
	draw(t, "a sw solo 10 10 +rifle", target, piece("cloud", 10, 14, 4, 2)).refuses("attack a t", "cannot see")
	for _, terrain := range []string{piece("cloud", 10, 14, 4, 2), piece("forest", 10, 20, 3, 3)} {
		odds := draw(t, `a sw solo 10 10 traits = ["eyeless_sight"], +rifle`, target, terrain).forecast("attack a t")
		assert.Equal(t, 14, odds.DEF)
		assert.False(t, odds.Hopeless)
	}
}

func TestFlightPassesEverythingAndChargesOverAScreen(t *testing.T) {
	const flier = `a sw solo 10 10 traits = ["flight"], +sword`
	draw(t, flier, bystander, piece("obstruction", 10, 13, 4, 2)).refuses("move a 10 13", "cannot stop").play("move a 10 16")
	draw(t, flier, dummy, "screen nw solo 10 13 base = 50", piece("rubble", 10, 14, 4, 8)).play("charge a t", "attack a t")
}

func TestParryDrawsNoFreeStrike(t *testing.T) {
	draw(t, `a sw solo 10 10 traits = ["parry"]`, guard).play("move a 10 5").wantDiceUsed()
}

func TestAnImmunityStopsItsDamageAndItsContinuousEffect(t *testing.T) {
	const target = `t nw solo 10 17 facing = 180, boxes = 30, traits = ["immunity_fire"]`
	tb := draw(t, "a sw solo 10 10 "+armed("ranged", 12, `qualities = ["fire", "damage_fire"]`), target)
	assert.Zero(t, tb.forecast("attack a t").MeanDamage())
	tb.play("dice 6 5", "attack a t").wantDiceUsed().wantDamage("t", 0).wantCondition("t", sim.OnFire, false)
	draw(t, "a sw solo 10 10 "+armed("ranged", 12, `qualities = ["fire", "damage_cold"]`), target).
		play("dice 6 5 3 3", "attack a t").wantDamage("t", 4).wantCondition("t", sim.OnFire, false)
}

func TestOnlyMagicHarmsAnIncorporealModelUntilItAttacks(t *testing.T) {
	const ghost = `ghost nw solo 10 12 facing = 180, boxes = 30, traits = ["incorporeal"], +sword`
	draw(t, "a sw solo 10 10 "+armed("melee", 1, `qualities = ["magical"]`), ghost).play("dice 6 5 3 3", "attack a ghost").wantDamage("ghost", 4)
	draw(t, "a sw solo 10 10 +sword", ghost).play("move a 10 15").wantDiceUsed()

	tb := draw(t, "a sw solo 10 10 +sword", ghost).refuses("push ghost 2 from a", "cannot be pushed")
	tb.play("dice 6 5", "attack a ghost", "end", "dice 1 1", "attack ghost a", "end").wantDamage("ghost", 0)
	tb.play("dice 6 5 3 3", "attack a ghost").wantDamage("ghost", 4).play("end", "move ghost 10 6").wantDiceUsed()
}

func TestAnAmphibianWadesFreelyAndHidesInWater(t *testing.T) {
	tb := draw(t, `a sw solo 10 10 traits = ["amphibious"]`, "e nw solo 10 24 facing = 180, +rifle", piece("water", 10, 14, 6, 6))
	assert.Equal(t, 16, tb.play("move a 10 16", "end").forecast("attack e a").DEF)
}

func TestACriticalQualityNeedsTwoDiceAlike(t *testing.T) {
	for dice, burns := range map[string]bool{"dice 4 4 1 1": true, "dice 5 4 1 1": false} {
		draw(t, "a sw solo 10 10 "+armed("melee", 1, `qualities = ["critical_fire"]`), guard).
			play(dice, "attack a guard").wantCondition("guard", sim.OnFire, burns)
	}
}

func TestABlessedWeaponIgnoresWhatSpellsAddButNotFeats(t *testing.T) {
	tb := draw(t, `k sw caster 10 10 pool = 6, spells = [{ name = "ward", changes = { def = 2, arm = 3 } }, { name = "hold", feat = true, changes = { arm = 1 } }]`,
		"e nw solo 10 12 facing = 180, "+armed("melee", 1, `qualities = ["blessed"]`))
	odds := tb.play("cast k ward", "feat k", "end").forecast("attack e k")
	assert.Equal(t, []int{14, 15}, []int{odds.DEF, odds.ARM})
}

func TestShieldsAddUpAndGoWithTheirArm(t *testing.T) {
	const shielded = `jack nw warjack 10 12 facing = 180, base = 40, grid = ["......", "LL..RR"], weapons = [{ name = "l", kind = "melee", range = 1, pow = 9, mount = "left", qualities = ["shield"] }, ` +
		`{ name = "r", kind = "melee", range = 1, pow = 9, mount = "right", qualities = ["shield"] }]`
	tb := draw(t, "a sw solo 10 10 +sword", shielded)
	assert.Equal(t, 18, tb.forecast("attack a jack").ARM)
	assert.Equal(t, 16, tb.play("box jack 1 2", "box jack 2 2").forecast("attack a jack").ARM)
	assert.Equal(t, 14, draw(t, "a sw solo 10 10 "+armed("melee", 1, `qualities = ["chain_weapon"]`), shielded).forecast("attack a jack").ARM)
}
