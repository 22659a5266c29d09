package balance

import (
	"math"

	"gonum.org/v1/gonum/mathext"

	"github.com/kommandant/kommandant/sim"
)

const (
	// risk is how often an interval may miss, and how often a verdict may see
	// something that is not there.
	risk = 0.05
	// Fair is the win rate of each of four equals.
	Fair = 1.0 / sim.SeatCount
)

// Rate is a win rate with its 95% interval.
type Rate struct {
	WinRate float64 `json:"win_rate"`
	Low     float64 `json:"low"`
	High    float64 `json:"high"`
}

// Mean is a mean, or a difference of two, with its 95% interval.
type Mean struct {
	Mean float64 `json:"mean"`
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

// Clear reports whether the interval excludes 0.
func (m Mean) Clear() bool { return m.Low > 0 || m.High < 0 }

// critical returns how many standard errors an interval spans each way when it
// is one of several looks that share the risk (Bonferroni).
func critical(looks int) float64 { return mathext.NormalQuantile(1 - risk/2/float64(looks)) }

// rateOf returns wins per seat held, with Wilson's interval. Shared wins, and
// seats held in the same game, vary less than coin tosses do, so the number of
// trials is scaled by the variance seen. A few games' worth of doubt keeps that
// honest in a short run.
func rateOf(w Wins, looks int) Rate {
	const doubt = 4
	if w.Held.Total <= 0 {
		return Rate{High: 1}
	}
	held, games := float64(w.Held.Total), float64(w.Games)
	p := float64(w.Won.Total) / Whole / held
	if w.Held.Total == sim.SeatCount*w.Games {
		return Rate{p, p, p}
	}
	trials := games
	if 0 < p && p < 1 {
		scatter := float64(w.Won.Squares)/Whole/Whole - 2*p*float64(w.Products)/Whole + p*p*float64(w.Held.Squares)
		effect := max(scatter, 0) / (held * p * (1 - p))
		trials = held * (games + doubt) / (games*effect + doubt)
	}
	return wilson(p, trials, looks)
}

// shareOf returns the share of games in which something happened.
func shareOf(happened, games int64) Mean {
	if games <= 0 {
		return Mean{}
	}
	r := wilson(ratio(happened, games), float64(games), 1)
	return Mean{r.WinRate, r.Low, r.High}
}

func wilson(p, trials float64, looks int) Rate {
	z := critical(looks)
	pull := z * z / trials
	centre, half := (p+pull/2)/(1+pull), z*math.Sqrt((p*(1-p)+pull/4)/trials)/(1+pull)
	return Rate{p, min(p, max(0, centre-half)), max(p, min(1, centre+half))}
}

// sample is a number of games, and how wide the intervals of their means are.
type sample struct {
	games float64
	t     float64 // Student's, as critical is for the normal distribution
}

func sampleOf(n int64, looks int) sample {
	// Gonum's distributions have this too, but bring all its linear algebra into the program.
	freedom := float64(min(max(n-1, 1), 1e6))
	x := mathext.InvRegIncBeta(freedom/2, 0.5, risk/float64(looks))
	return sample{float64(n), math.Sqrt(freedom * (1 - x) / x)}
}

// mean returns a mean in units of unit. It counts one unit each way among the
// deviations, so that what is rare is not taken for impossible.
func (n sample) mean(s Sum, unit float64) Mean {
	games := n.games
	if games <= 0 {
		return Mean{}
	}
	mean := float64(s.Total) / unit / games
	scatter := max(0, float64(s.Squares)/unit/unit-games*mean*mean) + 2
	half := n.t * math.Sqrt(scatter/max(games-1, 1)/games)
	return Mean{mean, mean - half, mean + half}
}

// unevenness returns by how much other rules change the seats' squared distance
// from equal shares. Unlike the gap between the best and the worst seat, it does
// not first pick those seats by their luck. The error is by the delta method.
func unevenness(p *Pairs, n int64, looks int) Mean {
	if n <= 0 {
		return Mean{}
	}
	var edge [2][sim.SeatCount]float64
	eachPair(p, n, func(weight float64, shares [2][sim.SeatCount]float64) {
		for side := range edge {
			for seat := range edge[side] {
				edge[side][seat] += weight * (shares[side][seat] - Fair)
			}
		}
	})
	var mean, square float64
	eachPair(p, n, func(weight float64, shares [2][sim.SeatCount]float64) {
		pull := 0.0
		for seat := range sim.SeatCount {
			pull += edge[1][seat]*(shares[1][seat]-Fair) - edge[0][seat]*(shares[0][seat]-Fair)
		}
		mean, square = mean+weight*pull, square+weight*pull*pull
	})
	half := 2 * sampleOf(n, looks).t * math.Sqrt(max(0, square-mean*mean)/float64(max(n-1, 1)))
	return Mean{mean, mean - half, mean + half}
}

// eachPair visits each pair of results, with the share of games that had it.
func eachPair(p *Pairs, n int64, visit func(weight float64, shares [2][sim.SeatCount]float64)) {
	for first := range p.Winners {
		for other, games := range p.Winners[first] {
			var shares [2][sim.SeatCount]float64
			for side, winners := range []int{first, other} {
				for seat := range sim.AllSeats.All() {
					shares[side][seat] = float64(ShareOf(sim.Set[sim.Seat](winners), seat)) / Whole
				}
			}
			visit(float64(games)/float64(n), shares)
		}
	}
}

// Margin returns the widest half of an interval that a study is about: those of
// the differences in win rate if it compares rules, else those of the win rates.
func Margin(s *Study) float64 {
	widest := 0.0
	compared := false
	games := sampleOf(s.Games(), 1)
	for _, set := range s.RuleSets[1:] {
		for _, sum := range set.Pairs.Seats {
			m := games.mean(sum, Whole)
			if !set.Same {
				widest, compared = max(widest, m.High-m.Mean), true
			}
		}
	}
	if compared {
		return widest
	}
	t := &s.RuleSets[0].Tally
	records := t.Seats[:]
	for _, p := range s.Players {
		records = append(records, t.Players[p.Name])
	}
	for _, w := range records {
		r := rateOf(w, 1)
		widest = max(widest, r.High-r.WinRate, r.WinRate-r.Low)
	}
	return widest
}
