package measure_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/internal/tactics"
	"github.com/kommandant/kommandant/internal/testkit/gametest"
	"github.com/kommandant/kommandant/render/window/internal/board/measure"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/notation"
)

// All have 50 mm bases but the caster. The brute faces north, past the wall of
// its own friend and a house, and strikes 6 + 3 + 1 in.
const position = `
model = [
	{ id = "brute", seat = "sw", base = 50, at = [24, 10], weapons = [{ name = "axe", kind = "melee", range = 1, pow = 12 }] },
	{ id = "friend", seat = "sw", base = 50, at = [24, 14] },
	{ id = "caster", seat = "nw", type = "caster", at = [30, 16] },
	{ id = "far", seat = "ne", base = 50, at = [40, 40] },
]
terrain = [{ kind = "obstruction", shape = "rect", at = [19, 14], size = [4, 2] }]`

const brute, friend, caster sim.ModelID = 1, 2, 3

func table(t testing.TB) *sim.State {
	setup, err := notation.ParsePosition(position, nil)
	require.NoError(t, err)
	s, err := sim.NewState(setup)
	require.NoError(t, err)
	return s
}

// contains counts the outlines that wind round p.
func contains(r measure.Region, p geometry.Point) bool {
	winding := 0
	for _, outline := range r {
		for i, a := range outline {
			b := outline[(i+1)%len(outline)]
			left := (b.X-a.X)*(p.Y-a.Y) > (b.Y-a.Y)*(p.X-a.X)
			if a.Y <= p.Y && b.Y > p.Y && left {
				winding++
			} else if a.Y > p.Y && b.Y <= p.Y && !left {
				winding--
			}
		}
	}
	return winding != 0
}

func TestTheRulerRunsFromBaseEdgeAndNeverRoundsAcrossALimit(t *testing.T) {
	s := table(t)
	point := func(x, y float64) measure.End { return measure.EndAt(s, geometry.At(x, y)) }
	assert.Equal(t, "4.001″ from a spot to a spot", measure.Ruler(s, point(1, 1), point(5, 1.001)).Says)
	assert.Equal(t, "2.032″ from brute to friend", measure.Ruler(s, point(24.5, 10), point(24, 14.5)).Says)
}

func TestARingLightsABaseThatItOnlyJustReaches(t *testing.T) {
	s := table(t)
	from := measure.EndAt(s, geometry.At(24, 10))
	assert.Equal(t, []sim.ModelID{friend}, measure.Ring(s, from, geometry.Inches(2.032)).Lit)
	assert.Empty(t, measure.Ring(s, from, geometry.Inches(2.031)).Lit)
}

func TestTemplatesLightWhatTheyCover(t *testing.T) {
	s := table(t)
	assert.Equal(t, []sim.ModelID{brute, friend}, measure.Blast(s, geometry.At(24, 12), 3*geometry.Inch).Lit)
	from := measure.EndAt(s, geometry.At(24, 10))
	assert.Equal(t, []sim.ModelID{caster}, measure.Spray(s, from, geometry.At(30, 16), 8*geometry.Inch).Lit)
	assert.Empty(t, measure.Spray(s, from, geometry.At(30, 16), 6*geometry.Inch).Lit)
}

func TestACasterIsSafeBehindAHouseBehindTheEnemyAndOutOfReach(t *testing.T) {
	danger := measure.DangerTo(table(t), caster)
	charged, inReach := danger.Charged(), danger.InReach()
	for at, want := range map[geometry.Point][2]bool{
		geometry.At(30, 16):   {true, true},
		geometry.At(35.5, 10): {true, true},
		geometry.At(35.7, 10): {false, false},
		geometry.At(17, 16.5): {false, true},
		geometry.At(24, 18):   {false, true},
		geometry.At(24, 5):    {false, true},
	} {
		assert.Equal(t, want, [2]bool{contains(charged, at), contains(inReach, at)}, "at %v", at)
	}
}

