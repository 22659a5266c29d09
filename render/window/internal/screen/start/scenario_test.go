package start

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/render/window/internal/ui/uitest"
	"github.com/kommandant/kommandant/sim"
)

// openStart shows the start screen, and returns a way to the game that it last began.
func openStart(t *testing.T) (*uitest.Window, func() *sim.State) {
	t.Setenv("KOMMANDANT_HOME", t.TempDir())
	var game *record.Session
	w := uitest.Open(t, New(Options{Rules: sim.DefaultSettings(), Play: func(_ *ui.Frame, g *record.Session) { game = g }}))
	return w, func() *sim.State {
		require.NotNil(t, game)
		return game.State()
	}
}

func TestThoseWhoCameCloseUpRoundAnEmptySeat(t *testing.T) {
	w, state := openStart(t)
	w.Click("Player 4’s name")
	w.Type("Dee")
	w.Click("player 2", "Empty seat", "Quick game")
	assert.Equal(t, sim.SetOf(sim.SW, sim.NW, sim.NE), state().SeatsInPlay())
	assert.Equal(t, "Dee", state().Players[sim.NE].Name)
}

func TestTwoPlayersMustStay(t *testing.T) {
	w, state := openStart(t)
	w.Click("scenario", "Duel", "player 1")
	w.Key("Escape")
	w.Click("player 4", "Person", "Quick game")
	assert.Equal(t, 3, state().Rules.Seats().Len())

	w.Click("scenario", "Duel", "player 1", "Empty seat")
	w.See("A game needs two players.")
}

func TestTheEditorsScenarioIsPlayedAndKept(t *testing.T) {
	w, state := openStart(t)
	w.Click("Scenario editor…", "+ Flag", "Play it")
	assert.Len(t, state().AllFlags(), 5)
	w.Click("Back")
	w.See("Own settings")
	w.Click("Teams", "Full set-up")
	assert.Len(t, state().AllFlags(), 5)
	assert.True(t, state().Rules.Teams)
}
