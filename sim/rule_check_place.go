package sim

import (
	"cmp"
	"slices"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/cardrule"
)

// relatesToAny is for the tests that hold m against another model: the bearer, unless the
// test names others.
func (s *State) relatesToAny(t *cardrule.Test, m *Model, sc *scope) bool {
	if t.Of.Empty() && (t.Check == cardrule.Engaging || t.Check == cardrule.Engaged) {
		inner := s.deeper()
		if t.Check == cardrule.Engaged {
			return inner.engaged(m)
		}
		return inner.engaging(m)
	}
	if t.Of.Empty() {
		return s.relates(t, m, sc.self, sc)
	}
	var found few[ModelID]
	s.addMembers(&found, &t.Of, sc, MaxModels)
	for _, id := range found.all() {
		if s.relates(t, m, sc.model(s, id), sc) {
			return true
		}
	}
	return false
}

func (s *State) relates(t *cardrule.Test, m, to *Model, sc *scope) bool {
	switch t.Check {
	case cardrule.InUnit:
		return m.Group == to.Group
	case cardrule.InBattlegroup:
		return m.Seat == to.Seat && s.actAsOne(s.Model(s.battlegroup(m)), s.battlegroup(to))
	case cardrule.UnderTemplate:
		return geometry.Circle{Center: to.Base.Center, Radius: s.length(&t.Amount, sc) / 2}.Within(m.Base, 0)
	case cardrule.Controller:
		return s.actAsOne(m, s.controllerOf(to))
	case cardrule.Leader:
		return m.ID == s.Leader(to).ID
	case cardrule.NoLarger:
		return m.Base.Radius <= to.Base.Radius
	case cardrule.Within:
		return s.baseFor(&t.Amount, to).Within(m.Base, s.length(&t.Amount, sc))
	case cardrule.CompletelyWithin:
		return completelyWithin(m.Base, s.length(&t.Amount, sc), s.baseFor(&t.Amount, to))
	case cardrule.ToTheLeft, cardrule.ToTheRight:
		const quarterTurn = 90 * geometry.Degree
		away := to.Facing.Turn(quarterTurn)
		if t.Check == cardrule.ToTheRight {
			away = to.Facing.Turn(-quarterTurn)
		}
		return to.Base.Behind(away, m.Base) && to.Base.Behind(to.Facing.Turn(2*quarterTurn), m.Base)
	case cardrule.OnTheLine:
		return geometry.Segment{From: sc.self.Base.Center, To: to.Base.Center}.Within(m.Base.Center, m.Base.Radius)
	case cardrule.KeepingUp:
		return s.keepsUpOn(m, to)
	case cardrule.Touching:
		return m.ID != to.ID && to.Base.Within(m.Base, Contact)
	default:
		inner := s.deeper()
		return inner.relatesByRules(t.Check, m, to)
	}
}

func (s *State) relatesByRules(c cardrule.Check, m, to *Model) bool {
	switch c {
	case cardrule.InControlRange:
		return s.controls(to, m, s.controlRange(to))
	case cardrule.InCommandRange:
		return to.Base.Within(m.Base, s.commandRange(to))
	case cardrule.InFront:
		return m.ID != to.ID && !s.backArcHolds(to, m.Base)
	case cardrule.InSight:
		return m.ID == to.ID || s.Sees(to, m)
	default:
	}
	if m.ID == to.ID || !to.Base.Within(m.Base, s.index.reach) {
		return false
	}
	switch c {
	case cardrule.InMeleeRange:
		return s.inMeleeRange(to, m)
	case cardrule.Engaging:
		return s.Opposes(m.Seat, to.Seat) && s.Engages(m, to)
	default:
		return s.Opposes(m.Seat, to.Seat) && s.Engages(to, m)
	}
}

func completelyWithin(c geometry.Circle, d geometry.Length, of geometry.Circle) bool {
	return geometry.Circle{Center: of.Center, Radius: of.Radius + d}.Contains(c)
}

// battlegroup returns the model that leads m's battlegroup. A model in none is its own.
func (s *State) battlegroup(m *Model) ModelID {
	if m.Controller == NoModel && len(s.sites(cardrule.JoinsBattlegroup)) > 0 {
		if inner := s.deeper(); inner.under(m, cardrule.JoinsBattlegroup) {
			return cmp.Or(s.controllerOf(m), m.ID)
		}
	}
	if m.Controller == NoModel || m.Conditions.Has(Autonomous) {
		return m.ID
	}
	return m.Controller
}

// controllerOf returns m's caster or marshal or, for a model in no battlegroup, its army's caster.
func (s *State) controllerOf(m *Model) ModelID {
	if m.Conditions.Has(Autonomous) {
		return NoModel
	}
	if m.Controller != NoModel {
		return m.Controller
	}
	if caster := s.Caster(m.Seat); caster != nil {
		return caster.ID
	}
	return NoModel
}

// between is for the tests of m against the ground that two or three other models span.
func (s *State) between(m *Model, t *cardrule.Test, sc *scope) bool {
	const corners = 3
	var found few[ModelID]
	s.addMembers(&found, &t.Of, sc, corners+1)
	ids := found.all()
	completely := t.Check == cardrule.CompletelyBetween
	switch {
	case slices.Contains(ids, m.ID):
		return false
	case len(ids) == 2 && !completely:
		ground := lane(s.Model(ids[0]).Base, s.Model(ids[1]).Base)
		return ground.Within(m.Base, 0)
	case len(ids) != corners:
		return false
	}
	var points [corners]geometry.Point
	for i, id := range ids {
		points[i] = s.Model(id).Base.Center
	}
	for i := 0; completely && i < corners; i++ {
		side := geometry.Segment{From: points[i], To: points[(i+1)%corners]}
		if side.InteriorWithin(m.Base.Center, m.Base.Radius) {
			return false
		}
	}
	return inFan(m.Base, points[0], geometry.Segment{From: points[1], To: points[2]})
}

// cameWithin reports whether the move in hand began beyond a distance of the bearer, and came within it.
func cameWithin(sc *scope, d geometry.Length) bool {
	mover, bearer := sc.attacker, sc.self.Base
	way := geometry.Segment{From: sc.step.at, To: mover.Base.Center}
	if sc.step.cause == ByRule {
		way.From = way.To // It was placed, and passed nothing.
	}
	return !bearer.Within(mover.baseAt(sc.step.at), d) && way.Within(bearer.Center, d+bearer.Radius+mover.Base.Radius)
}