func TestTheRefereeLandsEveryLaneThatIsShown(t *testing.T) {
	s := table(t)
	luck := rand.New(rand.NewPCG(1, 2))
	landed := 0
	for range 500 {
		at := geometry.At(12+24*luck.Float64(), 8+14*luck.Float64())
		if !s.Fits(s.Model(caster), at) {
			continue
		}
		there := measure.Suppose(s, []measure.Ghost{{Model: caster, At: at}})
		lane := tactics.LaneTo(there, there.Model(brute), there.Model(caster))
		trial, err := there.Try(sim.Action{Verb: sim.Charge, Model: brute, Target: caster, Path: []geometry.Point{lane.Stop}})
		lands := err == nil && trial.State.Model(brute).Engages(trial.State.Model(caster))
		require.Equal(t, lands, lane.Lands, "at %v: %v", at, err)
		if lands {
			landed++
		}
	}
	assert.Greater(t, landed, 100)
}

func TestTheShadowAgreesWithTheRefereeButForItsVeryEdge(t *testing.T) {
	s := table(t)
	luck := rand.New(rand.NewPCG(3, 4))
	wrong := 0
	shadow := measure.Shadow(s, s.Model(brute))
	for range 2000 {
		at := geometry.At(1+46*luck.Float64(), 1+46*luck.Float64())
		if target := s.Model(caster).StandingAt(at); s.Fits(target, at) && s.Sees(s.Model(brute), target) == contains(shadow, at) {
			wrong++
		}
	}
	assert.Less(t, wrong, 10)
}

func TestAGhostSaysWhatWouldHoldAndLeavesTheGameAlone(t *testing.T) {
	s := table(t)
	hash := s.Hash()
	says := func(x, y float64) string {
		g := measure.Ghost{Model: caster, At: geometry.At(x, y)}
		return g.Sketch(s, measure.Suppose(s, []measure.Ghost{g})).Says
	}
	assert.Equal(t, "caster there: a run away · in the zone · can be charged by nobody", says(26, 24))
	assert.Equal(t, "caster there: an advance away · can be charged by brute", says(30, 12))
	assert.Equal(t, "caster there: it does not fit", says(24, 14))
	assert.Equal(t, hash, s.Hash())
}

func TestAnEnemyOutOfCommandIsInReachButCannotCharge(t *testing.T) {
	setup, err := notation.ParsePosition(`rules = { chain_of_command = true }
		model = [
			{ id = "jack", seat = "sw", type = "warjack", pool = 1, at = [24, 10], weapons = [{ name = "axe", kind = "melee", range = 1, pow = 12 }] },
			{ id = "master", seat = "sw", type = "caster", at = [24, 7] },
			{ id = "caster", seat = "nw", type = "caster", at = [24, 16] },
		]`, nil)
	require.NoError(t, err)
	near, err := sim.NewState(setup)
	require.NoError(t, err)
	far, at := measure.Suppose(near, []measure.Ghost{{Model: 2, At: geometry.At(2, 46)}}), geometry.At(24, 16)

	assert.Len(t, measure.DangerTo(near, caster).Chargers(at), 1)
	assert.Empty(t, measure.DangerTo(far, caster).Chargers(at))
	assert.True(t, contains(measure.DangerTo(far, caster).InReach(), at))
	assert.Equal(t, "jack cannot charge", measure.Lanes(far, far.Model(1)).Says)
	_, err = far.Try(sim.Action{Verb: sim.Charge, Model: 1, Target: caster})
	assert.ErrorContains(t, err, "out of command")
}

func TestNoDistanceIsWrittenOnTheModelThatIsDragged(t *testing.T) {
	s := gametest.Script(t, gametest.Skirmish).State()
	warden := s.Named("warden")
	for _, scale := range []float64{13, 20, 60} {
		for side := 0.0; side < 360; side += 30 {
			held := s.Named("anvil").StandingAt(warden.Base.Center.Step(geometry.Degrees(side), geometry.Inches(1.7)))
			labels := 0
			for _, shape := range measure.Distances(s, held, scale, 0).Over {
				if shape.Text != "" {
					labels++
					assert.Greater(t, shape.Center.Distance(canvas.At(held.Base.Center)), held.Base.Radius.Inches()+6/scale)
				}
			}
			assert.Positive(t, labels)
		}
	}
}
