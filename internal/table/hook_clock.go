package table

import (
	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/table/clock"
	"github.com/kommandant/kommandant/sim/bot"
)

// clockHook runs the chess clock.
type clockHook struct{ keeper clock.Keeper }

func (h *clockHook) checkNote(in hookInput, n *record.Note) (err error) {
	if n.Kind == clock.NoteKind {
		*n, err = h.keeper.CheckNote(*n, in.record, in.now)
	}
	return err
}

func (h *clockHook) update(in hookInput) (a hookOutput) {
	a.notes, a.actions, a.again = h.keeper.Tick(in.record, in.now, in.attended)
	return a
}

func (*clockHook) prepareBot(hookInput, *bot.Bot) {}
