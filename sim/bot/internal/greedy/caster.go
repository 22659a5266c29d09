package greedy

import (
	"math"
	"slices"

	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/intent"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

// casterDamageCost returns the cost of some damage to its own caster. It grows as the boxes
// run out, up to half of lifeWorth for all that it has, and the whole for twice that.
func casterDamageCost(me *view.Model, damage int) worth {
	const sure = view.Sure
	share := worth(min(2*sure, damage/max(1, me.BoxesLeft()+me.Stat(sim.Power))))
	if share > sure {
		return lifeWorth * share / (2 * sure)
	}
	return lifeWorth * share * (sure + 3*share) / (8 * sure * sure)
}

// What the killbox costs.
const (
	penaltyBoxCost  worth = 400 // for each box of the penalty
	killboxInchCost worth = 40  // for each inch inside it
	laggardInchCost worth = 150 // for each inch by which next round's edge is more than an easy walk away
	// easyWalk is the share of its advance that a caster counts on, since things may be in the way.
	easyWalk = 0.5
	// dangerShare is how much of the expected damage to it a caster takes to heart.
	dangerShare intent.Percent = 80
)

// exposure returns what a caster stands to lose at a place, to foes and to the killbox.
func (p *Planner) exposure(me *view.Model, at view.Vec) worth {
	s := p.State
	cost := casterDamageCost(me, p.danger(me, at)).times(p.plan.Style.Caution).times(dangerShare)
	if deep := p.KillboxDepth(at, me.R, s.Round); deep > 0 && s.Rules.PenaltyDamage > 0 {
		cost += penaltyBoxCost*worth(s.Rules.PenaltyDamage) + scaled(deep, killboxInchCost)
		if p.killboxKills(me, at) {
			cost += 2 * lifeWorth
		}
	}
	if short := p.KillboxDepth(at, me.R, s.Round+1) - view.Mul(me.Speed, easyWalk); short > 0 && !p.lastRound {
		cost += scaled(short, laggardInchCost)
	}
	return cost
}

// killboxKills reports whether a caster that stayed in the killbox at a place would die this
// turn: of that alone, or of that and having nobody in a zone.
func (p *Planner) killboxKills(me *view.Model, at view.Vec) bool {
	damage := p.State.Rules.PenaltyDamage
	if me.BoxesLeft() > damage && me.BoxesLeft() <= 2*damage && p.absentWithout(me) && p.HoldingAt(at, me.R-view.Margin).Zones == 0 {
		return true
	}
	return me.BoxesLeft() <= damage
}

// absenceKills reports whether the caster will die unless some model ends the turn in a zone.
func (p *Planner) absenceKills() bool {
	s := p.State
	caster := s.Caster(p.Seat)
	return caster != nil && s.Round >= s.Rules.PenaltyFromRound && caster.BoxesLeft() <= s.Rules.PenaltyDamage
}

// hopeless is the best case of a place that is not worth trying.
const hopeless worth = math.MinInt32

// moveCaster weighs a few safe-looking places outside the killbox, the most hopeful first.
func (c *moveChooser) moveCaster() bool {
	spots := c.casterSpots()
	var hopes [len(spots)]worth
	for i, spot := range &spots {
		hopes[i] = c.hopeOfSpot(spot)
	}
	// Two tries are enough, unless it must get out.
	leastGain := inertia / 2
	for tried := 0; tried < 2 || tried < len(spots) && c.inKillbox(); tried++ {
		top := slices.Index(hopes[:], slices.Max(hopes[:]))
		if hopes[top] <= c.best.score+leastGain {
			break
		}
		hopes[top] = hopeless
		c.goTo(spots[top])
		leastGain = inertia/2 + 3*trifle
	}
	if c.inKillbox() {
		c.stepOut()
	}
	if c.trapped() {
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

// trapped reports whether the caster's best option leaves it in the killbox for no good reason.
func (c *moveChooser) trapped() bool {
	if !c.inKillbox() {
		return false
	}
	scores := c.errand.valueAt(c.best.End) >= pointWorth
	return c.best.verb != sim.Charge && !scores || c.killboxKills(c.me, c.best.End)
}

func (c *moveChooser) hopeOfSpot(spot view.Goal) worth {
	me := c.me
	if spot == (view.Goal{}) || me.At.Within(spot.At, spot.Within+view.Margin) {
		return hopeless
	}
	hope := c.bestCase(spot, c.advance)
	// It runs only from the killbox, or to its zone or its errand.
	hurried := c.KillboxDepth(me.At, me.R, c.State.Round+1) > view.Mul(c.advance, easyWalk)
	needed := spot.Within > 0 && (c.zoneWorth > 0 || spot == c.errand.Goal)
	if (hurried || needed) && !me.At.Within(spot.At, spot.Within+c.advance) {
		hope = max(hope, c.bestCase(spot, c.run)-c.runCost())
	}
	return hope
}

// casterSpots returns the places for a caster to consider, and zero goals. They lie just
// clear of the killbox: in its own corner, along each side from there, and nearest to where it is.
func (c *moveChooser) casterSpots() [6]view.Goal {
	const (
		clearance     = 0.1
		aLittleEasier = 0.45 // than an easyWalk from next round's edge
		alongSide     = 0.45 // the share of the way from the corner to the middle of a side
	)
	me, s := c.me, c.State
	edge := view.Inches(s.Rules.Killbox(s.Round)) - me.R + clearance
	if !c.lastRound {
		edge = max(edge, view.Inches(s.Rules.Killbox(s.Round+1))-me.R-view.Mul(me.Speed, aLittleEasier))
	}
	edge = max(me.R+clearance, min(edge, view.Mul(c.Size, 0.5)))
	inside := func(p view.Vec) view.Vec {
		return view.Vec{X: max(edge, min(c.Size-edge, p.X)), Y: max(edge, min(c.Size-edge, p.Y))}
	}
	corner := inside(c.Home(c.Seat))
	inward := corner.To(c.Center)
	return [...]view.Goal{
		{At: corner},
		{At: inside(me.At)},
		{At: corner.Step(view.Vec{X: inward.X}, alongSide)},
		{At: corner.Step(view.Vec{Y: inward.Y}, alongSide)},
		c.post(),
		c.errand.Goal,
	}
}
