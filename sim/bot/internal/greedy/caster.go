package greedy

import (
	"math"
	"slices"

	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

// lifeWorth is what a bot's own caster is worth to it.
const lifeWorth view.Worth = 5000

// casterDamageCost returns the cost of some damage to a caster. It grows as the boxes run out.
func (k *TurnPlanner) casterDamageCost(me *view.Model, damage int) view.Worth {
	share := view.Worth(min(2*view.Sure, damage/(me.BoxesLeft()+me.Stat(sim.Power))))
	if share > view.Sure {
		return lifeWorth * share / (2 * view.Sure)
	}
	return lifeWorth * share * (view.Sure + 3*share) / (8 * view.Sure * view.Sure)
}

// killboxDepth returns how far a caster at p is inside a round's killbox.
func (k *TurnPlanner) killboxDepth(me *view.Model, p view.Vec, round int) float64 {
	return view.Inches(k.State.Rules.Killbox(round)) + view.Margin - min(p.X, p.Y, k.Size-p.X, k.Size-p.Y) - me.R
}

// lethal reports whether a caster that stayed in the killbox at p would die this turn:
// of that alone, or of that and having nobody in the zone.
func (k *TurnPlanner) lethal(me *view.Model, p view.Vec) bool {
	absent := k.Held[k.Seat].InZone == view.OneIf(me.InZone) && !p.Within(k.Center, k.ZoneRadius+me.R-view.Margin)
	return me.BoxesLeft() <= k.State.Rules.PenaltyDamage*(1+view.OneIf(absent))
}

// absenceKills reports whether the caster will die unless some model ends the turn in the zone.
func (k *TurnPlanner) absenceKills() bool {
	s := k.State
	caster := s.Caster(k.Seat)
	return caster != nil && s.Round >= s.Rules.PenaltyFromRound && caster.BoxesLeft() <= s.Rules.PenaltyDamage
}

// exposure returns what a caster stands to lose at p, to foes and to the killbox.
func (k *TurnPlanner) exposure(me *view.Model, p view.Vec) view.Worth {
	s := k.State
	cost := k.casterDamageCost(me, k.danger(me, p)).Percent(k.Style.Caution) * 4 / 5
	if deep := k.killboxDepth(me, p, s.Round); deep > 0 && s.Rules.PenaltyDamage > 0 {
		cost += view.Worth(400*s.Rules.PenaltyDamage) + view.Worth(view.Mul(deep, 40))
		if k.lethal(me, p) {
			cost += 4 * lifeWorth
		}
	}
	// Next round's must be an easy walk away.
	if short := k.killboxDepth(me, p, s.Round+1) - view.Mul(me.Speed(), 0.5); short > 0 && s.Round < s.LastRound {
		cost += view.Worth(view.Mul(short, 150))
	}
	return cost
}

// moveCaster weighs a few safe-looking places outside the killbox, the most hopeful first.
func (c *moveChooser) moveCaster() bool {
	me, s := c.me, c.State
	spots := c.casterSpots()
	var hopes [len(spots)]view.Worth
	hurried := c.killboxDepth(me, me.At, s.Round+1) > view.Mul(c.advance, 0.5)
	for i, spot := range &spots {
		hopes[i] = hopeless
		if spot == (view.Goal{}) || me.At.Within(spot.At, spot.Within+view.Margin) {
			continue
		}
		// It runs only from the killbox, or to the zone or its errand.
		hopes[i] = c.bestCase(spot, c.advance)
		if (hurried || spot.Within > 0 && (c.zoneWorth > 0 || spot == c.errand.Goal)) && !me.At.Within(spot.At, spot.Within+c.advance) {
			hopes[i] = max(hopes[i], c.bestCase(spot, c.run)-c.runCost())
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
	if c.inKillbox() && (c.best.verb != sim.Charge || c.lethal(me, c.best.End)) {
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

const hopeless view.Worth = math.MinInt32

// inKillbox reports whether the best option so far leaves a caster to be struck.
func (c *moveChooser) inKillbox() bool {
	return c.me.Is(sim.Caster) && c.killboxDepth(c.me, c.best.End, c.State.Round) > 0 && c.State.Rules.PenaltyDamage > 0
}

// casterSpots returns the places for a caster to consider, and zero goals.
func (c *moveChooser) casterSpots() [6]view.Goal {
	me, s := c.me, c.State
	edge := view.Inches(s.Rules.Killbox(s.Round)) - me.R + 0.1
	if s.Round < s.LastRound {
		edge = max(edge, view.Inches(s.Rules.Killbox(s.Round+1))-me.R-view.Mul(me.Speed(), 0.45))
	}
	edge = max(me.R+0.1, min(edge, view.Mul(c.Size, 0.5)))
	inside := func(p view.Vec) view.Vec {
		return view.Vec{X: max(edge, min(c.Size-edge, p.X)), Y: max(edge, min(c.Size-edge, p.Y))}
	}
	corner := inside(view.VecOf(s.Rules.FromCorner(c.Seat, 0, 0)))
	inward := corner.To(c.Center)
	return [...]view.Goal{
		{At: corner},
		{At: inside(me.At)},
		{At: corner.Step(view.Vec{X: inward.X, Y: 0}, 0.45)},
		{At: corner.Step(view.Vec{X: 0, Y: inward.Y}, 0.45)},
		c.post(),
		c.errand.Goal,
	}
}
