package sim

import (
	"slices"

	"github.com/kommandant/kommandant/internal/cardrule"
)

// maxOffers is how many offers can be open at once.
const maxOffers = MaxModels

// makeOffer keeps a choice for its player to take with [Use]. An offer is a [Question] for
// which the game does not stop, so its agenda is its one step.
func (g *Game) makeOffer(st *step) {
	if len(g.state.offers) < maxOffers {
		q := g.state.questionFor(st)
		q.Rest.steps = []step{*st}
		g.emit(Event{Kind: Offered, Cause: ByRule, Seat: q.Seat, Model: q.Model, Other: q.Other, Detail: &Detail{Question: q}})
	}
}

// closeOffers ends some offers in a row, from the one at an index.
func (g *Game) closeOffers(first, count int) {
	if count > 0 {
		g.emit(Event{Kind: OffersClosed, Cause: ByRule, Seat: g.state.offers[first].Seat, N: first + 1, Bonus: count})
	}
}

func (s *State) hasOffer(m ModelID) bool {
	return slices.ContainsFunc(s.offers, func(q *Question) bool { return q.Model == m })
}

// offerFor returns the index of the offer that a [Use] names, or -1. It can name the model
// that would act or, if no other offer fits, the one that has the rule.
func (s *State) offerFor(a *Action) int {
	found := -1
	for i, q := range s.offers {
		if q.Seat != a.Seat || !cardrule.SameName(q.Rule, a.Rule) || a.N != 0 && a.N != q.asked().call.Line+1 || s.callIsObsolete(q.asked()) {
			continue
		}
		if q.Model == a.Model {
			return i
		}
		if c := q.asked().call; found < 0 && (c.Bearing.Model == a.Model || s.doer(c).ID == a.Model) {
			found = i
		}
	}
	return found
}

// offersLapsedBy returns how many offers end if an action is taken: all or none.
func (s *State) offersLapsedBy(a *Action) int {
	if len(s.offers) == 0 || s.Question != nil || a.Seat != s.Turn {
		return 0
	}
	if a.Verb == End || a.Verb == Ready || s.activates(a) {
		return len(s.offers)
	}
	return 0
}

func (g *Game) takeOffer(i int, a *Action) error {
	s := &g.state
	st := *s.offers[i].asked()
	named := *a
	if named.Target == st.call.Actor && s.kindOf(st.call) != Picking {
		named.Target = NoModel // It only says whose offer is meant.
	}
	if err := s.checkPointNamed(&st, &named); err != nil {
		return err
	}
	p, plan, err := s.planAnswer(&st, &named)
	if err != nil {
		return err
	}
	g.closeOffers(i, 1)
	g.carryOut(st, p, &plan)
	return nil
}

// checkPointNamed refuses a [Use] that leaves it to the referee where a model is to go.
func (s *State) checkPointNamed(st *step, a *Action) error {
	c, e := st.call, s.effectOf(st.call)
	kind := s.kindOf(c)
	free := kind == Laying || e.Op == cardrule.Place || e.Op == cardrule.BringIn || kind == Advancing && e.Of.Empty() && !s.leadsOn(c)
	if free && len(a.Path) == 0 && (!a.Faces || kind != Advancing) {
		return refuse("%s needs a point: write its X and Y last", s.ruleOf(c).Name)
	}
	return nil
}
