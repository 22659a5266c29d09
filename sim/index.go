package sim

import (
	"iter"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/sim/internal/spatial"
)

// index finds the models and terrain near a place without looking at them all.
type index struct {
	models  spatial.Sieve // those on the table, tagged with their seat
	terrain spatial.Sieve
	scale   int64           // from a length to its band, shifted
	reach   geometry.Length // the longest melee range of any model
}

// The tags of terrain.
const (
	roughGround spatial.Tags = 1 << iota
	solidGround
	screening
	sheltering
)

func (k TerrainKind) tags() spatial.Tags {
	switch k {
	case Forest:
		return roughGround | screening | sheltering
	case Rubble:
		return roughGround | sheltering
	case Water, RoughGround:
		return roughGround
	case Wall:
		return solidGround | sheltering
	case Obstruction:
		return solidGround | screening | sheltering
	case Cloud:
		return screening | sheltering
	default:
		return sheltering
	}
}

const scaleBits = 32

func (s *State) indexModels() {
	s.index.scale = spatial.Bands << scaleBits / int64(s.Rules.TableSize)
	s.index.models.Reset(len(s.Models))
	for i := range s.Models {
		s.index.reach = max(s.index.reach, s.Models[i].reach, shortestReach)
		s.indexModel(&s.Models[i])
	}
}

func (s *State) indexModel(m *Model) {
	s.index.models.Put(int(m.ID)-1, s.around(m.Base, 0), spatial.Tags(oneIf(m.OnTable()))<<m.Seat)
}

// indexTerrain notes the pieces from a number on. Those before it must be as they were.
func (s *State) indexTerrain(from int) {
	if from%spatial.Size == 0 {
		from = 0
		s.index.terrain.Reset(len(s.Terrain))
	}
	for i := from; i < len(s.Terrain); i++ {
		s.index.terrain.Put(i, s.around(s.Terrain[i].Shape.Bounds(), 0), s.Terrain[i].Kind.tags())
	}
}

// near yields, in list order, the seats' models whose base touches a box on the
// table, and a few that come close. Nothing may move while it runs.
func (s *State) near(box spatial.Box, seats Set[Seat]) iter.Seq[*Model] {
	return spatial.Near(s.index.models, s.Models, box, spatial.Tags(seats))
}

// terrainNear is near for the pieces with any of the tags.
func (s *State) terrainNear(box spatial.Box, tags spatial.Tags) iter.Seq[*Terrain] {
	return spatial.Near(s.index.terrain, s.Terrain, box, tags)
}

// around returns the box of all that is within d of c.
func (s *State) around(c geometry.Circle, d geometry.Length) spatial.Box {
	x := int64(c.Center.X) * s.index.scale
	y := int64(c.Center.Y) * s.index.scale
	r := int64(c.Radius+d) * s.index.scale
	return spatial.Box{West: (x - r) >> scaleBits, South: (y - r) >> scaleBits, East: (x + r) >> scaleBits, North: (y + r) >> scaleBits}
}

// along returns the box of all that is within d of a way.
func (s *State) along(way geometry.Segment, d geometry.Length) spatial.Box {
	box, scale := way.Box().Expanded(d), s.index.scale
	return spatial.Box{
		West: int64(box.Min.X) * scale >> scaleBits, South: int64(box.Min.Y) * scale >> scaleBits,
		East: int64(box.Max.X) * scale >> scaleBits, North: int64(box.Max.Y) * scale >> scaleBits,
	}
}
