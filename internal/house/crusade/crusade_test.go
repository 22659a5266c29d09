package crusade_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/house/crusade"
)

var usual = crusade.Experience{TakingPart: 1, EveryKills: 3, HonoursAt: []int{6, 16, 31, 51}, ScarOn: 1}

func TestExperienceComesWithEveryThirdKill(t *testing.T) {
	assert.Equal(t, []int{0, 1, 0, 2}, []int{usual.ForKills(0, 2), usual.ForKills(2, 3), usual.ForKills(3, 5), usual.ForKills(5, 9)})
}

func TestBattleHonoursComeAtEachThreshold(t *testing.T) {
	assert.Equal(t, []int{0, 1, 0, 3}, []int{usual.Honours(0, 5), usual.Honours(5, 6), usual.Honours(6, 15), usual.Honours(15, 99)})
}

func TestOutOfActionScarsOnAOne(t *testing.T) {
	assert.True(t, usual.Scarred(1))
	assert.False(t, usual.Scarred(2))
}

func TestKillCreditPrefersTheDestroyerToTheLastAttacker(t *testing.T) {
	assert.Equal(t, []string{"a", "b", ""}, []string{crusade.Credit("a", "b"), crusade.Credit("", "b"), crusade.Credit("", "")})
}

func TestSquadronNeedsEveryWholeUnitUpgradeOnEveryMember(t *testing.T) {
	_, _, lacking := crusade.Lacking([][]string{{"a", "b"}, {"b", "a"}})
	assert.False(t, lacking)
	member, upgrade, _ := crusade.Lacking([][]string{{"a"}, {"a", "b"}})
	assert.Equal(t, []any{0, "b"}, []any{member, upgrade})
}

func TestFullRetreatNeedsSevenWithTheRound(t *testing.T) {
	assert.True(t, crusade.GetsAway(3, 4))
	assert.False(t, crusade.GetsAway(3, 3))
}

func TestFightingRetreatLeavesFromTouchingOrOverAnEdge(t *testing.T) {
	table := geometry.Box{Max: geometry.At(48, 48)}
	for x, want := range map[float64]bool{-3: true, 0.5: true, 1.01: true, 1.011: false, 46.99: true} {
		assert.Equal(t, want, crusade.AtEdge(geometry.Circle{Center: geometry.At(x, 9), Radius: geometry.Inch}, table), x)
	}
}

func TestTacticalRestraintAllowsOneGainARound(t *testing.T) {
	var p crusade.Purse
	p.NewRound(1)
	assert.Equal(t, []int{1, 0, 0}, []int{p.Gain(3), p.Gain(1), p.Refund(2)})
	p.NewRound(1)
	assert.Equal(t, 1, p.Gain(1))
	assert.Equal(t, 4, p.Points)
}

func TestTacticalRestraintLetsOneRefundGiveBackAWholeCost(t *testing.T) {
	p := crusade.Purse{Points: 3}
	assert.True(t, p.Spend(3))
	assert.False(t, p.Spend(1))
	assert.Equal(t, []int{3, 0, 0}, []int{p.Refund(3), p.Gain(1), p.Refund(1)})
}

func TestOutstandingMatchRerollsOnlyTheTiedPlayers(t *testing.T) {
	dice := []int{5, 2, 5, 1, 4}
	winner, margin, rolls := crusade.RollOff(3, func() (face int) {
		face, dice = dice[0], dice[1:]
		return face
	})
	assert.Equal(t, []any{2, 3, [][]int{{5, 1}, {2}, {5, 4}}}, []any{winner, margin, rolls})
}
