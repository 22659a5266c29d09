// Package bot plays Kommandant. A bot reads the same state as a person and
// offers the same actions to the same referee, so it sees no roll coming.
package bot

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/support/enum"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/greedy"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

// Default is the name of the bot that takes a seat when none is chosen.
const Default = "greedy"

// Names returns the names that [New] takes.
func Names() []string {
	names := make([]string, len(kinds))
	for i := range kinds {
		names[i] = kinds[i].name
	}
	return names
}

// Bot is a player. It is for one goroutine at a time.
type Bot struct {
	// Stance steers its play, and may be changed between any two actions.
	Stance Stance

	kind *kind
	seed uint64
	rng  rng

	moment   moment // in which it last acted
	actions  int    // taken in it
	refusals int    // in a row
	trouble  Trouble
	progress int // how far into its turn the last state given to Next was
	models   int // in that state
	scratch  *sim.Game
	table    view.Table // unless it shares another bot's
	planner  greedy.TurnPlanner
	searcher *searcher
}

// moment is one seat's turn, or its part of set-up.
type moment struct {
	phase sim.Phase
	round int
	turn  sim.Seat
}

// New returns the bot of that name. The seed decides its choices, apart from the
// dice. The bots of a game may share one, as each seat draws from its own stream.
func New(name string, seed uint64) (*Bot, error) {
	i := slices.IndexFunc(kinds, func(k kind) bool { return k.name == enum.Key(name) })
	if i < 0 {
		return nil, fmt.Errorf("unknown bot %.40q: use %s", name, strings.Join(Names(), ", "))
	}
	b := &Bot{kind: &kinds[i]}
	b.Reseed(seed)
	return b, nil
}

// Name returns the name by which [New] knows b.
func (b *Bot) Name() string { return b.kind.name }

// About says in a line how b plays.
func (b *Bot) About() string { return b.kind.about }

// Reseed makes b as good as new, for another game, and keeps its memory for reuse.
func (b *Bot) Reseed(seed uint64) {
	b.seed = seed
	b.moment = moment{round: -1}
	b.Stance = Stance{}
	b.trouble = Trouble{}
}

// Next returns an action for [sim.State.ToAct] that the referee will accept,
// in any state of a game that is not over. It leaves s alone.
func (b *Bot) Next(s *sim.State) sim.Action {
	if b.scratch == nil {
		b.scratch = sim.NewGame(s, sim.NewCup(sim.Seed{}))
	}
	b.scratch.Rewind(s)
	// Anything may have happened since the last call, an undo included.
	share(&b.table, b)
	before := b.progress
	b.progress = progress(s)
	if b.progress < before || len(s.Models) != b.models {
		b.planner.Begin(b.planner.Style)
	}
	b.models = len(s.Models)
	// Only a game that is over refuses everything.
	_, _ = b.act(b.scratch)
	return b.planner.Action
}

// share gives bots one field, to be drawn afresh.
func share(f *view.Table, bots ...*Bot) {
	f.Stale = true
	for _, b := range bots {
		b.planner.Table = f
	}
}

// progress counts what has been done in a turn. Only an undo or an override lowers it.
func progress(s *sim.State) int {
	n := 0
	for i := range s.Models {
		act := &s.Models[i].Act
		for _, done := range [...]bool{!s.InControl, act.Done, act.Moved != sim.NoCause, act.Fought || act.Shot, act.Cast} {
			if done {
				n++
			}
		}
	}
	return n
}

// patience is how many refusals in a row, or actions for each model, make a bot
// give up its turn.
const patience = 200

// act takes one action in g, and leaves it in b.mind.action.
func (b *Bot) act(g *sim.Game) ([]sim.Event, error) {
	s := g.State()
	if now := (moment{s.Phase, s.Round, s.Turn}); now != b.moment {
		b.moment, b.actions = now, 0
		b.rng.seed(b.seed, now)
		b.planner.Begin(b.kind.style)
	}
	b.actions++
	for b.refusals = 0; b.refusals < patience && b.actions <= patience*len(s.Models); b.refusals++ {
		b.propose(s)
		b.planner.Action.Seat = s.ToAct()
		events, err := g.Do(b.planner.Action)
		if err == nil {
			b.planner.Follow(events)
			return events, nil
		}
		b.trouble.Refusals++
		b.trouble.Last = err
	}
	return b.fallBack(g)
}

// fallBack takes the [Fallback] in g.
func (b *Bot) fallBack(g *sim.Game) ([]sim.Event, error) {
	b.trouble.Fallbacks++
	if a, ok := Fallback(g.State()); ok {
		b.planner.Action = a
	}
	events, err := g.Do(b.planner.Action)
	b.planner.Follow(events)
	return events, err
}

func (b *Bot) propose(s *sim.State) {
	switch a := &b.planner.Action; {
	case s.Question != nil:
		*a = sim.Action{Verb: sim.Answer, Yes: !b.kind.random || b.rng.oneIn(2)}
	case s.Phase == sim.RollingOff:
		*a = sim.Action{Verb: sim.RollOff}
	case s.Phase != sim.Playing:
		*a = b.setUp(s)
	case b.kind.random:
		*a = b.randomAction(s)
	default:
		b.takeTurn(s)
	}
}

func (b *Bot) takeTurn(s *sim.State) {
	if s.InControl && b.refusals == 0 && !b.planner.Surveyed {
		var ok bool
		b.planner.Action, ok = b.ambush(s)
		if ok {
			return
		}
	}
	if b.kind.searches && !b.planner.Surveyed && b.refusals == 0 {
		if b.searcher == nil {
			b.searcher = &searcher{}
		}
		b.planner.Style = b.searcher.choose(s, b.Stance, &b.rng)
	}
	b.planner.Next(s, (*greedy.Promises)(&b.Stance), b.refusals > 0)
}

func (b *Bot) path(points ...geometry.Point) []geometry.Point {
	return b.planner.Points.Path(points...)
}
