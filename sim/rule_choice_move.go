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
	r.allowed = s.length(&e.Amount, &sc)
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
		return s.Model(sc.self.ID)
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
	if s.MeleeRange(m) == 0 || m.Crippled.Has(Movement) {
		return route{}, refuse("%v cannot charge with no melee range, or with crippled movement", m.Recruit)
	}
	r, err := s.planCharge(m, &a, how)
	r.cause = ByRuleMove
	return r, err
}

// wallDepth is the thickness of a wall template.
const wallDepth = 3 * geometry.Inch / 4

func (s *State) planArea(st *step, e *cardrule.Effect, p *pick) (geometry.Shape, error) {
	sc := s.scopeOf(st)
	at, size, reach := p.Path[0], s.length(&e.Amount, &sc), s.length(&e.Second, &sc)
	shape := s.discAt(at, size)
	allowed := geometry.Circle{Center: sc.self.Base.Center, Radius: sc.self.Base.Radius + reach}
	inside := allowed.Contains(shape.Bounds())
	if e.How.Has(cardrule.AsWall) {
		// Unless it is turned, a wall lies across the line from its maker.
		facing := (&Action{Facing: p.Facing, Faces: p.Faces}).facingOr(sc.self.Base.Center.BearingTo(at))
		shape = geometry.Rect(at, min(size, s.Rules.TableSize), wallDepth, facing)
		inside = true
		for _, corner := range shape.Corners() {
			inside = inside && allowed.Contains(geometry.Circle{Center: corner})
		}
	}
	switch {
	case !inside:
		return shape, refuseAlong(geometry.Segment{From: allowed.Center, To: at},
			"%s must lie completely within %v of %v", sc.rule.Name, reach, sc.self.Recruit)
	case e.How.Has(cardrule.CentreInSight) && !s.seesPast(s.ignoredBy(sc.self).With(interveningBases), sc.self, pointAsModel(at)):
		return shape, refuseAlong(geometry.Segment{From: allowed.Center, To: at}, "%v cannot see the centre of its %s", sc.self.Recruit, sc.rule.Name)
	case (e.How.Has(cardrule.ClearOfBases) || TerrainKind(e.Word).Solid()) && !s.isClear(&shape):
		return shape, refuse("%s may touch no base, wall or obstruction", sc.rule.Name)
	}
	return shape, nil
}

func pointAsModel(at geometry.Point) *Model {
	return &Model{ID: 1, Profile: &Profile{Base: smallBase}, Base: geometry.Circle{Center: at, Radius: geometry.Grid}}
}

// usualMove returns where a model goes if its player names no point: toward what the rule
// names, or else away from the enemy that set the rule off. With neither, it stays.
func (s *State) usualMove(st *step) (pick, bool) {
	c, e := st.call, s.effectOf(st.call)
	sc := s.scopeOf(st)
	m := s.Model(c.Actor)
	to, anchor := m.Base.Center, s.anchorOf(e, m, m.Base.Center, &sc)
	if e.Op == cardrule.BringIn {
		newcomer := Model{Base: m.Base}
		at, room := s.NearestFit(&newcomer, anchor.Base.Center.Step(anchor.Facing, anchor.Base.Radius+m.Base.Radius+geometry.Grid))
		return pick{Path: []geometry.Point{at}}, room
	}
	if anchor == nil || m.OnTable() == (e.Op == cardrule.Return) {
		return pick{}, false
	}
	if e.Op == cardrule.Return {
		for mate := range s.Group(m) {
			if mate.OnTable() {
				anchor = mate
				break
			}
		}
	}
	if e.Op != cardrule.Advance {
		if anchor.ID != m.ID {
			to, _ = s.NearestFit(m, anchor.Base.Center.Toward(to, anchor.Base.Radius+m.Base.Radius+geometry.Grid))
		}
		return pick{Path: []geometry.Point{to}}, s.placingBar(m, &sc) == ""
	}
	reach := s.length(&e.Amount, &sc)
	switch threat := sc.attacker; {
	case anchor.ID != m.ID:
		to = s.farthestWithin(m, anchor.Base.Center, givenAdvance, reach)
	case threat != nil && s.Opposes(threat.Seat, m.Seat) && !s.leadsOn(c) && (e.How.Has(cardrule.Safely) || !s.engaged(m)):
		away := s.Rules.Table().Clamp(to.Toward(threat.Base.Center, -reach))
		to = s.farthestWithin(m, away, givenAdvance, reach)
	}
	return pick{Path: []geometry.Point{to}}, (reach > 0 || e.Amount.IsZero()) && s.givenMoveBar(m, givenAdvance) == ""
}
