package balance

import (
	"math"

	"gonum.org/v1/gonum/mathext"

	"github.com/kommandant/kommandant/sim"
)

// errorRate is how often an interval may miss, and how often a verdict may see
// something that is not there.
const errorRate = 0.05

// Rate is a win rate with its 95% interval.
type Rate struct {
	WinRate float64 `json:"win_rate"`
	Low     float64 `json:"low"`
	High    float64 `json:"high"`
	// SoleWins is how often it won outright, with no rival to share the win.
	SoleWins float64 `json:"sole_wins"`
}

// Mean is a mean, or a difference of two, with its 95% interval.
type Mean struct {
	Mean float64 `json:"mean"`
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

// Significant reports whether the interval excludes 0.
func (m Mean) Significant() bool { return m.Low > 0 || m.High < 0 }

// criticalZ returns how many standard errors an interval spans each way.
//
// The more intervals a claim looks at, the likelier it is that one misses by chance.
// So the error rate is divided by their number, looks (Bonferroni's correction).
// With 1 look this gives the plain 95% interval.
func criticalZ(looks int) float64 { return mathext.NormalQuantile(1 - errorRate/2/float64(looks)) }

// rateOf returns wins per seat held, with Wilson's interval.
//
// Wilson's interval assumes independent wins and losses. Ours vary less: a win can be
// shared, and seats held in one game cannot all win it. So the number of trials is
// divided by the design effect, which is the variance seen over the variance assumed.
func rateOf(w Wins, looks int) Rate {
	// A short run can show too little variance by luck, so the design effect is
	// averaged with this many imaginary games in which it is 1.
	const priorGames = 4
	if w.Held.Total <= 0 {
		return Rate{High: 1}
	}
	held, games := float64(w.Held.Total), float64(w.Games)
	p := float64(w.Won.Total) / WholeWin / held
	sole := float64(w.Sole) / held
	if w.Held.Total+w.Unopposed == sim.SeatCount*w.Games {
		// Whoever holds every seat has no luck to allow for.
		return Rate{p, p, p, sole}
	}
	trials := games
	if 0 < p && p < 1 {
		sumOfSquares := float64(w.Won.Squares)/WholeWin/WholeWin - 2*p*float64(w.Products)/WholeWin + p*p*float64(w.Held.Squares)
		designEffect := max(sumOfSquares, 0) / (held * p * (1 - p))
		trials = held * (games + priorGames) / (games*designEffect + priorGames)
	}
	r := wilson(p, trials, looks)
	return Rate{p, r.Low, r.High, sole}
}

// shareOf returns the share of games in which something happened.
func shareOf(happened, games int64) Mean {
	if games <= 0 {
		return Mean{}
	}
	return wilson(ratio(happened, games), float64(games), 1)
}

func wilson(p, trials float64, looks int) Mean {
	z := criticalZ(looks)
	pull := z * z / trials
	centre := (p + pull/2) / (1 + pull)
	half := z * math.Sqrt((p*(1-p)+pull/4)/trials) / (1 + pull)
	return Mean{p, min(p, max(0, centre-half)), max(p, min(1, centre+half))}
}

// sample is a number of games, and how wide the intervals of their means are.
type sample struct {
	games float64
	t     float64 // Student's, as criticalZ is for the normal distribution
}

func sampleOf(n int64, looks int) sample {
	// Past this many degrees of freedom, Student's distribution is as good as normal.
	const maxFreedom = 1_000_000
	// Gonum's distuv has this quantile too, but would link all its linear algebra into the program.
	freedom := float64(min(max(n-1, 1), maxFreedom))
	x := mathext.InvRegIncBeta(freedom/2, 0.5, errorRate/float64(looks))
	return sample{float64(n), math.Sqrt(freedom * (1 - x) / x)}
}

// mean returns the mean of a sum, divided by unit, with Student's interval.
//
// Something rare may never have happened in these games, and would then get an
// interval of no width. So two imaginary deviations, of +1 and -1, are added.
func (n sample) mean(s Sum, unit float64) Mean {
	const priorSquares = 2
	games := n.games
	if games <= 0 {
		return Mean{}
	}
	mean := float64(s.Total) / unit / games
	sumOfSquares := max(0, float64(s.Squares)/unit/unit-games*mean*mean) + priorSquares
	half := n.t * math.Sqrt(sumOfSquares/max(games-1, 1)/games)
	return Mean{mean, mean - half, mean + half}
}

// gapOf returns the best side's lead over the worst.
//
// Luck helps to pick those two, so the gap that is seen tends to be too wide. The interval
// allows for that: it holds wherever the intervals of all the pairs of sides hold together.
func gapOf(set *RuleSet) Mean {
	sides := set.Sides()
	games := sampleOf(set.Totals.Games, len(sides)*(len(sides)-1)/2)
	var gap Mean
	for i, seat := range sides {
		for _, later := range sides[i+1:] {
			lead := games.mean(set.Totals.Leads[seat][later], WholeWin)
			size := math.Abs(rateOf(set.Totals.Seats[seat], 1).WinRate - rateOf(set.Totals.Seats[later], 1).WinRate)
			margin := lead.High - lead.Mean
			gap = Mean{max(gap.Mean, size), max(gap.Low, size-margin), max(gap.High, min(1, size+margin))}
		}
	}
	return gap
}

// unevenness returns by how much other rules change the sum of the squares of each
// seat's distance from a fair share. Below 0, the other rules are fairer.
//
// The gap between the best and the worst seat would be simpler, but it is biased,
// as luck helps to pick those two seats. The interval is by the delta method.
// Both sets of rules must have the same sides.
func unevenness(set *RuleSet, n int64, looks int) Mean {
	fair := FairShare(&set.Rules)
	if n <= 0 {
		return Mean{}
	}
	// edge is each seat's win rate less a fair share, under the first rules and the others.
	var edge [2][sim.SeatCount]float64
	eachPair(set, n, func(weight float64, shares [2][sim.SeatCount]float64) {
		for side := range edge {
			for _, seat := range set.Sides() {
				edge[side][seat] += weight * (shares[side][seat] - fair)
			}
		}
	})
	var mean, square float64
	eachPair(set, n, func(weight float64, shares [2][sim.SeatCount]float64) {
		term := 0.0
		for _, seat := range set.Sides() {
			term += edge[1][seat]*(shares[1][seat]-fair) - edge[0][seat]*(shares[0][seat]-fair)
		}
		mean += weight * term
		square += weight * term * term
	})
	half := 2 * sampleOf(n, looks).t * math.Sqrt(max(0, square-mean*mean)/float64(max(n-1, 1)))
	return Mean{mean, mean - half, mean + half}
}

// eachPair visits each pair of results, with the share of games that had it.
func eachPair(set *RuleSet, n int64, visit func(weight float64, shares [2][sim.SeatCount]float64)) {
	p := &set.Pairs
	for first := range p.Winners {
		for other, games := range p.Winners[first] {
			var shares [2][sim.SeatCount]float64
			for side, winners := range []int{first, other} {
				for seat := range sim.AllSeats.All() {
					shares[side][seat] = float64(shareOfWin(&set.Rules, sim.Set[sim.Seat](winners), seat)) / WholeWin
				}
			}
			visit(float64(games)/float64(n), shares)
		}
	}
}

// Margin returns how precise a study is so far: the largest distance from a win rate
// to an end of its interval. If the study compares rules, it is that of the
// differences in the seats' win rates.
func Margin(s *Study) float64 {
	widest := 0.0
	compared := false
	games := sampleOf(s.Games(), 1)
	for _, set := range s.RuleSets[1:] {
		for seat := range (set.Seats() & s.RuleSets[0].Seats()).All() {
			m := games.mean(set.Pairs.Seats[seat], WholeWin)
			if !set.Same {
				widest = max(widest, m.High-m.Mean)
				compared = true
			}
		}
	}
	if compared {
		return widest
	}
	t := &s.RuleSets[0].Totals
	var records []Wins
	for seat := range s.RuleSets[0].Seats().All() {
		records = append(records, t.Seats[seat])
	}
	for _, p := range s.Players {
		records = append(records, t.Players[p.Name])
	}
	for _, w := range records {
		r := rateOf(w, 1)
		widest = max(widest, r.High-r.WinRate, r.WinRate-r.Low)
	}
	return widest
}
