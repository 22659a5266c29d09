package table

import (
	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/table/clock"
	"github.com/kommandant/kommandant/sim/bot"
)

// timekeeper runs the chess clock.
type timekeeper struct{ keeper clock.Keeper }

func newTimekeeper() adviser { return &timekeeper{} }

func (t *timekeeper) check(m moment, n *record.Note) (err error) {
	if n.Kind == clock.NoteKind {
		*n, err = t.keeper.Vet(*n, m.record, m.now)
	}
	return err
}

func (t *timekeeper) advise(m moment) (a advice) {
	a.notes, a.actions, a.again = t.keeper.Tick(m.record, m.now, m.attended)
	return a
}

func (*timekeeper) brief(moment, *bot.Bot) {}
