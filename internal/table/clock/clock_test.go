package clock_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/table/clock"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/notation"
)

// table does for a keeper what a real one does, on a clock that the test turns.
type table struct {
	*record.Session
	keeper clock.Keeper
	now    time.Time
	away   bool
	t      testing.TB
}

func timed(t testing.TB, minutes int) *table {
	setup, err := notation.ParsePosition(`model = [{ id = "a", seat = "sw", at = [5, 5] }, { id = "b", seat = "nw", at = [5, 40] }]`, nil)
	require.NoError(t, err)
	session, err := record.Start(record.Header{Setup: setup})
	require.NoError(t, err)
	g := &table{Session: session, now: time.Unix(1e9, 0), t: t}
	g.pass(0)
	g.order(clock.Order{Change: clock.Set, Minutes: minutes})
	return g
}

func (g *table) order(o clock.Order) {
	note, err := g.keeper.CheckNote(o.Note(sim.SW), g.Record, g.now)
	require.NoError(g.t, err)
	_, err = g.Note(note)
	require.NoError(g.t, err)
}

func (g *table) do(a sim.Action) {
	_, err := g.Do(a)
	require.NoError(g.t, err)
}

// pass lets time go by, and wakes the keeper only when it asks.
func (g *table) pass(d time.Duration) {
	for end := g.now.Add(d); ; {
		notes, actions, again := g.keeper.Tick(g.Record, g.now, !g.away)
		for _, n := range notes {
			_, err := g.Note(n)
			require.NoError(g.t, err)
		}
		for _, a := range actions {
			g.do(a)
		}
		if len(notes) > 0 {
			continue
		}
		g.now = g.now.Add(again)
		if again == 0 || g.now.After(end) {
			g.now = end
			return
		}
	}
}

func (g *table) faces() [2]string {
	r := clock.Last(g.Record).Until(g.now)
	return [2]string{clock.Face(r.Left[sim.SW]), clock.Face(r.Left[sim.NW])}
}

func TestOnlyThePlayerToActLosesTimeAndNobodyInAPause(t *testing.T) {
	g := timed(t, 10)
	hash := g.State().Hash()
	g.pass(100 * time.Second)
	assert.Equal(t, hash, g.State().Hash())
	g.do(sim.Action{Verb: sim.End})
	g.pass(5 * time.Second)
	g.order(clock.Order{Change: clock.Pause})
	g.pass(time.Hour)
	g.order(clock.Order{Change: clock.Resume})
	g.pass(2 * time.Second)
	assert.Equal(t, [2]string{"8:20", "9:53"}, g.faces())
}

func TestRunningOutEndsTheTurnAndLaterTurnsAreOvertime(t *testing.T) {
	g := timed(t, 1)
	g.pass(59 * time.Second)
	assert.Equal(t, sim.SW, g.State().Turn)
	g.pass(time.Second)
	assert.Equal(t, sim.NW, g.State().Turn)
	g.do(sim.Action{Verb: sim.End, Seat: sim.NW})
	g.pass(0)
	assert.Equal(t, [2]string{"0:30", "1:00"}, g.faces())
	g.pass(clock.Overtime)
	assert.Equal(t, sim.NW, g.State().Turn)
}

func TestAGameReopenedNextWeekIsPausedWhereItWas(t *testing.T) {
	g := timed(t, 10)
	g.pass(90 * time.Second)
	g.keeper, g.now = clock.Keeper{}, g.now.Add(7*24*time.Hour)
	g.pass(time.Minute)
	assert.True(t, clock.Last(g.Record).Paused)
	assert.Equal(t, [2]string{"8:30", "10:00"}, g.faces())
}

func TestAGameDoesNotPlayItselfOutWhenAllHaveLeft(t *testing.T) {
	g := timed(t, 1)
	g.away = true
	g.pass(time.Hour)
	assert.Empty(t, g.Steps())
}

func TestOrdersThatMakeNoSenseAreRefused(t *testing.T) {
	g := timed(t, 1)
	for want, note := range map[string]record.Note{
		"1 to 600 minutes, not -1": clock.Order{Change: clock.Set, Minutes: -1}.Note(sim.SW),
		"unknown order":            clock.Order{Change: clock.RanOut}.Note(sim.SW),
		"only a player":            clock.Order{Change: clock.Pause}.Note(sim.NoSeat),
	} {
		_, err := g.keeper.CheckNote(note, g.Record, g.now)
		assert.ErrorContains(t, err, want)
	}
}

func FuzzReading(f *testing.F) {
	f.Add(`{"on":true,"running":3,"left_ns":[1,2,3,4],"at":"2020-01-01T00:00:00Z","why":"set"}`)
	f.Fuzz(func(t *testing.T, text string) {
		if r, ok := clock.ReadingOf(&record.Note{Kind: clock.NoteKind, Data: []byte(text)}); ok {
			for _, left := range r.Until(time.Unix(2e9, 0)).Left {
				assert.GreaterOrEqual(t, left, time.Duration(0))
			}
		}
	})
}
