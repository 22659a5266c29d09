package geometry_test

import (
	"flag"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	. "github.com/kommandant/kommandant/geometry"
)

var views = flag.Int("views", 500, "random views to check against brute force")

func randomView(r *rand.Rand) View {
	base := func(x, y float64) Circle {
		return Circle{At(x, y), []Length{15, 15, 20, 25, 60}[r.IntN(5)] * Millimetre}
	}
	for {
		far := 2 + 9*r.Float64()
		v := View{From: base(20, 20), To: base(19+2*r.Float64(), 20+far), Facing: Degrees(200*r.Float64() - 100)}
		for range r.IntN(5) {
			o := base(18+4*r.Float64(), 20+far*r.Float64())
			if !o.Overlaps(v.From) && !o.Overlaps(v.To) && !slices.ContainsFunc(v.Bases, o.Overlaps) {
				v.Bases = append(v.Bases, o)
			}
		}
		for range r.IntN(3) {
			s := Screen{randomShape(r, 20, 20+far*r.Float64(), 3), []Length{0, 3 * Inch, 3 * Inch, MaxExtent}[r.IntN(4)]}
			if s.Depth > 0 || !s.Shape.Overlaps(v.From) && !s.Shape.Overlaps(v.To) {
				v.Screens = append(v.Screens, s)
			}
		}
		if !v.From.Overlaps(v.To) {
			return v
		}
	}
}

// walkLine judges one line in small steps. A positive margin, in inches, asks for
// a line that is clear by that much; a negative one forgives that much.
func walkLine(v *View, ax, ay, bx, by, margin float64) bool {
	sin, cos := math.Sincos(v.Facing.Degrees() * math.Pi / 180)
	if (bx-v.From.Center.X.Inches())*sin+(by-v.From.Center.Y.Inches())*cos < margin {
		return false
	}
	screens := slices.Clone(v.Screens)
	for _, base := range v.Bases {
		screens = append(screens, Screen{Shape: new(Disc(base))})
	}
	length := math.Hypot(bx-ax, by-ay)
	steps := math.Ceil(length/0.02) + 1
	for _, s := range screens {
		exempt := s.Depth > 0 && min(outside(s.Shape, ax, ay), outside(s.Shape, bx, by)) <= -margin
		crossed := 0.0
		for i := 0.0; i <= steps; i++ {
			d := outside(s.Shape, ax+(bx-ax)*i/steps, ay+(by-ay)*i/steps)
			if d > margin {
				i += math.Floor((d - margin) / length * steps)
				continue
			}
			crossed += length / steps
			if !exempt || crossed > s.Depth.Inches()-4*margin {
				return false
			}
		}
	}
	return true
}

// bruteForce tries the lines between many points on the two rims.
func bruteForce(v *View) bool {
	const points = 48
	rim := func(c Circle, i int) (x, y float64) {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / points)
		return c.Center.X.Inches() + c.Radius.Inches()*sin, c.Center.Y.Inches() + c.Radius.Inches()*cos
	}
	for i := range points * points {
		ax, ay := rim(v.From, i/points)
		bx, by := rim(v.To, i%points)
		if walkLine(v, ax, ay, bx, by, 0.011) {
			return true
		}
	}
	return false
}

// A line that is found must stand up to the slow walk, and where none is found
// brute force must not find one either.
func TestSightAgreesWithBruteForce(t *testing.T) {
	r, seen := rand.New(rand.NewPCG(3, 3)), 0
	for i := range *views {
		v := randomView(r)
		line, found := v.Line()
		require.Equal(t, found, v.Clear(), "view %d", i)
		if !found {
			require.False(t, bruteForce(&v), "view %d: a line was missed", i)
			continue
		}
		seen++
		require.True(t, v.From.Within(Circle{Center: line.From}, 2) && v.To.Within(Circle{Center: line.To}, 2), "view %d", i)
		require.True(t, walkLine(&v, line.From.X.Inches(), line.From.Y.Inches(), line.To.X.Inches(), line.To.Y.Inches(), -0.011), "view %d", i)
	}
	assert.InDelta(t, 0.6, float64(seen)/float64(*views), 0.25, "the views should be a fair mix")
}

func TestAGapOfOneGridStepIsEnoughAndAGrazeIsNot(t *testing.T) {
	for gap, want := range map[Length]bool{0: false, Grid: true} {
		left, right := Rect(At(7, 15), 6*Inch, Inch, 0), Rect(At(13, 15).Add(Point{X: gap}), 6*Inch, Inch, 0)
		v := View{From: Circle{At(10.3, 10), Inch}, To: Circle{At(9.4, 20), Inch}, Screens: []Screen{{Shape: &left}, {Shape: &right}}}
		assert.Equal(t, want, v.Clear(), gap)
	}
}

func TestExactlyTheAllowedDepthCanBeSeenInto(t *testing.T) {
	wood := Rect(At(10, 20), 20*Inch, 10*Inch, 0)
	for y, want := range map[float64]bool{19: true, 19.001: false} {
		v := View{From: Circle{At(10.7, 5), Inch}, To: Circle{At(10, y), Inch}, Screens: []Screen{{&wood, 3 * Inch}}}
		_, seen := v.Line()
		assert.Equal(t, want, seen, y)
	}
}
