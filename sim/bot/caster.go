package bot

import (
	"math"
	"slices"

	"github.com/kommandant/kommandant/sim"
)

// lifeWorth is what a bot's own caster is worth to it.
const lifeWorth worth = 5000

// peril returns the cost of some damage to a caster. It grows as the boxes run out.
func (k *mind) peril(me *body, damage int) worth {
	share := worth(min(2*sure, damage/(me.BoxesLeft()+me.Stat(sim.Power))))
	if share > sure {
		return lifeWorth * share / (2 * sure)
	}
	return lifeWorth * share * (sure + 3*share) / (8 * sure * sure)
}

// boxedIn returns how far a caster at p is inside a round's killbox.
func (k *mind) boxedIn(me *body, p vec, round int) float64 {
	return inchesOf(k.state.Rules.Killbox(round)) + margin - min(p.x, p.y, k.size-p.x, k.size-p.y) - me.r
}

// lethal reports whether a caster that stayed in the killbox at p would die this turn:
// of that alone, or of that and having nobody in the zone.
func (k *mind) lethal(me *body, p vec) bool {
	absent := k.held[k.seat].inZone == oneIf(me.inZone) && !p.within(k.center, k.zoneRadius+me.r-margin)
	return me.BoxesLeft() <= k.state.Rules.PenaltyDamage*(1+oneIf(absent))
}

// absenceKills reports whether the caster will die unless some model ends the turn in the zone.
func (k *mind) absenceKills() bool {
	s := k.state
	caster := s.Caster(k.seat)
	return caster != nil && s.Round >= s.Rules.PenaltyFromRound && caster.BoxesLeft() <= s.Rules.PenaltyDamage
}

// exposure returns what a caster stands to lose at p, to foes and to the killbox.
func (k *mind) exposure(me *body, p vec) worth {
	s := k.state
	cost := k.peril(me, k.danger(me, p)).percent(k.style.caution) * 4 / 5
	if deep := k.boxedIn(me, p, s.Round); deep > 0 && s.Rules.PenaltyDamage > 0 {
		cost += worth(400*s.Rules.PenaltyDamage) + worth(mul(deep, 40))
		if k.lethal(me, p) {
			cost += 4 * lifeWorth
		}
	}
	// Next round's must be an easy walk away.
	if short := k.boxedIn(me, p, s.Round+1) - mul(me.speed(), 0.5); short > 0 && s.Round < s.LastRound {
		cost += worth(mul(short, 150))
	}
	return cost
}

// moveCaster weighs a few safe-looking places outside the killbox, the most hopeful first.
func (c *chooser) moveCaster() bool {
	me, s := c.me, c.state
	spots := c.casterSpots()
	var hopes [len(spots)]worth
	hurried := c.boxedIn(me, me.at, s.Round+1) > mul(c.advance, 0.5)
	for i, spot := range &spots {
		hopes[i] = hopeless
		if spot == (goal{}) || me.at.within(spot.at, spot.within+margin) {
			continue
		}
		// It runs only from the killbox, or to the zone or its errand.
		hopes[i] = c.hope(spot, c.advance)
		if (hurried || spot.within > 0 && (c.zoneWorth > 0 || spot == c.errand.goal)) && !me.at.within(spot.at, spot.within+c.advance) {
			hopes[i] = max(hopes[i], c.hope(spot, c.run)-c.runCost())
		}
	}
	// Two tries are enough, unless it must get out.
	for tried, gain := 0, inertia/2; tried < 2 || tried < len(spots) && c.inKillbox(); tried, gain = tried+1, inertia/2+3*trifle {
		top := slices.Index(hopes[:], slices.Max(hopes[:]))
		if hopes[top] <= c.best.score+gain {
			break
		}
		hopes[top] = hopeless
		c.goTo(spots[top])
	}
	if c.inKillbox() {
		c.stepOut()
	}
	if c.inKillbox() && (c.best.verb != sim.Charge || c.lethal(me, c.best.end)) {
		// The army is the likeliest thing to be in the way, and may yet move.
		if c.postpone() {
			return false
		}
		if c.escape() {
			return true
		}
	}
	return c.commit()
}

const hopeless worth = math.MinInt32

// inKillbox reports whether the best option so far leaves a caster to be struck.
func (c *chooser) inKillbox() bool {
	return c.me.is(sim.Caster) && c.boxedIn(c.me, c.best.end, c.state.Round) > 0 && c.state.Rules.PenaltyDamage > 0
}

// casterSpots returns the places for a caster to consider, and zero goals.
func (c *chooser) casterSpots() [6]goal {
	me, s := c.me, c.state
	edge := inchesOf(s.Rules.Killbox(s.Round)) - me.r + 0.1
	if s.Round < s.LastRound {
		edge = max(edge, inchesOf(s.Rules.Killbox(s.Round+1))-me.r-mul(me.speed(), 0.45))
	}
	edge = max(me.r+0.1, min(edge, mul(c.size, 0.5)))
	inside := func(p vec) vec { return vec{max(edge, min(c.size-edge, p.x)), max(edge, min(c.size-edge, p.y))} }
	corner := inside(vecOf(s.Rules.FromCorner(c.seat, 0, 0)))
	inward := corner.to(c.center)
	return [...]goal{
		{at: corner},
		{at: inside(me.at)},
		{at: corner.step(vec{inward.x, 0}, 0.45)},
		{at: corner.step(vec{0, inward.y}, 0.45)},
		c.post(),
		c.errand.goal,
	}
}
