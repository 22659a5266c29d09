package window_test

import (
	"image"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/testkit/windowtest"
	"github.com/kommandant/kommandant/sim"
)

// player is someone at the real window, who can also read its save.
type player struct {
	*windowtest.Window
	t testing.TB
}

func sit(t testing.TB, o windowtest.Options) player {
	t.Helper()
	if o.Home == "" {
		o.Home = t.TempDir()
	}
	o.Env = append(o.Env, "KOMMANDANT_HOME="+o.Home)
	return player{windowtest.Start(t, o), t}
}

// skirmish opens testdata/skirmish.toml, with a person in every seat.
func skirmish(t *testing.T, args ...string) player {
	t.Helper()
	return openPosition(t, "testdata/skirmish.toml", args...)
}

// stopReminders is for a test that leaves points unspent and models unused.
func (p player) stopReminders() player {
	p.Click("Menu")
	p.Click("Remind me of")
	return p
}

func openPosition(t *testing.T, path string, args ...string) player {
	t.Helper()
	position, err := filepath.Abs(path)
	require.NoError(t, err)
	p := sit(t, windowtest.Options{Args: append([]string{"play", position, "--seed", "3"}, args...)})
	p.See("End turn")
	p.WholeTable()
	return p
}

func (p player) savePath() string {
	saves, err := filepath.Glob(filepath.Join(p.Home, "saves", "*.jsonl"))
	require.NoError(p.t, err)
	require.Len(p.t, saves, 1)
	return saves[0]
}

// saved waits for the game on disk to pass a test, and returns it.
func (p player) saved(what string, passes func(*sim.State) bool) *record.Record {
	p.t.Helper()
	for deadline := time.Now().Add(30 * time.Second); ; time.Sleep(10 * time.Millisecond) {
		r, err := record.Read(p.savePath())
		require.NoError(p.t, err)
		if passes(r.State()) {
			return r
		}
		require.True(p.t, time.Now().Before(deadline), "the save never showed %s; the screen has %q", what, p.Map().Names())
	}
}

// state returns the game once the window has nothing more to save.
func (p player) state() *sim.State {
	p.t.Helper()
	p.Do("getmouselocation")
	return p.saved("anything", func(*sim.State) bool { return true }).State()
}

func (p player) model(id string) image.Point { return p.See("model " + id).Center() }

// hold picks a model up and carries it to a point of the table.
func (p player) hold(id string, x, y float64) {
	p.t.Helper()
	p.Hover("model " + id)
	p.Press(windowtest.Left)
	p.Move(p.OnTable(x, y))
}

func (p player) drag(id string, x, y float64) {
	p.t.Helper()
	p.hold(id, x, y)
	p.Release(windowtest.Left)
}

// menu right-clicks a point, and goes through the menu that opens.
func (p player) menu(at image.Point, path ...string) {
	p.t.Helper()
	p.ClickAt(at, windowtest.Right)
	for _, item := range path {
		p.Click(item)
	}
}

// standsAt checks a model's place, to within a few pixels.
func standsAt(t *testing.T, s *sim.State, id string, x, y float64) {
	t.Helper()
	at := s.Named(id).Base.Center
	assert.True(t, at.Within(geometry.At(x, y), geometry.Inch/4), "%s is at %v, not at %v, %v", id, at, x, y)
}
