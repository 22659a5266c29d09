package sim

import (
	"slices"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/cardrule"
)

// choicePlan is a choice that has been checked.
type choicePlan struct {
	route     route
	waypoints []geometry.Point
	strike    step
	area      geometry.Shape
}

func (s *State) planChoice(st *step, p *pick) (plan choicePlan, err error) {
	c, e := st.call, s.effectOf(st.call)
	kind, name := s.kindOf(c), s.ruleOf(c).Name
	if kind == Picking || kind == Attacking || kind == Charging {
		if err := s.checkCandidate(st, p); err != nil {
			return plan, err
		}
	}
	if kind == Confirming {
		return plan, nil
	}
	if kind == Picking {
		return plan, s.checkMoveOfChosen(st, p)
	}
	actor := s.Model(c.Actor)
	if !actor.OnTable() && e.Op != cardrule.Return && e.Op != cardrule.BringIn {
		return plan, refuse("%v is not on the table", actor.Recruit)
	}
	if len(p.Path) != 1 && (kind == Placing || kind == Laying) {
		return plan, refuse("%s takes one point", name)
	}
	switch kind {
	case Advancing:
		plan.route, err = s.planRuleAdvance(st, e, actor, p)
		plan.waypoints = p.Path[:max(0, len(p.Path)-1)]
	case Placing:
		plan.route, err = s.planRulePlacing(st, e, actor, p)
	case Charging:
		plan.route, err = s.planRuleCharge(actor, p)
	case Laying:
		plan.area, err = s.planArea(st, e, p)
	case Attacking:
		plan.strike, err = s.planRuleAttack(st, e, actor, p.Target, p)
	case Confirming, Picking:
	}
	return plan, err
}

// checkMoveOfChosen refuses a point that comes with the pick of a model, if the next effect
// moves that model and cannot take it there. So nothing is paid for a move that fails.
func (s *State) checkMoveOfChosen(st *step, p *pick) error {
	c, effects := *st.call, s.clauseOf(st.call).Effects
	if len(p.Path) == 0 || effects[c.Next].Op != cardrule.Choose || len(c.Rivals) > 0 || c.Next+1 == len(effects) {
		return nil
	}
	c.Next++
	c.Chosen, c.Actor = p.Target, p.Target
	c.Agreed = true
	role, isRole := effects[c.Next].Set.IsRole()
	if kind := s.kindOf(&c); !isRole || role != cardrule.Chosen || kind != Advancing && kind != Placing {
		return nil
	}
	move := st.carrying(c)
	_, err := s.planChoice(&move, p)
	return err
}

func (s *State) checkCandidate(st *step, p *pick) error {
	c := st.call
	target := s.Model(p.Target)
	switch {
	case target == nil:
		return refuse("%s has no model that it can be used on", s.ruleOf(c).Name)
	case slices.Contains(s.candidates(st), p.Target):
		return nil
	case s.kindOf(c) == Attacking:
		// The attack's own refusal says more, if it has one.
		e := s.effectOf(c)
		if _, err := s.planRuleAttack(st, e, s.Model(c.Actor), p.Target, p); err != nil {
			return err
		}
		// A structure is no candidate, so that it is attacked only if it is named.
		if target.Status == Built && e.Of.Empty() {
			return nil
		}
	}
	return refuse("%s cannot be used on %v: it reads %q", s.ruleOf(c).Name, target.Recruit, s.clauseOf(c).Text)
}

// take carries out a choice. It emits nothing if it refuses.
func (g *Game) take(st *step, p pick) error {
	plan, err := g.state.planChoice(st, &p)
	if err == nil {
		g.carryOut(*st, p, &plan)
	}
	return err
}

func (g *Game) carryOut(st step, p pick, plan *choicePlan) {
	s := &g.state
	c, e := *st.call, s.effectOf(st.call)
	kind, extra := s.kindOf(&c), s.waitOf(&st) == extraAttacks
	g.chain = st.chain
	if s.needsConsent(&c) {
		if i := slices.IndexFunc(c.Rivals, func(b bearing) bool { return b.Model == p.Target }); i >= 0 {
			c.Bearing = c.Rivals[i]
			p.Target = NoModel
		}
		c.Rivals = nil
		c.Agreed = true
		c.Pick = p
		g.then(st.carrying(c))
		return
	}
	g.begin(&st)
	c = *st.call
	actor := s.Model(c.Actor)
	switch kind {
	case Picking:
		c.Chosen = p.Target
		p.Target = NoModel
	case Advancing, Charging:
		c.RunUp = actor.ChargeKind(plan.route.to) == ByCharge
		p.Path = nil
		p.Faces = false
		g.payForAdvance(&st, e, plan.route.cost)
		g.travel(actor, plan.route, plan.waypoints)
	case Placing:
		p.Path = nil
		switch e.Op {
		case cardrule.Return:
			g.bringBack(actor, plan.route.to, plan.route.facing)
		case cardrule.BringIn:
			c.Actor = g.bringIn(actor, plan.route.to, plan.route.facing)
		default:
			g.put(actor, plan.route.to, plan.route.facing, s.decider(&c), ByRule)
		}
	case Laying:
		p.Path = nil
		g.makeArea(&st, e, c.Bearing.Model, plan.area)
	case Attacking:
		p = pick{Path: p.Path, Facing: p.Facing, Faces: p.Faces}
		if extra {
			g.dropExtraAttacks(actor)
		}
		g.declare(plan.strike)
	case Confirming:
	}
	c.Pick = p
	st.call = &c
	g.goOn(&st)
}

// planAnswer checks a yes to the question or the offer at a step.
func (s *State) planAnswer(st *step, a *Action) (pick, choicePlan, error) {
	if a.Options&overridingOptions != 0 && a.Verb == Answer {
		return pick{}, choicePlan{}, refuse("an answer takes no overrides")
	}
	p := s.completed(st, pickOf(a))
	plan, err := s.planChoice(st, &p)
	return p, plan, err
}

// answerRule answers a card rule's question.
func (g *Game) answerRule(a *Action, yes bool) error {
	s := &g.state
	q := s.Question
	asked := *q.asked()
	yes = yes || s.effectOf(asked.call).How.Has(cardrule.Compulsory)
	p, plan, err := s.planAnswer(&asked, a)
	if err != nil && yes && (a.Target != NoModel || len(a.Path) > 0 || a.Options != 0) {
		return err
	}
	// A bare yes is never refused, so that it can be the answer when time runs out.
	yes = yes && err == nil
	g.resume(yes)
	if yes {
		g.carryOut(asked, p, &plan)
	}
	return nil
}
