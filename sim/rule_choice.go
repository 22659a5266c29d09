package sim

import (
	"cmp"
	"slices"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/cardrule"
)

// A call can come to a choice: whether to use the rule at all, or where to move, or whom to
// attack. So that four players are not kept waiting, it is settled by the first of these:
//
//  1. what its player named in the action that started it;
//  2. its player's standing order for that rule;
//  3. nobody, if it is free and there is only one thing to choose;
//  4. an offer, in its player's own turn, which they take with [Use] or let lapse;
//  5. a question, for which the game stops.

// decider returns the player who makes a call's choices.
func (s *State) decider(c *call) Seat {
	if s.effectOf(c).How.Has(cardrule.UnderControl) || s.clauseOf(c).Does(cardrule.Reroll) {
		return s.doer(c).Seat
	}
	return s.Model(c.Bearing.Model).Seat
}

// needsConsent reports whether a trigger's player is to say first whether it goes off. One that
// starts with a choice needs no such question, as that choice can be turned down.
func (s *State) needsConsent(c *call) bool {
	if c.Begun || c.Agreed {
		return false
	}
	clause := s.clauseOf(c)
	optional := clause.Asks || clause.Optional || !clause.Price.Free()
	return len(c.Rivals) > 0 || optional && !s.effectOf(c).Op.TakesChoice()
}

// fork gives each model that an effect with a choice is for its own call.
func (g *Game) fork(st *step, e *cardrule.Effect) {
	s := &g.state
	sc := s.scopeOf(st)
	actors := []ModelID{sc.self.ID}
	if e.Op != cardrule.Choose {
		actors = s.members(&e.Set, &sc)
	}
	if e.Op == cardrule.BringIn {
		actors = actors[:min(1, len(actors))]
	}
	named := st.call.Pick.Target
	for _, id := range actors {
		c := *st.call
		c.Actor = id
		c.Alone = true
		switch {
		case e.How.Has(cardrule.UnderControl) && s.under(s.Model(id), cardrule.Uncontrollable):
			continue
		case id == named && e.Op != cardrule.Choose:
			c.Pick.Target = NoModel
		case len(actors) > 1 && (id != sc.self.ID || slices.Contains(actors, named)):
			c.Pick = pick{}
		}
		g.then(st.carrying(c))
	}
}

func (g *Game) putChoice(st *step) {
	s := &g.state
	c := st.call
	if !c.Pick.isEmpty() && s.answers(st, &c.Pick) && g.take(st, c.Pick) == nil {
		return
	}
	clause, seat := s.clauseOf(c), s.decider(c)
	usual, possible := s.usualPick(st)
	order, ordered := s.RuleOrder(seat, s.ruleOf(c).Name)
	ordered = ordered && clause.Kind == cardrule.Trigger
	compulsory := s.effectOf(c).How.Has(cardrule.Compulsory)
	// A move that is on offer comes first, and may bring another target into reach.
	waits := !compulsory && s.isOffer(st) && s.effectOf(c).Op == cardrule.Attack && s.hasOffer(c.Actor)
	switch {
	case !possible && !waits, ordered && order == Never && !compulsory:
	case ordered && order != Ask && possible, !ordered && !waits && s.isObvious(st):
		_ = g.take(st, usual) // An area has no usual place, and is then not made.
	case s.isOffer(st) && !compulsory:
		g.makeOffer(st)
	default:
		q := s.questionFor(st)
		q.Rest.steps = append(slices.Clone(g.agenda), *st)
		g.agenda = g.agenda[:0]
		g.emit(Event{Kind: Asked, Seat: q.Seat, Model: q.Model, Other: q.Other, Detail: &Detail{Question: q}})
	}
}

func (s *State) questionFor(st *step) *Question {
	c := st.call
	q := &Question{Seat: s.decider(c), Rule: s.ruleOf(c).Name, Model: c.Bearing.Model, Other: st.model}
	if c.Alone {
		q.Model = c.Actor
	}
	if q.Other == q.Model {
		q.Other = st.target
	}
	return q
}

// isObvious reports whether a choice is free, and has only one answer but no.
func (s *State) isObvious(st *step) bool {
	c, clause := st.call, s.clauseOf(st.call)
	if !c.Begun && !c.Agreed && (clause.Asks || !clause.Price.Free()) {
		return false
	}
	switch s.kindOf(c) {
	case Confirming:
		return true
	case Picking, Attacking:
		return len(s.candidates(st)) == 1
	case Advancing, Placing, Charging, Laying:
	}
	return false
}

