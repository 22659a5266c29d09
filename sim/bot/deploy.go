package bot

import (
	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

func (b *Bot) setUp(s *sim.State) sim.Action {
	if b.kind.random && b.refusals == 0 {
		if a, ok := b.randomSetUp(s); ok {
			return a
		}
	}
	if a, ok := b.place(s); ok {
		return a
	}
	return sim.Action{Verb: sim.End}
}

// place returns the next piece or model to put on the table, if there is one.
func (b *Bot) place(s *sim.State) (sim.Action, bool) {
	switch s.Phase {
	case sim.PlacingTerrain:
		if s.TerrainToPlace(s.Turn) > 0 {
			return b.placeTerrain(s), true
		}
	case sim.Deploying, sim.AdvanceDeploying:
		return b.deploy(s)
	case sim.Playing:
		return b.ambush(s)
	default:
	}
	return sim.Action{}, false
}

// deploy places the army in list order, which keeps units together. Ambushers wait.
// In a chain of command the units come last, as the rest must be near the caster.
func (b *Bot) deploy(s *sim.State) (sim.Action, bool) {
	var next *sim.Model
	placed := 0
	for i := 0; i < len(s.Models) && (next == nil || s.Rules.ChainOfCommand); i++ {
		switch m := &s.Models[i]; {
		case m.Seat != s.Turn || m.DeploysIn() != s.Phase:
		case m.Status != sim.Waiting:
			placed++
		case m.MayAmbush() && s.LastRound > 1:
		case next == nil || s.Rules.ChainOfCommand && next.Recruit.Unit != "" && m.Recruit.Unit == "":
			next = m
		}
	}
	if next == nil {
		return sim.Action{}, false
	}
	return sim.Action{Verb: sim.Deploy, Model: next.ID, Path: b.path(deploymentSpot(s, next, placed))}, true
}

const (
	// pitch is the distance between models in a rank, and between ranks: room for a large base.
	pitch = 21 * view.Inch / 10
	// The lattices on which a bot looks for any free place. The fine one is the referee's own.
	coarseLattice = 7 * view.Inch / 10
	fineLattice   = view.Inch / 10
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
	r := s.Rules
	corner, widest := r.FromCorner(s.Turn, 0, 0), max(5, len(s.Models)/24)
	inward, reach := corner.BearingTo(r.Center()), r.DeployReach(s.Phase)
	if r.DeployShape == sim.DeploySquare {
		reach = reach * 7 / 5
	}
	for radius := min(reach, r.TableSize*3/5) - max(pitch/2, m.Base.Radius+geometry.Grid); radius > pitch; radius -= pitch {
		// A radian is a little under 58 degrees.
		apart := geometry.Bearing(58 * geometry.Length(geometry.Degree) * pitch / radius)
		files := min(widest, int(75*geometry.Degree/apart)+1)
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
	reach := min(s.Rules.DeployReach(s.Phase), s.Rules.TableSize)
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

// ambush brings on a waiting model, as near to the table's middle as it may come.
func (b *Bot) ambush(s *sim.State) (sim.Action, bool) {
	for i := range s.Models {
		if m := &s.Models[i]; s.ToAmbush(m) {
			if p, ok := ambushSpot(s, m, (b.seed+uint64(m.Group)+uint64(m.Seat))%2 == 0); ok {
				return sim.Action{Verb: sim.Ambush, Model: m.ID, Path: b.path(p)}, true
			}
		}
	}
	return sim.Action{}, false
}

func ambushSpot(s *sim.State, m *sim.Model, swap bool) (geometry.Point, bool) {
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
