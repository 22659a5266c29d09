package house_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func casterInTheKillbox(t *testing.T, rule string) *table {
	return start(t, rule, 2,
		`id = "k", seat = "sw", type = "caster", at = [5, 5], damage = 10`, `id = "z", seat = "sw", at = [24, 24]`,
		`id = "y", seat = "nw", at = [5, 12], facing = 180, weapons = [{ name = "gun", kind = "ranged", range = 10, pow = 1 }]`,
		`id = "c", seat = "ne", at = [26, 26]`)
}

func TestKillCreditGoesToTheLastAttacker(t *testing.T) {
	b := casterInTheKillbox(t, "kill_credit = true")
	b.do("damage k 1 by y", "damage k 1 by c", "done k")
	assert.Equal(t, [4]int{0, 0, 1, 0}, b.points())
}

func TestKillCreditCountsAnAttackThatMissed(t *testing.T) {
	b := casterInTheKillbox(t, "kill_credit = true")
	b.do("damage k 1 by c", "grant y", "dice 1 1", "nw: attack y k")
	assert.Equal(t, []string{"kill credit"}, b.labels("k"))
	b.do("done k")
	assert.Equal(t, [4]int{0, 1, 0, 0}, b.points())
}

func TestKillCreditCoversACasterLostToItsOwnPlayer(t *testing.T) {
	b := casterInTheKillbox(t, "kill_credit = true")
	b.do("damage k 1 by y", "damage k 9 by z")
	assert.Equal(t, [4]int{0, 1, 0, 0}, b.points())
}

func TestKillCreditCountsDamageMarkedWithNoModelNamed(t *testing.T) {
	b := casterInTheKillbox(t, "kill_credit = true, penalty_from_round = 3")
	b.do("end", "damage k 1", "end", "end", "done k")
	assert.Equal(t, [4]int{0, 1, 0, 0}, b.points())
}

func TestKillCreditGoesToNobodyIfNoneAttacked(t *testing.T) {
	b := casterInTheKillbox(t, "kill_credit = true")
	b.do("damage k 1 by z", "done k")
	assert.False(t, b.Named("k").InPlay())
	assert.Zero(t, b.points())
}

func TestKillCreditDoesNotScoreAnEnemysKillTwice(t *testing.T) {
	b := casterInTheKillbox(t, "kill_credit = true")
	b.do("damage k 9 by y")
	assert.Equal(t, [4]int{0, 1, 0, 0}, b.points())
}

func TestKillCreditIsOffByDefault(t *testing.T) {
	b := casterInTheKillbox(t, "")
	b.do("damage k 1 by y", "done k")
	assert.False(t, b.Named("k").InPlay())
	assert.Zero(t, b.points())
}
