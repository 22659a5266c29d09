package sim

import (
	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/house/crusade"
)

// retreats adds the verbs Retreat and Leave. That a player in a Fighting Retreat
// scores nothing follows from their having conceded.
type retreats struct{ noRule }

func (retreats) note(s *State, m *Model) (HouseNote, bool) {
	note := HouseNote{Label: "retreating", Why: "it scores nothing, and may leave once it touches a table edge"}
	if s.mayLeave(m) {
		note.Label, note.Why = "may leave", "it is at a table edge or in reserve, in a Fighting Retreat"
	}
	return note, s.Players[m.Seat].Conceded
}

func (g *Game) surrender(a *Action) error {
	switch s := &g.state; {
	case !s.Rules.Surrender:
		return refuse("%v needs the house rule surrender, which is off", a.Verb)
	case a.Verb == Leave:
		return g.leave(a)
	case s.Players[a.Seat].Conceded:
		return refuse("%v is already in retreat", a.Seat)
	case !a.Yes && crusade.Fighting.Check(s.Round) != nil:
		return refuse("%v", crusade.Fighting.Check(s.Round))
	}
	g.emit(Event{Kind: Conceded, Cause: ByRetreat, Seat: a.Seat, N: oneIf(a.Yes)})
	if a.Yes {
		g.fullRetreat(a.Seat)
	}
	g.checkVictory()
	if g.state.Phase == Over {
		return nil
	}
	return g.end(a)
}

func (g *Game) fullRetreat(seat Seat) {
	s := &g.state
	e := Event{Kind: Rolled, Cause: ByRetreat, Seat: seat, Bonus: s.Round, Against: crusade.FullRetreatTarget}
	e.Dice = g.roll(seat, 1)
	e.N = oneIf(crusade.GetsAway(e.Dice.Sum(), s.Round))
	g.emit(e)
	if e.N == 1 {
		g.withdraw(seat, ByRetreat)
		return
	}
	for i := range s.Models {
		if m := &s.Models[i]; m.Seat == seat && m.InPlay() {
			g.destroy(m, s.blame(s.pursuer(m), ByRetreat))
		}
	}
}

// pursuer returns the enemy nearest to m, ties going in turn order. A caster is
// worth a point, so its kill passes over those who can score none.
func (s *State) pursuer(m *Model) ModelID {
	var ids []ModelID
	var bases []geometry.Circle
	for seat := range s.Enemies(m.Seat).All() {
		for enemy := range s.Army(seat) {
			if !m.is(Caster) || !s.Players[seat].Conceded {
				ids, bases = append(ids, enemy.ID), append(bases, enemy.Base)
			}
		}
	}
	if i := crusade.Closest(m.Base, bases); i >= 0 && m.OnTable() {
		return ids[i]
	}
	return NoModel
}

// CanLeave reports whether m, with its unit, may leave now in a Fighting Retreat.
func (s *State) CanLeave(m *Model) bool {
	return s.Rules.Surrender && s.Phase == Playing && m.Seat == s.Turn && s.Players[m.Seat].Conceded && s.mayLeave(m)
}

func (s *State) mayLeave(m *Model) bool {
	for mate := range s.Group(m) {
		if mate.OnTable() && crusade.AtEdge(mate.Base, s.Rules.Table()) {
			return m.InPlay()
		}
	}
	return m.Status == Waiting
}

func (g *Game) leave(a *Action) error {
	s := &g.state
	m := s.Model(a.Model)
	switch {
	case m == nil || m.Seat != a.Seat || !m.InPlay():
		return refuse("leave takes a model that %v has in play", a.Seat)
	case !s.Players[a.Seat].Conceded:
		return refuse("%v can leave only in a Fighting Retreat, and %v has declared none", m.Recruit, a.Seat)
	case !s.mayLeave(m):
		at, size := m.Base.Center, s.Rules.TableSize
		return refuse("%v is %v from the nearest table edge, and must touch it to leave",
			m.Recruit, min(at.X, at.Y, size-at.X, size-at.Y)-m.Base.Radius)
	}
	status := m.Status
	for mate := range s.Group(m) {
		if mate.Status == status {
			g.remove(mate, a.Seat, ByRetreat)
		}
	}
	return nil
}
