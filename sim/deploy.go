package sim

import (
	"fmt"

	"github.com/kommandant/kommandant/geometry"
)

// DeploysIn returns the phase in which m is deployed.
func (m *Model) DeploysIn() Phase {
	if (m.Traits | m.setUpTraits).Has(AdvanceDeployment) && !m.colossal() {
		return AdvanceDeploying
	}
	return Deploying
}

// noteSetUpTraits settles which models card rules let deploy in advance, or ambush.
func (s *State) noteSetUpTraits() {
	for i := range s.Models {
		m := &s.Models[i]
		for _, t := range [...]Trait{AdvanceDeployment, Ambusher} {
			if !m.Traits.Has(t) && s.HasTrait(m, t) {
				m.setUpTraits = m.setUpTraits.With(t)
			}
		}
	}
}

// ToDeploy reports whether m is off the table and may be deployed now.
func (s *State) ToDeploy(m *Model) bool {
	return m.Status == Waiting && m.Seat == s.Turn && m.DeploysIn() == s.Phase
}

// DeployArea is where a seat's models deploy: completely within Reach of Corner.
type DeployArea struct {
	Corner geometry.Point
	Reach  geometry.Length
	Shape  DeployShape
}

// DeployArea returns where a seat deploys in a phase.
func (r *Settings) DeployArea(seat Seat, phase Phase) DeployArea {
	return DeployArea{Corner: r.FromCorner(seat, 0, 0), Reach: r.seatReach(seat, phase), Shape: r.DeployShape}
}

func (r *Settings) seatReach(seat Seat, phase Phase) geometry.Length {
	if own := r.SeatDeployRange[seat]; own > 0 {
		return r.DeployReach(phase) + own - r.DeployRange
	}
	return r.DeployReach(phase)
}

// DeployReach returns how far from its corner a model may deploy in a phase,
// unless its seat has a range of its own: see [Settings.DeployArea].
func (r *Settings) DeployReach(phase Phase) geometry.Length {
	if phase == AdvanceDeploying {
		return max(r.DeployRange, r.AdvanceDeployRange)
	}
	return r.DeployRange
}

// InDeployment reports whether m, at p, is completely within its deployment area.
func (s *State) InDeployment(m *Model, p geometry.Point) bool {
	return s.depthFromCorner(m, p) <= s.Rules.seatReach(m.Seat, m.DeploysIn())
}

// depthFromCorner returns how far the far side of m's base is from its corner.
func (s *State) depthFromCorner(m *Model, p geometry.Point) geometry.Length {
	corner := s.Rules.FromCorner(m.Seat, 0, 0)
	d := p.Sub(corner)
	if s.Rules.DeployShape == DeploySquare {
		return max(d.X.Abs(), d.Y.Abs()) + m.Base.Radius
	}
	return corner.Distance(p) + m.Base.Radius
}

func (g *Game) deploy(a *Action) error {
	s := &g.state
	m, at, err := s.placement(a)
	switch {
	case err != nil:
		return err
	case m.Seat != a.Seat || !m.InPlay():
		return refuse("%v is not %v's to deploy", m.Recruit, a.Seat)
	case m.DeploysIn() == AdvanceDeploying && s.Phase == Deploying:
		return refuse("%v has Advance Deployment, and is placed after all the armies", m.Recruit)
	case m.DeploysIn() != s.Phase:
		return refuse("%v has no Advance Deployment", m.Recruit)
	}
	if err := s.checkDeployment(m, at); err != nil {
		spot, found := s.freeSpot(m)
		if !found || s.InDeployment(m, spot) {
			return err
		}
		at = spot
	}
	g.put(m, at, s.facingInward(a, at), a.Seat, ByDeployment)
	return nil
}

func (s *State) checkDeployment(m *Model, at geometry.Point) error {
	if !s.InDeployment(m, at) {
		return refuseAlong(geometry.Segment{From: s.Rules.FromCorner(m.Seat, 0, 0), To: at},
			"%v must deploy completely within %v of its corner, and would reach %v",
			m.Recruit, s.Rules.seatReach(m.Seat, m.DeploysIn()), s.depthFromCorner(m, at))
	}
	return s.checkFits(m, at)
}

// freeSpot returns the free place nearest to m's corner, on a lattice of 0.1 in.
// If it lies outside the deployment area, there is no room in that.
func (s *State) freeSpot(m *Model) (spot geometry.Point, found bool) {
	const pitch = geometry.Inch / 10
	first := (m.Base.Radius + geometry.Grid - 1) / geometry.Grid * geometry.Grid
	nearest := 2 * s.Rules.TableSize
	try := func(x, y geometry.Length) {
		p := s.Rules.FromCorner(m.Seat, x, y)
		if depth := s.depthFromCorner(m, p); depth < nearest && s.Fits(m, p) {
			spot = p
			nearest = depth
			found = true
		}
	}
	// In growing squares, until none can hold a nearer point.
	for side := first; side < s.Rules.TableSize && side+m.Base.Radius < nearest; side += pitch {
		for along := first; along <= side; along += pitch {
			try(side, along)
			try(along, side)
		}
	}
	return spot, found
}

// checkRoomForArmies refuses an army whose bases could not be laid out in rows
// in its quarter of the table.
func (s *State) checkRoomForArmies() error {
	var area [SeatCount]geometry.Length
	for i := range s.Models {
		m := &s.Models[i]
		area[m.Seat] += m.Profile.Base * m.Profile.Base
	}
	for seat, half := SW, s.Rules.TableSize/2; seat <= SE; seat++ {
		if area[seat] > half*half*3/4 {
			return fmt.Errorf("table_size is %v: there is no room for the army of player %d", s.Rules.TableSize, seat+1)
		}
	}
	return nil
}

// placement returns the model and the one point that an action names.
func (s *State) placement(a *Action) (*Model, geometry.Point, error) {
	m := s.Model(a.Model)
	if m == nil || len(a.Path) != 1 {
		return nil, geometry.Point{}, refuse("%v takes a model and one point", a.Verb)
	}
	return m, a.Path[0], nil
}

// facingInward returns the action's facing, or else toward the table's centre.
func (s *State) facingInward(a *Action, at geometry.Point) geometry.Bearing {
	return a.facingOr(at.BearingTo(s.Rules.Center()))
}

func (a *Action) facingOr(usual geometry.Bearing) geometry.Bearing {
	if a.Faces {
		return a.Facing.Turn(0)
	}
	return usual
}

func (g *Game) put(m *Model, at geometry.Point, facing geometry.Bearing, seat Seat, cause Cause) {
	from := m.Base.Center
	g.emit(Event{Kind: Placed, Cause: cause, Seat: seat, Model: m.ID, At: at, Facing: facing})
	if cause == ByRule {
		g.noteMove(m, from, cause)
	}
}
