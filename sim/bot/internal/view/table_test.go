package view

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/notation"
)

func TestTheViewFollowsABaseThatARuleChangesAndForgetsItByTheNextGame(t *testing.T) {
	setup, err := notation.ParsePosition(`model = [
		{ id = "axe", seat = "sw", at = [10, 10], weapons = [{ name = "Axe", kind = "melee", range = 1, pow = 20 }] },
		{ id = "rider", seat = "nw", at = [10, 12], base = 50, boxes = 1, abilities = [{ name = "Dragoon" }] },
	]`, nil)
	require.NoError(t, err)
	start, err := sim.NewState(setup)
	require.NoError(t, err)
	game := sim.NewGame(start, sim.NewCup(sim.SeedOf(1)))
	var table Table
	riderMillimetres := func(s *sim.State) float64 {
		table.Show(s)
		return 2 * 25.4 * table.Model(s.Named("rider").ID).R
	}
	assert.InDelta(t, 50, riderMillimetres(game.State()), 0.01)

	axe, rider := start.Named("axe").ID, start.Named("rider").ID
	events, err := game.Do(sim.Action{Verb: sim.Attack, Seat: sim.SW, Model: axe, Target: rider, Options: sim.SetOf(sim.WaiveRoll)})
	require.NoError(t, err)
	table.Follow(events)
	assert.InDelta(t, 30, riderMillimetres(game.State()), 0.01)
	assert.InDelta(t, 50, riderMillimetres(start), 0.01)
}
