package sim

import (
	"cmp"

	"github.com/kommandant/kommandant/geometry"
)

// AmbushDepth is how far from a table edge an ambusher may arrive.
const AmbushDepth = 3 * geometry.Inch

// MayAmbush reports whether m may stay off the table at deployment.
func (m *Model) MayAmbush() bool { return (m.Traits | m.setUpTraits).Has(Ambusher) && !m.is(Caster) }

// ToAmbush reports whether m is off the table and may come on by ambush now.
func (s *State) ToAmbush(m *Model) bool {
	return m.Status == Waiting && m.Seat == s.Turn && s.InControl && s.Round > 1
}

// InAmbushArea reports whether m, at p, is in its own quadrant and completely
// within 3 in of one of that quadrant's table edges. A base too large for that
// touches the edge instead.
func (s *State) InAmbushArea(m *Model, p geometry.Point) bool {
	d := p.Sub(s.Rules.FromCorner(m.Seat, 0, 0))
	depth := min(d.X.Abs(), d.Y.Abs()) + m.Base.Radius
	return s.Rules.quadrant(m.Seat).Contains(m.baseAt(p)) && depth <= max(AmbushDepth, m.Profile.Base+Contact)
}

func (g *Game) ambush(a *Action) error {
	s := &g.state
	m, at, err := s.placement(a)
	switch {
	case err != nil:
		return err
	case m.Seat != a.Seat || m.Status != Waiting:
		return refuse("%v is not waiting to ambush for %v", m.Recruit, a.Seat)
	case s.Round == 1:
		return refuse("%v cannot ambush in round 1", m.Recruit)
	case !s.InAmbushArea(m, at):
		return refuse("%v must arrive inside %v's quadrant, completely within %v of one of its table edges: %v is not",
			m.Recruit, m.Seat, AmbushDepth, at)
	}
	if err := cmp.Or(s.checkInControl(Ambush), s.checkFits(m, at)); err != nil {
		return err
	}
	g.put(m, at, s.facingInward(a, at), a.Seat, ByAmbush)
	return nil
}
