package greedy

import (
	"slices"

	"github.com/kommandant/kommandant/internal/cardrule"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

// aimedPower is a power, with a target if it takes one.
type aimedPower struct {
	*power
	target, from *view.Model
	value        worth // after its price
}

// usedPower is a power that a model has used or been refused in this turn.
type usedPower struct {
	model sim.ModelID
	rule  *cardrule.Rule
}

// usePower decides on the action, spell or feat of a card rule that is best value at a stage
// of a model's activation, if any is worth its price.
func (p *Planner) usePower(me *view.Model, now stage) bool {
	if !p.Ruled {
		return false
	}
	powers := p.repertoireOf(me).powers
	p.aimed = p.aimed[:0]
	for i := range powers {
		if pw := &powers[i]; p.suits(me, pw, now) {
			p.weighPower(me, pw, now)
		}
	}
	slices.SortStableFunc(p.aimed, func(a, b aimedPower) int { return int(b.value - a.value) })
	const mostTries = 3
	for _, use := range p.aimed[:min(len(p.aimed), mostTries)] {
		if p.State.IsOpen(use.ActionOption) && p.declarePower(me, &use) {
			p.used = append(p.used, usedPower{me.ID, use.rule})
			return true
		}
	}
	return false
}

// suits reports whether a power is one to think of at a stage.
func (p *Planner) suits(me *view.Model, pw *power, now stage) bool {
	const mostPaidUses = 3 // of one rule in a turn; a free one could be used for ever
	uses := 0
	for _, u := range p.used {
		uses += oneIf(u == usedPower{me.ID, pw.rule})
	}
	switch {
	case pw.Price > p.State.Spendable(me.Model), uses >= mostPaidUses, uses > 0 && pw.Price == 0:
		return false
	case pw.spell != nil && pw.spell.Feat:
		return now == casting && p.mayUseFeat(me)
	case pw.clause.Does(cardrule.AreaAt):
		return now == finishing // or it would be in the way of the model's own attacks
	case pw.spell != nil:
		return now >= casting && !p.keepsUp(me, pw.rule.Name)
	}
	switch pw.clause.Timing {
	case cardrule.Order, cardrule.AsActivationOpens:
		return now == opening
	case cardrule.DuringControl:
		return now == controlling
	case cardrule.SpecialAction, cardrule.AreaAttack:
		return now >= casting && !me.Act.Fought && !me.Act.Shot && me.Act.Moved != sim.ByCharge
	case cardrule.AnyTime:
		return now != controlling
	case cardrule.AsActivationEnds, cardrule.Stratagem:
	}
	return false
}

// keepsUp reports whether casting a spell would end the model's last casting of it.
func (p *Planner) keepsUp(me *view.Model, name string) bool {
	return slices.ContainsFunc(p.State.Marks, func(k sim.Mark) bool {
		return k.By == me.ID && k.Lasts == sim.WhileUpkept && p.sameName(k.Name, name)
	})
}

// weighPower adds a power's best use to those in hand, if that is worth its price.
func (p *Planner) weighPower(me *view.Model, pw *power, now stage) {
	floor := p.costOfPower(me, pw, now)
	if floor > 2*shieldPoint && !p.hunting {
		return
	}
	u := ruleUse{view.Roles{Rule: pw.rule, Bearer: me}, pw.spell != nil && (pw.Lender != sim.NoModel || me.Is(sim.Warbeast))}
	best := aimedPower{power: pw, from: me}
	if pw.clause.On.Empty() {
		best.value = p.deedsWorth(u, pw.clause.Effects) - floor
	} else {
		p.aimPower(u, me, floor, &best)
		if pw.spell != nil && pw.Aim == sim.AtEnemy && me.Leads {
			p.aimPower(u, p.arcNode(me), floor, &best)
		}
	}
	replacesAttacks := pw.is(cardrule.SpecialAction) || pw.is(cardrule.AreaAttack)
	if best.value > 0 && (!replacesAttacks || now == finishing || best.value > p.attackWorth(me)) {
		p.aimed = append(p.aimed, best)
	}
}

// costOfPower returns what a power must be worth to be used.
func (p *Planner) costOfPower(me *view.Model, pw *power, now stage) worth {
	cost := p.costOf(me, 0, pw.Price) + tokenWorth*worth(pw.clause.Price.Tokens)/2
	switch {
	case pw.spell != nil && pw.spell.Feat && p.featMayWait(me):
		return cost + thickOfTheFight
	case pw.is(cardrule.Order), pw.clause.Price.Move && me.Act.Moved == sim.NoCause:
		return cost + p.hurryWorth(me)
	case pw.Price == 0:
		return cost
	case now == finishing:
		return cost + leastLeftoverGain
	default:
		return cost + leastSpellGain
	}
}

// hurryWorth returns roughly what a model's group would lose by neither running nor charging.
func (p *Planner) hurryWorth(me *view.Model) worth {
	const perModel worth = 30
	needed := !p.nearTheFight(me) || p.orderOf(me) != &noOrder
	for foe := range p.Within(me.At, me.R+me.ChargeReach, p.targetSeats()) {
		needed = needed || me.Gun == nil && !p.foeInReach(me) && me.Faces(foe.At)
	}
	return perModel * worth(p.sizeOfUnit(me)*oneIf(needed))
}

// attackWorth returns roughly what a model's attacks are worth from where it stands.
func (p *Planner) attackWorth(me *view.Model) worth {
	return p.givenAttackWorth(me, &cardrule.Effect{})
}

// aimPower keeps a power's best target from a place, if it is worth more than the best so far.
func (p *Planner) aimPower(u ruleUse, from *view.Model, floor worth, best *aimedPower) {
	if from == nil {
		return
	}
	pw, me := best.power, u.Bearer
	var targets shortlist
	var last *view.Model
	for m := range p.Within(from.At, from.R+p.RangeOf(pw.ActionOption, pw.clause), p.sidesFor(pw.Aim)) {
		u.Target = m
		// One of a unit stands for the rest.
		alike := last != nil && m.Group == last.Group && m.Damage == last.Damage
		if alike || m != from && !pw.clause.Unseen && !from.Faces(m.At) || !p.InSet(&u.Roles, &pw.clause.On, m) {
			continue
		}
		last = m
		if value := p.deedsWorth(u, pw.clause.Effects); value > floor {
			targets.offer(m, value)
		}
	}
	for _, t := range &targets {
		if t.model == nil || t.value-floor <= best.value {
			return
		}
		if p.alreadyHas(t.model, pw.ActionOption) || t.model != from && !pw.clause.Unseen && !p.SeesNow(from, t.model) {
			continue
		}
		if pw.spell != nil && !pw.spell.Feat && p.Enemies.Has(t.model.Seat) {
			attack := pw.Against(me.Model, t.model.Model)
			attack.Via = from.Model
			t.value = scaled(p.State.Estimate(&attack).Hit(), t.value)
		}
		if t.value-floor > best.value {
			*best = aimedPower{pw, t.model, from, t.value - floor}
		}
	}
}

func (p *Planner) sidesFor(aim sim.Aiming) sim.Set[sim.Seat] {
	switch aim {
	case sim.AtFriend:
		return sim.SetOf(p.Seat)
	case sim.AtEnemy:
		return p.targetSeats()
	default:
		return p.targetSeats().With(p.Seat)
	}
}

// declarePower decides on a power, with what it asks for, if the referee would take it.
func (p *Planner) declarePower(me *view.Model, use *aimedPower) bool {
	if use.target == nil {
		return !p.alreadyHas(me, use.ActionOption) && p.startPower(use.ActionOption, use.clause)
	}
	a := p.decideOn(use.ActionOption)
	a.Target = use.target.ID
	if use.from != me {
		a.Via = use.from.ID
	}
	rolls := use.spell != nil && !use.spell.Feat && p.Enemies.Has(use.target.Seat)
	if rolls && p.worthABoost(me, use.Against(me.Model, use.target.Model), use.Price) {
		a.Options = a.Options.With(sim.BoostHit)
	}
	return p.accepted()
}

// startPower decides on a power that is aimed at no model, with its first choice if it has one.
func (p *Planner) startPower(o *sim.ActionOption, clause *cardrule.Clause) bool {
	if slices.ContainsFunc(clause.Effects, func(e cardrule.Effect) bool { return e.Op.TakesChoice() }) {
		if prompt, ok := p.State.PromptFor(o); ok && prompt.Kind != sim.Confirming {
			return p.choose(&prompt)
		}
	}
	p.decideOn(o)
	return p.accepted()
}

// closeActivation decides on a power that comes as a model's activation ends. Most are moves.
func (p *Planner) closeActivation(me *view.Model) bool {
	powers := p.repertoireOf(me).powers
	for i := range powers {
		pw := &powers[i]
		if !pw.is(cardrule.AsActivationEnds) || pw.Price > p.sparePoints(me) || p.State.Active != me.Group || !p.State.IsOpen(pw.ActionOption) {
			continue
		}
		u := ruleUse{Roles: view.Roles{Rule: pw.rule, Bearer: me}}
		if (pw.Aim == sim.AtPlace || p.deedsWorth(u, pw.clause.Effects) > 0) && p.startPower(pw.ActionOption, pw.clause) {
			return true
		}
	}
	return false
}

// offerSupport has a model go to the friend for which its special action can do most.
func (c *moveChooser) offerSupport() {
	me := c.me
	powers := c.repertoireOf(me).powers
	for i := range powers {
		pw := &powers[i]
		if !pw.is(cardrule.SpecialAction) || pw.Aim != sim.AtFriend {
			continue
		}
		reach := c.RangeOf(pw.ActionOption, pw.clause)
		anywhere := view.AtAnyRange(&pw.clause.On)
		u := ruleUse{Roles: view.Roles{Rule: pw.rule, Bearer: me}}
		for friend := range c.Within(me.At, me.R+c.advance+reach, sim.SetOf(c.Seat)) {
			u.Target = friend
			if friend == me || !c.InSet(&u.Roles, &anywhere, friend) {
				continue
			}
			goal := view.Goal{At: friend.At, Within: me.R + friend.R + reach*2/3}
			c.offer(errand{Goal: goal, slack: reach / 4, span: c.advance, value: c.deedsWorth(u, pw.clause.Effects), friend: friend})
		}
	}
	if c.errand.friend != nil {
		c.run = c.advance // A run would cost it the action.
	}
}
