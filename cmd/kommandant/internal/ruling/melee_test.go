package ruling

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// line has one warrior at (10, 11) touching an enemy, and the commander at x, 10.
// At 10 it touches the second enemy, at 9 it supports, and at 5 it is clear.
func line(x float64, commander, rest string) string {
	return fmt.Sprintf(`
commander = { at = [%v, 10], attack = 3, defence = 4, shield = 5 %s }
warriors = [{ at = [10, 11], attack = 6, defence = 7, shield = 8 }, { at = [7, 14] }]
enemies = [{ at = [10.99, 10], attack = 2, defence = 9 }, { at = [10.99, 11] }, { at = [20, 20] }]
%s`, x, commander, rest)
}

// fight returns the round, and its rolls as "who what needs×dice". After the dice given, all are 1.
func fight(t *testing.T, text string, dice ...int) (*roundResult, []string) {
	t.Helper()
	m, err := ReadMelee(text)
	require.NoError(t, err)
	for range 40 {
		dice = append(dice, 1)
	}
	require.NoError(t, m.Fight(dice, nil))
	var rolls []string
	for _, r := range m.Round.Rolls {
		rolls = append(rolls, fmt.Sprintf("%s %s %d×%d", r.By, r.For, r.Needs, len(r.Faces)))
	}
	return m.Round, rolls
}

func refusal(t *testing.T, text, why string) {
	t.Helper()
	_, err := ReadMelee(text)
	assert.ErrorContains(t, err, why)
}

func TestFightingCommanderRollsApartAndCanBeSingledOut(t *testing.T) {
	_, rolls := fight(t, line(10, "", ""), 1, 1, 1, 2)
	assert.Equal(t, []string{
		"commander Attack 3×1", "warriors Attack 6×1", "enemies Attack 2×1", "enemies Attack on the commander 2×1",
		"commander Defence 4×1", "commander Shield 5×1", "warriors Morale 6×1",
	}, rolls)
}

func TestEnemyMayLeaveAFightingCommanderAlone(t *testing.T) {
	_, rolls := fight(t, strings.Replace(line(10, "", ""), "defence = 9", "defence = 9, single_out = false", 1))
	assert.Equal(t, "enemies Attack 2×2", rolls[2])
}

func TestCommandersCasualtiesFallFirstOnEnemiesTouchingIt(t *testing.T) {
	round, _ := fight(t, line(10, "", ""), 3)
	assert.Equal(t, []int{1}, round.EnemiesLost)
}

func TestSupportingCommanderAddsADieAtTheWarriorsValue(t *testing.T) {
	_, rolls := fight(t, line(9, "", ""))
	assert.Equal(t, []string{"warriors Attack 6×2", "enemies Attack 2×1"}, rolls)
}

func TestClearCommanderRollsNothingAndSpendsNothing(t *testing.T) {
	_, rolls := fight(t, line(5, "", ""))
	assert.Equal(t, []string{"warriors Attack 6×1", "enemies Attack 2×1"}, rolls)
	refusal(t, line(5, ", actions = 1", "spend = { attack = 1 }"), "cannot spend Actions")
}

func TestEachActionSpentAddsAnAttackOrDefenceDie(t *testing.T) {
	round, rolls := fight(t, line(9, ", actions = 2", "spend = { attack = 1, defence = 1 }"), 1, 1, 1, 2, 1, 7)
	assert.Equal(t, []string{"warriors Attack 6×3", "enemies Attack 2×1", "warriors Defence 7×1", "warriors Defence bought with an Action 7×1"}, rolls)
	assert.Empty(t, round.WarriorsLost)
	refusal(t, line(9, ", actions = 1", "spend = { attack = 1, defence = 1 }"), "has 1 unused")
	refusal(t, line(9, ", actions = 1", "spend_actions = false\nspend = { attack = 1 }"), "spend_actions is off")
}

func TestBonusDiceGoWhereThePlayerLikesUnlessTheyAreOneParty(t *testing.T) {
	_, rolls := fight(t, line(10, "", `bonuses = [{ dice = 2, to = "commander" }, { to = "warriors" }]`))
	assert.Equal(t, []string{"commander Attack 3×3", "warriors Attack 6×2"}, rolls[:2])
	refusal(t, line(10, "", `bonuses = [{ name = "pikes", from = "warriors", to = "commander" }]`), "comes from the warriors alone")
	_, rolls = fight(t, line(9, "", `bonuses = [{ name = "lance", from = "commander" }]`))
	assert.Equal(t, "warriors Attack 6×2", rolls[0])
}

func TestAbilitiesCoverTheirOwnPartyUnlessTheySayOtherwise(t *testing.T) {
	for ability, want := range map[string][]string{
		`of = "warriors"`:                 {"commander Attack 3×1", "warriors Attack 5×1"},
		`of = "commander"`:                {"commander Attack 2×1", "warriors Attack 6×1"},
		`of = "commander", shared = true`: {"commander Attack 2×1", "warriors Attack 5×1"},
	} {
		_, rolls := fight(t, line(10, "", "abilities = [{ attack = 1, "+ability+" }]"))
		assert.Equal(t, want, rolls[:2], ability)
	}
}

func TestWarriorsAreAllEquippedAlike(t *testing.T) {
	refusal(t, strings.Replace(line(10, "", ""), "[7, 14]", "[7, 14], attack = 5", 1), "warrior 2: attack is 5")
}

