package sim

import (
	"cmp"
	"slices"

	"github.com/kommandant/kommandant/internal/cardrule"
)

// bearing is how a model comes to have a rule. Its keys are part of the save format.
type bearing struct {
	Model ModelID `json:"model"`
	// Weapon is the weapon that has the rule, if one does, on the card of the model Card.
	// That is another model for an animus that its warlock casts.
	Card   ModelID      `json:"card,omitzero"`
	Weapon WeaponNumber `json:"weapon,omitzero"`
	// Kinds is set if the rule was granted to its weapons of those kinds only.
	Kinds Set[WeaponKind] `json:"kinds,omitzero"`
	// Mark is the mark from which it comes, if any, and Marker made that.
	Mark   markSerial `json:"mark,omitzero"`
	Marker ModelID    `json:"marker,omitzero"`
}

// maxRuleDepth is how far the conditions of one rule can depend on other rules. Past it, the
// core rules answer alone, so rules that depend on each other come to an end.
const maxRuleDepth = 4

// deeper returns s for a question that a rule's condition asks. It shares all with s.
func (s *State) deeper() State {
	inner := *s
	inner.depth++
	if inner.depth > maxRuleDepth {
		inner.book = nil
	}
	return inner
}

// mayBear is a quick test that is false for most models which lack a site's rule.
func (s *State) mayBear(at *site, m *Model, st *step) bool {
	id := at.rule.id
	switch {
	case at.clause.Marked && !at.clause.Who.Empty():
		return s.marked.mayHave(id)
	case m.marked.mayHave(id):
		return true
	case at.clause.Marked:
		return false
	}
	return s.book.cards[m.ID-1].rules.mayHave(id) || s.mayBeGranted(at.rule) || st != nil && st.lender != NoModel
}

// bearingsFor returns the bearings by which a site's clause could reach m. They are kept in room.
func (s *State) bearingsFor(room *few[bearing], at *site, m *Model, sc *scope) []bearing {
	s.findBearingsFor(room, at, m, sc)
	return room.all()
}

func (s *State) findBearingsFor(found *few[bearing], at *site, m *Model, sc *scope) {
	switch {
	case !at.clause.Who.Empty():
		s.findBearings(found, at, nil, sc)
	case s.mayBear(at, m, sc.step):
		s.findBearings(found, at, m, sc)
	default:
		found.n = 0
	}
}

// bearings returns the ways in which one model has a site's clause or, if only is nil, in
// which any model does.
func (s *State) bearings(room *few[bearing], at *site, only *Model, sc *scope) []bearing {
	s.findBearings(room, at, only, sc)
	return room.all()
}

func (s *State) findBearings(found *few[bearing], at *site, only *Model, sc *scope) {
	r := at.rule
	found.n = 0
	if s.marked.mayHave(r.id) && (only == nil || only.marked.mayHave(r.id)) {
		s.addMarkBearings(found, r.id, !at.clause.Marked, only)
	}
	if at.clause.Marked {
		return
	}
	for _, b := range r.onCards {
		if st := sc.step; st != nil && st.lender == b.Card && st.weapon == b.Weapon && b.Weapon != AnyWeapon {
			b.Model = st.model
		}
		if s.counts(b.Model, only) {
			found.add(b)
		}
	}
	if s.depth >= maxRuleDepth || !s.mayBeGranted(r) && (len(r.losses) == 0 || found.n == 0) {
		return
	}
	inner := s.deeper()
	for i := range r.grants {
		inner.addGranted(found, &r.grants[i], only, sc)
	}
	if len(r.losses) == 0 {
		return
	}
	var kept few[bearing]
	for _, b := range found.all() {
		if _, lost := inner.firstHolding(r.losses, sc.model(s, b.Model), sc); !lost {
			kept.add(b)
		}
	}
	*found = kept
}

// mayBeGranted is a quick test that is false if only marks grant a rule, and none is on the table.
func (s *State) mayBeGranted(r *bookRule) bool {
	for i := range r.grants {
		if at := &r.grants[i]; !at.clause.Marked || s.marked.mayHave(at.rule.id) {
			return true
		}
	}
	return false
}

