package bot

import (
	"fmt"

	"github.com/kommandant/kommandant/sim"
)

// Play plays g to its end. The bots are in the order of [sim.Setup.Players], and
// follow their players through the roll-off.
//
// If watch is not nil it is called after each action, with events that the next
// one overwrites. An error from it stops the game, and is returned.
func Play(g *sim.Game, bots [sim.SeatCount]*Bot, watch func(sim.Action, []sim.Event) error) error {
	share(&bots[0].table, bots[:]...)
	for s := g.State(); s.Phase != sim.Over; {
		b := bots[s.Players[s.ToAct()].Entry]
		events, err := b.act(g)
		if err != nil {
			return fmt.Errorf("the %s bot found no legal action for %v: %w", b.Name(), b.planner.Action.Seat, err)
		}
		if watch != nil {
			if err := watch(b.planner.Action, events); err != nil {
				return err
			}
		}
	}
	return nil
}

// Arrange returns the actions that do the placing which is left to the seat whose
// turn it is: its terrain, its deployment or its ambushers, as the phase has it.
// They end nothing, so the player can still change them.
func Arrange(s *sim.State, seed uint64) []sim.Action {
	b := &Bot{kind: &kinds[0], seed: seed}
	b.rng.seed(seed, moment{s.Phase, s.Round, s.Turn})
	g := sim.NewGame(s, sim.NewCup(sim.Seed{}))
	var actions []sim.Action
	for s = g.State(); ; {
		a, ok := b.place(s)
		a.Seat = s.Turn
		if !ok {
			return actions
		}
		if _, err := g.Do(a); err != nil {
			return actions
		}
		actions = append(actions, a)
	}
}
