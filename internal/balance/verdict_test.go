package balance

import (
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/kommandant/kommandant/sim"
)

// rotated is 400 games in which four players take each seat in turn. Each has a
// bot and an army of one letter, or "-" for no name. For each set of rules, winners
// gives the player who wins each four games in turn.
func rotated(bots, armies string, winners ...[]int) *Study {
	study := &Study{}
	for i := range sim.SeatCount {
		study.Players = append(study.Players, Player{Name: "P" + strconv.Itoa(i), Bot: bots[i : i+1], Army: strings.Trim(armies[i:i+1], "-")})
	}
	for i := range winners {
		study.RuleSets = append(study.RuleSets, &RuleSet{Rules: sim.DefaultSettings(), Changes: []string{"rounds=" + strconv.Itoa(4+i)}[:min(i, 1)]})
	}
	for n := range 400 {
		var games []*Game
		for _, turns := range winners {
			g := &Game{Winners: sim.SetOf(sim.Seat((turns[n/4%len(turns)] + n) % 4))}
			for i, p := range study.Players {
				g.Seats[(i+n)%4] = sim.Entrant{Name: p.Name, Bot: p.Bot, Army: p.Army}
			}
			games = append(games, g)
		}
		study.Add(games)
	}
	return study
}

func verdictOf(study *Study) string { return strings.Join(NewReport(study).Verdict, " ") }

func TestArmiesAreToldFromBotsOnlyIfEveryBotPlayedEveryArmy(t *testing.T) {
	assert.Contains(t, verdictOf(rotated("abbb", "wxyz", []int{0})), "cannot tell a strong army from a strong bot")
	assert.Contains(t, verdictOf(rotated("aabb", "xxyy", []int{0})), "cannot tell a strong army from a strong bot")

	crossed := verdictOf(rotated("aabb", "xyxy", []int{0, 2}))
	assert.Contains(t, crossed, "The armies are not equal. Above a fair 25%: x at 50.0%")
	assert.Contains(t, crossed, "None of the bots")
}

func TestAnArmyWithNoNameIsCalledAsInItsTable(t *testing.T) {
	assert.Contains(t, verdictOf(rotated("aaaa", "-xyz", []int{0})), "Above a fair 25%: unnamed at")
}

func TestAChangeThatHelpsAnArmyAndNoSeatIsReported(t *testing.T) {
	verdict := verdictOf(rotated("aaaa", "wxyz", []int{0, 1, 2, 3}, []int{0, 0, 2, 3}))
	assert.Contains(t, verdict, "no seat's win rate clearly changes")
	assert.Contains(t, verdict, "it moves w from 25.0% to 50.0% and x from 25.0% to 0.0%.")
}

func TestAVerdictThatFindsNothingSaysHowMuchCouldHide(t *testing.T) {
	few := NewReport(studyOf(rand.New(rand.NewPCG(3, 4)), 48, fairChances, fairChances)).Verdict
	hiding := regexp.MustCompile(`up to \d+\.\d percentage points could hide`)
	assert.Len(t, hiding.FindAllString(strings.Join(few, " "), -1), 3, "for the seats, the armies and the change")
	assert.Contains(t, verdictOf(studyOf(rand.New(rand.NewPCG(3, 4)), 24000, fairChances)), "The armies are even")
}

func TestASweepOfOnlyTheValueAsSetSaysSo(t *testing.T) {
	study := rotated("aaaa", "wxyz", []int{0}, []int{0})
	study.RuleSets[1].Swept, study.RuleSets[1].Same = true, true
	assert.Contains(t, verdictOf(study), "already set to")
}

func TestSweptValuesThatShowNoEffectShareASentence(t *testing.T) {
	study := rotated("aaaa", "wxyz", []int{0, 1, 2, 3}, []int{1, 2, 3, 0}, []int{2, 3, 0, 1})
	study.RuleSets[1].Swept, study.RuleSets[2].Swept = true, true
	assert.Contains(t, verdictOf(study), "With rounds=5 or rounds=6, no seat's win rate clearly changes")
}

var unfairChances = chances{0.4, 0.25, 0.25, 0.1}

func TestFixedTerrainIsNotCalledTurnOrder(t *testing.T) {
	study := studyOf(rand.New(rand.NewPCG(3, 4)), 2400, unfairChances)
	study.RuleSets[0].Terrain = []Piece{{Kind: sim.Hill}}
	assert.NotContains(t, verdictOf(study), "Turn order matters")
	assert.Contains(t, verdictOf(study), "cannot tell turn order from the fixed terrain")
}

func TestArmiesThatNeverFoughtAreNotJudged(t *testing.T) {
	study := studyOf(rand.New(rand.NewPCG(3, 4)), 24000, fairChances)
	study.RuleSets[0].Rules.Referee = sim.ScenarioReferee
	assert.NotContains(t, verdictOf(study), "armies are even")
	assert.Contains(t, NewReport(study).Verdict[0], "Nobody attacked")
}

func TestTheVerdictSaysHowMuchOfEachArmyWasPlayed(t *testing.T) {
	study := rotated("aaaa", "wxyz", []int{0})
	study.Ignored = []Ignored{{Army: "w", Applied: []string{"Tough"}}, {Army: "x", Rules: []string{"Feat", "Spell"}, Applied: []string{"Bolt"}}}
	assert.Contains(t, verdictOf(study), "the referee applied 1 of 3 for x.")
	assert.Len(t, NewReport(study).Ignored, 1)
}

func TestASweepSaysWhichValueIsBestAndHowSureThatIs(t *testing.T) {
	swept := func(games int) string {
		study := studyOf(rand.New(rand.NewPCG(3, 4)), games, unfairChances, fairChances)
		study.RuleSets[1].Swept = true
		return verdictOf(study)
	}
	assert.Regexp(t, `The best for even seats is x=1, .* Every other value's seats are clearly less even\.`, swept(2400))
	assert.Contains(t, swept(48), "too few to rule out")
}

func TestTheGapsIntervalHoldsTheTruthEvenWhenItIsNothing(t *testing.T) {
	for truth, c := range map[float64]chances{0: fairChances, 0.3: unfairChances} {
		holds := runsOf(c).share(func(r *Report) bool { return r.Gap.Low <= truth && truth <= r.Gap.High })
		assert.Greater(t, holds, 0.93)
	}
}

func TestStrongerBotsSortFindingsByHowTheyFare(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	byBot := func(name string, games int, c chances) *Study {
		study := studyOf(random, games, c)
		study.Players = []Player{{Bot: name}}
		return study
	}
	study := byBot("weak", 4000, chances{0.4, 0.25, 0.25, 0.1})
	study.Stronger = []*Study{byBot("strong", 4000, chances{0.4, 0.25, 0.1, 0.25})}
	assert.Regexp(t, `Holds for every kind of bot: sw \(first\) wins too often`, verdictOf(study))
	assert.Contains(t, verdictOf(study), "ne (third) wins too seldom (not for weak); se (last) wins too seldom (not for strong)")

	study.Stronger = []*Study{byBot("strong", 4, fairChances)}
	assert.Regexp(t, `for want of games: [^.]*sw \(first\) wins too often`, verdictOf(study))
}
