package sim

import "github.com/kommandant/kommandant/geometry"

// Leader returns the first trooper of m's unit that is on the table, or m if it
// is in no unit.
func (s *State) Leader(m *Model) *Model {
	for mate := range s.Group(m) {
		if mate.ID == m.ID {
			break
		}
		if mate.OnTable() {
			return mate
		}
	}
	return m
}

// CommandRange returns how far m's command reaches from its base.
func (m *Model) CommandRange() geometry.Length { return inches(m.Stat(CMD)) }

// InCommand reports whether m is within its leader's command range.
func (s *State) InCommand(m *Model) bool {
	leader := s.Leader(m)
	return leader.ID == m.ID || leader.Base.Within(m.Base, leader.CommandRange())
}

func (s *State) checkCommand(m *Model) error {
	leader := s.Leader(m)
	return checkWithin(leader, m, leader.CommandRange(), "command range, so it cannot attack")
}

// unitHasAttacked reports whether m's unit has gone on from its moves to its attacks.
func (s *State) unitHasAttacked(m *Model) bool {
	if m.Recruit.Unit == "" || s.Active != m.Group {
		return false
	}
	for mate := range s.Group(m) {
		if mate.Act.Fought || mate.Act.Shot {
			return true
		}
	}
	return false
}
