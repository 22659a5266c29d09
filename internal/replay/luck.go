package replay

import (
	"math"

	"github.com/kommandant/kommandant/sim"
)

// Luck is how a player's attack dice fell, against what fair dice would give.
type Luck struct {
	Dice, Pips int // rolled to hit and for damage

	Hits, Damage       int
	HitsDue, DamageDue float64
}

// Luck returns each seat's luck up to a moment. Damage is as rolled: before
// focus or a transfer, and not capped by the boxes.
func (r *Reel) Luck(moment int) (luck [sim.SeatCount]Luck) {
	for _, step := range r.Record.Steps()[:moment] {
		for i := range step.Events {
			// The dice for a fire are rolled by its victim.
			if e := &step.Events[i]; e.Rolls() && e.Cause != sim.ByFire {
				luck[e.Seat].count(e)
			}
		}
	}
	return luck
}

func (l *Luck) count(e *sim.Event) {
	dice := int(e.Dice.Count)
	switch e.Kind {
	case sim.Hit:
		l.Hits++
		fallthrough
	case sim.Missed:
		l.HitsDue += sim.Odds{HitDice: dice, Skill: e.Bonus, DEF: e.Against}.Hit()
	case sim.DamageRolled:
		l.Damage += e.N
		l.DamageDue += sim.Odds{Certain: true, DamageDice: dice, POW: e.Bonus, ARM: e.Against}.MeanDamage()
	default:
		return
	}
	l.Dice, l.Pips = l.Dice+dice, l.Pips+e.Dice.Sum()
}

// The mean and the variance of a fair die.
const fairMean, fairVariance = 3.5, 35.0 / 12

// Mean returns the average die, or 0 if none was rolled.
func (l Luck) Mean() float64 { return float64(l.Pips) / float64(max(1, l.Dice)) }

// Deviations returns by how many standard deviations the dice beat fair ones.
func (l Luck) Deviations() float64 {
	return (float64(l.Pips) - fairMean*float64(l.Dice)) / math.Sqrt(fairVariance*float64(max(1, l.Dice)))
}

// Verdict puts the luck in a word or two. Fair dice are "average" two times in
// three, and "very" lucky or unlucky one time in twenty.
func (l Luck) Verdict() string {
	word := "lucky"
	if l.Deviations() < 0 {
		word = "unlucky"
	}
	switch off := math.Abs(l.Deviations()); {
	case l.Dice == 0:
		return "no rolls"
	case off < 1:
		return "average"
	case off < 2:
		return word
	}
	return "very " + word
}
