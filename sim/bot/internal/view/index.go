package view

import (
	"iter"
	"math"

	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/internal/inside"
	"github.com/kommandant/kommandant/sim/internal/spatial"
)

// baseIndex finds the bases near a place or a way. Bots ask that thousands of times a
// game, so its loops read little and call less.
type baseIndex struct {
	models []Model       // by model
	index  spatial.Sieve // the referee's: those on the table, tagged with their seat
	bases  [][spatial.Size]Disc
	known  int     // how many of the models are in the game
	scale  float64 // from inches to bands
}

// Disc is a circle.
type Disc struct {
	At Vec
	R  float64
}

func (c *baseIndex) reset(s *sim.State) {
	c.scale = spatial.Bands / Inches(s.Rules.TableSize)
	c.known = len(s.Models)
	c.index = inside.Models(s)
	c.bases = append(c.bases[:0], make([][spatial.Size]Disc, len(c.index))...)
	if more := len(s.Models) - len(c.models); more > 0 {
		c.models = append(c.models, make([]Model, more)...)
	}
}

// put notes where b stands.
func (c *baseIndex) put(b *Model) {
	i := uint(b.ID) - 1
	c.bases[i/spatial.Size][i%spatial.Size] = b.Disc
}

// bandSlack is added to every box, in bands, since the referee rounds in its own way.
const bandSlack = 0.02

// box returns the box that holds two places and all within d of them.
func (c *baseIndex) box(a, b Vec, d float64) spatial.Box {
	half, r := Mul(c.scale, 0.5), Mul(d, c.scale)+bandSlack
	x, y := Mul(a.X+b.X, half), Mul(a.Y+b.Y, half)
	wide, deep := Mul(math.Abs(a.X-b.X), half)+r, Mul(math.Abs(a.Y-b.Y), half)+r
	return spatial.Box{West: int64(x - wide), South: int64(y - deep), East: int64(x + wide), North: int64(y + deep)}
}

// Model returns the model of that id.
func (c *baseIndex) Model(id sim.ModelID) *Model { return &c.models[id-1] }

// Within yields, in list order, the seats' models whose base is within d of a place.
func (c *baseIndex) Within(at Vec, d float64, seats sim.Set[sim.Seat]) iter.Seq[*Model] {
	return func(yield func(*Model) bool) {
		for block := range c.index {
			for set := c.siftWithin(block, at, d, seats); set != 0; set = set.Rest() {
				if !yield(&c.models[block*spatial.Size+set.First()]) {
					return
				}
			}
		}
	}
}

func (c *baseIndex) siftWithin(block int, at Vec, d float64, seats sim.Set[sim.Seat]) (found spatial.Set) {
	set := c.index[block].Near(c.square(at, d), spatial.Tags(seats))
	for bases := &c.bases[block]; set != 0; set = set.Rest() {
		if b := &bases[set.First()]; at.Within(b.At, d+b.R) {
			found |= set & -set
		}
	}
	return found
}

// AnyWithin reports whether [baseIndex.Within] would yield any model.
func (c *baseIndex) AnyWithin(at Vec, d float64, seats sim.Set[sim.Seat]) bool {
	for block := range c.index {
		for set := c.index[block].Near(c.square(at, d), spatial.Tags(seats)); set != 0; set = set.Rest() {
			if b := &c.bases[block][set.First()]; at.Within(b.At, d+b.R) {
				return true
			}
		}
	}
	return false
}

// square returns the box that holds all within d of a place.
func (c *baseIndex) square(at Vec, d float64) spatial.Box {
	x := float64(at.X * c.scale)
	y := float64(at.Y * c.scale)
	r := float64(d*c.scale) + bandSlack
	return spatial.Box{West: int64(x - r), South: int64(y - r), East: int64(x + r), North: int64(y + r)}
}

// Along yields, in list order, the seats' models whose base is less than d from a
// way, and some that lie in line with it, just past an end.
func (c *baseIndex) Along(way *Ray, d float64, seats sim.Set[sim.Seat]) iter.Seq[*Model] {
	return func(yield func(*Model) bool) {
		for block := range c.index {
			for set := c.siftAlong(block, way, d, seats); set != 0; set = set.Rest() {
				if !yield(&c.models[block*spatial.Size+set.First()]) {
					return
				}
			}
		}
	}
}

func (c *baseIndex) siftAlong(block int, way *Ray, d float64, seats sim.Set[sim.Seat]) (found spatial.Set) {
	set := c.index[block].Near(c.box(way.From, way.End(), d), spatial.Tags(seats))
	for bases := &c.bases[block]; set != 0; set = set.Rest() {
		if b := &bases[set.First()]; way.Passes(b.At, d+b.R) {
			found |= set & -set
		}
	}
	return found
}

// firstBase returns the first base that a model runs into on a way,
// as a circle for its centre to stay out of, and how far it gets before that.
func (c *baseIndex) firstBase(me *Model, way *Ray, end Vec) (free float64, first Disc) {
	wide := me.R + Margin
	box := c.box(way.From, end, wide)
	free = way.Length
	for block := range c.index {
		bases := &c.bases[block]
		set := c.index[block].Near(box, spatial.All)
		if own := uint(int(me.ID) - 1 - block*spatial.Size); own < spatial.Size {
			set &^= 1 << own
		}
		for ; set != 0; set = set.Rest() {
			b := &bases[set.First()]
			aside, r := way.Aside(b.At), b.R+wide
			if aside*aside >= r*r {
				continue
			}
			ahead := way.ahead(b.At)
			if ahead <= 0 {
				continue
			}
			if d := ahead - math.Sqrt(Mul(r, r)-Mul(aside, aside)); d < free {
				free, first = d, Disc{b.At, r}
			}
		}
	}
	return free, first
}
