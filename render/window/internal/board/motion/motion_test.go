package motion_test

import (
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
		model = [{ id = "a", seat = "sw", at = [24, 20] }, { id = "b", seat = "nw", at = [5, 40] }]`, nil)
	require.NoError(t, err)
	s, err := sim.NewState(setup)
	require.NoError(t, err)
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
	assert.Equal(t, "● Blue +1", p.Shapes()[1].Text)
}
