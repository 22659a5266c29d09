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

func (s *State) commandRange(m *Model) geometry.Length { return inches(s.StatOf(m, CMD)) }

// InCommand reports whether m is in formation: within its leader's command range.
func (s *State) InCommand(m *Model) bool {
	if m.ID == m.Group {
		return true
	}
	leader := s.Leader(m)
	return leader.ID == m.ID || leader.Base.Within(m.Base, s.commandRange(leader))
}

func (s *State) checkCommand(m *Model) error {
	leader := s.Leader(m)
	return checkWithin(leader, m, s.commandRange(leader), "command range, so it cannot attack")
}

// Straggles reports whether m was out of formation as its unit's activation opened or, before
// that, would be. It must then head for its leader, and makes no attacks.
func (s *State) Straggles(m *Model) bool {
	if s.Active == m.Group {
		return m.Act.straggler
	}
	return !s.InCommand(m)
}

// checkRegrouping refuses a straggler's move that does not head for its leader.
func (s *State) checkRegrouping(m *Model, a *Action) error {
	if !s.Straggles(m) {
		return nil
	}
	leader := s.Leader(m)
	line := geometry.Segment{From: m.Base.Center, To: leader.Base.Center}
	if leader.ID == m.ID {
		return nil
	}
	end := a.Path[len(a.Path)-1]
	if end.Distance(line.To) > line.Length() {
		return refuseAlong(line, "%v began out of formation, so it must end no farther from its leader, %v", m.Recruit, leader.Recruit)
	}
	for _, p := range a.Path {
		if a.Verb == Run && !line.Within(p, lineTolerance) {
			return refuseAlong(line, "%v began out of formation, so it can run only straight at its leader, %v", m.Recruit, leader.Recruit)
		}
	}
	return nil
}

// unitOrder is whether a unit runs and charges in its activation. There is no action for
// giving an order: the first trooper in formation to move or attack decides.
type unitOrder uint8

const (
	undecided unitOrder = iota
	noOrder
	pressForward
)

// noteOrder settles a unit's order, if a move or an attack of that cause is its first.
func (s *State) noteOrder(m *Model, cause Cause) {
	order := &s.Model(m.Group).Act.order
	if *order != undecided || m.Recruit.Unit == "" || m.Act.straggler || s.Active != m.Group {
		return
	}
	switch cause {
	case ByRun, ByCharge:
		*order = pressForward
	case ByAdvance, ByAim, ByAttack, ByBuying, ByCombining, BySpecialAttack, ByRule:
		*order = noOrder
	default:
	}
}

// PressesForward reports whether m is under its unit's order to run or charge.
func (s *State) PressesForward(m *Model) bool {
	return s.Model(m.Group).Act.order == pressForward && !m.Act.straggler
}

// mustHurry reports whether m is under the order, and has yet to run or charge although it can.
func (s *State) mustHurry(m *Model) bool {
	return s.PressesForward(m) && s.ownMoveBar(m, Run) == ""
}

// unitMoveBar returns why m's unit keeps it from moving by a verb.
func (s *State) unitMoveBar(m *Model, verb Verb) string {
	if m.Recruit.Unit == "" {
		return ""
	}
	hurries := verb == Run || verb == Charge
	switch {
	case s.unitHasAttacked(m) && !s.movesLast(m, verb):
		return "its unit has begun its attacks"
	case s.Straggles(m) && verb != Move && verb != Run:
		return "it began out of formation, and must head for its leader"
	case s.Straggles(m):
		return ""
	case hurries && s.Model(m.Group).Act.order == noOrder:
		return "its unit has begun without the order to run or charge"
	case hurries && !s.PressesForward(m) && s.Leader(m).Conditions.Has(Stationary):
		return "its leader is stationary, and gives no order"
	case !hurries && s.mustHurry(m), verb == Aim && s.PressesForward(m):
		return "its unit is under the order to run or charge"
	}
	return ""
}

// unitHasAttacked reports whether m's unit has gone on from its moves to its attacks.
func (s *State) unitHasAttacked(m *Model) bool {
	if s.Active != m.Group {
		return false
	}
	for mate := range s.Group(m) {
		if mate.Act.Fought || mate.Act.Shot || mate.Act.actsAgain || mate.Act.specialActions > mate.Act.magicActions {
			return true
		}
	}
	return false
}
