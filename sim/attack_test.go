package sim_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/kommandant/kommandant/sim"
)

const (
	shooter = "a sw solo 10 5 +rifle"
	mark    = "t nw solo 10 15 facing = 180, boxes = 30"
)

func TestEachKindOfTerrainGivesItsOwnDefence(t *testing.T) {
	for terrain, def := range map[string]int{
		"forest circle 10 15 4": 16, "cloud circle 10 15 4": 16, "rubble circle 10 15 4": 18, "trench rect 10 15 4 2": 18,
		"hill circle 10 15 4": 16, "hill circle 10 10 20": 14, "water circle 10 15 4": 14, "rubble circle 10 13.5 4": 14,
		"wall rect 10 13.2 4 0.5": 18, "wall rect 10 13.1 4 0.5": 14, "wall rect 10 16 4 0.5": 14,
		"wall rect 11 14 0.5 4": 14, "obstruction rect 8 13.5 4 1": 18,
	} {
		tb := draw(t, shooter, mark).play("terrain " + terrain)
		assert.Equal(t, def, tb.forecast("attack a t").DEF, terrain)
	}
}

func TestCoverBeatsConcealmentAndAddsToAHill(t *testing.T) {
	tb := draw(t, shooter, mark).play("terrain hill circle 10 15 6", "terrain rubble circle 10 15 4", "terrain cloud circle 10 15 3", "aim a")
	assert.Equal(t, []sim.Modifier{
		{Figure: sim.ToHit, Name: "RAT", Value: 6}, {Figure: sim.ToHit, Name: "aiming", Value: 2},
		{Figure: sim.ToDEF, Name: "DEF", Value: 14}, {Figure: sim.ToDEF, Name: "hill", Value: 2}, {Figure: sim.ToDEF, Name: "cover", Value: 4},
		{Figure: sim.ToARM, Name: "ARM", Value: 14}, {Figure: sim.ToPOW, Name: "POW", Value: 12},
	}, tb.forecast("attack a t").Modifiers)
}

func TestAHugeBaseGetsNoCoverAndNoForestHidesIt(t *testing.T) {
	tb := draw(t, shooter, "t nw solo 10 15 base = 120").play("terrain forest rect 10 9 9 1", "terrain rubble circle 10 15 6")
	assert.Equal(t, 14, tb.forecast("attack a t").DEF)
}

func TestACloudBlocksOnlyLinesThatPassRightThrough(t *testing.T) {
	draw(t, shooter, mark).play("terrain cloud circle 10 10 3").refuses("attack a t", "blocked by the cloud")
	draw(t, shooter, mark).play("terrain cloud circle 10 9 9", "attack a t")
}

func TestAnEqualBaseExactlyInLineBlocksUnlessItIsKnockedDown(t *testing.T) {
	draw(t, shooter, mark, "b sw solo 10 10").refuses("attack a t", "the straight one by b").play("knockdown b", "attack a t")
	draw(t, shooter, mark, "b sw solo 10.001 10").play("attack a t")
}

func TestAKnockedDownTargetHasDEF5AndIsHitInMeleeWithoutARoll(t *testing.T) {
	assert.Equal(t, 5, draw(t, shooter, mark).play("knockdown t").forecast("attack a t").DEF)
	draw(t, "k sw caster 10 13 pool = 1, +sword", mark).play("knockdown t", "dice 3 3", "attack k t boost hit").
		wantDiceUsed().wantDamage("t", 4).wantPool("k", 1)
}

func TestStealthFailsWithinFiveInches(t *testing.T) {
	sneak := `t nw solo 10 11.182 traits = ["stealth"]`
	assert.Zero(t, draw(t, shooter, sneak).forecast("attack a t").Hit())
	assert.Positive(t, draw(t, shooter, sneak).play("move a 10 5.001").forecast("attack a t").Hit())
}

func TestABoostIsPaidOnlyIfItsRollIsMade(t *testing.T) {
	draw(t, "k sw caster 10 13 pool = 2, +sword", mark).play("dice 1 1 1", "attack k t boost hit boost damage").
		wantDiceUsed().wantPool("k", 1)
}

func TestAModelShootsItsRateOfFireOrFightsButNotBoth(t *testing.T) {
	tb := draw(t, `a sw solo 10 5 weapons = [{ name = "knife", kind = "melee", range = 1, pow = 8 }, { name = "Long Gun", kind = "ranged", range = 12, pow = 1, rof = 2 }]`, mark)
	tb.play("attack a t", "attack a t long gun").refuses("attack a t long-gun", "no attack left")
	tb.play("place t 10 7").refuses("attack a t knife", "has shot")
}

func TestWeaponMasterAddsADieAndAShieldGuardsOnlyTheFront(t *testing.T) {
	master := `a sw solo 10 13 weapons = [{ name = "axe", kind = "melee", range = 1, pow = 10, qualities = ["weapon_master"] }]`
	tb := draw(t, master, mark+`, traits = ["shield"]`)
	front := tb.forecast("attack a t")
	assert.Equal(t, []int{3, 16}, []int{front.DamageDice, front.ARM})
	assert.Equal(t, 14, tb.play("place t 10 15 facing 0").forecast("attack a t").ARM)
}

