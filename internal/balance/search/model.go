package search

// This file guesses how any candidate plays from the games of those that were tried.
// See Rasmussen and Williams, Gaussian Processes for Machine Learning, chapters 2 and 5.

import (
	"math"

	"gonum.org/v1/gonum/blas"
	"gonum.org/v1/gonum/blas/blas64"
	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
)

// model has a process for the sides' wins, and one for each other measure. They are apart
// because different settings move them: a tiebreak ends shared wins, and may move no seat.
type model struct {
	wins, shared, onPoints, rounds process
}

func newModel(space Space) *model {
	const (
		winsSpread   = 0.06 // how far a win rate is likely to be from a fair share
		angleSpread  = 0.4
		roundsSpread = 1
	)
	return &model{newProcess(space, winsSpread), newProcess(space, angleSpread), newProcess(space, angleSpread), newProcess(space, roundsSpread)}
}

// fit learns from all the games so far.
func (m *model) fit(tried []Candidate, tallies map[Candidate]Tally, sides int) {
	const roundsDeviation = 1.5 // of one game's length, roughly
	var wins, shared, onPoints, rounds observations
	for _, c := range tried {
		b := beliefOf(tallies[c], sides)
		wins.add(b.winsError, b.wins...)
		shared.add(b.sharedError, b.shared)
		onPoints.add(b.onPointsError, b.onPoints)
		rounds.add(roundsDeviation/math.Sqrt(float64(tallies[c].Games)), b.rounds)
	}
	m.wins.fit(tried, wins)
	m.shared.fit(tried, shared)
	m.onPoints.fit(tried, onPoints)
	m.rounds.fit(tried, rounds)
}

func (m *model) predict(c Candidate) belief {
	wins, winsError := m.wins.predict(c)
	shared, sharedError := m.shared.predict(c)
	onPoints, onPointsError := m.onPoints.predict(c)
	rounds, _ := m.rounds.predict(c)
	return belief{
		rounds: rounds[0], wins: wins, winsError: winsError,
		shared: shared[0], sharedError: sharedError, onPoints: onPoints[0], onPointsError: onPointsError,
	}
}

// observations are the measures of the candidates that were tried.
type observations struct {
	values [][]float64 // by output, then candidate
	errors []float64   // by candidate
}

func (o *observations) add(standardError float64, values ...float64) {
	if o.values == nil {
		o.values = make([][]float64, len(values))
	}
	o.errors = append(o.errors, standardError)
	for output, value := range values {
		o.values[output] = append(o.values[output], value)
	}
}

// mean is that of all outputs together, so for the sides' wins it is a fair share.
func (o *observations) mean() float64 {
	sum := 0.0
	for _, values := range o.values {
		sum += floats.Sum(values)
	}
	return sum / float64(len(o.values)*len(o.errors))
}

// process is a Gaussian process with one output or more. Two candidates are the more alike,
// the fewer and the less relevant the settings in which they differ.
type process struct {
	space  Space
	spread float64
	// levels holds an index in relevances for each axis, and last one in spreads.
	levels []int

	tried   []Candidate
	seen    observations
	usual   float64         // what to expect of a candidate that is like none of those
	lower   mat.TriDense    // the Cholesky factor of the observations' covariance
	weights []*mat.VecDense // by output
}

var (
	// relevances run from a setting that does nothing to one that changes everything.
	relevances = []float64{0.0005, 0.003, 0.015, 0.06, 0.25, 1}
	// spreads are multiples of a process's own.
	spreads = []float64{0.25, 0.5, 1, 2, 4, 8}
)

// usualLevel is where each level starts, and where it stays without evidence.
const usualLevel = 2

func newProcess(space Space, spread float64) process {
	levels := make([]int, len(space)+1)
	for i := range levels {
		levels[i] = usualLevel
	}
	return process{space: space, spread: spread, levels: levels}
}

func (p *process) covariance(a, b *Candidate) float64 {
	distance := 0.0
	for i := range p.space {
		if a[i] != b[i] {
			distance += relevances[p.levels[i]] * p.space[i].distance(a[i], b[i])
		}
	}
	spread := p.spread * spreads[p.levels[len(p.space)]]
	return spread * spread * math.Exp(-distance)
}

