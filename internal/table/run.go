package table

import (
	"time"

	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot"
)

const (
	// idle is how long to sleep when nothing is due.
	idle = time.Hour
	// retrySave is how often a save that failed is tried again.
	retrySave = 5 * time.Second
)

// run is the table's own goroutine. It plays the bots and handles the deadlines, and
// sleeps until the next is due or something changes.
func (t *Table) run() {
	players := map[string]*bot.Bot{}
	timer := time.NewTimer(idle)
	defer timer.Stop()
	for {
		t.mu.Lock()
		wait := idle
		if t.begun && !t.isClosed() {
			wait = min(t.handleDeadlines(), t.playBot(players))
		}
		t.mu.Unlock()
		timer.Reset(wait)
		select {
		case <-t.closed:
			return
		case <-t.wakeRunner:
		case <-timer.C:
		}
	}
}

// handleDeadlines does what is due, and returns how long it is until the next thing is.
func (t *Table) handleDeadlines() time.Duration {
	wait, changed := idle, false
	due := func(deadline time.Time) bool {
		left := time.Until(deadline)
		if left > 0 {
			wait = min(wait, left)
		}
		changed = changed || left <= 0
		return left <= 0
	}
	if t.host != nil && t.vote != nil && due(t.vote.until) {
		t.endVote("not everyone answered")
	}
	if t.override != nil && due(t.override.until) {
		t.override = nil
	}
	if q := t.session.State().Question; q != nil && t.anyPlayerPresent() && due(t.lastStep.Add(t.options.Timeout)) {
		changed = t.do(sim.Action{Verb: sim.Answer, Seat: q.Seat, Yes: true}, false) == nil
	}
	if t.session.State().Phase != sim.Over {
		wait = min(wait, t.runHooks())
	} else if t.host != nil && !t.revealed && t.endIsFinal() {
		t.reveal()
	}
	if t.saveErr != nil {
		t.saveErr, wait = t.session.Sync(), min(wait, retrySave)
		changed = changed || t.saveErr == nil
	}
	if changed || len(t.session.Lines()) > t.synced {
		t.publish()
	}
	return wait
}

func (t *Table) anyPlayerPresent() bool {
	for p := range t.peers {
		if p.entry != Nobody {
			return true
		}
	}
	return false
}

// restartTimeout gives a question its full time again, as when a game is picked up.
func (t *Table) restartTimeout() { t.lastStep = time.Now() }
