package search

import (
	"math"
	"math/rand/v2"
	"slices"
	"sync"
)

// What a fair scenario has.
const (
	GoalGap      = 0.03 // at most, between the best side's win rate and the worst's
	GoalShared   = 0.10 // at most, of games with a shared win
	GoalOnPoints = 0.50 // at least, of games won by reaching the points
)

// keptLength is how much of its length a game should keep. One that is decided by a roll
// in its second round is fair too, but it is no game.
const keptLength = 2.0 / 3

const maxSides = 4

// Tally counts a candidate's games.
type Tally struct {
	Games int64 `json:"games"`
	// Won is each side's part of the wins, in any unit: every game gives out the same.
	Won      [maxSides]int64 `json:"won"`
	Shared   int64           `json:"shared"`
	OnPoints int64           `json:"on_points"`
	Rounds   int64           `json:"rounds"`
}

// Merge adds the games of o.
func (t *Tally) Merge(o Tally) {
	t.Games += o.Games
	t.Shared += o.Shared
	t.OnPoints += o.OnPoints
	t.Rounds += o.Rounds
	for side, won := range o.Won {
		t.Won[side] += won
	}
}

// Outcome is how a candidate's games go.
type Outcome struct {
	Wins             []float64 // by side
	Shared, OnPoints float64
	Rounds           float64
}

func (t *Tally) outcome(sides int) Outcome {
	var all int64
	for _, won := range t.Won {
		all += won
	}
	games := float64(max(t.Games, 1))
	o := Outcome{Shared: float64(t.Shared) / games, OnPoints: float64(t.OnPoints) / games, Rounds: float64(t.Rounds) / games}
	for _, won := range t.Won[:sides] {
		o.Wins = append(o.Wins, float64(won)/float64(max(all, 1)))
	}
	return o
}

// Gap returns the best side's lead over the worst.
func (o *Outcome) Gap() float64 { return slices.Max(o.Wins) - slices.Min(o.Wins) }

// shortfall measures how far an outcome is from the goals, as so much gap. Even seats
// matter most. It aims a little past each goal, so that a confirming run can show it met,
// and gives nothing for going further, so that no change is made that is not needed.
func (o *Outcome) shortfall(roundsAsSet float64) float64 {
	const gapMargin = 0.015
	return max(0, o.Gap()-(GoalGap-gapMargin)) + o.endingsShortfall(roundsAsSet)
}

// endingsShortfall is the part of the shortfall that is not about the seats.
func (o *Outcome) endingsShortfall(roundsAsSet float64) float64 {
	const (
		shareMargin  = 0.03
		shareWeight  = 0.25
		lengthWeight = 0.5
	)
	return shareWeight*max(0, o.Shared-(GoalShared-shareMargin)) +
		shareWeight*max(0, GoalOnPoints+shareMargin-o.OnPoints) +
		lengthWeight*max(0, keptLength*roundsAsSet-o.Rounds)/max(roundsAsSet, 1)
}

// changePrice is how much shortfall a change must remove to be worth making.
const changePrice = 0.005

// belief is an outcome that is known only roughly. Shares of games are held as angles
// (see [angleOf]). Each part has a standard error, though the length's is too small to matter.
type belief struct {
	wins                       []float64
	shared, onPoints           float64
	rounds                     float64
	winsError                  float64
	sharedError, onPointsError float64
}

// angleOf is the arcsine transform of a share. Its variance over n games is 1/4n whatever
// the share, and no angle stands for a share below 0 or above 1.
func angleOf(share float64) float64 { return math.Asin(math.Sqrt(share)) }

func shareOf(angle float64) float64 {
	sine := math.Sin(min(max(angle, 0), math.Pi/2))
	return sine * sine
}

func angleVariance(games int64) float64 { return 1 / (4 * float64(games)) }

// winsVariance is that of a side's win rate over so many games. Shared wins make it less.
func winsVariance(sides int, games int64) float64 {
	fair := 1 / float64(sides)
	return fair * (1 - fair) / float64(games)
}

// beliefOf returns what some games show, with no help from the model.
func beliefOf(t Tally, sides int) belief {
	o, angleError := t.outcome(sides), math.Sqrt(angleVariance(t.Games))
	return belief{
		rounds: o.Rounds, wins: o.Wins, winsError: math.Sqrt(winsVariance(sides, t.Games)),
		shared: angleOf(o.Shared), sharedError: angleError, onPoints: angleOf(o.OnPoints), onPointsError: angleError,
	}
}

func (b *belief) likeliest() Outcome {
	return Outcome{b.wins, shareOf(b.shared), shareOf(b.onPoints), b.rounds}
}

// luck is a standard normal number for each side's wins, for shared wins and for wins on points.
type luck struct {
	wins             [maxSides]float64
	shared, onPoints float64
}

// lucks are the same for every candidate, so that they are compared on equal terms.
var lucks = sync.OnceValue(func() []luck {
	random := rand.New(rand.NewPCG(1, 2))
	all := make([]luck, 2000)
	for i := range all {
		for side := range maxSides {
			all[i].wins[side] = random.NormFloat64()
		}
		all[i].shared = random.NormFloat64()
		all[i].onPoints = random.NormFloat64()
	}
	return all
})

// shortfalls returns the shortfall of an outcome that might be the true one, for each luck.
func (b *belief) shortfalls(lucks []luck, roundsAsSet float64) []float64 {
	sides := float64(len(b.wins))
	// The sides' errors cancel, as their wins add up to 1. That widens their differences.
	winsError := b.winsError * math.Sqrt(sides/(sides-1))
	o := Outcome{Wins: make([]float64, len(b.wins)), Rounds: b.rounds}
	all := make([]float64, len(lucks))
	for i, luck := range lucks {
		for side, wins := range b.wins {
			o.Wins[side] = wins + winsError*luck.wins[side]
		}
		o.Shared = shareOf(b.shared + b.sharedError*luck.shared)
		o.OnPoints = shareOf(b.onPoints + b.onPointsError*luck.onPoints)
		all[i] = o.shortfall(roundsAsSet)
	}
	return all
}

// ClearlyBetter reports whether one candidate's games show it to be nearer the goals
// than the scenario as set, with 95% confidence.
func ClearlyBetter(one, asSet Tally, sides int) bool {
	const confidence = 0.95
	if one.Games == 0 || asSet.Games == 0 {
		return false
	}
	half := len(lucks()) / 2
	rounds := asSet.outcome(sides).Rounds
	ours := new(beliefOf(one, sides)).shortfalls(lucks()[:half], rounds)
	theirs := new(beliefOf(asSet, sides)).shortfalls(lucks()[half:], rounds)
	better := 0
	for i := range ours {
		if ours[i] < theirs[i] {
			better++
		}
	}
	return float64(better) >= confidence*float64(half)
}

// Shortfall measures how far some games are from all the goals together. Less is better.
func Shortfall(t, asSet Tally, sides int) float64 {
	return new(t.outcome(sides)).shortfall(asSet.outcome(sides).Rounds)
}
