package sim_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/sim"
)

func TestAnAdvanceEndsFacingAlongItsLastLegUnlessToldOtherwise(t *testing.T) {
	tb := draw(t, "a sw solo 10 10", "b sw solo 4 4", bystander).play("move a 10 13 13 13", "move b 4 4 facing -45")
	assert.Equal(t, 90*geometry.Degree, tb.model("a").Facing)
	assert.Equal(t, 315*geometry.Degree, tb.model("b").Facing)
	tb.refuses("move b 5 5", "already used its movement").refuses("move a 13 14", "ended its activation")
}

func TestRoughGroundIsPaidOnceWhereTwoPiecesOverlap(t *testing.T) {
	tb := draw(t, "a sw solo 10 10", bystander).play("terrain water circle 10 10 12", "terrain rubble rect 10 12 4 4")
	tb.refuses("move a 10 13.001", "this path is 3.001 in and costs 6.002 in").play("move a 10 13")
}

func TestAChargeStopsAtTheLastLegalPoint(t *testing.T) {
	target := "t nw solo 18 24"
	draw(t, "a sw solo 18 20 +sword", target).play("charge a t").wantAt("a", 18, 22.818)
	// Its 9 in would end on the flag.
	draw(t, "a sw solo 18 9 +sword", target).play("charge a t").wantAt("a", 18, 16.622)
	draw(t, "a sw solo 18 20 +sword", target).play("terrain wall rect 18 22 4 0.5", "charge a t").wantAt("a", 18, 21.159)
	draw(t, `a sw solo 18 20 +sword, traits = ["pathfinder"]`, target).
		play("terrain wall rect 18 21 4 0.5", "charge a t").wantAt("a", 18, 22.818)
	draw(t, "a sw solo 10 2 +sword", "t nw solo 10 20").play("terrain water circle 10 8 20", "charge a t").wantAt("a", 10, 6.5)
}

func TestAChargeNeedsSightAndAStraightClearWay(t *testing.T) {
	tb := draw(t, "a sw solo 10 10 +sword", "small nw solo 10 13", "t nw solo 10 17 base = 50", "behind nw solo 10 5")
	tb.refuses("charge a behind", "behind it").refuses("charge a t 10 15", "cannot pass small")
	tb.refuses("charge a t 17 17", "can charge 9 in")
}

func TestOnlyTheFirstAttackAfterAChargeIsBoosted(t *testing.T) {
	charged := func() *table {
		return draw(t, "k sw caster 10 10 pool = 3, +sword", "t nw solo 10 17 facing = 180, boxes = 30").play("charge k t")
	}
	charged().play("dice 6 5 2 2 2", "attack k t", "dice 6 5 2 2", "attack k t buy").wantDiceUsed().wantDamage("t", 4+2)
	charged().play("dice 1 1", "attack k t", "dice 6 5 2 2", "attack k t buy").wantDiceUsed().wantDamage("t", 2)
}

func TestFreeStrikesComeInPathOrderEvenOnAPassingMove(t *testing.T) {
	tb := draw(t, "a sw solo 2 10 boxes = 30", "late nw solo 10 12 facing = 180, +sword", "early ne solo 6 12 facing = 180, +sword")
	tb.play("dice 1 1  3 3 2 2 2", "run a 14 10").wantDiceUsed().wantDamage("a", 4).wantAt("a", 14, 10)
	assert.Equal(t, tb.model("late").ID, tb.model("a").LastAttacker)
}

func TestStayingInReachOrPassingBehindDrawsNoFreeStrike(t *testing.T) {
	guard := "guard nw solo 10 12 facing = 180, +sword"
	draw(t, "a sw solo 9 10.5", guard).play("move a 11 10.5").wantDiceUsed()
	draw(t, "a sw solo 7 13.5", guard).play("move a 13 13.5").wantDiceUsed()
	draw(t, "a sw solo 10 10", guard).play("knockdown guard", "move a 10 5").wantDiceUsed()
}

