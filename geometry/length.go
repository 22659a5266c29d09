package geometry

import (
	"fmt"
	"math"
	"strconv"

	"github.com/kommandant/kommandant/internal/support/typed"
)

// Length is a distance or a coordinate, in units of 0.1 µm.
type Length int64

// The units of a table.
const (
	Grid       Length = 254 // 0.001 in, the step between two positions
	Millimetre Length = 10_000
	Inch       Length = 254_000

	// MaxExtent is the side of the largest table that is measured exactly.
	MaxExtent = 240 * Inch
)

// maxInches keeps numbers from outside far from overflow.
const maxInches = 1000

// Inches returns x inches, to the nearest step of the grid.
func Inches(x float64) Length {
	return Length(math.Round(x*1000)) * Grid
}

// CheckedInches is [Inches] for a number from outside the program.
func CheckedInches(x float64) (Length, error) {
	if math.IsNaN(x) || math.Abs(x) > maxInches {
		return 0, fmt.Errorf("%v is not a number of inches from -%d to %d", x, maxInches, maxInches)
	}
	return Inches(x), nil
}

// ParseInches reads a number of inches, with a decimal point or comma, and with or
// without the unit.
func ParseInches(text string) (Length, error) {
	x, ok := typed.Inches(text)
	if !ok {
		return 0, fmt.Errorf("%q is not a number of inches, such as 12 or 7.25", text)
	}
	return CheckedInches(x)
}

// Inches returns l in inches.
func (l Length) Inches() float64 { return float64(l) / float64(Inch) }

// Decimal writes l in inches, without the unit. It rounds up to the grid, so a
// length that is past a limit never reads as being on it.
func (l Length) Decimal() string {
	steps := l / Grid
	if l%Grid > 0 {
		steps++
	}
	return strconv.FormatFloat(float64(steps)/1000, 'f', -1, 64)
}

// String is [Length.Decimal] with the unit.
func (l Length) String() string { return l.Decimal() + " in" }

// Abs returns l without its sign.
func (l Length) Abs() Length { return max(l, -l) }

func (l Length) squared() int64 { return int64(l * l) }

func round(x float64) Length { return Length(math.Floor(x + 0.5)) }

// RoundUp returns x units as a whole length. It rounds up, so that a move which is too
// long never passes, but ignores an excess as small as the error in a sum of square roots.
func RoundUp(x float64) Length {
	const roundingError = 1e-8
	return Length(math.Ceil(x - roundingError))
}
