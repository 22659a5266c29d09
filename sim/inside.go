package sim

import (
	"github.com/kommandant/kommandant/internal/cardrule"
	"github.com/kommandant/kommandant/sim/internal/inside"
	"github.com/kommandant/kommandant/sim/internal/spatial"
)

func init() {
	inside.Models = func(state any) spatial.Sieve { return state.(*State).index.models }
	inside.Bare = func(state any) any { return state.(*State).bare() }
	inside.DEFAtRange = func(state any, attacker, weapon, target int) int {
		return state.(*State).defAtRange(&step{cause: ByAttack, model: ModelID(attacker), weapon: WeaponNumber(weapon), target: ModelID(target)})
	}
	inside.InSet = func(state any, rule *cardrule.Rule, set *cardrule.Set, roles inside.Roles, model int) bool {
		return state.(*State).inSetWith(rule, set, roles, ModelID(model))
	}
	inside.Action = func(state any, model int, name string, line int) *cardrule.Rule {
		return state.(*State).ruleOfAction(ModelID(model), name, line)
	}
	inside.WayToAttack = func(state any, model int, name string) *cardrule.Rule {
		s := state.(*State)
		if at := s.choiceSite(s.Model(ModelID(model)), name); at != nil {
			return at.rule.Rule
		}
		return nil
	}
}

func (s *State) bare() *State {
	bare := *s
	bare.index.models = nil
	bare.index.terrain = nil
	bare.Marks = nil
	bare.book = nil
	bare.house = nil
	return &bare
}

func (s *State) defAtRange(st *step) int {
	r := s.reckon(st)
	r.addDefence()
	r.atRange()
	return r.DEF
}

func (s *State) inSetWith(rule *cardrule.Rule, set *cardrule.Set, roles inside.Roles, id ModelID) bool {
	self, m := s.Model(ModelID(roles.Bearer)), s.Model(id)
	sc := scope{
		attacker: self, origin: self, target: s.Model(ModelID(roles.Target)),
		rule: rule, bearing: bearing{Model: self.ID, Marker: ModelID(roles.Marker)},
		self: self, it: m, chosen: ModelID(roles.Chosen),
	}
	return s.inSet(set, m, &sc)
}

func (s *State) ruleOfAction(id ModelID, name string, line int) *cardrule.Rule {
	for i := range s.book.actions {
		at := &s.book.actions[i]
		if at.line == line && at.rule.Name == name && (!at.clause.Who.Empty() || s.mayBear(at, s.Model(id), nil)) {
			return at.rule.Rule
		}
	}
	return nil
}
