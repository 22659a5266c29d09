package rules_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot"
)

// The bots meet rules that no sample army has. They may be refused, but must play on to the end.
func TestSoakOfBotsWithRandomRules(t *testing.T) {
	const mostActions = 5000
	eachSoak(t, 1, func(k *soak, seed uint64) {
		var bots [sim.SeatCount]*bot.Bot
		for entry, name := range []string{"greedy", "assassin", "greedy", "random"} {
			var err error
			bots[entry], err = bot.New(name, seed)
			require.NoError(k.t, err)
		}
		for actions := 0; k.game.State().Phase != sim.Over; actions++ {
			require.Less(k.t, actions, mostActions, "the game does not end")
			s := k.game.State()
			a := bots[s.Players[s.ToAct()].Entry].Next(s)
			require.NotEqual(k.t, sim.Concede, a.Verb, "a bot found nothing to do")
			_, err := k.game.Do(a)
			require.NoError(k.t, err)
		}
	})
}
