package group

import (
	"math/bits"
	"math/rand/v2"
)

// Trials is how many times [Round.Odds] fights a round. Each chance is then
// within 0.3 points of the true one, 19 times in 20.
const Trials = 120_000

// Odds are the chances of a round's results, and its mean losses.
type Odds struct {
	Win, Draw, Lose       float64 // the melee, for the group
	CommanderFalls        float64
	Broken, EnemiesBroken float64

	WarriorsLost, EnemiesLost float64
}

// Odds fights the round [Trials] times, always with the same dice.
func (r *Round) Odds() Odds {
	l := r.measure()
	random := rand.NewPCG(1, 1)
	dice := func(_ Party, _ string, n, needs int) int { return successes(random, n, r.Die+1-needs, r.Die) }
	var o Odds
	count := func(sum *float64, happened bool) {
		if happened {
			*sum++
		}
	}
	for range Trials {
		f := l.fight(dice, false)
		count(&o.Win, f.margin > 0)
		count(&o.Draw, f.margin == 0)
		count(&o.Lose, f.margin < 0)
		count(&o.CommanderFalls, f.group&l.commander == 0)
		count(&o.Broken, f.broken)
		count(&o.EnemiesBroken, f.enemiesBroken)
		o.WarriorsLost += float64((l.warriors &^ f.group).len())
		o.EnemiesLost += float64(len(r.Enemies) - f.enemies.len())
	}
	for _, sum := range []*float64{
		&o.Win, &o.Draw, &o.Lose, &o.CommanderFalls, &o.Broken, &o.EnemiesBroken, &o.WarriorsLost, &o.EnemiesLost,
	} {
		*sum /= Trials
	}
	return o
}

// successes returns how many of n dice succeed, if good of their faces do.
//
// Think of each die as a random number from 0 to 1, which succeeds if it is below
// good/faces. The two are compared one binary digit at a time, and a die is decided at
// the first digit that differs. One random word gives the next digit of 64 dice, and
// each digit decides half of those left, so this is far quicker than rolling each.
func successes(random *rand.PCG, n, good, faces int) (below int) {
	for n > 0 && good > 0 {
		zeros := 0
		for left := n; left > 0; left -= 64 {
			zeros += bits.OnesCount64(random.Uint64() >> max(0, 64-left))
		}
		good *= 2
		if good >= faces {
			good -= faces
			below += zeros
			n -= zeros
		} else {
			n = zeros
		}
	}
	return below
}
