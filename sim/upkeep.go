package sim

import (
	"slices"
	"strings"
)

const upkeepPrice = 1

func (k *Mark) upkeptBy(m *Model, name string) bool {
	return k.Lasts == WhileUpkept && k.By == m.ID && strings.EqualFold(k.Name, name)
}

// appendUpkeeps adds the names of the spells that m keeps up, in the order cast.
func (s *State) appendUpkeeps(names []string, m *Model) []string {
	for i := range s.Marks {
		k := &s.Marks[i]
		if k.upkeptBy(m, k.Name) && !slices.ContainsFunc(names, func(name string) bool { return k.upkeptBy(m, name) }) {
			names = append(names, k.Name)
		}
	}
	return names
}

func (s *State) upkeepCount(m *Model) int {
	var room [MaxSpells]string
	return len(s.appendUpkeeps(room[:0], m))
}

// paysAtOnce reports whether m pays its upkeeps with the control phase's defaults. One that
// may yet refill by hand pays as the phase closes: a master, or a warlock who is short.
func (s *State) paysAtOnce(m *Model) bool {
	switch {
	case m.leadsWith(Essence):
		return false
	case m.leadsWith(Fury):
		return s.upkeepCount(m)*upkeepPrice <= m.Pool
	default:
		return len(s.Marks) > 0
	}
}

// owesUpkeeps reports whether m has upkeeps that are still to be paid in this control phase.
func (s *State) owesUpkeeps(m *Model) bool {
	return m.leechesFromItself() && !m.Act.settled && m.Act.upkept == 0 && !m.Act.paidInTokens && s.upkeepCount(m) > 0
}

// payUpkeeps keeps up each spell that m can pay for.
func (g *Game) payUpkeeps(m *Model) {
	s := &g.state
	var room [MaxSpells]string
	for _, name := range s.appendUpkeeps(room[:0], m) {
		price := s.upkeepPriceOf(m, name)
		switch {
		case price > 0 && g.upkeepWithToken(m):
		case s.Spendable(s.treasurer(m)) >= price:
			g.pay(s.treasurer(m), price, ByUpkeep)
		default:
			g.lapse(m, name, ByUpkeep)
		}
	}
}

func (g *Game) lapse(m *Model, name string, cause Cause) {
	head := g.state.Model(g.state.head(m))
	g.expire(func(k *Mark) bool { return k.upkeptBy(head, name) }, cause)
}

// dropUpkeep lets a spell lapse after all, and gives back the point if it was paid.
func (g *Game) dropUpkeep(m *Model, a Action) error {
	m = g.state.Model(g.state.head(m))
	if a.Mark == nil || !slices.ContainsFunc(g.state.Marks, func(k Mark) bool { return k.upkeptBy(m, a.Mark.Name) }) {
		return refuse("%v keeps up no such spell", m.Recruit)
	}
	paid := !g.state.owesUpkeeps(m)
	price := g.state.upkeepPriceOf(m, a.Mark.Name)
	if m.Act.paidInTokens {
		price = min(price, int(m.Act.upkept))
	}
	g.lapse(m, a.Mark.Name, ByUpkeep)
	if paid && (m.Pool >= price || !m.is(Warbeast)) {
		g.pay(g.state.treasurer(m), -price, ByUpkeep)
	}
	return nil
}

// isMagic reports whether k is a spell's or an animus's.
func (k *Mark) isMagic() bool { return k.Origin.isMagic() }

func (o Origin) isMagic() bool { return o == FromSpell || o == FromAnimus }

// makeRoomFor ends the older marks that cannot share a model or a unit with a new one. It holds
// one friendly upkeep, one upkeep from all its enemies together, and one friendly animus.
func (g *Game) makeRoomFor(k *Mark) {
	if k.Origin != FromAnimus && k.Lasts != WhileUpkept {
		return
	}
	s := &g.state
	target := s.Model(k.Model)
	hostile := s.Opposes(k.Seat, target.Seat)
	g.expire(func(old *Mark) bool {
		sameCasting := old.By == k.By && old.Name == k.Name
		if sameCasting || old.Area != nil || old.Origin == FromRule || s.Model(old.Model).Group != target.Group || s.Opposes(old.Seat, target.Seat) != hostile {
			return false
		}
		if k.Origin == FromAnimus || old.Origin == FromAnimus {
			return k.Origin == old.Origin && !hostile
		}
		return k.Lasts == WhileUpkept && old.Lasts == WhileUpkept
	}, BySpell)
}
