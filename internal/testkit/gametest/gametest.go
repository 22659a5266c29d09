// Package gametest makes recorded games for tests.
package gametest

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/army"
	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot"
	"github.com/kommandant/kommandant/sim/notation"
)

// Script starts a game from a position, and plays typed actions.
func Script(t testing.TB, position string, actions ...string) *record.Session {
	t.Helper()
	setup, err := notation.ParsePosition(position, nil)
	require.NoError(t, err)
	game := start(t, setup, 1)
	Play(t, game, actions...)
	return game
}

// Play plays typed actions, which may be several to a string with semicolons between.
func Play(t testing.TB, game *record.Session, actions ...string) {
	t.Helper()
	for text := range strings.FieldsFuncSeq(strings.Join(actions, ";"), func(c rune) bool { return c == ';' }) {
		a, err := notation.Parse(game.State(), text)
		require.NoError(t, err, text)
		_, err = game.Do(a)
		require.NoError(t, err, text)
	}
}

// Bots has bots of one kind play a whole game with sample armies.
func Bots(t testing.TB, kind string, rules sim.Settings, seed uint64) *record.Session {
	t.Helper()
	setup, samples := sim.Setup{Rules: rules}, army.PlainSamples()
	var bots [sim.SeatCount]*bot.Bot
	for seat := range rules.Seats().All() {
		sample, _ := army.Sample(samples[(int(seed)*sim.SeatCount+int(seat))%len(samples)])
		setup.Enlist(seat, sample)
		var err error
		bots[seat], err = bot.New(kind, seed)
		require.NoError(t, err)
	}
	game := start(t, setup, seed)
	for s := game.State(); s.Phase != sim.Over; s = game.State() {
		_, err := game.Do(bots[s.Players[s.ToAct()].Entry].Next(s))
		require.NoError(t, err)
	}
	return game
}

// SevenRounds returns a bot game that goes the full distance.
func SevenRounds(t testing.TB) *record.Session {
	t.Helper()
	rules := sim.DefaultSettings()
	rules.PointsToWin = 30
	game := Bots(t, bot.Default, rules, 2)
	require.Equal(t, 7, game.State().Round)
	return game
}

func start(t testing.TB, setup sim.Setup, number uint64) *record.Session {
	t.Helper()
	seed := sim.SeedOf(number)
	game, err := record.Start(record.Header{Setup: setup, Seed: &seed})
	require.NoError(t, err)
	return game
}

// Skirmish is a small position in round 3. Blue's warjack can charge Pink's
// warden, the only model in the zone, and Blue's scout can run to Yellow's flag.
const Skirmish = `
round = 3
points = { ne = 1 }
model = [
  { id = "marshal", name = "Marshal", seat = "sw", type = "caster", at = [12, 22], facing = 90, pool = 6 },
  { id = "anvil", name = "Anvil", seat = "sw", type = "warjack", base = 50, at = [19, 23], facing = 90, spd = 5, arm = 18, boxes = 20, pool = 2, weapons = [{ name = "Maul", kind = "melee", range = 1, pow = 17 }] },
  { id = "scout", name = "Scout", seat = "sw", at = [26, 10], traits = ["pathfinder"], weapons = [{ name = "Carbine", kind = "ranged", range = 16, pow = 10 }] },
  { id = "warden", name = "Warden", seat = "ne", at = [26, 24], facing = 270, boxes = 8 },
  { id = "seer", name = "Seer", seat = "ne", type = "caster", at = [33, 33], facing = 225 },
]
terrain = [{ kind = "forest", shape = "circle", at = [34, 12], size = [5] }]
`

// SkirmishPlay plays [Skirmish] to its end, with real dice. Blue kills the
// warden and takes the flag, and then holds the zone to win.
const SkirmishPlay = "move marshal 17 21; charge anvil warden; dice 3 4 2 5 2 3; attack anvil warden boost hit; run scout 30 16.62; end; end"
