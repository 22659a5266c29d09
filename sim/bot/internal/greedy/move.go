package greedy

import (
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

// moveChooser weighs a few things that one model could do with its movement.
type moveChooser struct {
	*TurnPlanner
	me                   *view.Model
	advance, run, charge float64 // how far it may go: run is advance if it cannot run, and charge 0

	zoneWorth view.Worth
	burdened  bool    // some place may be a burden to it
	standOff  float64 // how far outside the zone it is content to be
	errand    errand
	anchor    *view.Model // whose command or control it needs
	leash     float64
	straying  view.Worth

	spending     int // the points that it can spare for its attacks
	nearest      *view.Model
	safe         float64 // how far it can go straight without coming into a melee range
	engaged      bool
	partingCost  view.Worth  // the free strikes that it takes if it leaves
	crossedMelee bool        // a trip just weighed passes through a melee range
	opponent     *view.Model // the best that it can fight without moving
	fight        view.Worth
	brawls, aims shortlist
	trial, best  option
	legs         view.Walker
}

// move decides what a model does with its movement, if anything.
func (k *TurnPlanner) move(me *view.Model) bool {
	s := k.State
	if me.Act.Fought || me.Act.Shot || k.fights && k.refusals > 0 && !s.CanMove(me.Model, sim.Move) {
		return false
	}
	c := moveChooser{TurnPlanner: k, me: me}
	c.measure()
	if s.Players[k.Seat].Conceded {
		return c.flee()
	}
	c.assign()
	c.noteMelee()
	// Most who are in a fight stay in it.
	if c.opponent != nil && c.partingCost > 0 && !c.called() && !k.prizeAtLarge() {
		c.best = option{Trip: view.Trip{End: me.At}, target: c.opponent, melee: true}
		return c.commit()
	}
	c.tether()
	c.scan()
	c.stay()
	c.engage()
	if me.Is(sim.Caster) {
		return c.moveCaster()
	}
	if !c.best.melee || c.called() {
		c.march()
	}
	return c.commit()
}

// called reports whether the model has more reason to be somewhere than to fight.
func (c *moveChooser) called() bool {
	const calling = 200
	return c.burdened || c.errand.value > calling || c.zoneWorth > calling && !c.me.InZone
}

func (c *moveChooser) measure() {
	s, me := c.State, c.me
	c.advance = view.Inches(s.MoveLimit(me.Model, sim.Move))
	// After a refusal it tries half as much.
	c.run = c.advance
	if c.refusals > 0 {
		c.advance, c.run = view.Mul(c.advance, 0.5), view.Mul(c.advance, 0.5)
	} else if !c.fights || !me.Act.Cast && !me.Crippled.Has(sim.Movement) && (!me.PaysToRun() || s.Spendable(me.Model) > 0) {
		c.run += c.advance
		if c.fights && !me.Down() {
			c.charge = c.advance + view.RunUp
		}
	}
	if me.Leads || c.stance.AvoidZone {
		c.standOff = 5
	}
	c.burdened = me.Leads || c.stance.AvoidZone || c.stance.AvoidFlags != 0
}

// walker returns a walker for this model.
func (c *moveChooser) walker(m view.Manner) *view.Walker {
	w := &c.legs
	w.Table = c.Table
	w.Me = c.me
	w.Slowing = c.Rough
	w.Manner = m
	w.Slowed = false
	if c.me.Traits.Has(sim.Pathfinder) {
		w.Slowing = nil
	}
	return w
}

// stay is the option to beat: to fight or shoot from where it stands.
func (c *moveChooser) stay() {
	me := c.me
	c.best = option{score: c.place(me.At) + inertia, Trip: view.Trip{End: me.At}, target: c.nearest}
	if c.opponent != nil {
		c.best.score += c.fight
		c.best.target = c.opponent
		c.best.melee = true
	}
	if c.engaged {
		return
	}
	if foe, value := c.shotFrom(me.At); foe != nil {
		c.best.score, c.best.target = c.best.score+value.Percent(130), foe
		if me.Gun != nil && !me.Down() {
			c.best.verb = sim.Aim
		}
	}
}

const (
	// inertia is the least gain for which a model moves, so that it does not fidget.
	inertia view.Worth = 20
	// trifle is a gain too small to look for another way.
	trifle view.Worth = 30
)
