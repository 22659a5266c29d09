package tactics_test

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/tactics"
	"github.com/kommandant/kommandant/sim"
)

// unit returns a position with one unit of SPD 6 and CMD 9, whose first trooper leads.
func unit(t testing.TB, terrain []sim.Terrain, at ...geometry.Point) *sim.State {
	u := sim.Setup{Rules: sim.DefaultSettings(), Terrain: terrain, Position: &sim.Position{Round: 1}}
	p := &sim.Profile{Type: sim.Trooper, Base: 30 * geometry.Millimetre, Boxes: 1, Stats: sim.Stats{sim.SPD: 6, sim.CMD: 9}}
	for i := range at {
		u.Models = append(u.Models, sim.Recruit{Name: "m" + strconv.Itoa(i), Unit: "unit", Profile: p, Start: &sim.Start{Status: sim.OnTable, At: at[i]}})
	}
	s, err := sim.NewState(u)
	require.NoError(t, err)
	return s
}

// block is ten troopers in two ranks, base to base.
func block() (at []geometry.Point) {
	for i := range 10 {
		at = append(at, geometry.At(20+1.19*float64(i%5), 20+1.19*float64(i/5)))
	}
	return at
}

// march has the referee take the moves to each trooper's place.
func march(t *testing.T, s *sim.State, verb sim.Verb, place func(m *sim.Model) geometry.Point) *sim.State {
	t.Helper()
	var postings []tactics.Posting
	for m := range s.Standing() {
		postings = append(postings, tactics.Posting{Model: m.ID, To: place(m).Snap()})
	}
	for _, a := range tactics.March(s, verb, postings) {
		trial, err := s.Try(a)
		require.NoError(t, err)
		s = trial.State
	}
	return s
}

func TestAUnitBaseToBaseMarchesItsFullMoveInAnyDirection(t *testing.T) {
	for degrees := 0.0; degrees < 360; degrees += 15 {
		before := unit(t, nil, block()...)
		place := func(m *sim.Model) geometry.Point {
			return before.Model(m.ID).Base.Center.Step(geometry.Degrees(degrees), geometry.Inches(5.99)).Snap()
		}
		for m := range march(t, before, sim.Move, place).Standing() {
			require.Equal(t, place(m), m.Base.Center, "%v toward %v°", m, degrees)
		}
	}
}

func TestRanksThatChangePlacesGoRoundEachOther(t *testing.T) {
	at := []geometry.Point{geometry.At(20, 20), geometry.At(20, 21.3), geometry.At(21.3, 20), geometry.At(21.3, 21.3)}
	to := []geometry.Point{geometry.At(20, 26), geometry.At(20, 24.7), geometry.At(21.3, 26), geometry.At(21.3, 24.7)}
	after := march(t, unit(t, nil, at...), sim.Run, func(m *sim.Model) geometry.Point { return to[m.ID-1] })
	for m := range after.Standing() {
		assert.Equal(t, to[m.ID-1], m.Base.Center)
	}
}

func TestTroopersWhosePlacesAreBlockedGoAsNearAsTheyCan(t *testing.T) {
	before := unit(t, disc(sim.Obstruction, 22.4, 25.5, 1), block()...)
	after := march(t, before, sim.Move, func(m *sim.Model) geometry.Point { return m.Base.Center.Add(geometry.At(0, 4.5)) })
	for m := range after.Standing() {
		assert.Greater(t, m.Base.Center.Y, before.Model(m.ID).Base.Center.Y+geometry.Inch, m)
	}
}

func TestAStragglerHeadsForItsLeader(t *testing.T) {
	for _, verb := range []sim.Verb{sim.Move, sim.Run} {
		before := unit(t, nil, geometry.At(20, 20), geometry.At(35, 20))
		after := march(t, before, verb, func(m *sim.Model) geometry.Point { return m.Base.Center.Add(geometry.At(3, 0)) })
		assert.True(t, after.InCommand(after.Model(2)), verb)
	}
}
