package window_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/testkit/gametest"
	"github.com/kommandant/kommandant/internal/testkit/windowtest"
	"github.com/kommandant/kommandant/sim"
)

// These are the slips that could cost a turn, made with a real mouse. Package play tries each more finely.

func TestTerrainDraggedFromThePaletteKeepsItsSize(t *testing.T) {
	t.Parallel()
	p := sit(t, windowtest.Options{Args: []string{"play", "--seed", "1"}})
	p.Click("Full set-up")
	p.Click("Roll off")
	seat := p.saved("our turn", func(s *sim.State) bool {
		return s.Phase == sim.PlacingTerrain && s.Players[s.Turn].Bot == ""
	}).State()
	for i, piece := range []struct {
		name  string
		width float64
	}{{"Wall", 4}, {"Cloud", 3}} {
		at := seat.Rules.FromCorner(seat.Turn, geometry.Inches(4+14*float64(i)), geometry.Inches(18-14*float64(i)))
		p.Drag(p.See(piece.name).Center(), p.OnTable(at.X.Inches(), at.Y.Inches()))
		terrain := p.state().Terrain
		require.Len(t, terrain, len(seat.Terrain)+i+1)
		width, _ := terrain[len(terrain)-1].Shape.Size()
		assert.InDelta(t, piece.width, width.Inches(), 0.01, piece.name)
	}
}

func TestNoSlipOfTheMouseCostsATurn(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "game.jsonl")
	position, err := os.ReadFile("testdata/skirmish.toml")
	require.NoError(t, err)
	game := gametest.Script(t, string(position), "place rifle1 20.58 22; place rifle2 17.42 22; place rifle3 19 23.58; place rifle4 19 20.42; place scout 14 20")
	require.NoError(t, game.SaveAs(path))
	require.NoError(t, game.Close())
	p := sit(t, windowtest.Options{Args: []string{"play", path}})
	p.WholeTable()

	// A warjack that is boxed in stays, and the caster's activation goes on.
	p.drag("marshal", 14, 14.5)
	p.drag("anvil", 15, 22)
	p.See("Anvil is boxed in")

	// The caster has its back to the scout.
	p.Click("model marshal")
	p.Click("Bulwark · 2")
	p.Click("model scout")
	p.Click("Turn, and go ahead")
	p.See("4 focus")

	p.drag("scout", 13, 24)
	p.See("This ends Marshal’s activation, with 4 focus unspent.")
	p.Click("Go back")
	p.Click("End turn")
	p.See("Not activated in this turn: Anvil, Scout and Rifles.")
	p.Click("Go back")

	saved, err := record.Read(path)
	require.NoError(t, err)
	s := saved.State()
	assert.Equal(t, s.Named("marshal").Group, s.Active)
	assert.Equal(t, game.State().Named("anvil").Base, s.Named("anvil").Base)
	assert.Equal(t, 16, s.Named("scout").Stat(sim.ARM))
}

func TestASpellIsNotLeftArmedAndAChargeStopsAtItsReach(t *testing.T) {
	t.Parallel()
	p := skirmish(t).stopReminders()
	for _, name := range []string{"model marshal", "model bear", "Attack", "model bear"} {
		p.Click(name)
	}
	assert.Equal(t, 4, p.state().Named("marshal").Pool)

	p.Key("Escape")
	p.Drag(p.model("anvil"), p.model("bear"))
	s := p.state()
	assert.InDelta(t, 1, s.Named("anvil").Base.Gap(s.Named("bear").Base).Inches(), 0.06)
}
