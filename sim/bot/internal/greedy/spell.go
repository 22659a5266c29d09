package greedy

import (
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

// The least gain for which a model casts: before its attacks, which could use the points, and after.
const leastSpellGain, leastLeftoverGain worth = 60, 15

// cast decides on the spell, animus or feat that is best value, if any is worth its points.
func (p *Planner) cast(me *view.Model, leftovers bool) bool {
	if !me.Leads && (me.Act.Cast || !leftovers) {
		return false
	}
	points := p.State.Spendable(me.Model)
	if points == 0 && (!me.Leads || me.Conditions.Has(sim.FeatUsed)) {
		return false
	}
	best := leastSpellGain
	if leftovers {
		best = leastLeftoverGain
	}
	found := false
	options := p.optionsOf(me)
	for i := range options {
		o := &options[i]
		if o.Verb != sim.Cast || o.Lender != sim.NoModel && !leftovers || o.Price > points {
			continue
		}
		spell := p.cardFor(o).Spell(o.Spell)
		if spell.Rule != "" || spell.Feat && (leftovers || !p.mayUseFeat(me)) {
			continue
		}
		if target, value := p.weighSpell(me, o, spell, best); value > best && p.State.IsOpen(o) {
			p.decideOn(o).Target = target
			best = value
			found = true
		}
	}
	return found
}

// weighSpell returns a spell's best target and its gain, if that is over a floor.
func (p *Planner) weighSpell(me *view.Model, o *sim.ActionOption, spell *sim.Spell, floor worth) (sim.ModelID, worth) {
	if o.Price == 0 && !spell.Feat && me.Act.Cast {
		return sim.NoModel, 0 // or there would be no end to it
	}
	// Only a curse, which may fall on a hunted caster, is worth a point that is needed.
	cost := p.costOf(me, 0, o.Price)
	if cost > 2*shieldPoint || cost >= shieldPoint && o.Aim != sim.AtEnemy || p.running(me, spell) {
		return sim.NoModel, 0
	}
	effect := new(valueSpell(spell, o.Lender != sim.NoModel || me.Is(sim.Warbeast)))
	var target sim.ModelID
	var value worth
	switch spell.Affects {
	case sim.OnSelf:
		value = p.effectOn(me, effect)
	case sim.OnFriend:
		target, value = p.bestSubject(me, o, effect, sim.SetOf(p.Seat), floor+cost)
	case sim.OnEnemy:
		target, value = p.bestSubject(me, o, effect, p.targetSeats(), floor+cost)
	case sim.OnFriends:
		value = p.effectOnAll(me, effect, p.Team)
	case sim.OnEnemies:
		value = p.effectOnAll(me, effect, p.Enemies)
	}
	if value <= 0 {
		return sim.NoModel, 0
	}
	return target, value - cost
}

// running reports whether a model's last casting of a spell is still in effect.
func (p *Planner) running(me *view.Model, spell *sim.Spell) bool {
	for i := range p.State.Marks {
		if mark := &p.State.Marks[i]; mark.By == me.ID && mark.Name == spell.Name {
			return true
		}
	}
	return false
}

// A feat waits for the thick of the fight, in which it is worth this much, or for this round.
const thickOfTheFight, lastRoundToWait = 350, 4

// mayUseFeat reports whether a feat is to be thought of. In the first round no foe is near.
func (p *Planner) mayUseFeat(me *view.Model) bool {
	return !p.plan.Style.SaveFeat && !me.Conditions.Has(sim.FeatUsed) && (p.State.Round > 1 || !p.featMayWait(me))
}

func (p *Planner) featMayWait(me *view.Model) bool {
	return !p.plan.AllIn && p.State.Round < min(lastRoundToWait, p.State.LastRound) && p.pointsToKeep(me) < max(1, p.State.Spendable(me.Model))
}

// effectOnAll returns the worth of a spell on all of some seats' models in control range.
func (p *Planner) effectOnAll(me *view.Model, spell *spellValue, among sim.Set[sim.Seat]) (sum worth) {
	for o := range p.Within(me.At, me.R+view.Inches(p.State.ControlRange(me.Model)), among) {
		if p.spares(o) && !p.Team.Has(o.Seat) {
			return 0
		}
		sum += p.effectOn(o, spell)
	}
	if spell.Feat && sum < thickOfTheFight && p.featMayWait(me) {
		return 0
	}
	return sum
}

// unitShare is how many troopers a spell on a unit is counted for.
const unitShare = 4

func (p *Planner) bestSubject(me *view.Model, o *sim.ActionOption, spell *spellValue, among sim.Set[sim.Seat], floor worth) (sim.ModelID, worth) {
	var subjects shortlist
	var last *view.Model
	for m := range p.Within(me.At, me.R+view.Inches(o.Reach)-view.Margin, among) {
		// One of a unit stands for the rest.
		if m != me && !me.Faces(m.At) || last != nil && m.Group == last.Group {
			continue
		}
		last = m
		value := p.effectOn(m, spell)
		if m.Recruit.Unit != "" {
			value *= unitShare
		}
		if value > floor && o.Aim == sim.AtEnemy {
			proposal := o.Against(me.Model, m.Model)
			value = scaled(p.State.Estimate(&proposal).Hit(), value)
		}
		if value > floor {
			subjects.offer(m, value)
		}
	}
	for _, s := range &subjects {
		if s.model != nil && (s.model == me || p.SeesNow(me, s.model)) {
			return s.model.ID, s.value
		}
	}
	return sim.NoModel, 0
}
