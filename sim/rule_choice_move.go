package sim

import (
	"cmp"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/cardrule"
)

// givenAdvance is the gait of an advance that a rule gives.
var givenAdvance = gait{verb: Move, given: true}

// givenMoveBar returns why m cannot make a move that a rule gives it.
func (s *State) givenMoveBar(m *Model, how gait) string {
	if m.Down() {
		return "it is down"
	}
	return s.ruleMoveBar(m, how)
}

func (s *State) placingBar(m *Model, sc *scope) string {
	if m.huge() {
		return "a huge base cannot be placed"
	}
	return s.banBy(cardrule.Unplaceable, m, sc)
}

// advanceAllowed returns how far an effect lets m advance.
func (s *State) advanceAllowed(e *cardrule.Effect, m *Model, sc *scope) geometry.Length {
	if s.banAt(cardrule.OnlyTurns, m, givenAdvance) != "" {
		return 0
	}
	allowed := s.length(&e.Amount, sc)
	if e.Second.Given() {
		return min(allowed, s.length(&e.Second, sc)*geometry.Length(s.Spendable(sc.self)))
	}
	return allowed
}

// payForAdvance has a call's bearer pay for each stretch of a move that was begun, if they cost points.
func (g *Game) payForAdvance(st *step, e *cardrule.Effect, gone geometry.Length) {
	sc := g.state.scopeOf(st)
	stretch := g.state.length(&e.Second, &sc)
	if stretch > 0 {
		g.pay(sc.self, int((gone+stretch-1)/stretch), ByRule)
	}
}

func (s *State) planRuleAdvance(st *step, e *cardrule.Effect, m *Model, p *pick) (route, error) {
	sc := s.scopeOf(st)
	name := sc.rule.Name
	r := route{to: m.Base.Center, facing: m.Facing, cause: ByRuleMove, safe: e.How.Has(cardrule.Safely)}
	if why := s.givenMoveBar(m, givenAdvance); why != "" {
		return r, refuse("%v cannot advance by %s: %s", m.Recruit, name, why)
	}
	if len(p.Path) == 0 {
		r.facing = (&Action{Facing: p.Facing, Faces: p.Faces}).facingOr(m.Facing)
		return r, nil
	}
	r.to = p.Path[len(p.Path)-1]
	r.facing = (&Action{Path: p.Path, Facing: p.Facing, Faces: p.Faces}).finalFacing(m)
	r.allowed = s.advanceAllowed(e, m, &sc)
	var err error
	if r.cost, err = s.checkPathWithin(m, p.Path, givenAdvance, r.allowed); err != nil || e.Of.Empty() {
		return r, err
	}
	goal := s.firstOf(&e.Of, &sc)
	if goal == nil {
		return r, refuse("%s has no model for %v to advance toward", name, m.Recruit)
	}
	line := geometry.Segment{From: m.Base.Center, To: goal.Base.Center}
	from := line.From
	for _, to := range p.Path {
		if to.Distance(line.To) > from.Distance(line.To) || e.How.Has(cardrule.Directly) && !line.Within(to, lineTolerance) {
			return r, refuseAlong(line, "%s lets %v advance only toward %v", name, m.Recruit, goal.Recruit)
		}
		from = to
	}
	return r, nil
}

// anchorOf returns the model from which a move of m's is measured: of those that an effect
// names, the nearest to a point. If it names none, that is m.
func (s *State) anchorOf(e *cardrule.Effect, m *Model, near geometry.Point, sc *scope) *Model {
	if e.Op == cardrule.Return || e.Op == cardrule.BringIn {
		return s.originFor(&e.Amount, s.Model(sc.self.ID))
	}
	if e.Op == cardrule.AreaAt {
		return s.originFor(&e.Second, m)
	}
	if e.Of.Empty() {
		return m
	}
	var nearest *Model
	gap := func(o *Model) geometry.Length { return o.Base.Gap(m.baseAt(near)) }
	for _, id := range s.members(&e.Of, sc) {
		if o := s.Model(id); nearest == nil || gap(o) < gap(nearest) {
			nearest = o
		}
	}
	return nearest
}

func (s *State) planRulePlacing(st *step, e *cardrule.Effect, m *Model, p *pick) (route, error) {
	sc := s.scopeOf(st)
	name := sc.rule.Name
	r := route{to: p.Path[0], facing: (&Action{Facing: p.Facing, Faces: p.Faces}).facingOr(m.Facing)}
	anchor, reach := s.anchorOf(e, m, r.to, &sc), s.length(&e.Amount, &sc)
	switch why := s.placingBar(m, &sc); {
	case why != "":
		return r, refuse("%v cannot be placed by %s: %s", m.Recruit, name, why)
	case anchor == nil:
		return r, refuse("%s has no model beside which to place %v", name, m.Recruit)
	case e.Op == cardrule.PlaceTouching && !anchor.Base.Within(m.baseAt(r.to), Contact):
		return r, refuseAlong(anchor.Base.Span(m.baseAt(r.to)), "%s places %v touching %v", name, m.Recruit, anchor.Recruit)
	case e.Op == cardrule.Return && m.Status != Destroyed:
		return r, refuse("%v is not destroyed, so it cannot return", m.Recruit)
	case e.Op != cardrule.PlaceTouching && !completelyWithin(m.baseAt(r.to), reach, anchor.Base):
		return r, refuseAlong(geometry.Segment{From: anchor.Base.Center, To: r.to},
			"%s places %v completely within %v of where %v stands", name, m.Recruit, reach, anchor.Recruit)
	}
	ghost := m.StandingAt(r.to)
	if e.Op == cardrule.BringIn {
		ghost.ID = NoModel // The model whose card it has can be in its way.
		return r, cmp.Or(s.checkFits(ghost, r.to), checkRoomForOneMore(s))
	}
	sc.it = ghost
	ending := &e.Near
	if e.Op == cardrule.Return {
		ending = &e.Of
	}
	if e.Op == cardrule.Return && !s.wouldBeInFormation(ghost) || !s.inSet(ending, ghost, &sc) {
		return r, refuse("%s cannot place %v there: it reads %q", name, m.Recruit, s.clauseOf(st.call).Text)
	}
	return r, s.checkFits(m, r.to)
}

func checkRoomForOneMore(s *State) error {
	if len(s.Models) >= MaxModels {
		return refuse("the game has as many models as it can hold")
	}
	return nil
}

// wouldBeInFormation reports whether a model that is off the table would be near its leader.
func (s *State) wouldBeInFormation(ghost *Model) bool {
	for mate := range s.Group(ghost) {
		if mate.OnTable() {
			return mate.Base.Within(ghost.Base, s.commandRange(mate))
		}
	}
	return ghost.Recruit.Unit == ""
}

func (s *State) planRuleCharge(m *Model, p *pick) (route, error) {
	a := Action{Verb: Charge, Target: p.Target, Path: p.Path, Options: SetOf(WaiveImpact)}
	how := gait{verb: Charge, target: p.Target, given: true}
	if why := s.givenMoveBar(m, how); why != "" {
		return route{}, refuse("%v cannot charge: %s", m.Recruit, why)
	}
	if s.MeleeRange(m) == 0 || s.crippled(m).Has(Movement) {
		return route{}, refuse("%v cannot charge with no melee range, or with crippled movement", m.Recruit)
	}
	r, err := s.planCharge(m, &a, how)
	r.cause = ByRuleMove
	return r, err
}
