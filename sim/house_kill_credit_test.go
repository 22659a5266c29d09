package sim_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func casterInTheKillbox(t *testing.T, rule string) *table {
	return underRule(t, rule, 2,
		`id = "k", seat = "sw", type = "caster", at = [5, 5], damage = 10`, `id = "z", seat = "sw", at = [24, 24]`,
		`id = "y", seat = "nw", at = [5, 12], facing = 180, weapons = [{ name = "gun", kind = "ranged", range = 10, pow = 1 }]`,
		`id = "c", seat = "ne", at = [26, 26]`)
}

func TestKillCreditGoesToTheLastAttacker(t *testing.T) {
	tb := casterInTheKillbox(t, "kill_credit = true")
	tb.play("damage k 1 by y", "damage k 1 by c", "done k")
	tb.wantPoints(0, 0, 1, 0)
}

func TestKillCreditCountsAnAttackThatMissed(t *testing.T) {
	tb := casterInTheKillbox(t, "kill_credit = true")
	tb.play("damage k 1 by c", "grant y", "dice 1 1", "nw: attack y k")
	assert.Equal(t, []string{"kill credit"}, tb.houseLabels("k"))
	tb.play("done k")
	tb.wantPoints(0, 1, 0, 0)
}

func TestKillCreditCoversACasterLostToItsOwnPlayer(t *testing.T) {
	tb := casterInTheKillbox(t, "kill_credit = true")
	tb.play("damage k 1 by y", "damage k 9 by z")
	tb.wantPoints(0, 1, 0, 0)
}

func TestKillCreditCountsDamageMarkedWithNoModelNamed(t *testing.T) {
	tb := casterInTheKillbox(t, "kill_credit = true, penalty_from_round = 3")
	tb.play("end", "damage k 1", "end", "end", "done k")
	tb.wantPoints(0, 1, 0, 0)
}

func TestKillCreditGoesToNobodyIfNoneAttacked(t *testing.T) {
	tb := casterInTheKillbox(t, "kill_credit = true")
	tb.play("damage k 1 by z", "done k")
	assert.False(t, tb.model("k").InPlay())
	tb.wantPoints(0, 0, 0, 0)
}

func TestKillCreditDoesNotScoreAnEnemysKillTwice(t *testing.T) {
	tb := casterInTheKillbox(t, "kill_credit = true")
	tb.play("damage k 9 by y")
	tb.wantPoints(0, 1, 0, 0)
}

func TestKillCreditIsOffByDefault(t *testing.T) {
	tb := casterInTheKillbox(t, "")
	tb.play("damage k 1 by y", "done k")
	assert.False(t, tb.model("k").InPlay())
	tb.wantPoints(0, 0, 0, 0)
}
