package sim

import (
	"slices"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/cardrule"
)

// Card rules can make one caster of several models: a circle. Each activates, casts and takes
// damage for itself. What a caster has only one of is held by the circle's head, the first that
// still stands: the battlegroup and the upkeeps. Those pass on as it falls. Two more effects, which
// need no circle, put a caster's focus and the centre of its control range on another model.

// addNamedBy adds the models in the set of a standing effect on m.
func (s *State) addNamedBy(found *few[ModelID], op cardrule.Op, m *Model, most int) {
	var outer scope
	inner := s.deeper()
	h, holds := inner.firstHolding(inner.sites(op), m, &outer)
	if holds {
		sc := outer.within(&inner, h.rule.Rule, h.bearing, m)
		inner.addMembers(found, &h.effect.Set, &sc, most)
	}
}

// delegate returns the first model of m's army that a standing effect on m names, or else m.
func (s *State) delegate(op cardrule.Op, m *Model) ModelID {
	if !m.slots.has(slot(op)) {
		return m.ID
	}
	return s.findDelegate(op, m)
}

func (s *State) findDelegate(op cardrule.Op, m *Model) ModelID {
	var found few[ModelID]
	s.addNamedBy(&found, op, m, 1)
	other := s.Model(found.room[0])
	if other == nil || other.Seat != m.Seat || op == cardrule.OneCasterWith && !other.Profile.Type.Leads() {
		return m.ID
	}
	return other.ID
}

// head returns the model that holds the battlegroup and the upkeeps of m's circle, or else m.
func (s *State) head(m *Model) ModelID { return s.delegate(cardrule.OneCasterWith, m) }

// actAsOne reports whether m is the model of that id, or in a circle with it.
func (s *State) actAsOne(m *Model, id ModelID) bool {
	return m.ID == id || id != NoModel && m.slots.has(slot(cardrule.OneCasterWith)) && s.head(m) == s.head(s.Model(id))
}

// circle returns m and then the others of its circle that stand. They are kept in room.
func (s *State) circle(room *few[ModelID], m *Model) []ModelID {
	room.n = 0
	room.add(m.ID)
	if !m.slots.has(slot(cardrule.OneCasterWith)) {
		return room.all()
	}
	var named few[ModelID]
	s.addNamedBy(&named, cardrule.OneCasterWith, m, MaxModels)
	for _, id := range named.all() {
		if id != m.ID && s.Model(id).Seat == m.Seat {
			room.add(id)
		}
	}
	return room.all()
}

// oneOfEachCircle leaves out of some models those that are one caster with an earlier one.
func (s *State) oneOfEachCircle(ids []ModelID) []ModelID {
	var kept []ModelID
	for _, id := range ids {
		if !slices.ContainsFunc(kept, func(earlier ModelID) bool { return s.actAsOne(s.Model(id), earlier) }) {
			kept = append(kept, id)
		}
	}
	return kept
}

// heir returns the model that carries on the circle of one which has left play, or nil.
func (s *State) heir(m *Model) *Model { return s.standing(s.head(m)) }

// bequeath passes on what m held for its circle: its battlegroup, its upkeeps, and the feat that it used.
func (g *Game) bequeath(m, heir *Model) {
	s := &g.state
	for i := range s.Models {
		if servant := &s.Models[i]; servant.Controller == m.ID && servant.InPlay() {
			e := servant.event(Inherited, ByRule)
			e.Other = heir.ID
			g.emit(e)
		}
	}
	isTheCircles := func(k *Mark) bool { return k.By == m.ID && (k.Lasts == WhileUpkept || k.Origin == FromFeat) }
	g.renew(isTheCircles, func(k *Mark) {
		k.By = heir.ID
		// A spell on m itself ends with it. An area or a feat is on m only for want of a target.
		if k.Model == m.ID && (k.Origin == FromFeat || k.Area != nil && !s.follows(k)) {
			k.Model = heir.ID
		}
	})
}

// Keeper returns the model that holds m's points: m itself, unless a card rule keeps its focus on another.
func (s *State) Keeper(m *Model) *Model {
	if id := s.delegate(cardrule.KeepsFocusOn, m); id != m.ID && m.leadsWith(Focus) {
		return s.Model(id)
	}
	return m
}

// payer returns the model whose points m spends now: its keeper, or m itself if it is too far from that.
func (s *State) payer(m *Model) *Model {
	if s.book == nil {
		return m
	}
	return s.findPayer(m)
}

func (s *State) findPayer(m *Model) *Model {
	if m.slots.has(slot(cardrule.KeepsFocusOn)) && s.controls(m, m, s.controlRange(m)) {
		return s.Keeper(m)
	}
	return m
}

// treasurer returns the model that spends for the whole of m's circle, on upkeeps and on its
// battlegroup: the first that is near enough to its focus.
func (s *State) treasurer(m *Model) *Model {
	if !m.slots.has(slot(cardrule.OneCasterWith)) {
		return m
	}
	var room few[ModelID]
	for _, id := range s.circle(&room, m) {
		if mate := s.Model(id); s.payer(mate) != mate {
			return mate
		}
	}
	return m
}

// gatherFocus gives each keeper the focus with which its caster would have begun the game.
func (s *State) gatherFocus() {
	for i := range s.Models {
		if m := &s.Models[i]; s.Keeper(m) != m {
			m.Pool = 0
			s.Keeper(m).Pool = s.StatOf(m, Power)
		}
	}
}

// ControlOrigin returns the model from whose base m's control range is measured: m itself, unless
// a card rule names another.
func (s *State) ControlOrigin(m *Model) *Model {
	if id := s.delegate(cardrule.ControlsFrom, m); id != m.ID {
		return s.Model(id)
	}
	return m
}

// controlBase is the base of [State.ControlOrigin]. The conditions of rules ask for this, as
// they can return no pointer: see [few].
func (s *State) controlBase(m *Model) geometry.Circle {
	if id := s.delegate(cardrule.ControlsFrom, m); id != m.ID {
		return s.Model(id).Base
	}
	return m.Base
}

// controls reports whether m is within a reach of where a caster's control range is measured from.
func (s *State) controls(caster, m *Model, reach geometry.Length) bool {
	return s.controlBase(caster).Within(m.Base, reach)
}

// baseFor returns the base from which an amount is measured, if it is said to be measured from m.
func (s *State) baseFor(a *cardrule.Amount, m *Model) geometry.Circle {
	if a.IsControlRange() {
		return s.controlBase(m)
	}
	return m.Base
}

// originFor is [State.baseFor] as a model.
func (s *State) originFor(a *cardrule.Amount, m *Model) *Model {
	if a.IsControlRange() {
		return s.ControlOrigin(m)
	}
	return m
}
