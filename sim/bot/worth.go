package bot

import "github.com/kommandant/kommandant/sim"

// worth is how much a bot wants something. A plain trooper is about 135.
type worth int

// pointWorth is what a control point is worth.
const pointWorth worth = 3000

func (w worth) percent(p worth) worth { return w * p / 100 }

// valueOf returns what some harm to a foe is worth.
func (k *mind) valueOf(foe *body, h harm) worth {
	if foe.appraised != k.era {
		k.appraise(foe)
	}
	return (foe.perBox*worth(h.boxes) + foe.finish*worth(h.kill)) >> (sureBits + worthBits)
}

// worthBits is the precision of an appraisal, which a heavy model's single box needs.
const worthBits = 4

func (k *mind) appraise(foe *body) {
	spite := k.spite[foe.Seat] << worthBits
	foe.bounty = 0
	if foe.holding != (holding{}) {
		foe.bounty = k.bounty(foe.holding)
	}
	whole := foe.price + foe.bounty
	foe.appraised = k.era
	switch {
	case foe.hunted > 0:
		foe.finish = (pointWorth + whole).percent(spite) / 3
		foe.perBox = 2 * foe.finish / worth(foe.hunted)
	case foe.is(sim.Caster):
		foe.perBox, foe.finish = worth(45).percent(k.style.chip).percent(spite), (pointWorth + whole).percent(spite)
	default:
		whole = whole.percent(spite)
		foe.perBox, foe.finish = whole*3/worth(5*foe.card.Boxes), whole*2/5
	}
}

// bounty returns what it is worth to have a foe gone from where it stands.
func (k *mind) bounty(foe holding) worth {
	var sum worth
	if foe.inZone && !k.stance.AvoidZone {
		sum = clearing[min(k.inZone, len(clearing))-1].percent(k.style.clear) * 5 / 2
	}
	for owner := range (foe.contests & k.wantedFlags()).All() {
		sum += clearing[min(k.nearFlag[owner].effort, len(clearing))-1].percent(k.style.flags[owner]) * 5 / 4
	}
	return sum
}

// clearing is the bounty on each of the last few that stand between a bot and a point.
var clearing = [...]worth{1200, 500, 250, 140, 90, 60, 40, 30}

// prize reports whether a foe's end would about bring a point.
func (k *mind) prize(foe *body) bool {
	if foe.holding == (holding{}) {
		return foe.hunted > 0
	}
	if foe.appraised != k.era {
		k.appraise(foe)
	}
	return foe.hunted > 0 || foe.bounty >= pointWorth/3
}

// prizeAtLarge reports whether any foe could be a prize.
func (k *mind) prizeAtLarge() bool {
	return k.hunting || k.inZone > 0 && k.inZone <= 2 || k.openFlags(1)&^k.openFlags(0) != 0
}

// lossOf returns what some harm to a friend costs.
func (k *mind) lossOf(me *body, h harm) worth {
	if me.is(sim.Caster) {
		return (k.peril(me, h.boxes) + lifeWorth*worth(h.kill)/sure) * 2 / 3
	}
	return me.price * worth(h.boxes/me.card.Boxes+h.kill) / (2 * sure)
}
