package planner

import (
	"math"

	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

// A seat's standing is described by a few numbers.
const (
	hasPoints = iota // as a share of those that win
	nearlyWon
	armyLeft // its share of all that is left
	armyRoot
	modelsLeft
	hasCaster
	casterHealth
	ownsFlag
	standingSize
)

type standing [standingSize]float64

// standingWeights say what each number adds to the logarithm of the odds to win,
// at the end of the game and at its start. They were fitted to games between bots.
var standingWeights = [2]standing{
	{5.45, 0.42, 2.41, -1.59, 0.15, -0.41, 1.16, -0.14},
	{-1.13, 1.38, 13.57, -1.25, 1.20, -0.84, 2.02, 0.09},
}

func standings(s *sim.State) (all [sim.SeatCount]standing) {
	total := 1.0
	for i := range s.Models {
		m := &s.Models[i]
		if !m.InPlay() {
			continue
		}
		health, st := float64(m.BoxesLeft())/float64(m.Profile.Boxes), &all[m.Seat]
		if m.Profile.Type == sim.Caster {
			st[hasCaster], st[casterHealth] = 1, max(st[casterHealth], health)
			continue
		}
		strength := view.Mul(float64(view.PriceOf(m.Profile)), 0.3+view.Mul(health, 0.7))
		st[armyLeft] += strength
		st[modelsLeft]++
		total += strength
	}
	for seat := range sim.AllSeats.All() {
		st, points := &all[seat], s.Players[seat].Points
		st[hasPoints] = float64(points) / float64(s.Rules.PointsToWin)
		st[nearlyWon] = float64(oneIf(points == s.Rules.PointsToWin-1))
		st[armyLeft] /= total
		st[armyRoot], st[modelsLeft] = math.Sqrt(st[armyLeft]), math.Sqrt(st[modelsLeft])
		st[ownsFlag] = float64(oneIf(s.Rules.Seats().Has(seat)))
	}
	return all
}

// timeLeft returns the share of the game's turns that is still to come.
func timeLeft(s *sim.State) float64 {
	turns := 1
	for range s.TurnsAhead() {
		turns++
	}
	return float64(turns) / float64(s.LastRound*max(1, s.SeatsInPlay().Len()))
}

// outlook estimates a seat's chance to win.
func outlook(s *sim.State, seat sim.Seat) float64 {
	if s.Phase == sim.Over {
		return float64(oneIf(s.Winners.Has(seat))) / float64(max(1, s.Winners.Len()))
	}
	var odds [sim.SeatCount]float64
	left, total := timeLeft(s), 0.0
	for i, st := range standings(s) {
		if s.Players[i].Conceded || !s.Rules.Seats().Has(sim.Seat(i)) {
			continue
		}
		sum := 0.0
		for f, x := range st {
			sum += view.Mul(x, view.Mul(standingWeights[0][f], 1-left)+view.Mul(standingWeights[1][f], left))
		}
		odds[i] = exp(sum)
		total += odds[i]
	}
	return odds[seat] / total
}

// exp is near enough to math.Exp for x from -50 up, and the same on every processor.
func exp(x float64) float64 {
	const halvings = 10
	y := 1 + view.Mul(x, 1.0/(1<<halvings))
	for range halvings {
		y = view.Mul(y, y)
	}
	return y
}

func oneIf(yes bool) int {
	if yes {
		return 1
	}
	return 0
}
