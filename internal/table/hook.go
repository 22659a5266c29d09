package table

import (
	"time"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot"
)

// hook is a feature that keeps its state in the notes of a save, and not in the game:
// deals, the chess clock and stratagems. The table calls it with its lock held.
type hook interface {
	// checkNote sees every note from a player before it is recorded. It may correct or refuse it.
	checkNote(in hookInput, n *record.Note) error
	// update is called after every change, until the game is over.
	update(in hookInput) hookOutput
	// prepareBot may steer the bot that is about to act.
	prepareBot(in hookInput, b *bot.Bot)
}

func newHooks() []hook { return []hook{&dealHook{}, &clockHook{}, stratagemHook{}} }

// hookInput is what a hook may know of its table.
type hookInput struct {
	record *record.Record // with every private note
	bots   Seats
	now    time.Time
	// attended is set while any player is connected.
	attended bool
}

// hookOutput is what a hook has the table do.
type hookOutput struct {
	notes   []record.Note
	actions []sim.Action
	again   time.Duration // when to call it again if nothing changes; 0 for never
}

func (t *Table) hookInput() hookInput {
	return hookInput{t.session.Record, t.bots(), time.Now(), t.anyPlayerPresent()}
}

// runHooks does what the hooks ask, and returns how soon to run them again.
func (t *Table) runHooks() (again time.Duration) {
	again = idle
	for _, h := range t.hooks {
		out := h.update(t.hookInput())
		// What is refused is dropped: no user asked for it, so there is nobody to tell.
		for _, n := range out.notes {
			_, _ = t.session.Note(n)
		}
		for _, a := range out.actions {
			_ = t.do(a, false)
		}
		if out.again > 0 {
			again = min(again, out.again)
		}
	}
	return again
}
