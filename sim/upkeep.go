package sim

import (
	"slices"
	"strings"
)

func (k *Mark) upkeptBy(m *Model, name string) bool {
	return k.Lasts == WhileUpkept && k.By == m.ID && strings.EqualFold(k.Name, name)
}

// paysLate reports whether m's upkeeps wait for the control phase to close. An
// infernal master has no default way to refill, so it must get its chance first.
func (m *Model) paysLate() bool { return m.leadsWith(Essence) && !m.Act.settled }

// payUpkeeps keeps up each spell that the player's casters can pay for, in the
// order cast.
func (g *Game) payUpkeeps(late bool) {
	s := &g.state
	for i := 0; i < len(s.Marks); i++ {
		k := &s.Marks[i]
		if k.Lasts != WhileUpkept {
			continue
		}
		m := s.standing(k.By)
		if m == nil || m.Seat != s.Turn || m.paysLate() != late ||
			slices.ContainsFunc(s.Marks[:i], func(earlier Mark) bool { return earlier.upkeptBy(m, k.Name) }) {
			continue
		}
		if s.Spendable(m) > 0 {
			g.pay(m, 1, ByUpkeep)
		} else {
			g.lapse(m, k.Name, ByUpkeep)
			i-- // the next mark is now in its place
		}
	}
}

func (g *Game) lapse(m *Model, name string, cause Cause) {
	g.expire(func(k *Mark) bool { return k.upkeptBy(m, name) }, cause)
}

// dropUpkeep lets a spell lapse after all, and gives back the point.
func (g *Game) dropUpkeep(m *Model, a Action) error {
	if a.Mark == nil || !slices.ContainsFunc(g.state.Marks, func(k Mark) bool { return k.upkeptBy(m, a.Mark.Name) }) {
		return refuse("%v keeps up no such spell", m.Recruit)
	}
	g.lapse(m, a.Mark.Name, ByUpkeep)
	if !m.paysLate() && (m.Pool > 0 || !m.is(Warbeast)) {
		g.pay(m, -1, ByUpkeep)
	}
	return nil
}
