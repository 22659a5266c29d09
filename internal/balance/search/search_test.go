package search

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/testkit/testenv"
)

// planted is a game whose true outcomes are known.
type planted func(Candidate) Outcome

func (p planted) play(c Candidate, games int, random *rand.Rand) Tally {
	truth := p(c)
	t := Tally{Games: int64(games), Rounds: int64(truth.Rounds * float64(games))}
	for range games {
		side, luck := 0, random.Float64()
		for ; side < len(truth.Wins)-1 && luck >= truth.Wins[side]; side++ {
			luck -= truth.Wins[side]
		}
		t.Won[side]++
		if random.Float64() < truth.Shared {
			t.Shared++
		}
		if random.Float64() < truth.OnPoints {
			t.OnPoints++
		}
	}
	return t
}

// spaceOf returns so many settings, a to z, each with the values 0 to 3 and set to 0.
func spaceOf(axes int) Space {
	space := make(Space, axes)
	for i := range space {
		space[i] = Axis{Name: string(rune('a' + i)), Graded: i%2 == 0}
		for value := range 4 {
			space[i].Values = append(space[i].Values, strconv.Itoa(value))
		}
	}
	return space
}

func anything(Candidate) bool { return true }

// tuned searches, confirms as a caller must, and returns the changes that it would report.
func tuned(t *testing.T, p Problem, game planted) (string, *Search) {
	t.Helper()
	p.Sides = len(game(Candidate{}).Wins)
	s, random := New(p), rand.New(rand.NewPCG(p.Seed, 9))
	for trials := s.NextRound(); trials != nil; trials = s.NextRound() {
		for _, trial := range trials {
			require.True(t, p.Playable(trial.Candidate))
			s.Record(trial.Candidate, game.play(trial.Candidate, trial.Games, random))
		}
	}
	require.LessOrEqual(t, s.Used(), p.Games)
	best, fresh := s.Best(), p.Games/6
	if !ClearlyBetter(game.play(best, fresh, random), game.play(p.Space.AsSet(), fresh, random), p.Sides) {
		best = p.Space.AsSet()
	}
	return fmt.Sprint(p.Space.Changes(best)), s
}

// threeCures is unfair until a=2. It needs b=3 to end shared wins, and d=1 to be won on points.
// f=2 would do that too, but upsets the seats. No other setting matters.
func threeCures(c Candidate) Outcome {
	edge := 0.035 * (2 - float64(c[0]))
	o := Outcome{Wins: []float64{0.25 - edge, 0.25, 0.25, 0.25 + edge}, Shared: 0.3, OnPoints: 0.25, Rounds: 6}
	if c[1] == 3 {
		o.Shared = 0
	}
	if c[3] == 1 || c[5] == 2 {
		o.OnPoints = 0.6
	}
	if c[5] == 2 {
		o.Wins[1] += 0.04
		o.Wins[2] -= 0.04
	}
	return o
}

func TestThePlantedSettingsAreFoundAmongAMillionAndNoOthersAreChanged(t *testing.T) {
	seeds := uint64(1)
	if !testing.Short() {
		seeds = 3
	}
	for seed := range seeds {
		best, s := tuned(t, Problem{Space: spaceOf(10), Games: 75_000, Seed: seed, Playable: anything}, threeCures)
		assert.Equal(t, "[a=2 b=3 d=1]", best, "seed %d", seed)
		assert.InDelta(t, 0.3, s.WithoutEach(s.Best())["b"].Shared, 0.05)
		assert.Empty(t, s.TradeOffs()[0].Changes)
	}
}

func TestNothingIsFoundAmongSettingsThatDoNotMatter(t *testing.T) {
	unfair := func(Candidate) Outcome { return Outcome{[]float64{0.2, 0.22, 0.26, 0.32}, 0.3, 0.25, 6} }
	for seed := range uint64(20) {
		best, _ := tuned(t, Problem{Space: spaceOf(3), Games: 4_000, Seed: seed, Playable: anything}, unfair)
		assert.Equal(t, "[]", best, "seed %d", seed)
	}
}

