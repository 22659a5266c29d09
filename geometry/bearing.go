package geometry

import (
	"fmt"
	"math"
	"strconv"

	"github.com/golang/geo/r2"
)

// Bearing is a compass direction in thousandths of a degree, clockwise from north.
type Bearing int32

// Degree is one degree of a bearing.
const Degree Bearing = 1000

const (
	quarterTurn = 90 * Degree
	fullTurn    = 360 * Degree
	radians     = math.Pi / float64(180*Degree)
	perRadian   = 1 / radians
	maxDegrees  = 3600
)

// Degrees returns the bearing of x degrees.
func Degrees(x float64) Bearing {
	return Bearing(math.Round(math.Mod(x, 360) * float64(Degree))).Turn(0)
}

// CheckedDegrees is [Degrees] for a number from outside the program.
func CheckedDegrees(x float64) (Bearing, error) {
	if math.IsNaN(x) || math.Abs(x) > maxDegrees {
		return 0, fmt.Errorf("%v is not a number of degrees from -%d to %d", x, maxDegrees, maxDegrees)
	}
	return Degrees(x), nil
}

// Degrees returns b in degrees.
func (b Bearing) Degrees() float64 { return float64(b) / float64(Degree) }

// Turn returns b turned clockwise, from 0 up to a full turn.
func (b Bearing) Turn(by Bearing) Bearing {
	b += by
	if 0 <= b && b < fullTurn {
		return b
	}
	return (b%fullTurn + fullTurn) % fullTurn
}

// Decimal writes b in degrees, without the unit.
func (b Bearing) Decimal() string { return strconv.FormatFloat(b.Degrees(), 'f', -1, 64) }

func (b Bearing) String() string { return b.Decimal() + "°" }

// BearingTo returns the direction of q from p: north if they are one point.
func (p Point) BearingTo(q Point) Bearing {
	d := q.Sub(p)
	east, north := float64(d.X.Abs()), float64(d.Y.Abs())
	var b Bearing
	switch {
	case east == 0:
	case east <= north:
		b = Bearing(round(float64(arctan(east, north) * perRadian)))
	default:
		b = quarterTurn - Bearing(round(float64(arctan(north, east)*perRadian)))
	}
	if d.Y < 0 {
		b = 2*quarterTurn - b
	}
	if d.X < 0 {
		b = -b
	}
	return b.Turn(0)
}

// unit returns the direction as a vector. It is exact at the compass points.
func (b Bearing) unit() r2.Point {
	// Look up the whole degree, and rotate it by the rest. That is so small an angle
	// that short series give its sine and cosine.
	turned := uint32(b.Turn(0))
	whole := wholeDegrees[turned/uint32(Degree)]
	x := float64(turned%uint32(Degree)) * radians
	xx := x * x
	sin := float64(x * quadratic(xx, 1./120, -1./6, 1))
	cos := quadratic(xx, 1./24, -1./2, 1)
	return r2.Point{X: float64(whole.X*cos) + float64(whole.Y*sin), Y: float64(whole.Y*cos) - float64(whole.X*sin)}
}

var wholeDegrees = func() (units [fullTurn / Degree]r2.Point) {
	for i := range units {
		units[i] = (Bearing(i) * Degree).bySeries()
	}
	return units
}()

// bySeries is unit without the table: it works from the nearest compass point.
func (b Bearing) bySeries() r2.Point {
	b = b.Turn(quarterTurn / 2)
	sin, cos := sincos(float64(b%quarterTurn-quarterTurn/2) * radians)
	switch b / quarterTurn {
	case 0:
		return r2.Point{X: sin, Y: cos}
	case 1:
		return r2.Point{X: cos, Y: -sin}
	case 2:
		return r2.Point{X: -sin, Y: -cos}
	default:
		return r2.Point{X: -cos, Y: sin}
	}
}

// Package math gives different last bits on different processors, so sines and
// arctangents are Taylor series of our own, highest power first.

// sincos is for x within an eighth of a turn of 0.
func sincos(x float64) (sin, cos float64) {
	xx := x * x
	sin = horner(horner(1./6227020800, xx, -1./39916800, 1./362880, -1./5040), xx, 1./120, -1./6, 1)
	cos = horner(horner(1./479001600, xx, -1./3628800, 1./40320, -1./720), xx, 1./24, -1./2, 1)
	return float64(x * sin), cos
}

// arctan returns the angle whose tangent is rise/run, which is from 0 to 1.
func arctan(rise, run float64) float64 {
	offset := 0.0
	if rise > run*(math.Sqrt2-1) {
		// Past a sixteenth of a turn the series is slow, so measure from the diagonal.
		offset = math.Pi / 4
		rise, run = rise-run, rise+run
	}
	// In three parts, which a processor works out side by side.
	x := rise / run
	xx := float64(x * x)
	x6 := float64(xx * xx * xx)
	low := quadratic(xx, 1./5, -1./3, 1)
	middle := quadratic(xx, -1./11, 1./9, -1./7)
	high := quadratic(xx, 1./17, -1./15, 1./13)
	return offset + float64(x*quadratic(x6, high, middle, low))
}

// quadratic returns ax² + bx + c, with each product rounded before it is added.
func quadratic(x, a, b, c float64) float64 { return float64((float64(a*x)+b)*x) + c }

// horner adds three more terms to a polynomial in x, by Horner's rule.
func horner(sum, x, a, b, c float64) float64 {
	return quadratic(x, float64(sum*x)+a, b, c)
}
