package bot

import "github.com/kommandant/kommandant/sim"

// chooser weighs a few things that one model could do with its movement.
type chooser struct {
	*mind
	me                   *body
	advance, run, charge float64 // how far it may go: run is advance if it cannot run, and charge 0

	zoneWorth worth
	burdened  bool    // some place may be a burden to it
	standOff  float64 // how far outside the zone it is content to be
	errand    errand
	anchor    *body // whose command or control it needs
	leash     float64
	straying  worth

	spending     int // the points that it can spare for its attacks
	nearest      *body
	safe         float64 // how far it can go straight without coming into a melee range
	engaged      bool
	parting      worth // the free strikes that it takes if it leaves
	waylaid      bool  // a trip just weighed passes through a melee range
	opponent     *body // the best that it can fight without moving
	fight        worth
	brawls, aims shortlist
	trial, best  option
	legs         walker
}

// move decides what a model does with its movement, if anything.
func (k *mind) move(me *body) bool {
	s := k.state
	if me.Act.Fought || me.Act.Shot || k.fights && k.setbacks > 0 && !s.CanMove(me.Model, sim.Move) {
		return false
	}
	c := chooser{mind: k, me: me}
	c.measure()
	if s.Players[k.seat].Conceded {
		return c.flee()
	}
	c.assign()
	c.feel()
	// Most who are in a fight stay in it.
	if c.opponent != nil && c.parting > 0 && !c.called() && !k.prizeAtLarge() {
		c.best = option{trip: trip{end: me.at}, target: c.opponent, melee: true}
		return c.commit()
	}
	c.tether()
	c.scan()
	c.stay()
	c.engage()
	if me.is(sim.Caster) {
		return c.moveCaster()
	}
	if !c.best.melee || c.called() {
		c.march()
	}
	return c.commit()
}

// called reports whether the model has more reason to be somewhere than to fight.
func (c *chooser) called() bool {
	const calling = 200
	return c.burdened || c.errand.value > calling || c.zoneWorth > calling && !c.me.inZone
}

func (c *chooser) measure() {
	s, me := c.state, c.me
	c.advance = inchesOf(s.MoveLimit(me.Model, sim.Move))
	// After a refusal it tries half as much.
	c.run = c.advance
	if c.setbacks > 0 {
		c.advance, c.run = mul(c.advance, 0.5), mul(c.advance, 0.5)
	} else if !c.fights || !me.Act.Cast && !me.Crippled.Has(sim.Movement) && (!me.paysToRun() || s.Spendable(me.Model) > 0) {
		c.run += c.advance
		if c.fights && !me.Down() {
			c.charge = c.advance + runUp
		}
	}
	if me.leads || c.stance.AvoidZone {
		c.standOff = 5
	}
	c.burdened = me.leads || c.stance.AvoidZone || c.stance.AvoidFlags != 0
}

// walker returns a walker for this model.
func (c *chooser) walker(m manner) *walker {
	w := &c.legs
	w.field = c.field
	w.me = c.me
	w.mires = c.rough
	w.manner = m
	w.slowed = false
	if c.me.Traits.Has(sim.Pathfinder) {
		w.mires = nil
	}
	return w
}

func (b *body) paysToRun() bool { return b.is(sim.Warjack) || b.is(sim.Warbeast) }

// stay is the option to beat: to fight or shoot from where it stands.
func (c *chooser) stay() {
	me := c.me
	c.best = option{score: c.place(me.at) + inertia, trip: trip{end: me.at}, target: c.nearest}
	if c.opponent != nil {
		c.best.score += c.fight
		c.best.target = c.opponent
		c.best.melee = true
	}
	if c.engaged {
		return
	}
	if foe, value := c.shotFrom(me.at); foe != nil {
		c.best.score, c.best.target = c.best.score+value.percent(130), foe
		if me.gun != nil && !me.Down() {
			c.best.verb = sim.Aim
		}
	}
}

const (
	// inertia is the least gain for which a model moves, so that it does not fidget.
	inertia worth = 20
	// trifle is a gain too small to look for another way.
	trifle worth = 30
)
