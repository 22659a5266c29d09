package bot_test

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/army"
	"github.com/kommandant/kommandant/sim/bot"
)

var (
	update  = flag.Bool("update", false, "rewrite testdata/golden.txt")
	ladder  = flag.Int("ladder", 0, "play so many games for each of the ladder's slow rungs")
	lists   = flag.String("lists", "", "a pattern of list files, to play the ladder and the benchmarks with")
	catalog = flag.String("catalog", "", "the catalogs for those lists, with commas between")
)

// ladderArmies returns the plain samples, or the lists that the flags name.
func ladderArmies(t testing.TB) (armies []sim.Army) {
	if *lists == "" {
		return samples()[:plainSamples]
	}
	cards, err := army.ReadCatalog(strings.Split(*catalog, ",")...)
	require.NoError(t, err)
	paths, err := filepath.Glob(*lists)
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		parsed, err := army.Parse(string(text), cards)
		require.NoError(t, err)
		armies = append(armies, parsed[0].Army)
	}
	return armies
}

// rung is one bot against three of another, and the least share of the games that it must win.
type rung struct {
	one    string
	effort int
	three  string
	least  float64
}

// climb plays a rung. The roll-off seats the bots, and the armies rotate.
func (r rung) climb(t *testing.T, games int) {
	armies := ladderArmies(t)
	var wins, squares float64
	for seed := range uint64(games) {
		bots := hire(t, seed, [...]string{r.one, r.three, r.three, r.three})
		require.NoError(t, bots[0].SetEffort(r.effort))
		g := game(startWith(t, sim.DefaultSettings(), armies, int(seed)), seed)
		require.NoError(t, bot.Play(g, bots, nil))
		s := g.State()
		for seat := range s.Winners.All() {
			if share := 1 / float64(s.Winners.Len()); s.Players[seat].Entry == 0 {
				wins += share
				squares += share * share
			}
		}
	}
	rate := wins / float64(games)
	margin := 1.96 * math.Sqrt((squares/float64(games)-rate*rate)/float64(games))
	t.Logf("it wins %.1f%% of %d games, give or take %.1f", 100*rate, games, 100*margin)
	assert.GreaterOrEqual(t, rate+margin, r.least)
}

func TestGreedyBeatsThreeRandomBots(t *testing.T) {
	rung{"greedy", 1, "random", 0.9}.climb(t, 100)
}

func TestLadder(t *testing.T) {
	if *ladder == 0 {
		t.Skip("it takes minutes: pass -ladder 400")
	}
	for _, r := range []rung{
		{"search", 1, "greedy", 0.4},
		{"expert", 1, "greedy", 0.55},
		{"expert", 1, "search", 0.35},
		{"expert", 8, "expert", 0.33},
	} {
		t.Run(fmt.Sprintf("%s%d-%s", r.one, r.effort, r.three), func(t *testing.T) { r.climb(t, *ladder) })
	}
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
		{"expert", sim.DefaultSettings(), [...]string{"expert", "greedy", "greedy", "greedy"}, 3},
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
