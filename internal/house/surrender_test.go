package house_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/kommandant/kommandant/sim"
)

// surrounded has sw's caster in the zone, as far from nw's model as from se's.
func surrounded(t *testing.T, round int, more ...string) *table {
	return start(t, "surrender = true, kill_credit = true", round, append([]string{
		`id = "k", seat = "sw", type = "caster", at = [24, 24], traits = ["tough"]`,
		`id = "d", seat = "se", at = [24, 14]`, `id = "b", seat = "nw", at = [24, 34]`, `id = "c", seat = "ne", at = [46, 46]`,
	}, more...)...)
}

func TestFullRetreatThatReachesSevenLeavesUnharmed(t *testing.T) {
	b := surrounded(t, 3)
	b.do("dice 4", "retreat full")
	assert.Equal(t, sim.Gone, b.Named("k").Status)
	assert.Equal(t, sim.NW, b.Turn)
	assert.Zero(t, b.points())
}

func TestFailedFullRetreatIgnoresToughAndTiesGoInTurnOrder(t *testing.T) {
	b := surrounded(t, 3, `id = "z", seat = "sw", at = [40, 40], cost = 4`, `id = "r", seat = "sw"`)
	b.do("damage k 1 by c", "dice 3 6", "retreat full")
	assert.Equal(t, [4]int{0, 1, 0, 0}, b.points())
	assert.Equal(t, 4, b.Players[sim.NE].Destroyed, "each model is a kill for the enemy closest to it")
	assert.Equal(t, sim.Destroyed, b.Named("r").Status)
	assert.Len(t, b.Queue, 1, "no Tough roll was made")
}

func TestFailedFullRetreatPassesOverAnEnemyWhoHasConceded(t *testing.T) {
	b := surrounded(t, 1)
	b.do("end", "retreat fighting", "end", "end", "dice 1", "retreat full")
	assert.Equal(t, [4]int{0, 0, 0, 1}, b.points())
}

func TestFightingRetreatScoresNoMoreButStillContests(t *testing.T) {
	b := surrounded(t, 2)
	b.do("retreat fighting", "place b 24 28", "end")
	assert.Zero(t, b.points())
	b.do("place k 14 24", "end")
	assert.Equal(t, [4]int{0, 1, 0, 0}, b.points())
}

func TestFightingRetreatIsNotDeclaredFromRoundFive(t *testing.T) {
	surrounded(t, 4).do("retreat fighting")
	surrounded(t, 5).refuses("retreat fighting", "by round 4")
}

func TestFightingRetreatLetsAUnitLeaveFromAnEdgeOrReserve(t *testing.T) {
	b := surrounded(t, 2, `id = "t1", seat = "sw", type = "trooper", unit = "u", at = [3, 10]`,
		`id = "t2", seat = "sw", type = "trooper", unit = "u", at = [5, 10]`, `id = "r", seat = "sw"`)
	b.refuses("leave r", "only in a Fighting Retreat")
	b.do("retreat fighting", "end", "end", "end")
	b.refuses("retreat full", "already in retreat")
	b.refuses("leave t1", "2.41 in from the nearest table edge")
	b.do("move t1 0.6 10")
	assert.Equal(t, []string{"may leave"}, b.labels("t2"))
	b.do("leave t1", "leave r")
	for _, id := range []string{"t1", "t2", "r"} {
		assert.Equal(t, sim.Gone, b.Named(id).Status)
	}
	assert.False(t, b.CanLeave(b.Named("k")))
}

func TestTheLastPlayerWhoHasNotRetreatedWins(t *testing.T) {
	b := surrounded(t, 1)
	b.do("retreat fighting", "dice 6", "retreat full", "retreat fighting")
	assert.Equal(t, sim.SetOf(sim.SE), b.Winners)
}

func TestSurrenderIsOffByDefault(t *testing.T) {
	casterInTheKillbox(t, "").refuses("retreat full", "which is off")
}
