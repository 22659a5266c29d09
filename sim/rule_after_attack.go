package sim

import (
	"slices"

	"github.com/kommandant/kommandant/internal/cardrule"
)

// An attack in a game with card rules has a stepAttackEnd beneath it on the agenda. What must
// wait until the attack is resolved goes just above that step, in this order.
type afterAttack uint8

const (
	notWaiting afterAttack = iota
	attackersMoves
	defendersReactions
	extraAttacks
)

func (s *State) waitOf(st *step) afterAttack {
	if st.kind != stepRule || st.call.Begun || !s.clauseOf(st.call).AfterAttack {
		return notWaiting
	}
	attacker := s.Model(st.model)
	switch {
	case attacker == nil || s.Opposes(attacker.Seat, s.decider(st.call)):
		return defendersReactions
	case s.clauseOf(st.call).Effects[0].Op == cardrule.Attack:
		return extraAttacks
	default:
		return attackersMoves
	}
}

// putAfterAttack has a call wait for the end of the attack in hand, if there is one.
func (g *Game) putAfterAttack(st step) bool {
	s := &g.state
	end := len(g.agenda) - 1
	for end >= 0 && g.agenda[end].kind != stepAttackEnd {
		end--
	}
	if end < 0 {
		return false
	}
	at := end + 1
	for i := at; i < len(g.agenda) && s.waitOf(&g.agenda[i]) != notWaiting; i++ {
		waiting := g.agenda[i].call
		if s.sameClause(waiting, st.call) && waiting.Bearing.Model == st.call.Bearing.Model && waiting.It == st.call.It {
			return true
		}
		if s.waitOf(&g.agenda[i]) > s.waitOf(&st) {
			at = i + 1
		}
	}
	g.agenda = slices.Insert(g.agenda, at, st)
	return true
}

// dropExtraAttacks ends the other extra attacks that one attack has earned a model, since it
// can make only one of them.
func (g *Game) dropExtraAttacks(m *Model) {
	s := &g.state
	isExtra := func(st *step) bool {
		return s.waitOf(st) == extraAttacks && st.model == m.ID && st.call.Bearing.Model == m.ID
	}
	for len(g.agenda) > 0 && isExtra(&g.agenda[len(g.agenda)-1]) {
		g.agenda = g.agenda[:len(g.agenda)-1]
	}
	for i := len(s.offers) - 1; i >= 0; i-- {
		if isExtra(s.offers[i].asked()) {
			g.closeOffers(i, 1)
		}
	}
}
