package sim_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/kommandant/kommandant/sim"
)

const bolt = `weapons = [{ name = "sword", kind = "melee", range = 1, pow = 12 }, { name = "bolt", kind = "spell", range = 10, pow = 12, cost = 2 }]`

func TestASpellCostsAKnockedDownCasterNeitherItsMoveNorItsAttacks(t *testing.T) {
	fallen := func() *table {
		return draw(t, `k sw caster 10 10 pool = 6, conditions = ["knocked_down"], `+bolt, "t nw solo 10 12 facing = 180, boxes = 90")
	}
	fallen().play("cast k bolt t").refuses("charge k t", "can only advance").play("move k 10 10.1").refuses("attack k t sword", "to stand")
	fallen().play("cast k bolt t", "attack k t sword", "cast k bolt t").refuses("move k 10 9", "already")
}

func TestAModelKnockedDownInItsOwnTurnStaysDownUntilItsNext(t *testing.T) {
	tb := draw(t, "k sw caster 10 10 pool = 6, "+bolt, "t nw solo 10 12 facing = 180").play("knockdown k")
	tb.refuses("cast k bolt t", "stays down").refuses("attack k t", "stays down").refuses("shake k", "stays down")
	tb.play("done k").wantCondition("k", sim.KnockedDown, true).play("end", "end", "done k").wantCondition("k", sim.KnockedDown, false)
}

func TestStationaryLastsARoundWhateverIsGivenUp(t *testing.T) {
	tb := draw(t, "a sw solo 10 10", "t nw solo 10 20 +rifle", bystander).play("condition t stationary on", "end")
	tb.refuses("move t 10 20 facing 180", "stationary").play("done t", "end").wantCondition("t", sim.Stationary, true)
	tb.play("end").wantCondition("t", sim.Stationary, false).wantMarks()
}

func TestEachConditionCostsAPointToShake(t *testing.T) {
	tb := draw(t, `k sw caster 10 10 pool = 3, conditions = ["knocked_down", "stationary"]`, bystander).play("shake k")
	tb.wantCondition("k", sim.Stationary, false).wantCondition("k", sim.KnockedDown, true).refuses("shake k stationary", "cannot shake")
	tb.play("shake k", "run k 10 20").wantPool("k", 1)
}

func TestNobodyIsInMeleeWithAModelThatIsDownOrHidden(t *testing.T) {
	const pike = `weapons = [{ name = "pike", kind = "melee", range = 2, pow = 12 }]`
	inMelee := func(lines ...string) bool {
		tb := draw(t, append(lines, "a sw solo 10 10 "+pike)...)
		return tb.state().InMelee(tb.model("a"))
	}
	assert.True(t, inMelee("t nw solo 10 13"))
	assert.False(t, inMelee(`t nw solo 10 13 conditions = ["stationary"]`))
	assert.False(t, inMelee("t nw solo 10 13", piece("obstruction", 10, 11.5, 6, 0.5)))
}

func TestDisruptionTakesFocusAndTheArcNodeForARound(t *testing.T) {
	tb := draw(t, "a sw solo 10 10 "+armed("ranged", 12, `qualities = ["disruption"]`), "k nw caster 14 20 "+bolt,
		`jack nw warjack 10 18 facing = 180, base = 50, pool = 2, boxes = 30, traits = ["arc_node"]`)
	tb.play("dice 6 5 1 1", "attack a jack").wantPool("jack", 0).play("end").wantPool("jack", 0)
	tb.refuses("allocate jack 1", "disrupted").refuses("cast k bolt a via jack", "disrupted").play("end", "end").wantPool("jack", 1)
}