func TestAFairScenarioIsLeftAloneThoughAChangeWouldDoStillBetter(t *testing.T) {
	fair := func(c Candidate) Outcome { return Outcome{[]float64{0.5, 0.5}, 0.05, 0.6 + 0.1*float64(c[0]), 6} }
	best, _ := tuned(t, Problem{Space: spaceOf(2), Games: 20_000, Playable: anything}, fair)
	assert.Equal(t, "[]", best)
}

func TestTwoSettingsThatHelpOnlyTogetherAreFound(t *testing.T) {
	testenv.Slow(t)
	pair := func(c Candidate) Outcome {
		if c[0] == 3 && c[1] == 2 {
			return Outcome{[]float64{1.0 / 3, 1.0 / 3, 1.0 / 3}, 0, 1, 6}
		}
		return Outcome{[]float64{0.45, 0.3, 0.25}, 0, 1, 6}
	}
	best, _ := tuned(t, Problem{Space: spaceOf(3), Games: 60_000, Playable: anything}, pair)
	assert.Equal(t, "[a=3 b=2]", best)
}

func TestACoinTossIsNoCure(t *testing.T) {
	game := func(c Candidate) Outcome {
		switch {
		case c[0] == 1:
			return Outcome{[]float64{0.5, 0.5}, 0, 1, 2}
		case c[1] == 1:
			return Outcome{[]float64{0.52, 0.48}, 0, 1, 6}
		default:
			return Outcome{[]float64{0.6, 0.4}, 0, 1, 6}
		}
	}
	best, _ := tuned(t, Problem{Space: spaceOf(2), Games: 20_000, Playable: anything}, game)
	assert.Equal(t, "[b=1]", best)
}

func TestAChangeThatMeetsAGoalIsKeptThoughItGainsLessThanTheGapsLuck(t *testing.T) {
	game := func(c Candidate) Outcome {
		o := Outcome{[]float64{0.6, 0.4}, 0.16, 1, 6}
		if c[0] == 2 {
			o.Wins = []float64{0.5, 0.5}
		}
		if c[1] == 1 {
			o.Shared = 0.03
		}
		return o
	}
	best, _ := tuned(t, Problem{Space: spaceOf(2), Games: 20_000, Playable: anything}, game)
	assert.Equal(t, "[a=2 b=1]", best)
}

func TestWhatMakesNoGameIsNeverPlayed(t *testing.T) {
	best, _ := tuned(t, Problem{Space: spaceOf(2), Games: 20_000, Playable: func(c Candidate) bool { return c[1] != 3 }}, threeCures)
	assert.Equal(t, "[a=2]", best)
}

func TestPoorCandidatesAreDroppedEarly(t *testing.T) {
	_, s := tuned(t, Problem{Space: spaceOf(2), Games: 20_000, Playable: anything}, threeCures)
	assert.Greater(t, s.tallies[s.Best()].Games, 8*s.tallies[Candidate{0, 1}].Games)
}

func TestATinyBudgetIsKept(t *testing.T) {
	for _, games := range []int{2, 47, 100, 700} {
		_, s := tuned(t, Problem{Space: spaceOf(4), Games: games, Playable: anything}, threeCures)
		assert.GreaterOrEqual(t, s.Tried(), 2)
	}
}

func TestEqualCandidatesAreSeldomCalledBetter(t *testing.T) {
	game, random := planted(threeCures), rand.New(rand.NewPCG(1, 1))
	called := 0
	for range 200 {
		if ClearlyBetter(game.play(Candidate{}, 500, random), game.play(Candidate{}, 500, random), 4) {
			called++
		}
	}
	assert.LessOrEqual(t, called, 15)
	assert.True(t, ClearlyBetter(game.play(Candidate{2}, 2000, random), game.play(Candidate{}, 2000, random), 4))
}
