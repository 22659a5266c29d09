package planner

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/intent"
	"github.com/kommandant/kommandant/sim/bot/internal/rng"
)

// styleBudget is the work that BestStyle puts into a turn on a table of usual size.
const styleBudget = 12_000

// usualModels is the most models on a table of usual size. An action costs more on a crowded one.
const usualModels = 50

func scaleBudget(budget int, s *sim.State) int {
	return budget * 2 * usualModels / (usualModels + max(usualModels, len(s.Models)))
}

// styleTrial is a style, with the sum of its outlooks so far.
type styleTrial struct {
	plan  intent.Plan
	score float64
}

// BestStyle returns the best style for the rest of the turn. It plays the turn in each of
// many, lets greedy opponents answer, and keeps the style that leaves it likeliest to win.
// The styles are halved in stages, so that most of the work goes to telling the good ones apart.
func BestStyle(b *Sandbox, s *sim.State, promises *intent.Promises, choices *rng.Stream) intent.Plan {
	var trials []styleTrial
	for _, style := range intent.AppendStyles(nil, s) {
		trials = append(trials, styleTrial{plan: intent.Plan{Style: style}})
	}
	budget := scaleBudget(styleBudget, s)
	b.player.Work = 0
	for stages := bits.Len(uint(len(trials) - 1)); len(trials) > 1 && b.work() < budget; stages-- {
		for until := b.work() + (budget-b.work())/stages; b.work() < until; {
			// All get the same dice, so that luck cancels out.
			dice := choices.Dice()
			for i := range trials {
				trials[i].score += playRound(b, s, &trials[i].plan, promises, &dice)
				if b.work() > 2*budget {
					trials = trials[:i+1]
					break
				}
			}
		}
		slices.SortStableFunc(trials, func(a, b styleTrial) int { return cmp.Compare(b.score, a.score) })
		trials = trials[:(len(trials)+1)/2]
	}
	return trials[0].plan
}

// playRound plays a plan and then on until the seat's next turn, and returns its outlook.
func playRound(b *Sandbox, from *sim.State, plan *intent.Plan, promises *intent.Promises, dice *sim.Seed) float64 {
	b.Rewind(from, dice)
	s := b.State()
	others := intent.Plan{Style: intent.Newcomer}
	going := b.PlayTurn(plan, promises)
	for going && s.Phase != sim.Over && s.Turn != from.Turn && s.Round <= from.Round+1 {
		going = b.PlayTurn(&others, &intent.Promises{})
	}
	return outlook(s, from.Turn)
}