func TestSlippingIntoTheBackArcDrawsAFreeStrike(t *testing.T) {
	draw(t, "a sw solo 11.5 11", "guard nw solo 10 12 facing = 180, +sword").
		play("dice 6 6 6 6 6", "move a 11.5 13").wantDiceUsed().wantAt("a", 11.5, 12.59)
}

func TestSlippingOutOfSightDrawsAFreeStrike(t *testing.T) {
	guard := `guard nw solo 10 13 facing = 180, weapons = [{ name = "pike", kind = "melee", range = 2, pow = 12 }]`
	tb := draw(t, "a sw solo 11.5 10.6", guard).play("terrain obstruction rect 9.5 11.8 2.5 0.2")
	tb.play("dice 1 1", "move a 9.5 10.6").wantDiceUsed()
}

func TestAMoverThatIsKnockedDownStopsAndIsDone(t *testing.T) {
	tb := draw(t, `a sw solo 10 10 traits = ["tough"]`, "guard nw solo 10 12 facing = 180, +sword")
	tb.play("dice 6 6 6 6 6 5", "move a 10 5").wantDiceUsed().wantAt("a", 10, 9.819).refuses("done a", "already ended")
	assert.True(t, tb.has("a", sim.KnockedDown))
}

func TestAPlayerWhoAsksIsAskedAndTheMoveGoesOnAfter(t *testing.T) {
	tb := draw(t, "a sw solo 10 10 boxes = 30", "guard nw solo 10 12 facing = 180, +sword")
	tb.play("nw: orders free_strike ask", "move a 10 7 12 7")
	assert.Equal(t, sim.NW, tb.state().ToAct())
	tb.refuses("end", "nw must first answer").refuses("sw: answer no", "is for nw")
	tb.play("dice 3 3 1 1 1", "answer yes").wantDiceUsed().wantDamage("a", 1).wantAt("a", 12, 7)
}

func TestAStandingOrderOfNeverLetsTheMoverGo(t *testing.T) {
	draw(t, "a sw solo 10 10", "guard nw solo 10 12 facing = 180, +sword").
		play("nw: orders free_strike never", "move a 10 5").wantDiceUsed().wantAt("a", 10, 5)
}

func TestAUnitMovesAllItsModelsAndThenAttacks(t *testing.T) {
	tb := draw(t, `lead sw trooper 10 10 unit = "u", +rifle`, `two sw trooper 12 10 unit = "u", +rifle`,
		`three sw trooper 14 10 unit = "u", +rifle`, "t nw solo 12 20 boxes = 30")
	tb.refuses("move lead 12 10", "overlap").play("move three 16 10")
	tb.play("attack lead t").refuses("move two 12 11", "its unit has begun").play("attack two t", "done three")
	tb.refuses("done lead", "already ended")
}

func TestATrooperOutOfCommandCannotAttackUntilItLeads(t *testing.T) {
	tb := draw(t, `lead sw trooper 2 10 unit = "u"`, `two sw trooper 12 10 unit = "u", +rifle`, "t nw solo 12 20")
	tb.refuses("attack two t", "beyond the 8 in of command range").play("damage lead 5", "attack two t")
}

func TestAModelStandsUpByGivingUpItsMoveOrItsAttacks(t *testing.T) {
	down := func() *table {
		return draw(t, `a sw solo 10 10 conditions = ["knocked_down"], +rifle`, "t nw solo 10 20 boxes = 30")
	}
	assert.False(t, down().play("move a 10 11").refuses("attack a t", "gives up its attacks").has("a", sim.KnockedDown))
	assert.False(t, down().play("attack a t").refuses("move a 10 11", "already used").has("a", sim.KnockedDown))
	assert.False(t, down().refuses("charge a t", "stand up").play("done a").has("a", sim.KnockedDown))
}
