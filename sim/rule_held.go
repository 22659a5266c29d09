package sim

import (
	"slices"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/cardrule"
)

// HeldRule is a card rule that bears on a model now.
type HeldRule struct {
	Name, Text string
	// From is the model whose card, mark or aura it comes from.
	From ModelID
	// Granted is set if it is not on the model's own card.
	Granted bool
}

// RulesOn returns the card rules that m has by any means, and the auras and marks that affect it.
func (s *State) RulesOn(m *Model) []HeldRule {
	var held []HeldRule
	for i := 0; s.book != nil && i < len(s.book.rules); i++ {
		r := s.book.rules[i]
		if b, has := s.bearsOn(r, m); has {
			h := HeldRule{Name: r.Name, Text: r.Text, From: b.Model, Granted: b.Card != m.ID}
			if b.Marker != NoModel {
				h.From = b.Marker
			}
			held = append(held, h)
		}
	}
	return held
}

func (s *State) bearsOn(r *bookRule, m *Model) (bearing, bool) {
	sc := &scope{}
	if own := s.bearings(&few[bearing]{}, &site{rule: r, clause: &ownClause}, m, sc); len(own) > 0 && !r.IsStratagem() {
		return own[0], true
	}
	for line := range r.Clauses {
		c := &r.Clauses[line]
		isAura := c.Kind == cardrule.Standing && !c.Who.Empty()
		if !isAura && !c.Marked {
			continue
		}
		at := site{rule: r, clause: c}
		only := m
		if isAura {
			only = nil
		}
		for _, b := range s.bearings(&few[bearing]{}, &at, only, sc) {
			inner := sc.within(s, r.Rule, b, m)
			if !isAura || s.inSet(&c.Who, m, &inner) {
				return b, true
			}
		}
	}
	return bearing{}, false
}

// Aura is the reach of a card rule round its bearer.
type Aura struct {
	Rule  string
	Reach geometry.Length // from the base of From
	From  ModelID         // the bearer, or its [State.ControlOrigin]
}

// Auras returns the rules of m's that affect, or watch, the models within a distance of it.
func (s *State) Auras(m *Model) []Aura {
	var auras []Aura
	for i := 0; s.book != nil && i < len(s.book.rules); i++ {
		r := s.book.rules[i]
		for line := range r.Clauses {
			c := &r.Clauses[line]
			if c.Who.Empty() {
				continue
			}
			for _, b := range s.bearings(&few[bearing]{}, &site{rule: r, clause: c}, m, &scope{}) {
				sc := (&scope{}).within(s, r.Rule, b, m)
				aura := Aura{Rule: r.Name, Reach: s.reachOfSet(&c.Who, &sc), From: m.ID}
				if c.Who.Needs(cardrule.InControlRange) {
					aura.From = s.ControlOrigin(m).ID
				}
				if aura.Reach > 0 && !slices.Contains(auras, aura) {
					auras = append(auras, aura)
				}
			}
		}
	}
	return auras
}

// reachOfSet returns the distance from the bearer to which a set is confined, or 0.
func (s *State) reachOfSet(set *cardrule.Set, sc *scope) geometry.Length {
	for i := range set.Tests {
		t := &set.Tests[i]
		if t.Not || !t.Of.Empty() {
			continue
		}
		switch t.Check {
		case cardrule.Within, cardrule.CompletelyWithin:
			return s.length(&t.Amount, sc)
		case cardrule.InControlRange:
			return s.controlRange(sc.self)
		case cardrule.InCommandRange:
			return s.commandRange(sc.self)
		case cardrule.InMeleeRange:
			return s.MeleeRange(sc.self)
		default:
		}
	}
	return 0
}