func TestCommanderShootsApartOnlyWithItsOwnRangeAndSight(t *testing.T) {
	bows := func(commander, rest string) []string {
		_, rolls := fight(t, strings.Replace(line(5, commander, rest), "[7, 14]", "[7, 14], range = 12", 1))
		return rolls[:2]
	}
	assert.Equal(t, []string{"warriors Shooting 6×1", "commander Shooting 4×1"}, bows(", range = 6, shoot = 4", ""))
	for _, rolls := range [][]string{
		bows(", range = 4", ""), bows(", range = 6, sees = false", ""), bows(", range = 6", "obstacles = [{ at = [7, 10], size = [1, 4] }]"),
	} {
		assert.Equal(t, []string{"warriors Shooting 6×1", "warriors Attack 6×1"}, rolls)
	}
}

func TestHitsFallOnTheWarriorsFirstAndThenOnTheCommander(t *testing.T) {
	round, rolls := fight(t, line(5, "", `bonuses = [{ to = "enemies" }]`), 1, 2, 2)
	assert.Equal(t, []string{"warriors Defence 7×2", "warriors Shield 8×2"}, rolls[2:4])
	assert.False(t, round.CommanderFell)

	round, rolls = fight(t, line(5, "", `bonuses = [{ dice = 3, to = "enemies" }]`), 1, 2, 2, 2, 2, 1, 8)
	one := []string{"warriors Defence 7×1", "warriors Shield 8×1"}
	assert.Equal(t, append(append(append(one, one...), one...), "commander Defence 4×1", "commander Shield 5×1"), rolls[2:])
	assert.True(t, round.CommanderFell)
}

func TestCommandersDeathForcesMoraleEvenIfTheGroupWon(t *testing.T) {
	round, _ := fight(t, line(10, `, actions = 3, upgrades = ["banner"]`, ""), 3, 6, 1, 2)
	assert.Equal(t, "group", round.Winner)
	assert.True(t, round.Broken)
	assert.Equal(t, 1, round.Actions, "it is a plain group")
	assert.Empty(t, round.Upgrades)

	round, _ = fight(t, line(10, `, actions = 3, upgrades = ["banner"]`, ""), 3, 6)
	assert.False(t, round.Broken)
	assert.Equal(t, []string{"banner"}, round.Upgrades)
}

func TestOddsAgreeWithASumDoneByHand(t *testing.T) {
	m, err := ReadMelee(line(10, "", ""))
	require.NoError(t, err)
	m.AddOdds()
	assert.InDelta(t, 0.9*0.3*0.4, m.Odds.CommanderFalls, 0.003)
	assert.InDelta(t, 0.9*0.6*0.7, m.Odds.WarriorsLost, 0.003)
	assert.InDelta(t, (0.8+0.5)*0.8, m.Odds.EnemiesLost, 0.005)
}

// crowded has so many warriors, each touching an enemy, and the commander clear of them.
func crowded(models int, values string) string {
	var warriors, enemies strings.Builder
	for i := range models {
		fmt.Fprintf(&warriors, "{ at = [0, %d], %s },", i, values)
		fmt.Fprintf(&enemies, "{ at = [0.99, %d], %s },", i, values)
	}
	return fmt.Sprintf("commander = { at = [-9, 0], attack = 5, defence = 2, wounds = 3 }\nwarriors = [%s]\nenemies = [%s]", &warriors, &enemies)
}

func TestOddsOfManyDiceAgreeWithRoundsFoughtDieByDie(t *testing.T) {
	m, err := ReadMelee(crowded(5, "dice = 20, attack = 7, defence = 3, shield = 4"))
	require.NoError(t, err)
	m.AddOdds()
	const rounds = 10_000
	var warriors, enemies, wins float64
	for seed := range uint64(rounds) {
		require.NoError(t, m.Fight(nil, &seed))
		warriors, enemies = warriors+float64(len(m.Round.WarriorsLost)), enemies+float64(len(m.Round.EnemiesLost))
		if m.Round.Winner == "group" {
			wins++
		}
	}
	assert.InDelta(t, warriors/rounds, m.Odds.WarriorsLost, 0.05)
	assert.InDelta(t, enemies/rounds, m.Odds.EnemiesLost, 0.05)
	assert.InDelta(t, wins/rounds, m.Odds.Win, 0.02)
}

func BenchmarkOddsAtTheLimits(b *testing.B) {
	m, err := ReadMelee(crowded(60, "dice = 20, attack = 5, defence = 2"))
	require.NoError(b, err)
	for b.Loop() {
		m.AddOdds()
	}
}

func TestRunningOutOfDiceNamesTheNextRoll(t *testing.T) {
	m, err := ReadMelee(line(9, "", ""))
	require.NoError(t, err)
	require.ErrorContains(t, m.Fight([]int{5}, nil), "roll 1 more for Attack by the warriors")
	require.ErrorContains(t, m.Fight([]int{11}, nil), "a d10 shows 1 to 10")
}

func example(t testing.TB, name string) string {
	data, err := os.ReadFile("../../../../docs/examples/" + name)
	require.NoError(t, err)
	return string(data)
}

func FuzzMelee(f *testing.F) {
	f.Add(example(f, "retinue.toml"))
	f.Add(line(9, ", range = 9", "obstacles = [{ at = [7, 10], size = [1, 4] }]"))
	f.Fuzz(func(t *testing.T, text string) {
		if m, err := ReadMelee(text); err == nil && m.Fight(nil, new(uint64)) == nil {
			assert.LessOrEqual(t, len(m.Round.WarriorsLost), len(m.round.Warriors))
			assert.NotEmpty(t, m.Lines())
		}
	})
}
