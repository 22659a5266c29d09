package sim

import (
	"cmp"
	"slices"

	"github.com/kommandant/kommandant/internal/cardrule"
)

// scope is what the words of a clause refer to. Its models can be copies that stand
// elsewhere, as those of a [Proposal] are. Any of them can be nil.
//
// Nothing that a scope points to may be kept or passed to a function value. That would move
// those copies to the heap, and an estimate must allocate nothing.
type scope struct {
	step                     *step // the attack, the damage or the move in hand
	attacker, origin, target *Model

	rule          *cardrule.Rule
	bearing       bearing
	self, it      *Model
	chosen, actor ModelID
	reaping       bool // the clause gains soul tokens
}

// during returns the scope of a step.
func (s *State) during(st *step) scope {
	return scope{step: st, attacker: s.Model(st.model), origin: s.origin(st), target: s.Model(st.target)}
}

// looker returns the model whose sight counts for the attack in hand.
func (sc *scope) looker() *Model {
	if sc.step != nil && sc.step.facts.Has(fromAfar) {
		return sc.attacker
	}
	return sc.origin
}

// model returns the model of that id, or the scope's copy of it.
func (sc *scope) model(s *State, id ModelID) *Model {
	switch {
	case sc.it != nil && sc.it.ID == id:
		return sc.it
	case sc.attacker != nil && sc.attacker.ID == id:
		return sc.attacker
	case sc.target != nil && sc.target.ID == id:
		return sc.target
	default:
		return s.Model(id)
	}
}

// within returns sc for a rule that reaches m by a bearing.
func (sc *scope) within(s *State, r *cardrule.Rule, b bearing, m *Model) scope {
	inner := *sc
	inner.rule = r
	inner.bearing = b
	inner.it = m
	inner.self = inner.model(s, b.Model)
	return inner
}

func (sc *scope) role(s *State, role cardrule.Check) *Model {
	switch role {
	case cardrule.Self:
		return sc.self
	case cardrule.It:
		return sc.it
	case cardrule.Attacker:
		return sc.attacker
	case cardrule.Target:
		return sc.target
	case cardrule.Origin:
		return sc.origin
	case cardrule.Marker:
		return sc.model(s, sc.bearing.Marker)
	case cardrule.Chosen:
		return sc.model(s, sc.chosen)
	default:
		return sc.model(s, sc.actor)
	}
}

// inSet reports whether m passes a set's tests. It leaves out the set's "nearest".
func (s *State) inSet(set *cardrule.Set, m *Model, sc *scope) bool {
	passed := false
	for i := range set.Tests {
		t := &set.Tests[i]
		passed = passed || s.passes(t, m, sc) != t.Not
		if !t.Or {
			if !passed {
				return false
			}
			passed = false
		}
	}
	return true
}

// addMembers adds up to most of the models in a set, in list order. They are on the
// table, unless the set names one by its role. It leaves out the set's "nearest".
func (s *State) addMembers(found *few[ModelID], set *cardrule.Set, sc *scope, most int) {
	before := found.n
	for ; set != nil && found.n == before; set = set.Else {
		s.addPassing(found, set, sc, most)
	}
}

func (s *State) addPassing(found *few[ModelID], set *cardrule.Set, sc *scope, most int) {
	if set.Empty() {
		found.add(sc.self.ID)
		return
	}
	if role, is := set.Role(); is {
		if m := sc.role(s, role); m != nil && s.inSet(set, m, sc) {
			found.add(m.ID)
		}
		return
	}
	first, last := s.spanOf(&set.Tests[0], sc.self)
	for id := first; id <= last && most > 0; id++ {
		if (s.counts(id, nil) || set.HoldsFallen) && s.inSet(set, sc.model(s, id), sc) {
			found.add(id)
			most--
		}
	}
}

// spanOf returns the ids between which lie all the models that can pass a set's first test.
func (s *State) spanOf(t *cardrule.Test, self *Model) (first, last ModelID) {
	switch {
	case t.Not || t.Or:
	case t.Check == cardrule.Mate || t.Check == cardrule.InUnit && t.Of.Empty():
		return self.Group, s.Model(self.Group).groupEnd
	case t.Check == cardrule.Controller && t.Of.Empty() && len(s.sites(cardrule.OneCasterWith)) == 0:
		controller := s.controllerOf(self)
		return max(1, controller), controller
	}
	return 1, ModelID(len(s.Models))
}

// firstOf returns the first model of a set, or nil. An empty set stands for the bearer.
func (s *State) firstOf(set *cardrule.Set, sc *scope) *Model { return sc.model(s, s.firstID(set, sc)) }

func (s *State) firstID(set *cardrule.Set, sc *scope) ModelID {
	var found few[ModelID]
	s.addMembers(&found, set, sc, 1)
	return found.room[0]
}

// keepNearest returns the n of some models that are nearest to the target, or else to the bearer.
func (s *State) keepNearest(ids []ModelID, n int, sc *scope) []ModelID {
	from := cmp.Or(sc.target, sc.self).Base
	slices.SortStableFunc(ids, func(a, b ModelID) int { return cmp.Compare(from.Gap(s.Model(a).Base), from.Gap(s.Model(b).Base)) })
	return ids[:max(0, min(n, len(ids)))]
}

// allHold reports whether all of a clause's conditions do.
func (s *State) allHold(conditions []cardrule.Condition, sc *scope) bool {
	for i := range conditions {
		if !s.conditionHolds(&conditions[i], sc) {
			return false
		}
	}
	return true
}

func (s *State) conditionHolds(c *cardrule.Condition, sc *scope) bool {
	if c.Quantity == cardrule.Fewer {
		var found few[ModelID]
		s.addMembers(&found, &c.Set, sc, MaxModels)
		return found.n < s.whole(&c.Than, sc)
	}
	if c.Quantity != cardrule.Is {
		return (s.firstID(&c.Set, sc) != NoModel) == (c.Quantity == cardrule.Any)
	}
	if role, is := c.Subject.IsRole(); is {
		m := sc.role(s, role)
		return m != nil && s.inSet(&c.Set, m, sc)
	}
	var found few[ModelID]
	s.addMembers(&found, &c.Subject, sc, MaxModels)
	for _, id := range found.all() {
		if s.inSet(&c.Set, sc.model(s, id), sc) {
			return true
		}
	}
	return false
}

// members returns the models of a set, or the bearer for one that is empty. If dice say how
// many of the nearest count, it returns all.
func (s *State) members(set *cardrule.Set, sc *scope) []ModelID {
	var found few[ModelID]
	s.addMembers(&found, set, sc, MaxModels)
	ids := slices.Clone(found.all())
	if set.Nearest.Given() && !set.Nearest.Rolls() {
		return s.keepNearest(ids, s.whole(&set.Nearest, sc), sc)
	}
	return ids
}