// isOffer reports whether a choice can wait for its player, with the game going on meanwhile.
func (s *State) isOffer(st *step) bool {
	clause := s.clauseOf(st.call)
	if s.decider(st.call) != s.Turn || s.Phase != Playing {
		return false
	}
	if clause.Kind != cardrule.Trigger || clause.AfterAttack {
		return true
	}
	return clause.Moment == cardrule.BeginsTurn || clause.Moment == cardrule.InControlPhase || clause.Moment == cardrule.EndsAdvance
}

func (s *State) kindOf(c *call) PromptKind {
	switch op := s.effectOf(c).Op; {
	case len(c.Rivals) > 0, op == cardrule.Choose:
		return Picking
	case s.needsConsent(c) || !op.TakesChoice():
		return Confirming
	case op == cardrule.Advance:
		return Advancing
	case op == cardrule.Place, op == cardrule.PlaceTouching, op == cardrule.Return, op == cardrule.BringIn:
		return Placing
	case op == cardrule.Charge:
		return Charging
	case op == cardrule.AreaAt:
		return Laying
	default:
		return Attacking
	}
}

// answers reports whether a pick holds what the choice in hand asks for. An advance that is
// followed by more can be left out, by naming only what the rest needs.
func (s *State) answers(st *step, p *pick) bool {
	switch s.kindOf(st.call) {
	case Picking, Attacking:
		return p.Target != NoModel
	case Advancing:
		return len(p.Path) > 0 || p.Faces || p.Target != NoModel && s.leadsOn(st.call)
	case Placing, Laying:
		return len(p.Path) > 0
	case Confirming, Charging:
	}
	return true
}

// leadsOn reports whether another choice follows the effect in hand.
func (s *State) leadsOn(c *call) bool {
	return slices.ContainsFunc(s.clauseOf(c).Effects[c.Next+1:], func(e cardrule.Effect) bool { return e.Op.TakesChoice() })
}

// candidates returns the models among which a choice is made.
func (s *State) candidates(st *step) []ModelID {
	c, e := st.call, s.effectOf(st.call)
	sc := s.scopeOf(st)
	var ids []ModelID
	switch {
	case len(c.Rivals) > 0:
		for _, b := range c.Rivals {
			ids = append(ids, b.Model)
		}
	case s.kindOf(c) == Picking:
		ids = s.members(&e.Set, &sc)
		if e.Set.HoldsFallen {
			return ids
		}
	case s.kindOf(c) == Attacking, s.kindOf(c) == Charging:
		return s.victims(st, e, &sc)
	}
	return slices.DeleteFunc(ids, func(id ModelID) bool { return s.standing(id) == nil })
}

// usualPick returns what a bare yes stands for, and whether the choice can be taken at all.
func (s *State) usualPick(st *step) (pick, bool) {
	switch s.kindOf(st.call) {
	case Picking:
		return s.usualModel(st, s.candidates(st))
	case Attacking, Charging:
		return s.usualVictim(st, s.candidates(st))
	case Advancing, Placing:
		return s.usualMove(st)
	case Laying:
		return pick{}, s.standing(st.call.Actor) != nil
	case Confirming:
	}
	return pick{}, true
}

// usualModel picks the cheapest of its player's own models, since most such rules give one up,
// or else the dearest.
func (s *State) usualModel(st *step, ids []ModelID) (pick, bool) {
	if len(ids) == 0 {
		return pick{}, false
	}
	loss := func(id ModelID) int {
		m := s.Model(id)
		worth := m.Recruit.Cost + MaxBoxes*oneIf(m.is(Caster))
		if s.Opposes(m.Seat, s.decider(st.call)) {
			return -worth
		}
		return worth
	}
	return pick{Target: slices.MinFunc(ids, func(a, b ModelID) int { return loss(a) - loss(b) })}, true
}

// completed returns a pick with the usual answer to what it leaves out.
func (s *State) completed(st *step, p pick) pick {
	if s.answers(st, &p) && (s.kindOf(st.call) != Charging || p.Target != NoModel) {
		return p
	}
	usual, _ := s.usualPick(st)
	p.Target = cmp.Or(p.Target, usual.Target)
	if len(p.Path) == 0 {
		p.Path = usual.Path
	}
	return p
}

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
	if kind == Confirming || kind == Picking {
		return plan, nil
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
		if _, err := s.planRuleAttack(st, s.effectOf(c), s.Model(c.Actor), p.Target, p); err != nil {
			return err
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
		g.makeArea(&c, e, c.Bearing.Model, plan.area)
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
