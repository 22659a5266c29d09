package main

import (
	"math"

	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/eval"
	"github.com/kommandant/kommandant/sim/bot/internal/rng"
)

// layer has a number for each hidden unit.
type layer [eval.Hidden]float32

// weights are an [eval.Network] in floating point: a layer for each feature, and then these two.
type weights [eval.FeatureCount + 2]layer

const biasRow, outputRow = eval.FeatureCount, eval.FeatureCount + 1

// shares are each seat's part of the win.
type shares [sim.SeatCount]float32

// learner fits a network to games, by gradient descent with Adam (Kingma and Ba).
//
// Who won says little about any one position, as so much luck follows it. So a position's
// target is mostly what the network itself makes of the next few, as in Sutton's TD(λ).
type learner struct {
	weights           weights
	gradient          weights
	momentum, squares weights
	choices           rng.Stream
}

const (
	batchSize = 128
	// lambda is the share of a position's target that comes from beyond the next position.
	lambda = 0.75
	// stepSize is for the last pass over some games. Earlier passes take longer steps.
	stepSize = 0.0006
	// decay draws every weight a little toward 0 in each step, so that few games teach no tall tales.
	decay = 0.02
)

// mul returns a product that is rounded before anything is added to it, so that no processor fuses the two.
func mul(a, b float32) float32 { return float32(a * b) }

// addScaled adds x times a layer.
func (l *layer) addScaled(x float32, other *layer) {
	for h := 0; h < len(l); h += 4 {
		l[h] += mul(x, other[h])
		l[h+1] += mul(x, other[h+1])
		l[h+2] += mul(x, other[h+2])
		l[h+3] += mul(x, other[h+3])
	}
}

func newLearner(seed uint64) *learner {
	const steps, spread = 1000, 0.2
	l := &learner{}
	l.choices.Seed(seed, 0)
	for row := range l.weights {
		for h := range l.weights[row] {
			l.weights[row][h] = mul(float32(l.choices.Below(2*steps+1)-steps), spread/steps)
		}
	}
	return l
}

// predict returns the shares in a position, and each seat's hidden layer.
func (l *learner) predict(p *eval.Position) (predicted shares, hidden [sim.SeatCount]layer) {
	var scores shares
	top := float32(-math.MaxFloat32)
	for seat := range p.Contenders.All() {
		sums := &hidden[seat]
		*sums = l.weights[biasRow]
		for f, value := range &p.Standings[seat] {
			if value != 0 {
				sums.addScaled(mul(float32(value), 1.0/eval.Unit), &l.weights[f])
			}
		}
		for h := range sums {
			sums[h] = max(0, sums[h])
			scores[seat] += mul(sums[h], l.weights[outputRow][h])
		}
		top = max(top, scores[seat])
	}
	var total float32
	for seat := range p.Contenders.All() {
		predicted[seat] = halve(top - scores[seat])
		total += predicted[seat]
	}
	for seat := range predicted {
		predicted[seat] /= total
	}
	return predicted, hidden
}

// halve is near enough to 2^-x, and unlike math.Exp2 is the same on every processor.
func halve(x float32) float32 {
	const squarings = 12
	y := 1 - float64(float64(min(x, 60))*(math.Ln2/(1<<squarings)))
	for range squarings {
		y = float64(y * y)
	}
	return float32(y)
}

// result returns the shares with which a game ended.
func (g *game) result() (result shares) {
	for seat := range g.winners.All() {
		result[seat] = 1 / float32(g.winners.Len())
	}
	return result
}

// lesson is a position, and the shares that the network should give it.
type lesson struct {
	position *eval.Position
	target   shares
}

