package sim_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/kommandant/kommandant/sim"
)

// surrounded has sw's caster in the zone, as far from nw's model as from se's.
func surrounded(t *testing.T, round int, more ...string) *table {
	return underRule(t, "surrender = true, kill_credit = true", round, append([]string{
		`id = "k", seat = "sw", type = "caster", at = [24, 24], traits = ["tough"]`,
		`id = "d", seat = "se", at = [24, 14]`, `id = "b", seat = "nw", at = [24, 34]`, `id = "c", seat = "ne", at = [46, 46]`,
	}, more...)...)
}

func TestFullRetreatThatReachesSevenLeavesUnharmed(t *testing.T) {
	tb := surrounded(t, 3)
	tb.play("dice 4", "retreat full")
	assert.Equal(t, sim.Gone, tb.model("k").Status)
	assert.Equal(t, sim.NW, tb.state().Turn)
	tb.wantPoints(0, 0, 0, 0)
}

func TestFailedFullRetreatIgnoresToughAndTiesGoInTurnOrder(t *testing.T) {
	tb := surrounded(t, 3, `id = "z", seat = "sw", at = [40, 40], cost = 4`, `id = "r", seat = "sw"`)
	tb.play("damage k 1 by c", "dice 3 6", "retreat full")
	tb.wantPoints(0, 1, 0, 0)
	assert.Equal(t, 4, tb.state().Players[sim.NE].Destroyed, "each model is a kill for the enemy closest to it")
	assert.Equal(t, sim.Destroyed, tb.model("r").Status)
	assert.Len(t, tb.state().Queue, 1, "no Tough roll was made")
}

func TestFailedFullRetreatPassesOverAnEnemyWhoHasConceded(t *testing.T) {
	tb := surrounded(t, 1)
	tb.play("end", "retreat fighting", "end", "end", "dice 1", "retreat full")
	tb.wantPoints(0, 0, 0, 1)
}

func TestFightingRetreatScoresNoMoreButStillContests(t *testing.T) {
	tb := surrounded(t, 2)
	tb.play("retreat fighting", "place b 24 28", "end")
	tb.wantPoints(0, 0, 0, 0)
	tb.play("place k 14 24", "end")
	tb.wantPoints(0, 1, 0, 0)
}

func TestFightingRetreatIsNotDeclaredFromRoundFive(t *testing.T) {
	surrounded(t, 4).play("retreat fighting")
	surrounded(t, 5).refuses("retreat fighting", "by round 4")
}

func TestFightingRetreatLetsAUnitLeaveFromAnEdgeOrReserve(t *testing.T) {
	tb := surrounded(t, 2, `id = "t1", seat = "sw", type = "trooper", unit = "u", at = [3, 10]`,
		`id = "t2", seat = "sw", type = "trooper", unit = "u", at = [5, 10]`, `id = "r", seat = "sw"`)
	tb.refuses("leave r", "only in a Fighting Retreat")
	tb.play("retreat fighting", "end", "end", "end")
	tb.refuses("retreat full", "already in retreat")
	tb.refuses("leave t1", "2.41 in from the nearest table edge")
	tb.play("move t1 0.6 10")
	assert.Equal(t, []string{"may leave"}, tb.houseLabels("t2"))
	tb.play("leave t1", "leave r")
	for _, id := range []string{"t1", "t2", "r"} {
		assert.Equal(t, sim.Gone, tb.model(id).Status)
	}
	assert.False(t, tb.state().CanLeave(tb.model("k")))
}

func TestTheLastPlayerWhoHasNotRetreatedWins(t *testing.T) {
	tb := surrounded(t, 1)
	tb.play("retreat fighting", "dice 6", "retreat full", "retreat fighting")
	assert.Equal(t, sim.SetOf(sim.SE), tb.state().Winners)
}

func TestSurrenderIsOffByDefault(t *testing.T) {
	casterInTheKillbox(t, "").refuses("retreat full", "which is off")
}
