package bot

import (
	"iter"
	"math"

	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/internal/spatial"
)

// crowd finds the bases near a place or a way. Bots ask that thousands of times a
// game, so its loops read little and call less.
type crowd struct {
	bodies []body        // by model
	sieve  spatial.Sieve // those on the table, tagged with their seat
	bases  [][spatial.Size]base
	scale  float64 // from inches to bands
}

type disc struct {
	at vec
	r  float64
}

// base is the little of a body that a search reads.
type base struct {
	disc
	group sim.ModelID
}

func (c *crowd) reset(s *sim.State) {
	c.scale = spatial.Bands / inchesOf(s.Rules.TableSize)
	c.sieve.Reset(len(s.Models))
	c.bases = append(c.bases[:0], make([][spatial.Size]base, len(c.sieve))...)
	if more := len(s.Models) - len(c.bodies); more > 0 {
		c.bodies = append(c.bodies, make([]body, more)...)
	}
}

// put notes where b stands, or that it has gone.
func (c *crowd) put(b *body) {
	i := int(b.ID) - 1
	c.sieve.Put(i, c.box(b.at, b.at, b.r+margin), spatial.Tags(oneIf(b.OnTable()))<<b.Seat)
	c.bases[i/spatial.Size][i%spatial.Size] = base{b.disc, b.Group}
}

// box returns the box that holds two places and all within d of them.
func (c *crowd) box(a, b vec, d float64) spatial.Box {
	half, r := mul(c.scale, 0.5), mul(d, c.scale)
	x, y, wide, deep := mul(a.x+b.x, half), mul(a.y+b.y, half), mul(math.Abs(a.x-b.x), half)+r, mul(math.Abs(a.y-b.y), half)+r
	return spatial.Box{West: int64(x - wide), South: int64(y - deep), East: int64(x + wide), North: int64(y + deep)}
}

func (c *crowd) body(id sim.ModelID) *body { return &c.bodies[id-1] }

// within yields, in list order, the seats' bodies whose base is within d of a place.
func (c *crowd) within(at vec, d float64, seats sim.Set[sim.Seat]) iter.Seq[*body] {
	return func(yield func(*body) bool) {
		for block := range c.sieve {
			for set := c.siftWithin(block, at, d, seats); set != 0; set = set.Rest() {
				if !yield(&c.bodies[block*spatial.Size+set.First()]) {
					return
				}
			}
		}
	}
}

func (c *crowd) siftWithin(block int, at vec, d float64, seats sim.Set[sim.Seat]) (found spatial.Set) {
	x := mul(at.x, c.scale)
	y := mul(at.y, c.scale)
	r := mul(d, c.scale)
	set := c.sieve[block].Near(spatial.Box{West: int64(x - r), South: int64(y - r), East: int64(x + r), North: int64(y + r)}, spatial.Tags(seats))
	for bases := &c.bases[block]; set != 0; set = set.Rest() {
		if b := &bases[set.First()]; at.within(b.at, d+b.r) {
			found |= set & -set
		}
	}
	return found
}

// along yields, in list order, the seats' bodies whose base is less than d from a
// way, and some that lie in line with it, just past an end.
func (c *crowd) along(way *ray, d float64, seats sim.Set[sim.Seat]) iter.Seq[*body] {
	return func(yield func(*body) bool) {
		for block := range c.sieve {
			for set := c.siftAlong(block, way, d, seats); set != 0; set = set.Rest() {
				if !yield(&c.bodies[block*spatial.Size+set.First()]) {
					return
				}
			}
		}
	}
}

func (c *crowd) siftAlong(block int, way *ray, d float64, seats sim.Set[sim.Seat]) (found spatial.Set) {
	set := c.sieve[block].Near(c.box(way.from, way.end(), d), spatial.Tags(seats))
	for bases := &c.bases[block]; set != 0; set = set.Rest() {
		if b := &bases[set.First()]; way.passes(b.at, d+b.r) {
			found |= set & -set
		}
	}
	return found
}

// firstBase returns the first base that a model cannot pass on a way, or would stop
// on, as a circle for its centre to stay out of, and how far it gets before that.
func (c *crowd) firstBase(me *body, way *ray, end vec) (free float64, first disc) {
	wide := me.r + margin
	box := c.box(way.from, end, wide)
	free = way.length
	for block := range c.sieve {
		bases := &c.bases[block]
		set := c.sieve[block].Near(box, spatial.All)
		if own := uint(int(me.ID) - 1 - block*spatial.Size); own < spatial.Size {
			set &^= 1 << own
		}
		for ; set != 0; set = set.Rest() {
			b := &bases[set.First()]
			aside, r := way.aside(b.at), b.r+wide
			if aside*aside >= r*r {
				continue
			}
			ahead := way.ahead(b.at)
			if ahead <= 0 || b.group == me.Group && !way.end().within(b.at, r) {
				continue
			}
			if d := ahead - math.Sqrt(mul(r, r)-mul(aside, aside)); d < free {
				free, first = d, disc{b.at, r}
			}
		}
	}
	return free, first
}
