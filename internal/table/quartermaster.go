package table

import (
	"errors"

	"github.com/kommandant/kommandant/internal/campaign/match"
	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/sim/bot"
)

// quartermaster spends the bots' command points in a campaign match.
type quartermaster struct{}

func newQuartermaster() adviser { return quartermaster{} }

func (quartermaster) check(_ moment, n *record.Note) error {
	if n.Kind == match.NoteKind {
		return errors.New("only a campaign can brief a match")
	}
	return nil
}

func (quartermaster) brief(moment, *bot.Bot) {}

func (quartermaster) advise(m moment) advice {
	if !m.bots.Has(m.record.State().Turn) {
		return advice{}
	}
	return advice{actions: match.BotsChoice(m.record)}
}
