package greedy

import (
	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/intent"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

// moveChooser weighs a few things that one model could do with its movement. Each is
// built in trial, and kept in best if it beats all before it.
type moveChooser struct {
	*Planner
	me *view.Model
	// How far it may go. One that cannot advance or charge has 0, and one that cannot run has its advance.
	advance, run, charge float64
	mayAttack            bool // without charging
	mired                bool // every inch may cost it two

	// Its reasons to be somewhere.
	zone      *view.Zone // the one that it plays for, if there is any
	zoneWorth worth
	standOff  float64 // how far outside that zone it is content to be
	errand    errand
	tether    tether
	burdened  bool // some place may cost it something

	// Its foes.
	spending          int         // the points that it can spare for its attacks
	quarry            *view.Model // the one that it is told to attack, if any
	nearest           *view.Model
	safe              float64 // how far it can go straight without coming into a melee range
	engaged           bool
	partingCost       worth       // of the free strikes that it takes if it leaves
	crossedMelee      bool        // a trip just weighed passes through a melee range
	opponent          *view.Model // the best that it can fight without moving
	fight             worth
	toStrike, toShoot shortlist

	trial, best option
	legs        view.Walker
}

// move decides what a model does with its movement, if anything.
func (p *Planner) move(me *view.Model) bool {
	if p.takeBenefit(me) {
		return true
	}
	moves := p.chooseMove(me, false)
	if moves && p.Ruled && p.goesTooFar(me) {
		return p.chooseMove(me, true)
	}
	return moves
}

// goesTooFar reports whether the move decided on costs more than the model has. A card rule can
// make open ground rough, and steering knows only of terrain.
func (p *Planner) goesTooFar(me *view.Model) bool {
	s, a := p.State, &p.action
	if len(a.Path) == 0 {
		return false
	}
	if a.Verb == sim.Charge {
		return s.Cost(me.Model, a.Path...) > s.ChargeLimit(me.Model, s.Model(a.Target))
	}
	return s.Cost(me.Model, a.Path...) > s.MoveLimit(me.Model, a.Verb)
}

func (p *Planner) chooseMove(me *view.Model, mired bool) bool {
	c := moveChooser{Planner: p, me: me, mired: mired, quarry: p.orderedTarget(me)}
	if !c.measure() {
		return false
	}
	switch order := p.orderOf(me); {
	case p.straggles(me):
		return c.regroup()
	case p.State.Players[p.Seat].Conceded:
		return c.flee()
	case order.Move != intent.AsItLikes:
		return c.obey(order)
	}
	c.findReasons()
	if me.Supports && p.Ruled && c.advance > 0 {
		c.offerSupport()
	}
	c.noteMelee()
	// Most who are in a fight stay in it.
	if c.opponent != nil && c.partingCost > 0 && c.mayAttack && !c.called() && !p.prizeAtLarge() && c.quarry == nil {
		c.best = option{Trip: view.Trip{End: me.At}, target: c.opponent, melee: true}
		return c.commit()
	}
	c.findTether()
	c.scan()
	c.stay()
	c.engage()
	if t := c.toShoot[0]; t.model != nil && c.singledOut(t.model) && c.advance > 0 && !me.Down() {
		c.weighFiringSpots(t.model, t.value)
	}
	if c.best.Legs > 0 && c.best.target != nil && c.singledOut(c.best.target) && !me.Is(sim.Caster) {
		return c.commit()
	}
	if me.Is(sim.Caster) {
		return c.moveCaster()
	}
	if !c.best.melee && c.best.verb != sim.Trample || c.called() {
		c.march()
	}
	return c.commit()
}

// called reports whether the model has more reason to be somewhere than to fight.
func (c *moveChooser) called() bool {
	const calling worth = 200
	return c.burdened || c.errand.value > calling || c.zoneWorth > calling && !c.me.Zones.Has(c.zone.ID)
}

// casterStandOff is how far from the zone a caster is content to be.
const casterStandOff = 5

// measure asks the referee how far the model may go, and reports whether it can move at all.
func (c *moveChooser) measure() bool {
	s, me := c.State, c.me
	limit := func(verb sim.Verb) float64 {
		if !s.CanMove(me.Model, verb) {
			return 0
		}
		return c.inchesFor(s.MoveLimit(me.Model, verb))
	}
	c.advance = limit(sim.Move)
	c.run = c.advance
	c.mayAttack = c.advance > 0 || me.Speed == 0 || c.Ruled && s.CanMove(me.Model, sim.Move)
	switch {
	case c.refusals > 0:
		c.advance = view.Mul(c.advance, 0.5)
		c.run = c.advance
	case !c.holdsGround && !c.cannotSpare(me, sim.Run):
		c.run = max(c.advance, limit(sim.Run))
		if c.fights && me.Melee != nil && (c.Ruled || c.AnyWithin(me.At, me.R+me.ChargeReach, c.Enemies) || c.quarry != nil) {
			c.charge = limit(sim.Charge)
		}
	}
	c.noteBurdens()
	return c.run > 0 || s.CanMove(me.Model, sim.Move)
}

// inchesFor returns how far the model can count on going with some movement.
func (c *moveChooser) inchesFor(movement geometry.Length) float64 {
	if c.mired {
		movement /= 2
	}
	return view.Inches(movement)
}

func (c *moveChooser) noteBurdens() {
	if c.me.Leads || c.promises.AvoidZone {
		c.standOff = casterStandOff
	}
	c.burdened = c.me.Leads || c.promises.AvoidZone || c.promises.AvoidsAnyFlag() || c.HasHazards() && c.InHazard(c.me.At, c.me.R)
}

// walker returns a walker for this model.
func (c *moveChooser) walker(manner view.Manner) *view.Walker {
	return c.legs.Ready(c.Table, c.me, manner)
}

// aimingShare is what a shot is worth with the bonus for aiming.
const aimingShare intent.Percent = 130

// stay is the option to beat: to fight or shoot from where it stands.
func (c *moveChooser) stay() {
	me := c.me
	c.best = option{score: c.place(me.At) + inertia, Trip: view.Trip{End: me.At}, target: c.nearest}
	if c.opponent != nil && c.mayAttack {
		c.best.score += c.fight
		c.best.target = c.opponent
		c.best.melee = true
	}
	if c.engaged {
		return
	}
	if foe, value := c.shotFrom(me.At); foe != nil {
		c.best.score += value.times(aimingShare)
		c.best.target = foe
		if me.Gun != nil {
			c.best.verb = sim.Aim
		}
	}
}
