package sim

// AppendControlOptions adds the smallest change of each kind that m's player can still make
// to its control phase: one point more or less, or a shake. Sacrifices are aimed at a
// friend, and upkeeps are in [State.Marks].
func (s *State) AppendControlOptions(options []ActionOption, m *Model) []ActionOption {
	if !s.InControl || !s.full() || s.Question != nil || !s.CanActivate(m) {
		return options
	}
	add := func(verb Verb, n, price int, refusal error) {
		if refusal == nil {
			o := m.option(verb, price, AtNothing, 0)
			o.N = n
			options = append(options, o)
		}
	}
	if m.Down() {
		add(Shake, 0, shakePrice, s.checkShake(m, m.firstToShake()))
	}
	switch leeched := int(m.Act.Leeched); {
	case m.is(Warjack) || m.is(Horror):
		add(Allocate, 1, 0, s.checkAllocation(m, 1))
		add(Allocate, -1, 0, s.checkAllocation(m, -1))
	case m.is(Warbeast):
		add(Leech, leeched+1, 0, s.checkLeeching(m, leeched+1))
		add(Leech, leeched-1, 0, s.checkLeeching(m, leeched-1))
	case m.leechesFromItself() && s.RefillRoom(m) > 0:
		add(Leech, 1, 0, nil)
		if m.leadsWith(Essence) {
			options = append(options, m.option(Sacrifice, 0, AtFriend, s.controlRange(m)))
		}
	}
	return options
}
