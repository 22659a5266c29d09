package bot_test

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot"
)

var (
	update = flag.Bool("update", false, "rewrite testdata/golden.txt")
	ladder = flag.Bool("ladder", false, "play search's 400 games too, which takes minutes")
)

// winRate plays one bot against three of another. The roll-off seats them, and the armies rotate.
func winRate(t *testing.T, one, three string, games int) float64 {
	wins := 0.0
	for seed := range uint64(games) {
		g := game(start(t, sim.DefaultSettings(), int(seed)), seed)
		require.NoError(t, bot.Play(g, hire(t, seed, [...]string{one, three, three, three}), nil))
		s := g.State()
		for seat := range s.Winners.All() {
			if s.Players[seat].Entry == 0 {
				wins += 1 / float64(s.Winners.Len())
			}
		}
	}
	t.Logf("%s wins %.1f of %d games against three %s", one, wins, games, three)
	return wins / float64(games)
}

func TestGreedyBeatsThreeRandomBots(t *testing.T) {
	assert.GreaterOrEqual(t, winRate(t, "greedy", "random", 400), 0.9)
}

func TestSearchBeatsThreeGreedyBots(t *testing.T) {
	if !*ladder {
		t.Skip("it takes minutes: pass -ladder")
	}
	assert.GreaterOrEqual(t, winRate(t, "search", "greedy", 400), 0.45)
}

// A change to a rule, a bot or a sample army shows in the golden results. Tuning
// for speed must not, and nor may another processor.
func TestGoldenGames(t *testing.T) {
	house := sim.DefaultSettings()
	house.KillCredit = true
	house.Surrender = true
	house.CommandGroups = true
	house.ChainOfCommand = true
	var got strings.Builder
	for _, run := range []struct {
		label string
		rules sim.Settings
		bots  [sim.SeatCount]string
		games uint64
	}{
		{"greedy", sim.DefaultSettings(), fourGreedy, 48},
		{"personas", sim.DefaultSettings(), [...]string{"holder", "runner", "assassin", "random"}, 8},
		{"house", house, fourGreedy, 8},
		{"search", sim.DefaultSettings(), [...]string{"search", "greedy", "greedy", "greedy"}, 1},
	} {
		for seed := range run.games {
			g := game(start(t, run.rules, int(seed)), seed)
			digest := sha256.New()
			actions := 0
			require.NoError(t, bot.Play(g, hire(t, seed, run.bots), func(_ sim.Action, events []sim.Event) error {
				actions++
				for _, e := range events {
					fmt.Fprintf(digest, "%v %v %v %v %v %v %v %d\n", e.Kind, e.Cause, e.Model, e.Other, e.N, e.At, e.Facing, e.Dice.All())
				}
				return nil
			}))
			s := g.State()
			fmt.Fprintf(&got, "%-8s seed %2d: round %d, points %d %d %d %d, %4d actions, events %x\n", run.label, seed, s.Round,
				s.Players[0].Points, s.Players[1].Points, s.Players[2].Points, s.Players[3].Points, actions, digest.Sum(nil)[:6])
		}
	}
	const path = "testdata/golden.txt"
	if *update {
		require.NoError(t, os.WriteFile(path, []byte(got.String()), 0o644))
	}
	want, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Equal(t, strings.ReplaceAll(string(want), "\r", ""), got.String(), "if that is meant: go test ./sim/bot -run Golden -update")
}
