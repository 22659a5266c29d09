package record_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/notation"
)

// startUnit has so many troopers, from t0, and a foe.
func startUnit(t testing.TB, troopers int) *record.Session {
	t.Helper()
	var models strings.Builder
	for i := range troopers {
		fmt.Fprintf(&models, `{ id = "t%d", seat = "sw", unit = "u", at = [%d, %d] },`, i, 1+i%24*2, 1+i/24*2)
	}
	setup, err := notation.ParsePosition(`model = [`+models.String()+`{ id = "foe", seat = "ne", at = [44, 44] }]`, nil)
	require.NoError(t, err)
	s, err := record.Start(record.Header{Setup: setup})
	require.NoError(t, err)
	return s
}

func TestAUnitsMarksAddToThoseOfEachMember(t *testing.T) {
	s := startUnit(t, 2)
	defences := func() (all []int) {
		for m := range s.State().Standing() {
			all = append(all, m.Stat(sim.DEF))
		}
		return all
	}
	typeIn(t, s, "mark t0 cover def 4", "mark foe ward def 1 unit", "mark t1 hex def -20 unit", "mark t0 fog def 3 unit")
	assert.Equal(t, []int{1, 0, 15}, defences())
	typeIn(t, s, "unmark t0 hex", "unmark t1 fog")
	assert.Equal(t, []int{18, 14, 15}, defences())
}

func BenchmarkAllTheMarksOnALargeUnit(b *testing.B) {
	for b.Loop() {
		s := startUnit(b, 190)
		for i := range sim.MaxMarks {
			typeIn(b, s, fmt.Sprintf("mark t0 m%d def 1 unit", i))
		}
	}
}
