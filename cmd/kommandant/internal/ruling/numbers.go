package ruling

import (
	"fmt"
	"math"
	"unicode/utf8"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/sim"
)

// numbers reads a file's numbers, and keeps the first fault.
type numbers struct{ err error }

func (n *numbers) fail(format string, args ...any) {
	if n.err == nil {
		n.err = fmt.Errorf(format, args...)
	}
}

func (n *numbers) within(key string, x, least, most float64) bool {
	ok := x >= least && x <= most
	if !ok {
		n.fail("%s is %v, and must be from %v to %v", key, x, least, most)
	}
	return ok
}

func (n *numbers) count(key string, x, least, most int) int {
	n.within(key, float64(x), float64(least), float64(most))
	return x
}

func (n *numbers) inches(key string, x, least float64) geometry.Length {
	if !n.within(key, x, least, geometry.MaxExtent.Inches()) {
		return 0
	}
	return geometry.Inches(x)
}

func (n *numbers) point(key string, xy []float64) geometry.Point {
	if len(xy) != 2 {
		n.fail("%s takes two numbers, as in %[1]s = [10, 12.5]", key)
		return geometry.Point{}
	}
	least := -geometry.MaxExtent.Inches()
	return geometry.Point{X: n.inches(key, xy[0], least), Y: n.inches(key, xy[1], least)}
}

func (n *numbers) bearing(degrees float64) geometry.Bearing {
	b, err := geometry.CheckedDegrees(degrees)
	if err != nil {
		n.fail("facing: %w", err)
	}
	return b
}

func (n *numbers) base(at geometry.Point, millimetres float64) geometry.Circle {
	if !n.within("base", millimetres, 1, 1000) {
		return geometry.Circle{}
	}
	return geometry.Circle{Center: at, Radius: geometry.Length(math.Round(millimetres * float64(geometry.Millimetre) / 2))}
}

func (n *numbers) name(key, name string) string {
	if length := utf8.RuneCountInString(name); length > sim.MaxNameLength {
		n.fail("%s has %d characters, and the limit is %d", key, length, sim.MaxNameLength)
	}
	return name
}

// outline is a shape as files write it.
type outline struct {
	At     []float64 `toml:"at"`
	Size   []float64 `toml:"size"`
	Base   *float64  `toml:"base"`
	Facing float64   `toml:"facing"`
}

func (n *numbers) shape(o outline) geometry.Shape {
	const thinnest = 0.01
	at, facing := n.point("at", o.At), n.bearing(o.Facing)
	switch {
	case o.Base != nil && o.Size == nil:
		return geometry.Disc(n.base(at, *o.Base))
	case o.Base == nil && len(o.Size) == 1:
		return geometry.Disc(geometry.Circle{Center: at, Radius: n.inches("size", o.Size[0], thinnest) / 2})
	case o.Base == nil && len(o.Size) == 2:
		return geometry.Rect(at, n.inches("size", o.Size[0], thinnest), n.inches("size", o.Size[1], thinnest), facing)
	}
	n.fail("it needs one shape: size = [width, depth] in inches, or base in mm")
	return geometry.Shape{}
}
