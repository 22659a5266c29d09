package greedy

import (
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

// pointWorth is what a control point is worth.
const pointWorth view.Worth = 3000

// valueOf returns what some harm to a foe is worth.
func (k *TurnPlanner) valueOf(foe *view.Model, h view.Harm) view.Worth {
	if foe.Appraised != k.Version {
		k.appraise(foe)
	}
	return (foe.PerBox*view.Worth(h.Boxes) + foe.Finish*view.Worth(h.Kill)) >> (view.SureBits + worthBits)
}

// worthBits is the precision of an appraisal, which a heavy model's single box needs.
const worthBits = 4

func (k *TurnPlanner) appraise(foe *view.Model) {
	spite := k.seatWeight[foe.Seat] << worthBits
	foe.Bounty = 0
	if foe.Holding != (view.Holding{}) {
		foe.Bounty = k.bounty(foe.Holding)
	}
	whole := foe.Price + foe.Bounty
	foe.Appraised = k.Version
	switch {
	case foe.Hunted > 0:
		foe.Finish = (pointWorth + whole).Percent(spite) / 3
		foe.PerBox = 2 * foe.Finish / view.Worth(foe.Hunted)
	case foe.Is(sim.Caster):
		foe.PerBox, foe.Finish = view.Worth(45).Percent(k.Style.Chip).Percent(spite), (pointWorth + whole).Percent(spite)
	default:
		whole = whole.Percent(spite)
		foe.PerBox, foe.Finish = whole*3/view.Worth(5*foe.Card.Boxes), whole*2/5
	}
}

// bounty returns what it is worth to have a foe gone from where it stands.
func (k *TurnPlanner) bounty(foe view.Holding) view.Worth {
	var sum view.Worth
	if foe.InZone && !k.stance.AvoidZone {
		sum = clearing[min(k.InZone, len(clearing))-1].Percent(k.Style.Clear) * 5 / 2
	}
	for owner := range (foe.Contests & k.wantedFlags()).All() {
		sum += clearing[min(k.NearFlag[owner].Effort, len(clearing))-1].Percent(k.Style.Flags[owner]) * 5 / 4
	}
	return sum
}

// clearing is the bounty on each of the last few that stand between a bot and a point.
var clearing = [...]view.Worth{1200, 500, 250, 140, 90, 60, 40, 30}

// prize reports whether a foe's end would about bring a point.
func (k *TurnPlanner) prize(foe *view.Model) bool {
	if foe.Holding == (view.Holding{}) {
		return foe.Hunted > 0
	}
	if foe.Appraised != k.Version {
		k.appraise(foe)
	}
	return foe.Hunted > 0 || foe.Bounty >= pointWorth/3
}

// prizeAtLarge reports whether any foe could be a prize.
func (k *TurnPlanner) prizeAtLarge() bool {
	return k.hunting || k.InZone > 0 && k.InZone <= 2 || k.openFlags(1)&^k.openFlags(0) != 0
}

// lossOf returns what some harm to a friend costs.
func (k *TurnPlanner) lossOf(me *view.Model, h view.Harm) view.Worth {
	if me.Is(sim.Caster) {
		return (k.casterDamageCost(me, h.Boxes) + lifeWorth*view.Worth(h.Kill)/view.Sure) * 2 / 3
	}
	return me.Price * view.Worth(h.Boxes/me.Card.Boxes+h.Kill) / (2 * view.Sure)
}
