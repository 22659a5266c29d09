package balance

import (
	"context"
	"fmt"
	"slices"

	"github.com/kommandant/kommandant/internal/balance"
	"github.com/kommandant/kommandant/sim/bot"
)

// rung is a kind of bot with which an experiment is repeated.
type rung struct {
	bot    string
	effort int
}

func (r rung) String() string {
	if r.effort == 0 {
		return r.bot
	}
	return fmt.Sprintf("%s, effort %d", r.bot, r.effort)
}

var ladder = []rung{{bot: bot.Default}, {bot: "expert"}, {bot: "expert", effort: 4}}

// repeatWithStrongerBots adds a study for each rung on which the first was not played.
func repeatWithStrongerBots(ctx context.Context, e Experiment, o Options, first *balance.Study) error {
	for _, r := range ladder {
		otherBot := func(p balance.Player) bool { return p.Bot != r.bot }
		if !slices.ContainsFunc(first.Players, otherBot) && (r.bot == bot.Default || r.effort == e.Effort) {
			continue
		}
		repeat := e
		repeat.Bots = []string{r.bot}
		repeat.Effort = r.effort
		repeat.Until = 0
		repeat.Games = e.Stronger
		if r.bot == bot.Default {
			repeat.Games = max(e.Stronger, int(first.Games()))
		}
		options := Options{Workers: o.Workers}
		if o.Stage != nil {
			options.Progress = func(sofar *Result, expected int) { o.Stage("Again with "+r.String(), sofar.Games(), expected) }
		}
		result, err := runOnce(ctx, repeat, options)
		if err != nil {
			return err
		}
		first.Interrupted = first.Interrupted || result.Interrupted()
		if result.Games() > 0 {
			first.Stronger = append(first.Stronger, result.study)
		}
	}
	return nil
}
