package play

import (
	"slices"

	"github.com/kommandant/kommandant/render/window/internal/plan"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// standing returns a model if it is on the table, or else nil.
func (s *Screen) standing(id sim.ModelID) *sim.Model {
	if m := s.state.Model(id); m != nil && m.OnTable() {
		return m
	}
	return nil
}

// target is [Screen.standing] for a structure too, which can be attacked but not selected.
func (s *Screen) target(id sim.ModelID) *sim.Model {
	if m := s.state.Model(id); m != nil && m.Status == sim.Built {
		return m
	}
	return s.standing(id)
}

// selection returns the selected model, or nil.
func (s *Screen) selection() *sim.Model { return s.standing(s.selected) }

// selectModel selects a model, or none. It keeps a party that the model belongs to.
func (s *Screen) selectModel(id sim.ModelID) {
	if id != s.selected {
		s.selected = id
		s.panels.card = ui.Scroll{}
	}
	if !slices.Contains(s.party, id) {
		s.party = nil
	}
}

// toggleInParty adds a model to those that are selected together, or takes it out.
func (s *Screen) toggleInParty(id sim.ModelID) {
	if s.party == nil {
		s.party = []sim.ModelID{s.selected}
	}
	if i := slices.Index(s.party, id); i >= 0 {
		s.party = slices.Delete(s.party, i, i+1)
	} else {
		s.party = append(s.party, id)
	}
}

// company returns the models that move with m, itself first: those selected with it,
// or its unit if that has yet to move. With invert, a trooper makes the other choice.
func (s *Screen) company(m *sim.Model, invert bool) []sim.ModelID {
	alone := []sim.ModelID{m.ID}
	if slices.Contains(s.party, m.ID) && !invert {
		others := slices.DeleteFunc(slices.Clone(s.party), func(id sim.ModelID) bool { return id == m.ID })
		return append(alone, others...)
	}
	if s.movesAsUnit(m) == invert {
		return alone
	}
	unit := alone
	for mate := range s.state.Group(m) {
		if mate.ID != m.ID && mate.Status == m.Status {
			unit = append(unit, mate.ID)
		}
	}
	return unit
}

// movesAsUnit reports whether picking up m usually picks up its unit.
func (s *Screen) movesAsUnit(m *sim.Model) bool {
	if m.OnTable() && (s.state.Phase != sim.Playing || !s.fullReferee()) {
		return s.state.Leader(m).ID == m.ID // there is no "yet to move" to go by
	}
	for mate := range s.state.Group(m) {
		if mate.OnTable() && mate.Act.Moved != sim.NoCause {
			return false
		}
	}
	return true
}

// selectNext selects the next trooper with an attack left, or else the next model to activate.
func (s *Screen) selectNext() {
	var next []*sim.Model
	for m := range s.state.Army(s.state.Turn) {
		hasAttack := s.state.CanAttack(m) && !m.Act.Fought && !m.Act.Shot
		if m.Group == s.state.Active && m.ID > s.selected && hasAttack {
			next = append(next, m)
		}
	}
	waiting := plan.Unactivated(s.state)
	after := max(0, slices.IndexFunc(waiting, func(m *sim.Model) bool { return m.ID > s.selected }))
	next = append(next, waiting[after:]...)
	if len(next) > 0 {
		s.switchTo(next[0])
		s.board.Reveal(next[0].Base.Center)
	}
}

// switchTo selects a model. A trooper takes over the target of the one before it, which
// it most likely shares.
func (s *Screen) switchTo(m *sim.Model) {
	attack, attacks := s.mode.(*attacking)
	before := s.selection()
	s.selectModel(m.ID)
	if attacks && before != nil && before.Group == m.Group {
		s.enter(&attacking{target: attack.target})
	} else {
		s.leaveMode()
	}
}
