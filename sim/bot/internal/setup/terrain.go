package setup

import (
	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/rng"
)

// scenery is what a club has on its shelf, the common kinds twice.
var scenery = []sim.TerrainKind{
	sim.Forest, sim.Forest, sim.Hill, sim.Rubble, sim.Water, sim.Trench, sim.Wall, sim.Wall,
	sim.Obstruction, sim.Obstruction, sim.Cloud,
}

// placeTerrain picks a piece and a place for it. Pieces shrink while none fits.
func placeTerrain(s *sim.State, choices *rng.Stream) sim.Action {
	const tries, triesPerSize = 600, 30
	r, size := s.Rules, s.Rules.TerrainSize
	const fullSized = 4 // the pieces that a quadrant has room for at full size
	if pieces := geometry.Length(r.TerrainPieces); pieces > fullSized {
		size = size * fullSized / pieces
	}
	for try := 1; try <= tries; try++ {
		if try%triesPerSize == 0 {
			size = size * 3 / 4
		}
		// Clear of the deployment area at first, so that no army is walled in.
		margin, clear := size/2, r.DeployArea(s.Turn, sim.Deploying).Reach+size/2
		if try > 2*triesPerSize {
			clear = 0
		}
		x, y := choices.Between(margin, r.TableSize/2-margin), choices.Between(margin, r.TableSize/2-margin)
		at := r.FromCorner(s.Turn, x, y).Snap()
		if at.Within(r.FromCorner(s.Turn, 0, 0), clear) || s.InAnyZone(geometry.Circle{Center: at, Radius: size / 3}) {
			continue
		}
		piece := shapePiece(choices, rng.Pick(choices, scenery), at, max(size, inch/10))
		if piece.Kind.Solid() && cramped(s) {
			piece.Kind = sim.Rubble // which models can stand on
		}
		if s.CheckTerrain(s.Turn, &piece.Shape) == nil {
			return sim.Action{Verb: sim.PlaceTerrain, Terrain: new(piece)}
		}
	}
	return squeezeTerrain(s)
}

// shelters protect a model and hinder none.
var shelters = []sim.TerrainKind{sim.Trench, sim.Hill}

// Shelter returns a piece for the seat whose turn it is to place, on its army's way to the middle
// of the table. It reports false if the seat has none to place, or there is no room for one there.
func Shelter(s *sim.State, choices *rng.Stream) (sim.Action, bool) {
	const tries = 40
	r := s.Rules
	near, far := r.TableSize*29/100, r.TableSize*33/100
	for try := 0; try < tries && s.TerrainToPlace(s.Turn) > 0; try++ {
		// The best place is on the diagonal, where the killbox sends the caster. The next are beside that.
		wide := far + r.TableSize*geometry.Length(try)/(6*tries)
		at := r.FromCorner(s.Turn, choices.Between(near, wide), choices.Between(near, wide)).Snap()
		piece := shapePiece(choices, rng.Pick(choices, shelters), at, max(r.TerrainSize, inch/10))
		if s.CheckTerrain(s.Turn, &piece.Shape) == nil {
			return sim.Action{Verb: sim.PlaceTerrain, Terrain: new(piece)}, true
		}
	}
	return sim.Action{}, false
}

func shapePiece(choices *rng.Stream, kind sim.TerrainKind, at geometry.Point, size geometry.Length) sim.Terrain {
	const step = 2 * geometry.Grid // so that a radius is on the grid too
	t := sim.Terrain{Kind: kind}
	width := choices.Between(size*2/3, size) / step * step
	var depth geometry.Length
	facing := geometry.Bearing(choices.Below(12)) * 15 * geometry.Degree
	switch t.Kind {
	case sim.Wall:
		depth = width / 6
	case sim.Trench:
		depth = width * 3 / 5
	case sim.Obstruction:
		width, depth = width*3/4, width/2
	default:
		t.Shape = geometry.Disc(geometry.Circle{Center: at, Radius: width / 2})
		return t
	}
	t.Shape = geometry.Rect(at, width/step*step, depth/step*step, facing)
	return t
}

// squeezeTerrain finds room for a tiny piece, or else takes back the seat's largest.
func squeezeTerrain(s *sim.State) sim.Action {
	const radius = sim.Contact
	for x := fineLattice; x < s.Rules.TableSize/2; x += fineLattice {
		for y := fineLattice; y < s.Rules.TableSize/2; y += fineLattice {
			shape := geometry.Disc(geometry.Circle{Center: s.Rules.FromCorner(s.Turn, x, y).Snap(), Radius: radius})
			if s.CheckTerrain(s.Turn, &shape) == nil {
				return sim.Action{Verb: sim.PlaceTerrain, Terrain: &sim.Terrain{Kind: sim.Hill, Shape: shape}}
			}
		}
	}
	a, largest := sim.Action{Verb: sim.RemoveTerrain}, geometry.Length(0)
	for i := range s.Terrain {
		if t := &s.Terrain[i]; t.Owner == s.Turn && t.Shape.Bounds().Radius > largest {
			a.N, largest = i+1, t.Shape.Bounds().Radius
		}
	}
	return a
}
