package sim_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/army"
	"github.com/kommandant/kommandant/sim/bot"
	"github.com/kommandant/kommandant/sim/notation"
)

// underRule lays out a position with one house rule on. Each model is the inside of its TOML table.
func underRule(t *testing.T, rule string, round int, models ...string) *table {
	t.Helper()
	text := fmt.Sprintf("round = %d\nrules = { %s }\nmodel = [{%s}]", round, rule, strings.Join(models, "},\n{"))
	setup, err := notation.ParsePosition(text, nil)
	require.NoError(t, err)
	return begin(t, setup)
}

func (tb *table) houseLabels(name string) (labels []string) {
	for _, note := range tb.state().HouseNotes(tb.model(name)) {
		labels = append(labels, note.Label)
	}
	return labels
}

func TestBotsPlayLegallyUnderEachRule(t *testing.T) {
	all := []string{"kill_credit", "surrender", "command_groups", "chain_of_command"}
	for i, rules := range [][]string{all[:1], all[1:2], all[2:3], all[3:], all} {
		for seed, name := range []string{"greedy", "random", "greedy", "random"} {
			setup := sim.Setup{Rules: sim.DefaultSettings()}
			for _, rule := range rules {
				require.NoError(t, setup.Rules.Set(rule, "true"))
			}
			var bots [sim.SeatCount]*bot.Bot
			for seat := range sim.AllSeats.All() {
				sample, _ := army.Sample(army.Samples()[(int(seat)+2*seed)%len(army.Samples())])
				setup.Enlist(seat, sample)
				bots[seat], _ = bot.New(name, uint64(seed+i))
			}
			s, err := sim.NewState(setup)
			require.NoError(t, err)
			game := sim.NewGame(s, sim.NewCup(sim.SeedOf(uint64(seed))))
			require.NoError(t, bot.Play(game, bots, func(_ sim.Action, events []sim.Event) error {
				for _, e := range events {
					if err := s.Apply(e); err != nil {
						return err
					}
				}
				return nil
			}), rules)
			assert.Equal(t, game.State().Hash(), s.Hash(), "the events alone give the same game under %v", rules)
		}
	}
}
