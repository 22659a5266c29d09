package greedy

import (
	"slices"

	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

// How far a slam and a power strike send their target, on average.
const slamDistance, powerStrikeDistance = 3.5, 5.5

// weighSlam weighs a slam, if it is worth more than a charge of some value.
func (c *moveChooser) weighSlam(foe *view.Model, charge worth) {
	me := c.me
	if !me.Knows(sim.Slam) || foe.R > me.R || c.cannotSpare(me, sim.Slam) {
		return
	}
	value := c.powerWorth(me, foe, sim.BySlam, slamDistance)
	if value > charge && c.findSlam(foe) {
		c.weighMelee(sim.Slam, foe, value)
	}
}

// findSlam puts a slam on trial, if there is a lane for one that is long enough to move the foe.
func (c *moveChooser) findSlam(foe *view.Model) bool {
	me := c.me
	if c.refusals > 0 || !c.State.CanMove(me.Model, sim.Slam) {
		return false
	}
	end, ok := c.walker(view.Manner{Charging: true}).StraightLane(foe, c.inchesFor(c.State.MoveLimit(me.Model, sim.Slam)))
	if !ok || me.At.Within(end, view.RunUp) || !c.State.Sees(me.Model, foe.Model) {
		return false
	}
	c.trial = option{verb: sim.Slam, target: foe}
	c.trial.Add(end)
	return true
}

// powerWorth returns what it is worth to knock a foe down and send it some way: its damage,
// its fall, and the points that it no longer contests.
func (p *Planner) powerWorth(me, foe *view.Model, kind sim.Cause, distance float64) worth {
	if foe.Down() {
		return 0
	}
	fall := p.fallWorth(foe) + p.dislodgingWorth(me, foe, distance)
	odds := p.Estimate(&sim.Proposal{Attacker: me.Model, Target: foe.Model, Kind: kind})
	return p.valueOf(foe, odds.Harm()) + fall.likely(odds.Chance())
}

// fallWorth returns what it is worth to knock a foe down.
func (p *Planner) fallWorth(foe *view.Model) worth {
	fall := price(foe).times(fallShare)
	if p.score(foe).hunted > 0 && p.started < len(p.groups)-1 {
		fall += pointWorth / 3 // the rest of the army cannot miss it
	}
	return fall
}

// dislodgingWorth returns what it is worth to send a foe some inches away from a model.
func (p *Planner) dislodgingWorth(me, foe *view.Model, distance float64) worth {
	away, _ := me.At.Toward(foe.At)
	landed := p.HoldingAt(foe.At.Step(away, distance), foe.R)
	lost := view.Holding{Zones: foe.Zones &^ landed.Zones, Contests: foe.Contests &^ landed.Contests}
	value := p.bounty(foe, lost)
	if p.score(foe).prey && lost == foe.Holding && lost != (view.Holding{}) {
		value += preyWorth / 2
	}
	return value
}

// powerAttack decides on a power attack at a foe in reach, if one is worth more than all
// the model's other attacks.
func (p *Planner) powerAttack(me, foe *view.Model, options []sim.ActionOption) bool {
	if me.Act.Fought || !me.Knows(sim.HeadButt) {
		return false
	}
	var best *sim.ActionOption
	var bestValue worth
	for i := range options {
		o := &options[i]
		var value worth
		switch {
		case o.Verb != sim.Sweep && o.Aim != sim.AtEnemy || o.Verb == sim.Charge || o.Verb == sim.Slam || !p.State.IsOpen(o):
		case o.Verb == sim.Sweep:
			value = p.sweepWorth(me, o)
		case foe.R <= me.R && me.Faces(foe.At) && me.Near(me.At, foe, view.Inches(o.Reach)-view.Hair):
			value = p.powerOptionWorth(me, foe, o.Verb)
		}
		if value > bestValue && value-p.costOf(me, 0, o.Price) > bestValue {
			best, bestValue = o, value-p.costOf(me, 0, o.Price)
		}
	}
	if best == nil || bestValue <= p.valueOf(foe, me.MeleeHarm(foe, p.sparePoints(me), me.Act.Charged == foe.ID)) {
		return false
	}
	a := p.decideOn(best)
	if best.Aim == sim.AtNothing {
		return true
	}
	a.Target = foe.ID
	if p.sparePoints(me) > best.Price {
		a.Options = a.Options.With(sim.BoostHit)
	}
	return true
}

func (p *Planner) powerOptionWorth(me, foe *view.Model, verb sim.Verb) worth {
	switch verb {
	case sim.Throw:
		// Roughly the chance, in sixths, to win the test of strength.
		grip := worth(max(0, min(6, 3+me.Stat(sim.STR)-foe.Stat(sim.STR))))
		return p.powerWorth(me, foe, sim.ByThrow, float64(me.Stat(sim.STR)/2)) * grip / 6
	case sim.HeadButt:
		return p.powerWorth(me, foe, sim.ByHeadButt, 0)
	case sim.PowerStrike:
		if foe.R == me.R {
			return 0
		}
		return p.powerWorth(me, foe, sim.ByPowerStrike, powerStrikeDistance)
	default:
		return 0
	}
}

// harmTo returns what one attack of a kind is worth on any model: a loss, if that is a friend.
func (p *Planner) harmTo(me, victim *view.Model, kind sim.Cause) worth {
	harm := p.Estimate(&sim.Proposal{Attacker: me.Model, Target: victim.Model, Kind: kind}).Harm()
	return p.worthOfHarm(victim, harm)
}

func (p *Planner) sweepWorth(me *view.Model, o *sim.ActionOption) (sum worth) {
	arm := me.Profile.Weapon(o.Weapon)
	for victim := range p.Within(me.At, me.R+view.Inches(o.Reach), sim.AllSeats) {
		if victim != me && p.State.Reaches(me.Model, arm, victim.Model) {
			sum += p.harmTo(me, victim, sim.BySweep)
		}
	}
	return sum
}

// fewestTrampled is the fewest foes in a line for which a trample is weighed.
const fewestTrampled = 3

// weighTrample weighs trampling through a foe and on as far as the model can go.
func (c *moveChooser) weighTrample(foe *view.Model) {
	me, s := c.me, c.State
	if !me.Knows(sim.Trample) || foe.Recruit.Unit == "" || c.charge == 0 {
		return
	}
	way := view.Ray{From: me.At, Length: c.charge}
	way.Dir, _ = me.At.Toward(foe.At)
	inLine := 0
	for range c.Along(&way, me.R, c.Enemies) {
		inLine++
	}
	if inLine < fewestTrampled || !c.walker(view.Manner{}).OnTable(way.End()) || !s.CanMove(me.Model, sim.Trample) {
		return
	}
	end := s.Farthest(me.Model, way.End().Point(), sim.Trample)
	var trampledRoom, strikerRoom [16]sim.ModelID
	trampled := s.AppendTrampled(trampledRoom[:0], me.Model, end)
	if len(trampled) < 2 || c.cannotSpare(me, sim.Trample) {
		return
	}
	o := option{verb: sim.Trample}
	o.Add(view.VecOf(end))
	o.score = c.place(o.End)
	for _, id := range trampled {
		o.score += c.harmTo(me, c.Model(id), sim.ByTrample)
	}
	for _, id := range s.AppendFreeStrikers(strikerRoom[:0], me.Model, end) {
		if !slices.Contains(trampled, id) {
			cost, _ := c.freeStrikeCost(c.Model(id), me)
			o.score -= cost
		}
	}
	if o.score > c.best.score && c.houseAllows(&o) {
		c.best = o
	}
}
