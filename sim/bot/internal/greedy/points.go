package greedy

import (
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/intent"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

// What a point of focus, fury or essence is worth when kept.
const (
	idlePoint   worth = 8   // it would be lost, or is easily had again
	frenzyPoint worth = 150 // fury that the warlock will have no room to leech
	shieldPoint worth = 350 // a caster needs it to stay alive
	tithePoint  worth = 900 // a horror would be lost without it
)

// sparePoints returns how many points a model can spend without regret.
func (p *Planner) sparePoints(me *view.Model) int {
	switch spending := p.orderOf(me).Points; {
	case spending == intent.NotAtAll:
		return 0
	case spending == intent.Lavishly || p.plan.AllIn:
		return p.State.Spendable(me.Model)
	case me.Is(sim.Warbeast):
		return min(p.State.Spendable(me.Model), max(0, p.furyRoom(p.State.Model(me.Controller))))
	case p.State.Spendable(me.Model) == 0:
		return 0
	case me.Leads:
		return max(0, p.State.Spendable(me.Model)-p.pointsToKeep(me))
	default:
		return max(0, p.State.Spendable(me.Model)-tithe(me))
	}
}

// tithe returns the points that a model must still hold when the turn ends.
func tithe(me *view.Model) int { return oneIf(me.Is(sim.Horror) && me.OwesTithe()) }

// cannotSpare reports whether a way of moving would take a point that a model owes.
func (p *Planner) cannotSpare(me *view.Model, verb sim.Verb) bool {
	return tithe(me) > 0 && p.priceOf(me, verb) > p.sparePoints(me)
}

// priceOf returns the points that a way of moving costs a model.
func (p *Planner) priceOf(me *view.Model, verb sim.Verb) int {
	options := p.optionsOf(me)
	for i := range options {
		if options[i].Verb == verb {
			return options[i].Price
		}
	}
	return 0
}

// costOf returns what n points cost a model that has already set some aside.
func (p *Planner) costOf(me *view.Model, aside, n int) worth {
	if n == 0 {
		return 0
	}
	if me.Tokens != (sim.Tokens{}) && aside >= p.State.Spendable(me.Model) {
		return idlePoint * worth(n) // It is paying with tokens.
	}
	spare := max(0, min(n, p.sparePoints(me)-aside))
	idle, dear := idlePoint, shieldPoint
	switch {
	case p.orderOf(me).Points == intent.NotAtAll:
		dear = winWorth
	case me.Is(sim.Warbeast):
		dear = frenzyPoint
	case me.Is(sim.Horror):
		dear = tithePoint
	case me.Profile.Resource == sim.Fury && p.furyRoom(me.Model) < 2:
		idle = -frenzyPoint / 4 // spending it makes room to leech
	}
	return worth(spare)*idle + worth(n-spare)*dear
}

// pointsToKeep returns how many points a caster keeps to turn damage aside: enough to come
// through half as much again as it expects, with most of its boxes.
func (p *Planner) pointsToKeep(me *view.Model) int {
	if !me.Is(sim.Caster) || p.plan.Style.Caution == 0 {
		return 0
	}
	const perPoint = 4 * view.Sure // the damage that one turns aside
	feared := int(worth(p.danger(me, me.At)).times(p.plan.Style.Caution)) * 3 / 2
	bearable := me.BoxesLeft() * view.Sure / 4
	return max(0, min(me.Stat(sim.Power), (feared-bearable+perPoint*3/4)/perPoint))
}

// furyRoom returns how much more fury a warlock could leech next turn.
func (p *Planner) furyRoom(warlock *sim.Model) int {
	if warlock == nil {
		return 0
	}
	// It is likely to pass on a blow before then.
	room := warlock.Stat(sim.Power) - max(0, warlock.Pool-1)
	for _, o := range p.Friends {
		if o.Controller == warlock.ID {
			room -= o.Pool
		}
	}
	return room
}

// spendLeftovers has a caster cast lesser spells and heal with what it need not keep.
func (p *Planner) spendLeftovers(me *view.Model) bool {
	if p.cast(me, true) {
		return true
	}
	if !me.Leads {
		return false
	}
	if me.Profile.Resource == sim.Essence {
		return p.summon(me) // essence keeps, so none of it is left over
	}
	spare := p.sparePoints(me)
	if spare == 0 {
		return false
	}
	options := p.optionsOf(me)
	for i := range options {
		o := &options[i]
		if o.Verb != sim.Mend || p.Model(o.Target).Damage == 0 || !p.State.IsOpen(o) {
			continue
		}
		switch patient := p.Model(o.Target); {
		case patient == me:
			p.decideOn(o).N = min(spare, me.Damage)
			return true
		case patient.Crippled != 0:
			p.decideOn(o)
			return true
		}
	}
	return p.shedFury(me, spare, options)
}

// shedFury has a warlock drop the fury that would keep it from leeching its beasts calm.
func (p *Planner) shedFury(me *view.Model, spare int, options []sim.ActionOption) bool {
	for i := range options {
		if o := &options[i]; o.Verb == sim.Shed && p.State.IsOpen(o) {
			n := min(spare, -p.furyRoom(me.Model))
			p.decideOn(o).N = n
			return n > 0
		}
	}
	return false
}

// summon has a master turn a marked soul into the dearest horror that it can spare the essence for.
func (p *Planner) summon(me *view.Model) bool {
	if p.lastRound || p.sparePoints(me) == 0 {
		return false
	}
	var best *sim.ActionOption
	options := p.optionsOf(me)
	for i := range options {
		if o := &options[i]; o.Verb == sim.Summon && o.Price <= p.sparePoints(me) && (best == nil || o.Price > best.Price) && p.State.IsOpen(o) {
			best = o
		}
	}
	if best == nil {
		return false
	}
	horror := p.Model(best.Lender)
	for soul := range p.Within(me.At, me.R+view.Inches(best.Reach), sim.SetOf(p.Seat)) {
		// In a crowd the horror would be hemmed in, and the referee must search long for its place.
		if !p.State.HasTrait(soul.Model, sim.MarkedSoul) || soul.Price >= horror.Price || p.crowdAt(soul.At, horror.R) > 1 {
			continue
		}
		p.decideOn(best).Target = soul.ID
		if p.accepted() {
			return true
		}
	}
	return false
}

// crowdAt counts the bases that are within d of a place.
func (p *Planner) crowdAt(at view.Vec, d float64) (n int) {
	for range p.Within(at, d, sim.AllSeats) {
		n++
	}
	return n
}
