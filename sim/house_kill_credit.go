package sim

import (
	"fmt"

	"github.com/kommandant/kommandant/internal/house/crusade"
)

// killCredit gives the point for a caster lost to a penalty, or to its own player,
// to the opponent who last attacked it.
type killCredit struct{ noRule }

func (killCredit) follow(g *Game, e Event) {
	if e.Kind != Killed || e.Cause == ByRetreat {
		return
	}
	m := g.state.Model(e.Model)
	destroyer := g.state.Enemies(m.Seat) & SetOf(e.Seat)
	// An enemy's own kill is scored by the scenario.
	if credit := crusade.Credit(destroyer, m.attackedBy); credit != destroyer {
		seat, _ := credit.Only()
		g.scoreCaster(m, seat)
	}
}

func (killCredit) note(_ *State, m *Model) (HouseNote, bool) {
	seat, attacked := m.attackedBy.Only()
	if !attacked || !m.is(Caster) {
		return HouseNote{}, false
	}
	return HouseNote{
		Label: "kill credit", Via: m.LastAttacker,
		Why: fmt.Sprintf("%v attacked it last, and has the kill if it is lost to no enemy", seat),
	}, true
}
