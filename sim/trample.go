package sim

import (
	"cmp"
	"slices"

	"github.com/kommandant/kommandant/geometry"
)

// trample sends a model straight through small bases, and then attacks each of them.
func (g *Game) trample(a *Action) error {
	s := &g.state
	m, err := s.mover(a)
	if err != nil {
		return err
	}
	if len(a.Path) != 1 || a.Path[0] == m.Base.Center {
		return refuse("a trample is straight, so it takes one point, away from where %v stands", m.Recruit)
	}
	way := geometry.Segment{From: m.Base.Center, To: a.Path[0]}
	cost, err := s.checkPath(m, a.Path, gait{verb: Trample})
	strike := step{kind: stepStrike, cause: ByTrample, model: m.ID, options: a.Options}
	if err = cmp.Or(err, s.checkPowerAttackPrice(m, a), s.nameBoosts(a, &strike)); err != nil {
		return err
	}
	trampled := s.AppendTrampled(nil, m, way.To)
	partings := s.appendPartings(nil, m, nil, way.To)

	g.beginPowerAttack(m, a)
	began := m.event(MoveBegan, ByTrample)
	began.Length = cost
	g.emit(began)
	g.moveTo(m, way.To, way.From.BearingTo(way.To), ByTrample)
	g.thenAdvanced(m, way.From, &route{cause: ByTrample})
	for _, id := range trampled {
		underfoot, _ := s.Model(id).Base.Sweep(way, m.Base.Radius)
		strike.target = id
		strike.at = way.At(underfoot.From)
		g.declare(strike)
	}
	for _, p := range partings {
		if !slices.Contains(trampled, p.enemy) {
			g.then(step{kind: stepFreeStrike, model: p.enemy, target: m.ID})
		}
	}
	return nil
}

// AppendTrampled adds the models, friends too, that m attacks if it tramples to a point.
func (s *State) AppendTrampled(ids []ModelID, m *Model, to geometry.Point) []ModelID {
	way := geometry.Segment{From: m.Base.Center, To: to}
	for o := range s.near(s.along(way, m.Base.Radius), AllSeats) {
		if s.apparentBase(o) == smallBase && way.InteriorWithin(o.Base.Center, o.Base.Radius+m.Base.Radius) {
			ids = append(ids, o.ID)
		}
	}
	return ids
}
