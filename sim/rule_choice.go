package sim

import (
	"slices"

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
	if possible && s.kindOf(c) == Picking {
		// A point that was named is for a later effect.
		named := c.Pick
		named.Target = usual.Target
		if s.checkMoveOfChosen(st, &named) == nil {
			usual = named
		}
	}
	order, ordered := s.RuleOrder(seat, s.ruleOf(c).Name)
	ordered = ordered && clause.Kind == cardrule.Trigger
	compulsory := s.effectOf(c).How.Has(cardrule.Compulsory)
	// A move that is on offer comes first, and may bring another target into reach.
	waits := !compulsory && s.isOffer(st) && s.effectOf(c).Op == cardrule.Attack && s.hasOffer(c.Actor)
	switch {
	case !possible && !waits, ordered && order == Never && !compulsory:
	case s.risksGoodRoll(st) && (!ordered || order != Ask):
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

// risksGoodRoll reports whether a call would reroll a friend's hit or an enemy's miss. That is
// seldom wanted, so only a player whose standing order is to ask is given the chance.
func (s *State) risksGoodRoll(st *step) bool {
	clause := s.clauseOf(st.call)
	if clause.Kind != cardrule.Trigger || !clause.Does(cardrule.Reroll) {
		return false
	}
	if s.Opposes(s.decider(st.call), s.Model(st.call.It).Seat) {
		return clause.Moment == cardrule.RollsMiss
	}
	return clause.Moment == cardrule.RollsHit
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
