// Package planner searches for a good turn by playing it out with the real referee, on dice
// of its own. Its budgets count work, in actions refereed, and not time, so that a seed gives
// one game on every machine.
//
// [BestStyle] is the search bot's: it only picks among styles. [Expert] builds a plan.
package planner

import (
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/greedy"
	"github.com/kommandant/kommandant/sim/bot/internal/intent"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

// Sandbox is a game and a greedy player, with which to try plans. It keeps its memory from
// turn to turn. The zero value is ready to be rewound.
type Sandbox struct {
	// Rest, if it is not nil, is called before each trial.
	Rest func()

	game   *sim.Game
	table  view.Table
	player greedy.Planner

	// In a trial on the tape, these are its dice and how many actions of each model have rolled any.
	luck  luck
	rolls []int
	// rolled is set if that trial has used a die.
	rolled bool
	// trace sums up the actions of that trial. Two with the same trace and dice end alike.
	trace uint64
}

// Rewind starts a trial from a state, on the dice of a seed.
func (b *Sandbox) Rewind(from *sim.State, dice *sim.Seed) {
	b.rewind(from)
	b.game.Reseed(*dice)
}

func (b *Sandbox) rewind(from *sim.State) {
	if b.game == nil {
		b.game = sim.NewGame(from, &sim.Cup{})
		b.player.Table = &b.table
	}
	if b.Rest != nil {
		b.Rest()
	}
	b.game.Rewind(from)
	b.table.Forget()
	b.luck = luck{}
	// Real dice that have been typed in are rolls to come, and no bot may see those.
	b.State().Queue = nil
}

// rewindWith starts a trial from a state, on dice from the tape.
func (b *Sandbox) rewindWith(from *sim.State, dice luck) {
	b.rewind(from)
	b.luck = dice
	b.rolls = append(b.rolls[:0], make([]int, 1+len(from.Models))...)
	b.rolled = false
	b.trace = 0
}

// State returns the state of the trial.
func (b *Sandbox) State() *sim.State { return b.game.State() }

// View returns the table of the trial.
func (b *Sandbox) View() *view.Table {
	b.table.Show(b.State())
	return &b.table
}

// edit changes the trial's state by an event that no action has led to, unless that cannot be.
func (b *Sandbox) edit(e sim.Event) {
	if b.State().Apply(e) == nil {
		b.table.Follow([]sim.Event{e})
	}
}

// work returns the work done since it was last reset.
func (b *Sandbox) work() int { return b.player.Work }

// PlayTurn plays the rest of the turn in hand by a plan. It reports false if the turn would not end.
func (b *Sandbox) PlayTurn(plan *intent.Plan, promises *intent.Promises) bool {
	const mostActionsPerModel = 50
	s := b.State()
	round, seat := s.Round, s.Turn
	b.player.Begin(plan)
	refused := false
	for range mostActionsPerModel * len(s.Models) {
		if s.Phase == sim.Over || s.Question == nil && (s.Round != round || s.Turn != seat) {
			return true
		}
		if s.Question != nil {
			answer := greedy.Answer(s)
			refused = !b.do(&answer)
		} else {
			refused = !b.do(b.player.Next(s, promises, refused))
		}
	}
	return false
}

// do reports whether the referee accepted an action.
func (b *Sandbox) do(a *sim.Action) bool {
	s := b.State()
	roller := min(int(a.Model), len(b.rolls)-1)
	if b.luck.onTape() {
		s.Queue = b.luck.facesFor(roller, b.rolls[roller])
	}
	faces := len(s.Queue)
	events, err := b.game.Do(*a)
	if len(s.Queue) < faces {
		b.rolls[roller]++
		b.rolled = true
	}
	b.table.Follow(events)
	b.player.Work++
	b.note(events)
	return err == nil
}

func (b *Sandbox) note(events []sim.Event) {
	const prime = 0x100000001b3
	for i := range events {
		e := &events[i]
		what := uint64(e.Kind) ^ uint64(e.Model)<<8 ^ uint64(e.N)<<24 ^ uint64(e.Facing)<<40
		b.trace = ((b.trace^what)*prime ^ uint64(e.At.X) ^ uint64(e.At.Y)<<32) * prime
	}
}
