package greedy

import (
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/intent"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

// doDeed decides on the next of a model's deeds that the referee allows now.
func (p *Planner) doDeed(me *view.Model, moved bool) bool {
	for i := range p.plan.Deeds {
		deed := &p.plan.Deeds[i]
		if deed.Option.Model != me.ID || p.deedsDone[i] || deed.AfterMoving && !moved {
			continue
		}
		if p.State.IsOpen(&deed.Option) && p.aimDeed(me, deed) {
			p.deedsDone[i] = true
			return true
		}
	}
	return false
}

// aimDeed decides on a deed, from the model itself or else through an arc node.
func (p *Planner) aimDeed(me *view.Model, deed *intent.Deed) bool {
	o := &deed.Option
	if o.Aim == sim.AtNothing && p.alreadyHas(me, o) {
		return false
	}
	if _, clause := p.ClauseOf(o); clause != nil && deed.Target == sim.NoModel {
		return p.startPower(o, clause)
	}
	a := p.decideOn(o)
	a.Toward = deed.Toward
	if o.Verb == sim.Mend {
		a.N = min(p.State.Spendable(me.Model), p.Model(o.Target).Damage)
	}
	if deed.Target != sim.NoModel {
		target := p.Standing(deed.Target)
		if target == nil || p.alreadyHas(target, o) {
			return false
		}
		a.Target = target.ID
		if o.Aim != sim.AtFriend && o.Verb != sim.Use && p.worthABoost(me, o.Against(me.Model, target.Model), o.Price) {
			a.Options = a.Options.With(sim.BoostHit)
		}
	}
	if p.accepted() {
		return true
	}
	node := p.arcNode(me)
	if node == nil {
		return false
	}
	a.Via = node.ID
	return p.accepted()
}

// alreadyHas reports whether an option casts a spell that is on a model already.
func (p *Planner) alreadyHas(m *view.Model, o *sim.ActionOption) bool {
	if o.Verb != sim.Cast {
		return false
	}
	name := p.cardFor(o).Spell(o.Spell).Name
	for i := range p.State.Marks {
		if mark := &p.State.Marks[i]; p.sameName(mark.Name, name) && mark.Origin != sim.FromLimit && mark.Area == nil && p.State.Covers(mark, m.Model) {
			return true
		}
	}
	return false
}

// worthABoost reports whether an attack that is made for its effect might miss, and the
// model has a point left over its price to make surer of it.
func (p *Planner) worthABoost(me *view.Model, attack sim.Proposal, price int) bool {
	return p.sparePoints(me) > price && !p.State.Estimate(&attack).Certain
}

// unplannedPoints returns how many of a model's points its deeds will not need.
func (p *Planner) unplannedPoints(me *view.Model) int {
	points := p.State.Spendable(me.Model)
	for i := range p.plan.Deeds {
		if o := &p.plan.Deeds[i].Option; o.Model == me.ID && !p.deedsDone[i] {
			points -= o.Price
		}
	}
	return max(0, points)
}

// subjectOfDeed returns the model at which another has yet to aim a deed, or nil.
func (p *Planner) subjectOfDeed(me *view.Model) *view.Model {
	for i := range p.plan.Deeds {
		if deed := &p.plan.Deeds[i]; deed.Option.Model == me.ID && !p.deedsDone[i] && deed.Target != me.ID {
			return p.Standing(deed.Target)
		}
	}
	return nil
}
