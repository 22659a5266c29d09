package table

import (
	"time"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot"
)

// advisers make, for each table, the parts that live in its notes.
var advisers = []func() adviser{newBroker, newTimekeeper, newQuartermaster}

// adviser looks after a kind of note. The table calls it with its lock held.
type adviser interface {
	// check sees every note from a player before it is recorded. It may correct or refuse it.
	check(m moment, n *record.Note) error
	// advise is asked after every change, until the game is over.
	advise(m moment) advice
	// brief may steer the bot that is about to act.
	brief(m moment, b *bot.Bot)
}

// moment is what an adviser is shown.
type moment struct {
	record *record.Record // with every private note
	bots   Seats
	now    time.Time
	// attended is set while any player is connected.
	attended bool
}

// advice is what an adviser has the table do.
type advice struct {
	notes   []record.Note
	actions []sim.Action
	again   time.Duration // when to ask again if nothing changes; 0 for never
}

func (t *Table) moment() moment {
	return moment{t.session.Record, t.bots(), time.Now(), t.anyPlayerPresent()}
}

// consult follows the advisers, and returns when they next want to be asked.
func (t *Table) consult() (again time.Duration) {
	again = idle
	for _, adviser := range t.advisers {
		advice := adviser.advise(t.moment())
		// Advice that is refused is dropped: it has no user to tell.
		for _, n := range advice.notes {
			_, _ = t.session.Note(n)
		}
		for _, a := range advice.actions {
			_ = t.do(a, false)
		}
		if advice.again > 0 {
			again = min(again, advice.again)
		}
	}
	return again
}
