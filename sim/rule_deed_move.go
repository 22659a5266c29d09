package sim

import (
	"cmp"
	"slices"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/cardrule"
)

// pushEach pushes or pulls some models, in an order in which they do not block each other.
func (g *Game) pushEach(st *step, e *cardrule.Effect, ids []ModelID) {
	s := &g.state
	sc := s.scopeOf(st)
	from := s.firstOf(&e.Of, &sc)
	if from == nil {
		return
	}
	slices.SortStableFunc(ids, func(a, b ModelID) int {
		return cmp.Compare(from.Base.Gap(s.Model(a).Base), from.Base.Gap(s.Model(b).Base))
	})
	if e.Op == cardrule.Push {
		slices.Reverse(ids)
	}
	for _, id := range ids {
		m := s.standing(id)
		if m == nil || m.Base.Center == from.Base.Center || s.ruleGiving(cardrule.Unpushable, m, &sc) != "" {
			continue
		}
		distance := max(0, min(g.rollAmount(&e.Amount, &sc).length(), s.Rules.TableSize))
		if e.Op == cardrule.Pull {
			distance = -min(distance, max(0, m.Base.Gap(from.Base)))
		}
		g.push(m, from.Base.Center, distance, s.doer(st.call).Seat, ByPushBack)
	}
}

// fling slams or throws a model by a rule. If an attack has just hit it, that attack's
// damage is rolled where it stops.
func (g *Game) fling(st *step, e *cardrule.Effect, m *Model, distance geometry.Length) {
	s := &g.state
	sc := s.scopeOf(st)
	blow := step{cause: ByRule, model: sc.self.ID, target: m.ID, facts: SetOf(unrolled)}
	if st.model == blow.model {
		blow.via = st.via
	}
	from := s.origin(&blow)
	if from.Base.Center == m.Base.Center {
		return
	}
	blow.pow = int8(max(0, min(s.whole(&e.Second, &sc), MaxStat)))
	distance = min(distance, s.Rules.TableSize)
	if e.How.Has(cardrule.HalfIfLarger) && m.Base.Radius > sc.self.Base.Radius {
		distance /= 2
	}
	var short bool
	if e.Op == cardrule.ThrowAway {
		short = g.hurl(&blow, distance)
	} else {
		short = g.slide(&blow, distance)
	}
	if hit, _ := g.pending(); short && hit.kind == stepLanded && hit.target == m.ID {
		hit.facts = hit.facts.With(stoppedShort)
	}
}
