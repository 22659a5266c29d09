package card

import (
	"cmp"
	"fmt"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/support/enum"
	"github.com/kommandant/kommandant/sim"
)

// Terrain is a piece of terrain as files write it.
type Terrain struct {
	Kind   string    `toml:"kind" json:"kind"`
	Shape  string    `toml:"shape" json:"shape"`
	At     []float64 `toml:"at" json:"at"`
	Size   []float64 `toml:"size" json:"size"`
	Facing float64   `toml:"facing,omitempty" json:"facing,omitempty"`
}

// Read returns the piece, as the organiser's. With no shape, its size decides.
func (c Terrain) Read() (sim.Terrain, error) {
	var errs [4]error
	var at, size geometry.Point
	var facing geometry.Bearing
	t := sim.Terrain{Owner: sim.NoSeat}
	t.Kind, errs[0] = enum.Parse[sim.TerrainKind]("terrain kind", c.Kind)
	at, errs[1] = Point("at", c.At)
	facing, errs[2] = geometry.CheckedDegrees(c.Facing)
	switch shape := enum.Key(c.Shape); {
	case len(c.Size) == 1 && (shape == "circle" || shape == ""):
		size.X, errs[3] = Inches("size", c.Size[0])
		t.Shape = geometry.Disc(geometry.Circle{Center: at, Radius: size.X / 2})
	case len(c.Size) == 2 && (shape == "rect" || shape == ""):
		size, errs[3] = Point("size", c.Size)
		t.Shape = geometry.Rect(at, size.X, size.Y, facing)
	default:
		errs[3] = fmt.Errorf("shape %.20q with %d sizes: use a circle with [diameter] or a rect with [width, depth]", c.Shape, len(c.Size))
	}
	return t, cmp.Or(errs[:]...)
}

// TerrainOf is the reverse of [Terrain.Read].
func TerrainOf(t *sim.Terrain) Terrain {
	width, depth := t.Shape.Size()
	c := Terrain{t.Kind.String(), "rect", Pair(t.Shape.Center()), []float64{width.Inches(), depth.Inches()}, t.Shape.Facing().Degrees()}
	if t.Shape.Round() {
		c.Shape, c.Size = "circle", c.Size[:1]
	}
	return c
}

// Point reads the two numbers under a key.
func Point(key string, xy []float64) (p geometry.Point, err error) {
	if len(xy) != 2 {
		return p, fmt.Errorf("%s takes two numbers, such as [24, 18.5], and has %d", key, len(xy))
	}
	if p.X, err = Inches(key, xy[0]); err == nil {
		p.Y, err = Inches(key, xy[1])
	}
	return p, err
}

// Pair is the reverse of [Point].
func Pair(p geometry.Point) []float64 { return []float64{p.X.Inches(), p.Y.Inches()} }
