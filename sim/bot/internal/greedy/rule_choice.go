package greedy

import (
	"cmp"
	"slices"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/cardrule"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/gauge"
	"github.com/kommandant/kommandant/sim/bot/internal/intent"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

// takeOffer decides on one of the moves, attacks and choices that card rules have on offer,
// if any is worth taking. The rest lapse with the next action.
func (p *Planner) takeOffer() bool {
	p.offers = p.State.AppendOffers(p.offers[:0])
	for i := range p.offers {
		o := &p.offers[i]
		me := p.Model(o.Model)
		if o.Seat != p.Seat || o.Price > 0 && o.Price > p.sparePoints(me) {
			continue
		}
		if prompt, ok := p.State.PromptFor(o); ok && p.choose(&prompt) {
			return true
		}
	}
	return false
}

// choose decides on an answer to a prompt, if there is a good one that the referee would take.
func (p *Planner) choose(prompt *sim.Prompt) bool {
	rule := cardrule.First(prompt.Text)
	effects := rule.Clauses[prompt.Line].Effects[prompt.Effect:]
	if first := slices.IndexFunc(effects, func(e cardrule.Effect) bool { return e.Op.TakesChoice() }); first > 0 && prompt.Kind != sim.Confirming {
		effects = effects[first:]
	}
	u := ruleUse{Roles: view.Roles{Rule: rule, Bearer: p.Model(prompt.Bearer)}}
	actor := p.Model(prompt.Actor)
	answer := prompt.Usual
	switch prompt.Kind {
	case sim.Confirming:
		if p.deedsWorth(u, effects) < 0 {
			return false
		}
	case sim.Picking:
		if effects[0].Op == cardrule.Choose {
			if chosen, _ := p.bestChoice(u, effects); chosen != nil && slices.Contains(prompt.Targets, chosen.ID) {
				answer.Target = chosen.ID
			}
		}
	case sim.Attacking, sim.Charging:
		if !p.pickVictim(prompt, &answer) {
			return false
		}
	case sim.Advancing, sim.Placing:
		if effects[0].Of.Empty() && !p.pickDestination(prompt, effects, &answer) {
			return false
		}
	case sim.Laying:
		answer.Path = p.paths.Path(p.siteOfArea(actor, view.Inches(prompt.Reach), &effects[0]))
	}
	p.action = answer
	return p.accepted()
}

// pickVictim aims an extra attack, unless every target is better left alone.
func (p *Planner) pickVictim(prompt *sim.Prompt, answer *sim.Action) bool {
	actor := p.Model(prompt.Actor)
	var victims shortlist
	for _, id := range prompt.Targets {
		foe := p.Model(id)
		switch {
		case !p.Enemies.Has(foe.Seat) || p.spares(foe):
		case actor.Melee != nil && (actor.Missile == nil || actor.Near(actor.At, foe, actor.Reach)):
			victims.offer(foe, 1+p.valueOf(foe, actor.Swing(foe).Harm()))
		default:
			victims.offer(foe, 1+p.valueOf(foe, actor.Shot(foe, p.score(foe).shelter).Harm()))
		}
	}
	if victims[0].model == nil {
		return false
	}
	answer.Target = victims[0].model.ID
	return true
}

// pickDestination picks the end of an extra move. It reports false if the model is best where it is.
func (p *Planner) pickDestination(prompt *sim.Prompt, effects []cardrule.Effect, answer *sim.Action) bool {
	me, reach := p.Model(prompt.Actor), view.Inches(prompt.Reach)-2*view.Margin
	if !p.Team.Has(me.Seat) {
		away, _ := p.Center.Toward(me.At)
		answer.Path = p.paths.Path(p.State.Rules.Table().Clamp(me.At.Step(away, reach).Point()))
		return true
	}
	leadsOn := slices.ContainsFunc(effects[1:], func(e cardrule.Effect) bool { return e.Op.TakesChoice() })
	fightsOn := leadsOn || !prompt.EndsActivation && p.State.Active == me.Group && !me.Act.Spent && !p.outOfAttacks(me)
	// A move that a plan has spelt out is not to be undone.
	if p.orderOf(me).Move != intent.AsItLikes && !leadsOn {
		return false
	}
	c := p.chooseGivenMove(me, reach, fightsOn)
	move := c.take(&c.best)
	answer.Path, answer.Faces, answer.Facing = move.Path, move.Faces, move.Facing
	if prompt.Kind == sim.Placing {
		answer.Path = answer.Path[len(answer.Path)-1:]
	}
	return c.best.Legs > 0 || leadsOn
}

// chooseGivenMove weighs the uses of an extra advance, and returns the chooser with the best.
func (p *Planner) chooseGivenMove(me *view.Model, inches float64, fightsOn bool) *moveChooser {
	c := &moveChooser{Planner: p, me: me, advance: inches, run: inches, mayAttack: fightsOn, quarry: p.orderedTarget(me)}
	c.noteBurdens()
	c.findReasons()
	c.noteMelee()
	c.findTether()
	c.scan()
	c.stay()
	switch {
	case me.Is(sim.Caster):
		for _, spot := range c.casterSpots() {
			if c.hopeOfSpot(spot) > c.best.score {
				c.goTo(spot)
			}
		}
	case fightsOn:
		c.engage()
	default:
		c.goTo(cmp.Or(c.errand.Goal, c.post()))
		c.fallBack()
	}
	if c.best.Legs == 0 {
		c.best.verb = sim.Move
	}
	return c
}

// fallBack weighs stepping away from the nearest foe, for a model that has made its attacks.
func (c *moveChooser) fallBack() {
	const safetyShare intent.Percent = 15 // of its price
	me := c.me
	foe := c.State.NearestOpponent(me.Seat, me.Base)
	if foe == nil || c.engaged || !me.Act.Fought && !me.Act.Shot {
		return
	}
	c.nearest = c.Model(foe.ID)
	away, _ := c.nearest.At.Toward(me.At)
	to := view.Goal{At: me.At.Step(away, c.advance)}
	w, o := c.walker(view.Manner{Wary: true}), &c.trial
	if !w.OnTable(to.At) {
		return
	}
	w.Steer(&o.Trip, to, c.advance)
	if o.Legs > 0 {
		*o = option{Trip: o.Trip, verb: sim.Move, target: c.nearest, score: c.place(o.End) + inertia + trifle + price(me).times(safetyShare)}
		c.weigh()
	}
}

// siteOfArea returns where to make terrain: a hazard as near the nearest foe as it can be, and the rest as a screen from it.
func (p *Planner) siteOfArea(maker *view.Model, reach float64, e *cardrule.Effect) geometry.Point {
	const clearance = 0.5
	toward := p.Center
	if foe := p.State.NearestOpponent(maker.Seat, maker.Base); foe != nil {
		toward = view.VecOf(foe.Base.Center)
	}
	dir, distance := maker.At.Toward(toward)
	radius := view.Mul(float64(gauge.Rough(&e.Amount)), 0.5)
	wanted := maker.R + radius + clearance
	if sim.TerrainKind(e.Word) == sim.Hazard {
		wanted = distance - radius - clearance
	}
	return p.State.Rules.Table().Clamp(maker.At.Step(dir, max(0, min(wanted, maker.R+reach-radius-view.Margin))).Point())
}
