package bot

import (
	"fmt"
	"slices"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/rng"
	"github.com/kommandant/kommandant/sim/bot/internal/setup"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

// Play plays g to its end. The bots are in the order of [sim.Setup.Players], and
// follow their players through the roll-off. An empty seat needs none.
//
// If watch is not nil it is called after each action, with events that the next
// one overwrites. An error from it stops the game, and is returned.
func Play(g *sim.Game, bots [sim.SeatCount]*Bot, watch func(sim.Action, []sim.Event) error) error {
	seated := slices.DeleteFunc(slices.Clone(bots[:]), func(b *Bot) bool { return b == nil })
	if len(seated) > 0 {
		share(&seated[0].table, seated...)
	}
	for s := g.State(); s.Phase != sim.Over; {
		b := bots[s.Players[s.ToAct()].Entry]
		if b == nil {
			return fmt.Errorf("there is no bot for %v", s.ToAct())
		}
		events, err := b.act(g)
		if err != nil {
			return fmt.Errorf("the %s bot found no legal action for %v: %w", b.Name(), b.action.Seat, err)
		}
		if watch != nil {
			if err := watch(b.action, events); err != nil {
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
	var choices rng.Stream
	var paths view.PointBlock
	choices.Start(seed, s)
	g := sim.NewGame(s, sim.NewCup(sim.Seed{}))
	var actions []sim.Action
	for {
		a, ok := setup.Next(g.State(), &choices, &paths)
		if s.Phase == sim.Playing {
			a, ok = nextAmbush(g.State(), seed)
		}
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

func nextAmbush(s *sim.State, seed uint64) (sim.Action, bool) {
	for i := range s.Models {
		m := &s.Models[i]
		if !s.ToAmbush(m) {
			continue
		}
		if at, ok := setup.AmbushSpot(s, m, (seed+uint64(m.Group))%2 == 0); ok {
			return sim.Action{Verb: sim.Ambush, Model: m.ID, Path: []geometry.Point{at}}, true
		}
	}
	return sim.Action{}, false
}
