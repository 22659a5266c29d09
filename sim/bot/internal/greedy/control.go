package greedy

import (
	"slices"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/intent"
	"github.com/kommandant/kommandant/sim/bot/internal/setup"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

// control decides on the next action of the control phase, if one is needed.
func (p *Planner) control() bool {
	if p.ambush() {
		return true
	}
	if !p.fights {
		return false
	}
	unsettled := false
	for _, me := range p.Friends {
		if !me.Leads && !me.Role.Serves() {
			continue
		}
		if p.prepare(me) {
			return true
		}
		unsettled = unsettled || me.Is(sim.Warbeast) && me.Pool > 0 || me.Leads && me.Profile.Resource != sim.Focus && len(p.State.Marks) > 0
	}
	if p.fuel() || !p.plan.Idle && p.allocate() {
		return true
	}
	// A frenzy, or upkeeps paid as the phase closes, would upset the first action's plan.
	p.action = sim.Action{Verb: sim.Ready, Seat: p.Seat}
	return unsettled
}

// ambush brings on a waiting model, to act after the rest.
func (p *Planner) ambush() bool {
	s := p.State
	for i := 0; i < len(s.Models) && s.Round > 1; i++ {
		m := &s.Models[i]
		if m.Status != sim.Waiting || !s.ToAmbush(m) || p.waits(p.Model(m.ID)) {
			continue
		}
		if at, ok := p.ambushSpot(p.Model(m.ID)); ok {
			a := p.decide(sim.Ambush, p.Model(m.ID))
			a.Path = p.paths.Path(at)
			if target := p.orderedTarget(p.Model(m.ID)); target != nil {
				a.Faces = true
				a.Facing = at.BearingTo(target.Base.Center)
			}
			p.enqueue(m)
			return true
		}
	}
	return false
}

func (p *Planner) ambushSpot(me *view.Model) (geometry.Point, bool) {
	s, order := p.State, p.orderOf(me)
	if order.Move == intent.Advance || order.Move == intent.Hurry {
		return setup.AmbushSpotNear(s, me.Model, order.Goal.At.Point())
	}
	if target := p.orderedTarget(me); target != nil {
		return setup.AmbushSpotNear(s, me.Model, target.Base.Center)
	}
	return setup.AmbushSpot(s, me.Model, (int(me.Group)+s.Round)%2 == 0)
}

func (p *Planner) enqueue(m *sim.Model) {
	if !slices.Contains(p.groups, m.Group) {
		p.groups = append(p.groups, m.Group)
	}
}

// controlOption returns a model's option of the control phase with that verb that adds something, or nil.
func (p *Planner) controlOption(me *view.Model, verb sim.Verb) *sim.ActionOption {
	p.options = p.State.AppendControlOptions(p.options[:0], me.Model)
	for i := range p.options {
		if o := &p.options[i]; o.Verb == verb && o.N >= 0 {
			return o
		}
	}
	return nil
}

func (p *Planner) prepare(me *view.Model) bool {
	if me.Leads && me.Profile.Resource == sim.Essence && p.regainEssence(me) {
		return true
	}
	if me.Is(sim.Caster) && me.Profile.Resource == sim.Fury && p.leechOwnLife(me) {
		return true
	}
	if me.Down() && p.State.Spendable(me.Model) > 0 {
		if o := p.controlOption(me, sim.Shake); o != nil {
			p.decideOn(o)
			return true
		}
	}
	return p.Ruled && (me.ActsInControl || p.AnyMarkOn(me)) && p.usePower(me, controlling) || me.Leads && p.dropUpkeep(me)
}

// dropUpkeep lets go of a spell on a unit that is too far gone to repay it, or of any on another
// model if the caster needs every point.
func (p *Planner) dropUpkeep(me *view.Model) bool {
	for i := range p.State.Marks {
		mark := &p.State.Marks[i]
		if mark.By != me.ID || mark.Lasts != sim.WhileUpkept {
			continue
		}
		needsPoint := me.Is(sim.Caster) && mark.Model != me.ID && p.pointsToKeep(me) >= me.Stat(sim.Power)
		// Who is in an aura or an area changes from turn to turn, so those are kept.
		spent := mark.Rule != "" && mark.Unit && p.worthOfMark(mark) < idlePoint
		if needsPoint || spent {
			p.decide(sim.Drop, me).Mark = &sim.Mark{Name: mark.Name}
			return true
		}
	}
	return false
}

const (
	essenceWorth   worth = 60
	dearestVictim        = 400 // the price of the best model that a master will sacrifice
	holdingPremium worth = 50  // added to the price of one that holds something
	// boxesToKeep is what a caster will not go below to gain points from its own life.
	boxesToKeep = 7
)

// regainEssence sacrifices the cheapest model when the master runs low, or else
// bleeds for what its horrors will need.
func (p *Planner) regainEssence(me *view.Model) bool {
	room := p.State.RefillRoom(me.Model)
	if room == 0 {
		return false
	}
	var victim *view.Model
	cheapest, needed := worth(room)*essenceWorth, 0
	for _, o := range p.Friends {
		cost := price(o)
		if o.Holding != (view.Holding{}) {
			cost += holdingPremium
		}
		switch {
		case o.Controller == me.ID:
			needed += oneIf(o.Pool < tithe(o) && p.State.InControlRange(o.Model))
		case o.Price < dearestVictim && cost < cheapest && p.maySacrifice(me, o):
			victim, cheapest = o, cost
		}
	}
	if victim != nil {
		p.decide(sim.Sacrifice, me).Target = victim.ID
		return true
	}
	n := min(room, needed-me.Pool, me.BoxesLeft()-boxesToKeep)
	p.decide(sim.Leech, me).N = n
	return n > 0
}

func (p *Planner) maySacrifice(master, victim *view.Model) bool {
	if victim == master || !master.Near(master.At, victim, view.Inches(p.State.ControlRange(master.Model))) {
		return false
	}
	p.decide(sim.Sacrifice, master).Target = victim.ID
	return p.accepted()
}

// leechOwnLife has a warlock whose beasts gave it too little pay in boxes: for the fury with
// which to pass blows on to them or, while it is healthy, for a spell.
func (p *Planner) leechOwnLife(me *view.Model) bool {
	const forSpells, healthy = 3, 13
	reckless := p.orderOf(me).Points == intent.Lavishly
	if p.State.RefillRoom(me.Model) == 0 || !reckless && (me.BoxesLeft() <= boxesToKeep || p.State.Round == 1) {
		return false
	}
	n := min(forSpells-me.Pool, me.BoxesLeft()-healthy)
	if slices.ContainsFunc(p.Friends, func(o *view.Model) bool { return o.Controller == me.ID }) {
		n = max(n, min(p.pointsToKeep(me)-me.Pool, me.BoxesLeft()-boxesToKeep))
	}
	if reckless {
		n = me.BoxesLeft() - 1
	}
	n = min(n, p.State.RefillRoom(me.Model))
	if n <= 0 || p.controlOption(me, sim.Leech) == nil {
		return false
	}
	p.decide(sim.Leech, me).N = n
	return true
}

// allocate hands points to the warjack or horror that can do most with them.
func (p *Planner) allocate() bool {
	found := false
	best := worth(25) // the least gain for each point
	for _, me := range p.Friends {
		if !me.Role.Serves() || me.Is(sim.Warbeast) || p.State.AllocationRoom(me.Model) == 0 || !p.State.InControlRange(me.Model) {
			continue
		}
		if me.Pool < tithe(me) && p.controlOption(me, sim.Allocate) != nil {
			p.decide(sim.Allocate, me).N = tithe(me)
			return true
		}
		caster := p.Model(me.Controller)
		if p.orderOf(me).Points == intent.NotAtAll || p.orderOf(caster).Points != intent.AsNeeded {
			continue
		}
		n := min(p.State.AllocationRoom(me.Model), p.unplannedPoints(caster))
		if spare := p.sparePoints(caster); spare > 0 {
			n = min(n, spare)
		}
		cost := p.costOf(caster, 0, n)
		if n == 0 || cost >= shieldPoint && !p.prizeAtLarge() {
			continue
		}
		if gain := (p.gainFrom(me, n) - cost) / worth(n); gain > best && p.controlOption(me, sim.Allocate) != nil {
			p.decide(sim.Allocate, me).N = n
			found = true
			best = gain
		}
	}
	return found
}

// gainFrom returns what more points would add to a model's best attack.
func (p *Planner) gainFrom(me *view.Model, more int) worth {
	held := max(0, me.Pool-tithe(me))
	harmTo := func(foe *view.Model, points int) (view.Harm, bool) {
		const boostsOfAShot = 2
		switch {
		case me.Melee != nil && me.Near(me.At, foe, me.ChargeReach):
			return me.MeleeHarm(foe, points, false), true
		case me.Gun != nil && held < boostsOfAShot && me.Near(me.At, foe, me.Speed+p.RangeOn(me, foe)):
			return me.RangedHarm(foe, points, 0), true
		}
		return view.Harm{}, false
	}
	var target, last *view.Model
	var best worth
	for foe := range p.Within(me.At, me.R+me.Threat+view.Margin, p.targetSeats()) {
		// One of a unit stands for the rest.
		if last != nil && foe.Group == last.Group && foe.Holding == last.Holding {
			continue
		}
		if h, ok := harmTo(foe, held+more); ok {
			last = foe
			if value := p.valueOf(foe, h); value > best {
				target, best = foe, value
			}
		}
	}
	if target == nil {
		return 0
	}
	without, _ := harmTo(target, held)
	return best - p.valueOf(target, without)
}
