package rules_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot"
)

// The bots meet rules that no sample army has. They may be refused, but must play on to the end.
func TestSoakOfBotsWithRandomRules(t *testing.T) {
	const mostActions = 5000
	names, games := ruleNames(), *soakGames
	if testing.Short() {
		games = 2
	}
	for seed := *soakFrom; seed < *soakFrom+uint64(games); seed++ {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			k := &soak{Rand: rand.New(rand.NewPCG(seed, 1)), t: t, names: names}
			game, err := record.Start(record.Header{Setup: k.setUp(), Seed: new(sim.SeedOf(seed)), Revision: sim.Revision})
			require.NoError(t, err)
			var bots [sim.SeatCount]*bot.Bot
			for entry, name := range []string{"greedy", "assassin", "greedy", "random"} {
				bots[entry], err = bot.New(name, seed)
				require.NoError(t, err)
			}
			for actions := 0; game.State().Phase != sim.Over; actions++ {
				require.Less(t, actions, mostActions, "the game does not end")
				s := game.State()
				a := bots[s.Players[s.ToAct()].Entry].Next(s)
				require.NotEqual(t, sim.Concede, a.Verb, "a bot found nothing to do")
				_, err := game.Do(a)
				require.NoError(t, err)
			}
			saved, err := record.Parse(game.Bytes())
			require.NoError(t, err)
			_, err = saved.Verify()
			require.NoError(t, err)
		})
	}
}
