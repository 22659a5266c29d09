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
	f, random := r.survey(), rand.NewPCG(1, 1)
	dice := func(_ Party, _ string, n, needs int) int { return successes(random, n, r.Die+1-needs, r.Die) }
	var o Odds
	count := func(sum *float64, happened bool) {
		if happened {
			*sum++
		}
	}
	for range Trials {
		b := f.fight(dice, false)
		count(&o.Win, b.margin > 0)
		count(&o.Draw, b.margin == 0)
		count(&o.Lose, b.margin < 0)
		count(&o.CommanderFalls, b.group&f.commander == 0)
		count(&o.Broken, b.broken)
		count(&o.EnemiesBroken, b.foesBroken)
		o.WarriorsLost += float64((f.warriors &^ b.group).len())
		o.EnemiesLost += float64(len(r.Enemies) - b.foes.len())
	}
	for _, sum := range []*float64{
		&o.Win, &o.Draw, &o.Lose, &o.CommanderFalls, &o.Broken, &o.EnemiesBroken, &o.WarriorsLost, &o.EnemiesLost,
	} {
		*sum /= Trials
	}
	return o
}

// successes rolls n dice, each with so many good faces, 64 at a time. A die is a
// random binary fraction, drawn digit by digit until it parts from good/faces.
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