// fit moves one level at a time, for as long as that makes the observations likelier.
func (p *process) fit(tried []Candidate, seen observations) {
	const mostPasses = 3
	p.tried = tried
	p.seen = seen
	p.usual = seen.mean()
	best := p.solve()
	for pass, moved := 0, true; moved && pass < mostPasses; pass++ {
		moved = false
		for i := range p.levels {
			for _, step := range []int{1, -1} {
				if likelihood := p.tryLevel(i, p.levels[i]+step, best); likelihood > best {
					best = likelihood
					moved = true
					break
				}
			}
		}
	}
	p.solve()
}

// tryLevel returns the likelihood with one level changed, and keeps the change if that beats another.
func (p *process) tryLevel(i, level int, toBeat float64) float64 {
	if level < 0 || level >= len(relevances) {
		return math.Inf(-1)
	}
	was := p.levels[i]
	p.levels[i] = level
	likelihood := p.solve()
	if likelihood <= toBeat {
		p.levels[i] = was
	}
	return likelihood
}

// solve works out the weights for the levels as they are, and returns the logarithm of how
// likely they make the observations, up to a constant.
func (p *process) solve() float64 {
	// Luck alone seldom pays this much for a step from the usual level.
	const stepPenalty = 0.15
	n := len(p.tried)
	covariance := mat.NewSymDense(n, nil)
	for i := range n {
		for j := i + 1; j < n; j++ {
			covariance.SetSym(i, j, p.covariance(&p.tried[i], &p.tried[j]))
		}
		covariance.SetSym(i, i, p.covariance(&p.tried[i], &p.tried[i])+p.seen.errors[i]*p.seen.errors[i])
	}
	// The errors on its diagonal make the matrix positive definite, so it has a factor, and solutions.
	var factor mat.Cholesky
	factor.Factorize(covariance)
	p.lower.Reset()
	factor.LTo(&p.lower)

	likelihood := 0.0
	p.weights = p.weights[:0]
	for _, values := range p.seen.values {
		offsets := mat.NewVecDense(n, nil)
		for i, value := range values {
			offsets.SetVec(i, value-p.usual)
		}
		weights := mat.NewVecDense(n, nil)
		_ = factor.SolveVecTo(weights, offsets)
		p.weights = append(p.weights, weights)
		likelihood -= (mat.Dot(weights, offsets) + factor.LogDet()) / 2
	}
	for _, level := range p.levels {
		likelihood -= stepPenalty * float64((level-usualLevel)*(level-usualLevel))
	}
	return likelihood
}

// predict returns a candidate's likeliest outputs, and their standard error.
func (p *process) predict(c Candidate) (values []float64, standardError float64) {
	likeness := p.likeness(c)
	for _, weights := range p.weights {
		values = append(values, p.usual+mat.Dot(weights, likeness))
	}
	return values, p.errorOf(p.covariance(&c, &c), likeness)
}

// differenceError returns the standard error of the difference between two candidates'
// outputs. Where they are alike, it is far less than that of either.
func (p *process) differenceError(a, b Candidate) float64 {
	likeness := p.likeness(a)
	likeness.SubVec(likeness, p.likeness(b))
	return p.errorOf(2*(p.covariance(&a, &a)-p.covariance(&a, &b)), likeness)
}

// likeness returns a candidate's covariance with each of those tried.
func (p *process) likeness(c Candidate) *mat.VecDense {
	likeness := mat.NewVecDense(len(p.tried), nil)
	for i := range p.tried {
		likeness.SetVec(i, p.covariance(&c, &p.tried[i]))
	}
	return likeness
}

// errorOf takes what the observations explain from a quantity's variance. It overwrites likeness.
func (p *process) errorOf(variance float64, likeness *mat.VecDense) float64 {
	blas64.Trsv(blas.NoTrans, p.lower.RawTriangular(), likeness.RawVector())
	return math.Sqrt(max(0, variance-mat.Dot(likeness, likeness)))
}
