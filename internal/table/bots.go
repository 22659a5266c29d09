package table

import (
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/internal/support/escape"
	"github.com/kommandant/kommandant/internal/support/thread"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot"
	"github.com/kommandant/kommandant/sim/notation"
)

// playBot takes one action for the bot that the game waits for, or returns how
// long to wait first. It lets go of the lock while the bot thinks.
func (t *Table) playBot(players map[string]*bot.Bot) time.Duration {
	s := t.session.State()
	name := t.chairAt(s.ToAct()).Bot
	if s.Phase == sim.Over || name == "" || t.vote != nil || t.stuck == s || s.Phase == sim.RollingOff && t.people() != 0 {
		return idle
	}
	if left := time.Until(t.lastStep.Add(t.pause())); left > 0 {
		return left
	}
	b := players[name]
	if b == nil {
		var err error
		if b, err = bot.New(name, rand.Uint64()); err != nil {
			// A save may name a bot that this version lacks.
			b, _ = bot.New(bot.Default, rand.Uint64())
		}
		_ = b.SetEffort(t.options.Effort) // It refuses 0, and keeps its usual.
		b.Rest = thread.Sharer()
		players[name] = b
	}
	for _, h := range t.hooks {
		h.prepareBot(t.hookInput(), b)
	}
	fallbacks := b.Trouble().Fallbacks
	t.mu.Unlock()
	a := t.options.think(b, s.Clone())
	t.mu.Lock()
	if t.isClosed() || t.session.State() != s || t.vote != nil || !t.bots().Has(s.ToAct()) {
		return 0
	}
	if err := t.do(a, false); err != nil {
		t.playFallback(s, err)
	} else if trouble := b.Trouble(); trouble.Fallbacks > fallbacks {
		t.reportFallback(s, a, trouble.Last)
	}
	t.publish()
	return 0
}

// playFallback moves the game on after a bot's action has been refused. If that fails
// too, as when the save is at its limit, the bot is not asked again until the game changes.
func (t *Table) playFallback(s *sim.State, refusal error) {
	a, ok := bot.Fallback(s)
	if !ok || t.do(a, false) != nil {
		t.stuck = s
		t.stuckErr = refusal
		return
	}
	t.reportFallback(s, a, refusal)
}

// reportFallback tells the players, at one screen too, why a bot cut its turn short.
func (t *Table) reportFallback(s *sim.State, played sim.Action, refusal error) {
	why := "it found nothing else to do"
	if refusal != nil {
		why = escape.Line(refusal.Error())
	}
	t.addNotice(fmt.Sprintf("%s, a bot, could not do what it meant to (%.200s), and played “%s” instead.",
		narrate.Player(s, played.Seat), why, notation.Format(s, played)))
}

// pause returns how long the last action deserves to be looked at.
func (t *Table) pause() time.Duration {
	steps := t.session.Steps()
	if len(steps) == 0 {
		return 0
	}
	switch steps[len(steps)-1].Action.Verb {
	case sim.Done, sim.Allocate, sim.Leech, sim.Ready, sim.Aim, sim.GiveOrders:
		return 0
	case sim.Deploy:
		return t.options.Pace / 8
	case sim.Move, sim.Run:
		return t.options.Pace / 2
	default:
		return t.options.Pace
	}
}
