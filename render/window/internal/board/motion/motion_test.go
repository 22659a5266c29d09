package motion_test

import (
	"math"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/render/window/internal/board/motion"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/notation"
)

var start = time.Unix(1e9, 0)

func play(t *testing.T, line string) *motion.Player {
	setup, err := notation.ParsePosition(`round = 2
		model = [{ id = "a", seat = "sw", at = [24, 20], facing = 270, pool = 6, type = "caster", weapons = [
			{ name = "Gun", kind = "ranged", range = 12, pow = 10 }, { name = "Mortar", kind = "ranged", range = 12, pow = 10, blast = 3 },
			{ name = "Jet", kind = "ranged", range = 10, pow = 10, qualities = ["spray"] }, { name = "Hex", kind = "spell", range = 12, pow = 10 },
		] }, { id = "b", seat = "nw", at = [16, 20], boxes = 30 }]`, nil)
	require.NoError(t, err)
	s, err := sim.NewState(setup)
	require.NoError(t, err)
	s.Queue = []sim.Face{6, 5, 4, 3}
	a, err := notation.Parse(s, line)
	require.NoError(t, err)
	events, err := s.Rerun(a, nil)
	require.NoError(t, err)
	p := &motion.Player{}
	p.Play(start, s, events)
	return p
}

func TestAModelWalksThroughItsWaypointsAndComesToRest(t *testing.T) {
	p := play(t, "move a 24 22 26 22")
	for after, want := range []canvas.Point{{X: -2, Y: -2}, {X: -2}, {}} {
		assert.Equal(t, after < 2, p.Advance(start.Add(time.Duration(after)*150*time.Millisecond)))
		assert.InDelta(t, 0, want.Distance(p.Offset(1)), 1e-9)
	}
}

func TestAScoreSaysWhoseItIs(t *testing.T) {
	p := play(t, "end")
	require.True(t, p.Advance(start))
	assert.Equal(t, "● Blue +1", p.Shapes(motion.View{Scale: 20})[1].Text)
}

func TestTheDiceOfAnAttackLieBesideItsTargetWithTheirPips(t *testing.T) {
	p, view := play(t, "attack a b Gun"), motion.View{Scale: 20}
	assert.False(t, p.Advance(start.Add(2*time.Second)), "dice at rest need no frames")
	var words []string
	pips := 0
	for _, s := range p.Shapes(view) {
		if s.Text != "" {
			words = append(words, s.Text)
		} else if s.Path == nil {
			pips++
			assert.InDelta(t, 3.5, s.Center.Distance(canvas.Point{X: 16, Y: 20}), 2.7)
		}
	}
	assert.Equal(t, []string{"hit", "3 dmg"}, words)
	assert.Equal(t, 6+5+4+3, pips)
	p.Advance(start.Add(5 * time.Second))
	assert.Empty(t, p.Shapes(view))
}

func TestDiceStayInViewBesideAModelAtItsEdge(t *testing.T) {
	target := canvas.Point{X: 16, Y: 20}
	for turn := 0.0; turn < 360; turn += 90 {
		for side := 0.0; side < 360; side += 45 {
			view := motion.View{Scale: 20, Turn: turn, Center: target.Step(side, 9), Width: 400, Height: 400}
			p := play(t, "attack a b Gun")
			p.Advance(start.Add(2 * time.Second))
			require.NotEmpty(t, p.Shapes(view))
			for _, s := range p.Shapes(view) {
				for _, at := range s.Path {
					assert.LessOrEqual(t, max(math.Abs(at.X-view.Center.X), math.Abs(at.Y-view.Center.Y)), 10.0)
				}
			}
		}
	}
}

func TestShotsBlastsSpraysAndSpellsEachLookDifferent(t *testing.T) {
	var seen [][]canvas.Shape
	for _, weapon := range []string{"Gun", "Mortar", "Jet", "Hex"} {
		p := play(t, "attack a b "+weapon)
		p.Advance(start.Add(150 * time.Millisecond))
		shapes := p.Shapes(motion.View{Scale: 20})
		assert.NotEmpty(t, shapes, weapon)
		assert.NotContains(t, seen, shapes, weapon)
		seen = append(seen, shapes)
	}
}
