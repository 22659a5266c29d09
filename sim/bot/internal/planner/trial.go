// Package planner searches for a good turn by playing it out with the real referee, on dice
// of its own. Its budgets count actions refereed and not time, so that a seed gives one game
// on every machine.
package planner

import (
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/greedy"
	"github.com/kommandant/kommandant/sim/bot/internal/intent"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

// Searcher is a game and a greedy player, with which to try plans. It keeps its memory from turn to turn.
type Searcher struct {
	game   *sim.Game
	table  view.Table
	player greedy.Planner
	work   int // the actions refereed since the search began
}

// NewSearcher returns a searcher for games like s.
func NewSearcher(s *sim.State) *Searcher {
	sr := &Searcher{game: sim.NewGame(s, sim.NewCup(sim.Seed{}))}
	sr.player.Table = &sr.table
	return sr
}

// rewind starts a trial from a state, on some dice.
func (sr *Searcher) rewind(from *sim.State, dice *sim.Seed) *sim.State {
	sr.game.Rewind(from)
	sr.game.Reseed(*dice)
	sr.table.Forget()
	s := sr.game.State()
	// Real dice that have been typed in are rolls to come, and no bot may see those.
	s.Queue = nil
	return s
}

// playTurn plays the rest of the turn in hand by a plan. It reports false if the turn would not end.
func (sr *Searcher) playTurn(plan *intent.Plan, promises *intent.Promises) bool {
	const mostActionsPerModel = 50
	s := sr.game.State()
	round, seat := s.Round, s.Turn
	sr.player.Begin(plan)
	refused := false
	for range mostActionsPerModel * len(s.Models) {
		if s.Phase == sim.Over || s.Question == nil && (s.Round != round || s.Turn != seat) {
			return true
		}
		var events []sim.Event
		var err error
		if s.Question != nil {
			events, err = sr.game.Do(greedy.Answer(s))
		} else {
			events, err = sr.game.Do(*sr.player.Next(s, promises, refused))
		}
		refused = err != nil
		sr.table.Follow(events)
		sr.work++
	}
	return false
}
