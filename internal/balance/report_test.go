package balance

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/kommandant/kommandant/sim"
)

// chances is each seat's chance to win, where the first two share a fifth of their wins.
type chances [sim.SeatCount]float64

var fairChances = chances{0.25, 0.25, 0.25, 0.25}

func (c chances) winners(luck float64) sim.Set[sim.Seat] {
	shared := min(c[0], c[1]) / 5
	luck -= 2 * shared
	if luck < 0 {
		return sim.SetOf(sim.SW, sim.NW)
	}
	c[0], c[1] = c[0]-shared, c[1]-shared
	for seat := range sim.SE {
		luck -= c[seat]
		if luck < 0 {
			return sim.SetOf(seat)
		}
	}
	return sim.SetOf(sim.SE)
}

// studyOf draws games whose true rates are known. Under a second set of chances
// four games in five have the same luck.
func studyOf(random *rand.Rand, n int, each ...chances) *Study {
	study := &Study{}
	games := make([]*Game, len(each))
	for i := range each {
		study.RuleSets = append(study.RuleSets, &RuleSet{Rules: sim.DefaultSettings(), Changes: []string{"x=1"}[:i]})
		games[i] = &Game{Seats: [4]sim.Entrant{{Army: "pair"}, {Army: "pair"}, {Army: "rest"}, {Army: "rest"}}}
	}
	for range n {
		luck := random.Float64()
		for i, c := range each {
			games[i].Winners = c.winners(luck)
			if random.IntN(5) == 0 {
				luck = random.Float64()
			}
		}
		study.Add(games)
	}
	return study
}

// runs are the reports of many runs of one experiment.
type runs []*Report

func runsOf(each ...chances) runs {
	random, all := rand.New(rand.NewPCG(1, 2)), make(runs, 500)
	for i := range all {
		all[i] = NewReport(studyOf(random, 120, each...))
	}
	return all
}

func (all runs) share(holds func(*Report) bool) float64 {
	n := 0
	for _, r := range all {
		if holds(r) {
			n++
		}
	}
	return float64(n) / float64(len(all))
}

func says(words string) func(*Report) bool {
	return func(r *Report) bool { return strings.Contains(strings.Join(r.Verdict, " "), words) }
}

func TestWithoutSharedWinsTheIntervalIsWilsons(t *testing.T) {
	var w Wins
	for i := range 100 {
		w.Add(&Game{Winners: sim.SetOf(sim.Seat(i / 25))}, sim.SetOf(sim.SW))
	}
	r := rateOf(w, 1)
	assert.InDeltaSlice(t, []float64{0.25, 0.17545, 0.34304}, []float64{r.WinRate, r.Low, r.High}, 1e-5)
}

func TestNoWinsStillLeaveRoomForSome(t *testing.T) {
	r := NewReport(studyOf(rand.New(rand.NewPCG(1, 2)), 20, chances{0, 0, 1, 0})).Seats[sim.SW]
	assert.InDeltaSlice(t, []float64{0, 0, 0.1611}, []float64{r.WinRate, r.Low, r.High}, 1e-4)
}

func TestIntervalsHoldTheTruthNineteenTimesInTwenty(t *testing.T) {
	all := runsOf(chances{0.4, 0.3, 0.2, 0.1}, chances{0.35, 0.3, 0.2, 0.15})
	for name, holds := range map[string]func(*Report) bool{
		"a seat":               func(r *Report) bool { return r.Seats[0].Low <= 0.4 && 0.4 <= r.Seats[0].High },
		"an army in two seats": func(r *Report) bool { return r.Armies[0].Low <= 0.35 && 0.35 <= r.Armies[0].High },
		"a paired difference": func(r *Report) bool {
			d := r.Against.Difference.Seats[0]
			return d.Low <= -0.05 && -0.05 <= d.High
		},
	} {
		assert.InDelta(t, 0.95, all.share(holds), 0.025, name)
	}
}

func TestFourFairSeatsAreSeldomCalledUnfair(t *testing.T) {
	all := runsOf(fairChances)
	assert.Less(t, all.share(says("Turn order matters")), 0.07)
	oneLooksOff := func(r *Report) bool {
		return slices.ContainsFunc(slices.Collect(maps.Values(r.Seats)), func(rate Rate) bool { return rate.Low > r.FairShare || rate.High < r.FairShare })
	}
	assert.Greater(t, all.share(oneLooksOff), 0.12, "which reading the four intervals would do more often")
}

func TestAChangeThatDoesNothingIsSeldomSaidToDoSomething(t *testing.T) {
	unfair := chances{0.4, 0.3, 0.2, 0.1}
	assert.Less(t, runsOf(unfair, unfair).share(says("win rates change")), 0.07)
}

func TestTheVerdictSaysWhatTheGamesShow(t *testing.T) {
	unfair := chances{0.4, 0.25, 0.25, 0.1}
	for words, study := range map[string]struct {
		games int
		each  []chances
	}{
		"Turn order matters. Above a fair 25%: sw (first) at": {2400, []chances{unfair}},
		"Below a fair 25%: se (last) at":                      {2400, []chances{unfair}},
		"The seats are fair":                                  {24000, []chances{fairChances}},
		"could hide in 48 games":                              {48, []chances{fairChances}},
		"That is fairer":                                      {2400, []chances{unfair, fairChances}},
		"That is less fair":                                   {2400, []chances{fairChances, unfair}},
		"No game was finished":                                {0, []chances{fairChances, unfair}},
	} {
		r := NewReport(studyOf(rand.New(rand.NewPCG(3, 4)), study.games, study.each...))
		assert.Contains(t, strings.Join(r.Verdict, " "), words)
	}
}

func TestMovingTheEdgeToAnotherSeatIsNoFairer(t *testing.T) {
	was, now := chances{0.4, 0.2, 0.2, 0.2}, chances{0.2, 0.2, 0.2, 0.4}
	assert.Less(t, runsOf(was, now).share(says("That is ")), 0.08)
}

func TestTheTypicalGameIsOfTheMedianLengthAndTheLongestIsTheBusiest(t *testing.T) {
	var sum Totals
	for i, turns := range []int64{28, 9, 12, 12, 5, 28} {
		sum.Add(&Game{GameRef: GameRef{Number: i + 1}, Counts: Counts{Turns: turns}, Actions: int64(100 + i)})
	}
	e := examplesOf(&sum)
	assert.Equal(t, []int{3, 5, 6}, []int{e.Typical.Number, e.Shortest.Number, e.Longest.Number})
}

func TestIntervalsAreAsWideAsThePublishedTablesSay(t *testing.T) {
	assert.InDelta(t, 1.960, criticalZ(1), 0.001)
	assert.InDelta(t, 2.576, criticalZ(5), 0.001)
	assert.InDelta(t, 12.706, sampleOf(2, 1).t, 0.001)
	assert.InDelta(t, 2.228, sampleOf(11, 1).t, 0.001)
	assert.InDelta(t, 3.169, sampleOf(11, 5).t, 0.001)
	assert.InDelta(t, 1.960, sampleOf(1e8, 1).t, 0.001)
}