// counts reports whether a model's rules are asked for. During set-up, those that wait do too.
func (s *State) counts(id ModelID, only *Model) bool {
	if only != nil {
		return only.ID == id
	}
	m := s.Model(id)
	return m.OnTable() || m.InPlay() && s.Phase < Playing
}

func (s *State) addMarkBearings(found *few[bearing], id ruleID, gives bool, only *Model) {
	for i := range s.Marks {
		k := &s.Marks[i]
		if k.rule != id || k.Gives != gives {
			continue
		}
		b := bearing{Model: k.Model, Mark: k.serial, Marker: k.By}
		switch {
		case only != nil && s.Covers(k, only):
			b.Model = only.ID
			found.add(b)
		case only != nil:
		case k.Unit:
			group := s.Model(k.Model).Group
			for b.Model = group; b.Model <= s.Model(group).groupEnd; b.Model++ {
				if mate := s.Model(b.Model); mate.Group == group && mate.OnTable() {
					found.add(b)
				}
			}
		case k.Area != nil || s.Model(k.Model).OnTable():
			found.add(b)
		}
	}
}

// addGranted adds the models that have a rule because of the standing effect at a site.
func (s *State) addGranted(found *few[bearing], grant *site, only *Model, sc *scope) {
	var granters few[bearing]
	if only != nil {
		s.findBearingsFor(&granters, grant, only, sc)
	} else {
		s.findBearings(&granters, grant, nil, sc)
	}
	for _, from := range granters.all() {
		first, last := from.Model, from.Model
		switch {
		case only != nil:
			first, last = only.ID, only.ID
		case !grant.clause.Who.Empty():
			first, last = 1, ModelID(len(s.Models))
		}
		for id := first; id <= last; id++ {
			m := only
			if m == nil {
				m = sc.model(s, id)
			}
			if s.counts(id, only) && s.applies(grant, from, m, sc) {
				found.add(bearing{Model: id, Kinds: grantedKinds(grant.effect.Op), Mark: from.Mark, Marker: from.Marker})
			}
		}
	}
}

func grantedKinds(op cardrule.Op) Set[WeaponKind] {
	switch op {
	case cardrule.MeleeGainRule:
		return SetOf(Melee)
	case cardrule.RangedGainRule:
		return SetOf(Ranged)
	default:
		return 0
	}
}

// fits reports whether an attack is made with a weapon that has the rule. A rule of the model's
// own fits every attack, and also its plain looking and moving.
func (b *bearing) fits(s *State, st *step) bool {
	if st == nil || st.facts.Has(moving) {
		return b.Weapon == AnyWeapon && b.Kinds == 0
	}
	switch {
	case !st.isAttack():
		return false
	case b.Weapon != AnyWeapon:
		return st.weapon == b.Weapon && st.model == b.Model && cmp.Or(st.lender, st.model) == b.Card
	default:
		return b.Kinds == 0 || st.weapon != AnyWeapon && b.Kinds.Has(s.weapon(st).Kind)
	}
}

// hasRule reports whether m has a rule of that name, by any means.
func (s *State) hasRule(m *Model, name string, sc *scope) bool {
	indexed := false
	for i := 0; s.book != nil && i < len(s.book.rules); i++ {
		if r := s.book.rules[i]; cardrule.SameName(r.Name, name) {
			indexed = indexed || len(r.onCards) > 0
			if s.bears(m, r, sc) {
				return true
			}
		}
	}
	// A rule that is only a name is on the card, and not in the book.
	return !indexed && slices.ContainsFunc(m.Profile.Abilities, func(a Ability) bool { return cardrule.SameName(a.Name, name) })
}

// ownClause stands for any clause that is for a rule's own bearer.
var ownClause cardrule.Clause

func (s *State) bears(m *Model, r *bookRule, sc *scope) bool {
	var found few[bearing]
	s.findBearings(&found, &site{rule: r, clause: &ownClause}, m, sc)
	return found.n > 0
}
