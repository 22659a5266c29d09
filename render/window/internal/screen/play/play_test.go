package play

import (
	"image"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/table"
	"github.com/kommandant/kommandant/internal/testkit/gametest"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/render/window/internal/ui/uitest"
	"github.com/kommandant/kommandant/sim"
)

// player is someone at the table screen, with no display.
type player struct {
	*uitest.Window
	t      *testing.T
	screen *Screen
}

func sit(t *testing.T, game *record.Session) player {
	t.Setenv("KOMMANDANT_HOME", t.TempDir())
	return sitAtHome(t, game)
}

// sitAtHome is sit with the data folder as the test has left it.
func sitAtHome(t *testing.T, game *record.Session) player {
	screen := New(table.Local(game, table.Options{}))
	return player{uitest.Open(t, screen), t, screen}
}

// position reads one of the window tests' positions.
func position(t *testing.T, name string) string {
	text, err := os.ReadFile("../../../testdata/" + name + ".toml")
	require.NoError(t, err)
	return string(text)
}

// skirmish opens skirmish.toml after some typed actions, with a person in every seat.
func skirmish(t *testing.T, actions ...string) player {
	return sit(t, gametest.Script(t, position(t, "skirmish"), actions...))
}

func (p player) state() *sim.State { return p.screen.client.State() }

func (p player) named(id string) *sim.Model { return p.state().Named(id) }

// verbs returns the verb of each action that stands.
func (p player) verbs() (verbs []sim.Verb) {
	for _, step := range p.screen.client.Record().Steps() {
		verbs = append(verbs, step.Action.Verb)
	}
	return verbs
}

// at returns the pixel at a point of the table, given in inches.
func (p player) at(x, y float64) image.Point {
	at := p.screen.board.At(geometry.At(x, y))
	require.True(p.t, p.screen.board.Area.Contains(at), "%v, %v is out of view", x, y)
	return image.Pt(int(at.X+0.5), int(at.Y+0.5))
}

func (p player) model(id string) image.Point { return p.See("model " + id).Center() }

// hold picks a model up and carries it to a point of the table.
func (p player) hold(id string, x, y float64) {
	p.Hover("model " + id)
	p.Press(ui.Left)
	p.Move(p.at(x, y))
}

func (p player) drag(id string, x, y float64) {
	p.hold(id, x, y)
	p.Release(ui.Left)
}

// menu right-clicks a point, and goes through the menu that opens.
func (p player) menu(at image.Point, path ...string) {
	p.ClickAt(at, ui.Right)
	p.Click(path...)
}

// standsAt checks a model's place, to within a few pixels.
func (p player) standsAt(id string, x, y float64) {
	p.t.Helper()
	at := p.named(id).Base.Center
	assert.True(p.t, at.Within(geometry.At(x, y), geometry.Inch/4), "%s is at %v, not at %v, %v", id, at, x, y)
}

func (p player) isIn(want mode) {
	p.t.Helper()
	assert.IsType(p.t, want, p.screen.mode)
}
