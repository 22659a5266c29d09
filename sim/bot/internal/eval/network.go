package eval

import (
	"math"

	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

//go:generate go run ../train

// Hidden is the number of units in a network's one hidden layer.
const Hidden = 32

// WeightScale is a weight of 1.
const WeightScale = 1 << 10

// Network gives a seat's [Standing] a score: the logarithm, to base 2, of its odds to win.
type Network struct {
	Input  [FeatureCount][Hidden]int16
	Bias   [Hidden]int16
	Output [Hidden]int16
}

// Chance is a share of the win, in parts of [Certain]. A win that k rivals share counts 1/k.
type Chance int32

// Certain is the whole win.
const Certain Chance = 1 << 16

// scoreBits is the number of a score's bits that are a fraction.
const scoreBits = 12

func (n *Network) score(st *Standing) int {
	var sums [Hidden]int32
	for f, value := range st {
		if value == 0 {
			continue
		}
		x, weights := int32(value), &n.Input[f]
		for h := 0; h < Hidden; h += 4 {
			sums[h] += x * int32(weights[h])
			sums[h+1] += x * int32(weights[h+1])
			sums[h+2] += x * int32(weights[h+2])
			sums[h+3] += x * int32(weights[h+3])
		}
	}
	var score int64
	for h, sum := range &sums {
		score += int64(max(0, sum+int32(n.Bias[h])*Unit)) * int64(n.Output[h])
	}
	return int(score / (Unit * WeightScale * WeightScale >> scoreBits))
}

// Shares returns each seat's share of the win. Partners split their side's.
func (n *Network) Shares(p *Position) (shares [sim.SeatCount]Chance) {
	var scores [sim.SeatCount]int
	top := math.MinInt32
	for seat := range p.Contenders.All() {
		scores[seat] = n.score(&p.Standings[seat])
		top = max(top, scores[seat])
	}
	var odds [sim.SeatCount]int64
	var total int64
	for seat := range p.Contenders.All() {
		odds[seat] = halved(top - scores[seat])
		total += odds[seat]
	}
	for seat := range p.Contenders.All() {
		shares[seat] = Chance(odds[seat] * int64(Certain) / total)
	}
	return shares
}

// halved returns a large number halved some times, of which scoreBits bits are a fraction.
func halved(times int) int64 {
	const (
		one = 1 << 30
		// A parabola follows 2^-x from 0 to 1 to within a third of a percent.
		slope, bend = one * 6714 / 10000, one * 1714 / 10000
	)
	x := int64(times & (1<<scoreBits - 1))
	return (one - (slope-bend*x>>scoreBits)*x>>scoreBits) >> (times >> scoreBits)
}

// Judge gives the chances in a game. It is for one goroutine at a time.
type Judge struct {
	Network  *Network
	reader   Reader
	position Position
}

// Chances returns the chance of each seat's side, in a game that has begun or is over.
func (j *Judge) Chances(t *view.Table, s *sim.State) (chances [sim.SeatCount]Chance) {
	if s.Phase == sim.Over {
		for seat := range s.Winners.All() {
			chances[seat] = Certain / Chance(s.Rules.Sides(s.Winners).Len())
		}
		return chances
	}
	t.Show(s)
	j.reader.Read(t, &j.position)
	shares := j.Network.Shares(&j.position)
	for seat := range j.position.Contenders.All() {
		for member := range s.Team(seat).All() {
			chances[seat] += shares[member]
		}
	}
	return chances
}
