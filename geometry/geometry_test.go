package geometry_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	. "github.com/kommandant/kommandant/geometry"
)

func TestALengthPastALimitNeverReadsAsOnIt(t *testing.T) {
	assert.Equal(t, "4 in", (4 * Inch).String())
	assert.Equal(t, "4.001 in", (4*Inch + 1).String())
	assert.Equal(t, "-0.5 in", Inches(-0.5).String())
}

func TestNumbersFromOutsideAreFiniteAndModest(t *testing.T) {
	for _, text := range []string{"NaN", "Inf", "-1e9", "1,5,5", ""} {
		_, err := ParseInches(text)
		require.Error(t, err, text)
	}
	_, err := CheckedDegrees(math.Inf(1))
	assert.Error(t, err)
}

func TestATieIsWithinButNoOverlap(t *testing.T) {
	a, b := Circle{At(0, 0), Inch}, Circle{At(143.997, 191.996), Inch}
	gap := Inches(239.995) - 2*Inch
	assert.Equal(t, gap, a.Gap(b))
	assert.True(t, a.Within(b, gap))
	assert.False(t, a.Within(b, gap-1))
	assert.False(t, a.Overlaps(Circle{b.Center, gap + Inch}))
	assert.True(t, a.Overlaps(Circle{b.Center, gap + Inch + 1}))
}

func TestASegmentIsExactAcrossTheLargestTable(t *testing.T) {
	// The point is 3-4-5 off the middle of a 3-4-5 line.
	way, p := Segment{At(0, 0), At(180, 240)}, At(90+40, 120-30)
	assert.True(t, way.Within(p, 50*Inch))
	assert.False(t, way.InteriorWithin(p, 50*Inch))
	assert.False(t, way.Within(p, 50*Inch-1))
}

func TestBearingsAgreeWithPackageMath(t *testing.T) {
	for b := Bearing(0); b < 360*Degree; b += 997 {
		sin, cos := math.Sincos(b.Degrees() * math.Pi / 180)
		p := Point{}.Step(b, 200*Inch)
		require.Equal(t, At(200*sin, 200*cos), p, b)
		require.Equal(t, b, Point{}.BearingTo(p))
	}
}

// randomShape is a circle or a turned rectangle near a point, in inches.
func randomShape(r *rand.Rand, x, y, spread float64) *Shape {
	at := At(x+spread*(2*r.Float64()-1), y+spread*(2*r.Float64()-1))
	if r.IntN(2) == 0 {
		return new(Disc(Circle{at, Inches(0.3 + 2.7*r.Float64())}))
	}
	return new(Rect(at, Inches(0.2+5.8*r.Float64()), Inches(0.2+5.8*r.Float64()), Degrees(360*r.Float64())))
}

// outside is the slow measure: how many inches a point is from a shape, or less
// than 0 inside it.
func outside(s *Shape, x, y float64) float64 {
	x, y = x-s.Center().X.Inches(), y-s.Center().Y.Inches()
	width, depth := s.Size()
	if s.Round() {
		return math.Hypot(x, y) - width.Inches()/2
	}
	sin, cos := math.Sincos(s.Facing().Degrees() * math.Pi / 180)
	across, ahead := math.Abs(x*cos-y*sin)-width.Inches()/2, math.Abs(x*sin+y*cos)-depth.Inches()/2
	return math.Hypot(max(0, across), max(0, ahead)) + min(0, max(across, ahead))
}

func TestShapesAgreeWithTheSlowMeasure(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for range 20_000 {
		shape, base := randomShape(r, 10, 10, 1), Circle{At(5+10*r.Float64(), 5+10*r.Float64()), Inches(0.1 + r.Float64())}
		d, radius := outside(shape, base.Center.X.Inches(), base.Center.Y.Inches()), base.Radius.Inches()
		if math.Abs(math.Abs(d)-radius) > 1e-4 {
			require.Equal(t, d < radius, shape.Overlaps(base))
			require.Equal(t, d < -radius, shape.Contains(base))
		}
		require.InDelta(t, max(0, d-radius), shape.Gap(new(Disc(base))).Inches(), 1e-4)
		require.InDelta(t, max(0, d), base.Center.Distance(shape.Nearest(base.Center)).Inches(), 2e-3)
	}
}

func TestCrossedRectanglesTouchThoughNoCornerIsInside(t *testing.T) {
	a := Rect(At(5, 5), 6*Inch, Inch, 0)
	assert.True(t, a.WithinShape(new(Rect(At(5, 5), 6*Inch, Inch, 90*Degree)), 0))
	assert.Equal(t, 2*Inch, a.Gap(new(Rect(At(5, 8), 6*Inch, Inch, 0))))
}

func TestASweepAgreesWithWalkingTheWay(t *testing.T) {
	const steps = 1000
	r := rand.New(rand.NewPCG(2, 2))
	for range 1000 {
		shape, radius := randomShape(r, 10, 10, 2), 0.5+r.Float64()
		way := Segment{At(20*r.Float64(), 20*r.Float64()), At(20*r.Float64(), 20*r.Float64())}
		inside := 0.0
		for i := range steps {
			if p := way.At((float64(i) + 0.5) / steps); outside(shape, p.X.Inches(), p.Y.Inches()) < radius {
				inside++
			}
		}
		stretch, _ := shape.Sweep(way, Inches(radius))
		require.InDelta(t, inside/steps, stretch.To-stretch.From, 0.005)
	}
}