func TestACombinedAttackAddsOneForEachTrooper(t *testing.T) {
	trooper := ` unit = "u", traits = ["combined_ranged"], +rifle`
	tb := draw(t, "a sw trooper 8 5"+trooper, "b sw trooper 10 5"+trooper, "c sw trooper 12 5"+trooper, mark)
	tb.play("dice 2 3 1 1", "attack a t with all").wantDiceUsed().wantDamage("t", 3).refuses("attack c t", "no attack left")
}

const mortar = `a sw solo 10 5 weapons = [{ name = "mortar", kind = "ranged", range = 10, pow = 15, blast = 3 }]`

func TestABlastHitsItsTargetFullyAndOthersAtHalfPOWRoundedUp(t *testing.T) {
	tb := draw(t, mortar, "near ne solo 12.09 15 boxes = 30", "clear ne solo 7.909 15", mark)
	tb.play("dice 6 6 1 1 6 6", "attack a t").wantDiceUsed().wantDamage("t", 3).wantDamage("near", 6).wantDamage("clear", 0)
}

func TestABlastThatMissesDeviatesAtMostHalfTheDistance(t *testing.T) {
	// The shot is 8.819 in, so a 6 carries 4.41 in, and a 4 is straight back.
	tb := draw(t, mortar, mark, "back sw solo 12 10.59 boxes = 30")
	tb.play("dice 1 1  6 4  6 6", "attack a t").wantDiceUsed().wantDamage("t", 0).wantDamage("back", 6)
}

func TestABlastAimedBeyondItsRangeDeviatesFromWhereTheRangeEnds(t *testing.T) {
	draw(t, mortar, "t nw solo 10 20 boxes = 30").play("dice 3 1  6 6", "attack a t").wantDiceUsed().wantDamage("t", 6)
}

func TestASprayRollsAgainstEveryModelUnderItPastCoverAndStealth(t *testing.T) {
	tb := draw(t, `a sw solo 10 5 weapons = [{ name = "flamer", kind = "ranged", range = 10, pow = 12, qualities = ["spray", "fire"] }]`,
		"first sw solo 10.7 9 facing = 180", "aside ne solo 13 9", mark+`, traits = ["stealth"]`)
	tb.play("terrain rubble circle 10 15 3", "dice 4 4 3 3  4 3", "attack a t").wantDiceUsed().wantDamage("t", 4)
	assert.True(t, tb.has("t", sim.OnFire))
	assert.False(t, tb.has("first", sim.OnFire))
}

func TestFireAndCorrosionStrikeInMaintenanceUntilTheyGoOut(t *testing.T) {
	tb := draw(t, "a sw solo 2 2", mark+`, conditions = ["fire", "corrosion"]`)
	tb.play("dice 3 4 4 3", "end").wantDiceUsed().wantDamage("t", 6+1)
	tb.play("end", "dice 2 1", "end").wantDiceUsed().wantDamage("t", 7)
	assert.Zero(t, tb.model("t").Conditions)
}

func TestFireScoresACasterForWhoeverLitIt(t *testing.T) {
	draw(t, `a sw solo 10 5 weapons = [{ name = "torch", kind = "ranged", range = 12, pow = 1, qualities = ["fire"] }]`,
		"k nw caster 10 15 damage = 15").play("dice 6 6 1 1  6 6 6", "attack a k", "end").wantDiceUsed().wantPoints(1, 0, 0, 0)
}

const brute = "jack sw warjack 10 5 base = 50, str = 12, pool = 1"

func TestASlamDrivesItsTargetBackThroughSmallerBases(t *testing.T) {
	tb := draw(t, brute, "t nw solo 10 12 base = 40, boxes = 30", "through nw solo 10.5 14 boxes = 30", "under nw solo 11 17 boxes = 30")
	tb.play("dice 6 6  5  3 3  2 2  1 2", "slam jack t").wantDiceUsed().wantPool("jack", 0).wantAt("t", 10, 17)
	tb.wantDamage("t", 4).wantDamage("through", 2).wantDamage("under", 1).wantAt("through", 10.5, 14).wantAt("under", 11.378, 17)
	assert.True(t, tb.has("t", sim.KnockedDown) && tb.has("through", sim.KnockedDown))
}

func TestASlamStoppedByAWallAddsADieButTheTablesEdgeDoesNot(t *testing.T) {
	draw(t, brute, "t nw solo 10 12 boxes = 30").play("terrain wall rect 10 14 4 1", "dice 6 6  5  3 3 3", "slam jack t").
		wantDiceUsed().wantAt("t", 10, 12.909).wantDamage("t", 7)
	draw(t, brute+", facing = 270", "t nw solo 2 5 boxes = 30").play("dice 6 6  5  3 3", "slam jack t").
		wantDiceUsed().wantAt("t", 0.591, 5)
}
