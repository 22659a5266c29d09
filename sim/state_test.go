package sim_test

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/sim"
)

func TestCopiesOfAStateNeverSeeEachOthersMarks(t *testing.T) {
	s, err := sim.NewState(sim.Setup{Rules: sim.DefaultSettings(), Position: &sim.Position{Round: 1},
		Models: []sim.Recruit{{Name: "a", Profile: &sim.Profile{Base: 30 * geometry.Millimetre, Boxes: 1}}}})
	require.NoError(t, err)
	luck := rand.New(rand.NewPCG(4, 4))
	states, want := []*sim.State{s}, [][]string{nil}
	for n := range 2000 {
		switch i := luck.IntN(len(states)); {
		case n%50 == 0:
			states, want = append(states, states[i].Clone()), append(want, slices.Clone(want[i]))
		case len(want[i]) > 0 && luck.IntN(5) < 2:
			at := luck.IntN(len(want[i]))
			require.NoError(t, states[i].Apply(sim.Event{Kind: sim.Unmarked, Model: 1, N: at + 1}))
			want[i] = slices.Delete(want[i], at, at+1)
		default:
			mark := &sim.Mark{Name: strconv.Itoa(n), Model: 1}
			require.NoError(t, states[i].Apply(sim.Event{Kind: sim.Marked, Model: 1, Detail: &sim.Detail{Mark: mark}}))
			want[i] = append(want[i], mark.Name)
		}
	}
	for i, s := range states {
		assert.True(t, slices.EqualFunc(s.Marks, want[i], func(k sim.Mark, name string) bool { return k.Name == name }), "copy %d", i)
	}
}
