package ruling

import (
	"fmt"
	"math"
	"unicode/utf8"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/sim"
)

// valueReader checks and converts a file's values. It keeps the first error, so that a
// whole entry can be read before anyone looks for one.
type valueReader struct{ err error }

func (in *valueReader) fail(format string, args ...any) {
	if in.err == nil {
		in.err = fmt.Errorf(format, args...)
	}
}

func (in *valueReader) within(key string, x, least, most float64) bool {
	ok := x >= least && x <= most
	if !ok {
		in.fail("%s is %v, and must be from %v to %v", key, x, least, most)
	}
	return ok
}

func (in *valueReader) count(key string, x, least, most int) int {
	in.within(key, float64(x), float64(least), float64(most))
	return x
}

func (in *valueReader) inches(key string, x, least float64) geometry.Length {
	if !in.within(key, x, least, geometry.MaxExtent.Inches()) {
		return 0
	}
	return geometry.Inches(x)
}

func (in *valueReader) point(key string, xy []float64) geometry.Point {
	if len(xy) != 2 {
		in.fail("%s takes two numbers, as in %[1]s = [10, 12.5]", key)
		return geometry.Point{}
	}
	least := -geometry.MaxExtent.Inches()
	return geometry.Point{X: in.inches(key, xy[0], least), Y: in.inches(key, xy[1], least)}
}

func (in *valueReader) bearing(degrees float64) geometry.Bearing {
	b, err := geometry.CheckedDegrees(degrees)
	if err != nil {
		in.fail("facing: %w", err)
	}
	return b
}

func (in *valueReader) base(at geometry.Point, millimetres float64) geometry.Circle {
	const widest = 1000
	if !in.within("base", millimetres, 1, widest) {
		return geometry.Circle{}
	}
	return geometry.Circle{Center: at, Radius: geometry.Length(math.Round(millimetres * float64(geometry.Millimetre) / 2))}
}

func (in *valueReader) name(key, name string) string {
	if length := utf8.RuneCountInString(name); length > sim.MaxNameLength {
		in.fail("%s has %d characters, and the limit is %d", key, length, sim.MaxNameLength)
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

func (in *valueReader) shape(o outline) geometry.Shape {
	const thinnest = 0.01
	at := in.point("at", o.At)
	facing := in.bearing(o.Facing)
	switch {
	case o.Base != nil && o.Size == nil:
		return geometry.Disc(in.base(at, *o.Base))
	case o.Base == nil && len(o.Size) == 1:
		return geometry.Disc(geometry.Circle{Center: at, Radius: in.inches("size", o.Size[0], thinnest) / 2})
	case o.Base == nil && len(o.Size) == 2:
		return geometry.Rect(at, in.inches("size", o.Size[0], thinnest), in.inches("size", o.Size[1], thinnest), facing)
	}
	in.fail("it needs one shape: size = [width, depth] in inches, or base in mm")
	return geometry.Shape{}
}