// lessons returns every position of some games, shuffled. A network that has learnt
// nothing yet is no guide, so its targets are the results alone.
func (l *learner) lessons(games []game, untaught bool) (lessons []lesson) {
	for i := range games {
		g := &games[i]
		target := g.result()
		for at := len(g.positions) - 1; at >= 0; at-- {
			lessons = append(lessons, lesson{&g.positions[at], target})
			if untaught {
				continue
			}
			predicted, _ := l.predict(&g.positions[at])
			for seat := range target {
				target[seat] = mul(lambda, target[seat]) + mul(1-lambda, predicted[seat])
			}
		}
	}
	for i := range lessons {
		j := l.choices.Below(i + 1)
		lessons[i], lessons[j] = lessons[j], lessons[i]
	}
	return lessons
}

// study makes one pass over some games. Its steps shrink as the passes left run out.
func (l *learner) study(games []game, passesLeft int, untaught bool) {
	lessons := l.lessons(games, untaught)
	for i := range lessons {
		l.addGradient(&lessons[i])
		if i%batchSize == batchSize-1 {
			left := float32(passesLeft) - float32(i)/float32(len(lessons))
			l.step(mul(2*stepSize, left))
		}
	}
}

// addGradient adds the slope of a lesson's cross-entropy.
func (l *learner) addGradient(lesson *lesson) {
	predicted, hidden := l.predict(lesson.position)
	for seat := range lesson.position.Contenders.All() {
		miss := predicted[seat] - lesson.target[seat]
		l.gradient[outputRow].addScaled(miss, &hidden[seat])
		var blame layer
		for h, activity := range &hidden[seat] {
			if activity > 0 {
				blame[h] = mul(miss, l.weights[outputRow][h])
			}
		}
		l.gradient[biasRow].addScaled(1, &blame)
		for f, value := range &lesson.position.Standings[seat] {
			if value != 0 {
				l.gradient[f].addScaled(mul(float32(value), 1.0/eval.Unit), &blame)
			}
		}
	}
}

func (l *learner) step(size float32) {
	// The shares of the running means that each batch renews, and what keeps a quiet weight from leaping.
	const ofMomentum, ofSquares, floor = 0.1, 0.01, 1e-3
	for row := range l.weights {
		for h, slope := range &l.gradient[row] {
			momentum, squares := &l.momentum[row][h], &l.squares[row][h]
			*momentum += mul(ofMomentum, slope-*momentum)
			*squares += mul(ofSquares, mul(slope, slope)-*squares)
			weight := &l.weights[row][h]
			*weight -= mul(size, *momentum/(float32(math.Sqrt(float64(*squares)))+floor)+mul(decay, *weight))
		}
	}
	l.gradient = weights{}
}

// loss returns how surprised the network is by who won some games, in bits a position.
// Four equal shares give 2.
func (l *learner) loss(games []game) float64 {
	const mostGames = 1500
	var sum, count float64
	for i := range games[:min(len(games), mostGames)] {
		result := games[i].result()
		for at := range games[i].positions {
			predicted, _ := l.predict(&games[i].positions[at])
			for seat := range games[i].winners.All() {
				sum += float64(float64(result[seat]) * bits(predicted[seat]))
			}
			count++
		}
	}
	return sum / count
}

// bits returns roughly how many times 1 must be halved to give a chance.
func bits(chance float32) float64 {
	// A parabola follows the logarithm of a fraction from 0.5 to 1 to within a hundredth.
	const slope, bend = 1.3466, 0.3466
	fraction, exponent := math.Frexp(max(1e-6, float64(chance)))
	x := fraction + fraction - 1
	return float64(1-exponent) - float64(x*(slope-float64(bend*x)))
}

// network returns the weights in whole numbers.
func (l *learner) network() *eval.Network {
	round := func(row *layer) (whole [eval.Hidden]int16) {
		for h, weight := range row {
			whole[h] = int16(max(math.MinInt16, min(math.MaxInt16, math.Round(float64(mul(weight, eval.WeightScale))))))
		}
		return whole
	}
	n := &eval.Network{Bias: round(&l.weights[biasRow]), Output: round(&l.weights[outputRow])}
	for f := range n.Input {
		n.Input[f] = round(&l.weights[f])
	}
	return n
}
