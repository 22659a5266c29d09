package bot_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/army"
	"github.com/kommandant/kommandant/sim/bot"
)

// tinyTable returns a start on the smallest table that has room for its armies.
func tinyTable(t *testing.T) *sim.State {
	u := sim.Setup{Rules: sim.DefaultSettings()}
	u.Rules.TableSize = 12 * geometry.Inch
	u.Rules.FlagInset = 3 * geometry.Inch
	u.Rules.ZoneDiameter = 6 * geometry.Inch
	u.Rules.AdvanceDeployRange = 12 * geometry.Inch
	for seat, name := range []string{"bramble", "fen", "pyre", "foundry"} {
		sample, _ := army.Sample(name)
		u.Enlist(sim.Seat(seat), sample)
	}
	s, err := sim.NewState(u)
	require.NoError(t, err)
	return s
}

func TestBotsFindRoomForEveryModelOnATinyTable(t *testing.T) {
	for seed := range uint64(8) {
		g := game(tinyTable(t), seed)
		bots := hire(t, seed, fourGreedy)
		require.NoError(t, bot.Play(g, bots, nil))
		for _, b := range bots {
			assert.Zero(t, b.Trouble().Fallbacks, "seed %d: %v", seed, b.Trouble().Last)
		}
	}
}

func TestABotWithNoRoomToDeployConcedesAndSaysWhy(t *testing.T) {
	g := game(tinyTable(t), 1)
	s := g.State()
	bots := hire(t, 1, fourGreedy)
	for s.Phase != sim.Deploying {
		step(t, g, bots)
	}
	house := sim.Terrain{Kind: sim.Obstruction, Shape: geometry.Rect(s.Rules.Center(), 11*geometry.Inch, 11*geometry.Inch, 0)}
	_, err := g.Do(sim.Action{Verb: sim.PlaceTerrain, Seat: s.Turn, Terrain: &house})
	require.NoError(t, err)

	first := bots[s.Players[s.Turn].Entry]
	assert.Equal(t, sim.Concede, step(t, g, bots).Verb)
	assert.Equal(t, 1, first.Trouble().Fallbacks)
	require.Error(t, first.Trouble().Last)
	require.NoError(t, bot.Play(g, bots, nil))
}

func TestFallbacksAloneFinishAGameWithoutConceding(t *testing.T) {
	g := game(start(t, sim.DefaultSettings(), 0), 1)
	playUntil(t, g, 1, 3)
	for g.State().Phase != sim.Over {
		a, ok := bot.Fallback(g.State())
		require.True(t, ok)
		require.NotEqual(t, sim.Concede, a.Verb)
		_, err := g.Do(a)
		require.NoError(t, err)
	}
	_, ok := bot.Fallback(g.State())
	assert.False(t, ok)
}
