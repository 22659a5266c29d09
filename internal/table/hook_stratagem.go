package table

import (
	"errors"

	"github.com/kommandant/kommandant/internal/campaign/match"
	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/sim/bot"
)

// stratagemHook spends the bots' command points in a campaign match.
type stratagemHook struct{}

func (stratagemHook) checkNote(_ hookInput, n *record.Note) error {
	if n.Kind == match.NoteKind {
		return errors.New("only a campaign can brief a match")
	}
	return nil
}

func (stratagemHook) prepareBot(hookInput, *bot.Bot) {}

func (stratagemHook) update(in hookInput) hookOutput {
	if !in.bots.Has(in.record.State().Turn) {
		return hookOutput{}
	}
	return hookOutput{actions: match.BotsChoice(in.record)}
}
