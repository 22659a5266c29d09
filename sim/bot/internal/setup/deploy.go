// Package setup places a bot's terrain and deploys its army.
package setup

import (
	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/rng"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

const inch = geometry.Inch

// Next returns the next piece or model that the seat whose turn it is has to put on the
// table, if there is one. Its terrain is picked at random: see also [Shelter].
func Next(s *sim.State, r *rng.Stream, paths *view.PointBlock) (sim.Action, bool) {
	if s.TerrainToPlace(s.Turn) > 0 {
		return placeTerrain(s, r), true
	}
	m, placed := nextToDeploy(s)
	if m == nil {
		return sim.Action{}, false
	}
	return sim.Action{Verb: sim.Deploy, Model: m.ID, Path: paths.Path(deploymentSpot(s, m, placed))}, true
}

// nextToDeploy returns the next model, and how many came before it. The army goes in list
// order, which keeps units together, and ambushers wait. Where models must stay near a
// commander the units come last, so that the rest are beside their caster.
func nextToDeploy(s *sim.State) (next *sim.Model, placed int) {
	unitsLast := s.CommanderRange() > 0
	for i := 0; i < len(s.Models) && (next == nil || unitsLast); i++ {
		switch m := &s.Models[i]; {
		case m.Seat != s.Turn || m.DeploysIn() != s.Phase:
		case m.Status != sim.Waiting:
			placed++
		case m.MayAmbush() && s.LastRound > 1:
		case next == nil || next.Recruit.Unit != "" && m.Recruit.Unit == "":
			next = m
		}
	}
	return next, placed
}

const (
	// pitch is the distance between models in a rank, and between ranks: room for a large base.
	pitch = 21 * inch / 10
	// The lattices on which a bot looks for any free place. The fine one is the referee's own.
	coarseLattice = 7 * inch / 10
	fineLattice   = inch / 10
)

// cramped reports whether the armies, in ranks, would cover half of the table. The
// gaps in such ranks would leave no room for the last models to deploy.
func cramped(s *sim.State) bool {
	files := s.Rules.TableSize / pitch
	return geometry.Length(2*len(s.Models)) > files*files
}

// deploymentSpot returns the first free place in ranks that face the centre,
// skipping those that earlier models took.
func deploymentSpot(s *sim.State, m *sim.Model, skip int) geometry.Point {
	if cramped(s) {
		return squeezeIn(s, m, fineLattice)
	}
	const (
		fewestFiles, modelsPerFile = 5, 24 // a rank is wider in a larger game
		widestArc                  = 75 * geometry.Degree
		radian                     = 58 * geometry.Degree // a little over
	)
	area := s.Rules.DeployArea(s.Turn, s.Phase)
	corner, reach := area.Corner, area.Reach
	if area.Shape == sim.DeploySquare {
		reach = reach * 7 / 5 // along the diagonal
	}
	reach = min(reach, s.Rules.TableSize*3/5)
	inward := corner.BearingTo(s.Rules.Center())
	widest := max(fewestFiles, len(s.Models)/modelsPerFile)
	for radius := reach - max(pitch/2, m.Base.Radius+geometry.Grid); radius > pitch; radius -= pitch {
		apart := geometry.Bearing(geometry.Length(radian) * pitch / radius)
		files := min(widest, int(widestArc/apart)+1)
		for file := range files {
			skip--
			if skip >= 0 {
				continue
			}
			// The middle first, then to either side in turn.
			aside := geometry.Bearing((file+1)/2*(1-file%2*2)) * apart
			if p := corner.Step(inward.Turn(aside), radius); s.InDeployment(m, p) && s.Fits(m, p) {
				return p
			}
		}
	}
	return squeezeIn(s, m, coarseLattice, fineLattice)
}

// squeezeIn searches the whole deployment area, on each lattice in turn. If there
// is no room, the referee takes any point and finds the nearest spot.
func squeezeIn(s *sim.State, m *sim.Model, lattices ...geometry.Length) geometry.Point {
	first := (m.Base.Radius + geometry.Grid - 1) / geometry.Grid * geometry.Grid
	reach := min(s.Rules.DeployArea(s.Turn, s.Phase).Reach, s.Rules.TableSize)
	for _, step := range lattices {
		for x := first; x < reach; x += step {
			for y := first; y < reach; y += step {
				if p := s.Rules.FromCorner(s.Turn, x, y); s.InDeployment(m, p) && s.Fits(m, p) {
					return p
				}
			}
		}
	}
	return s.Rules.FromCorner(s.Turn, first, first)
}

// AmbushSpot returns a free place for an ambusher, as near to the table's middle as it may
// come. It prefers one of its quadrant's two edges, and swap picks the other.
func AmbushSpot(s *sim.State, m *sim.Model, swap bool) (geometry.Point, bool) {
	radius := (m.Base.Radius/geometry.Grid + 1) * geometry.Grid
	depth := max(radius, sim.AmbushDepth-radius)
	for range 2 {
		for along := s.Rules.TableSize/2 - radius; along >= radius; along -= 2 * radius {
			x, y := along, depth
			if swap {
				x, y = y, x
			}
			if p := s.Rules.FromCorner(m.Seat, x, y).Snap(); s.Fits(m, p) && s.InAmbushArea(m, p) {
				return p, true
			}
		}
		swap = !swap
	}
	return geometry.Point{}, false
}

// AmbushSpotNear returns the free place for an ambusher that is nearest to a goal.
func AmbushSpotNear(s *sim.State, m *sim.Model, goal geometry.Point) (best geometry.Point, found bool) {
	const step = inch / 2
	radius := (m.Base.Radius/geometry.Grid + 1) * geometry.Grid
	depth := max(radius, sim.AmbushDepth-radius)
	for along := s.Rules.TableSize/2 - radius; along >= radius; along -= step {
		for _, p := range [...]geometry.Point{s.Rules.FromCorner(m.Seat, along, depth), s.Rules.FromCorner(m.Seat, depth, along)} {
			p = p.Snap()
			nearer := !found || p.Distance(goal) < best.Distance(goal)
			if nearer && s.Fits(m, p) && s.InAmbushArea(m, p) {
				best, found = p, true
			}
		}
	}
	return best, found
}
