package sim

import (
	"cmp"

	"github.com/kommandant/kommandant/internal/cardrule"
)

// choiceSite returns an attack type or a special attack of that name that m has, or nil.
func (s *State) choiceSite(m *Model, name string) *site {
	for i := 0; s.book != nil && i < len(s.book.choices); i++ {
		at := &s.book.choices[i]
		if cardrule.SameName(at.rule.Name, name) && s.bears(m, at.rule, &scope{}) {
			return at
		}
	}
	return nil
}

// chooseRule has a step's attack use the rule of a name, if its model and weapon have one. A
// spell that is a special attack needs no name. It returns how the model has the rule.
func (s *State) chooseRule(m *Model, st *step, name string) (holding, bool) {
	if w := s.weapon(st); name == "" && w.Kind == Magic && w.Rules != "" {
		name = w.Name
	}
	for i := 0; name != "" && s.mayChoose(m) && i < len(s.book.choices); i++ {
		at := &s.book.choices[i]
		if !s.mayBear(at, m, st) || !cardrule.SameName(at.rule.Name, name) {
			continue
		}
		var room few[bearing]
		for _, b := range s.bearings(&room, at, m, &scope{step: st, attacker: m}) {
			if !b.fits(s, st) {
				continue
			}
			st.using = at.rule.Rule
			if at.clause.Kind == cardrule.SpecialAttack {
				st.facts = st.facts.With(specialAttack)
			}
			return holding{site: at, bearing: b}, true
		}
	}
	return holding{}, false
}

// checkChosenRule is [State.chooseRule] for an attack that is really made.
func (s *State) checkChosenRule(m *Model, st *step, name string) error {
	h, has := s.chooseRule(m, st, name)
	if !has && name != "" {
		return refuse("%v has no attack type or special attack %.80q for %s", m.Recruit, name, s.weapon(st).Name)
	}
	if !has {
		return nil
	}
	outer := s.during(st)
	sc := outer.within(s, h.rule.Rule, h.bearing, m)
	why := s.chosenRuleBar(m, st)
	if why == "" && !s.allHold(h.clause.If, &sc) {
		why = "its conditions do not hold"
	}
	if why != "" {
		return refuse("%v cannot attack using %s: %s", m.Recruit, h.rule.Name, why)
	}
	return nil
}

// chosenRuleBar returns why m cannot attack using a step's rule, whatever the target.
func (s *State) chosenRuleBar(m *Model, st *step) string {
	if st.using == nil || st.using.Choice() == nil {
		return ""
	}
	if why := s.clauseBar(st.using, st.using.Choice(), m); why != "" || !st.facts.Has(specialAttack) {
		return why
	}
	if s.weapon(st).Kind != Magic && (st.cause != ByAttack || m.Act.usedAction()) {
		return "that takes the place of its attacks, and it has used them"
	}
	return s.banBy(cardrule.NoSpecialAttack, m, &scope{step: st, attacker: m})
}

// chosenPrice returns the points that a step's attack type or special attack costs.
func (st *step) chosenPrice() int {
	if st.using == nil {
		return 0
	}
	return cmp.Or(st.using.Choice(), &ownClause).Price.Points
}
