// Package bot plays Kommandant. A bot reads the same state as a person and
// offers the same actions to the same referee, so it sees no roll coming.
package bot

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kommandant/kommandant/internal/support/enum"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/eval"
	"github.com/kommandant/kommandant/sim/bot/internal/greedy"
	"github.com/kommandant/kommandant/sim/bot/internal/intent"
	"github.com/kommandant/kommandant/sim/bot/internal/planner"
	"github.com/kommandant/kommandant/sim/bot/internal/random"
	"github.com/kommandant/kommandant/sim/bot/internal/rng"
	"github.com/kommandant/kommandant/sim/bot/internal/setup"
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

// Label returns how a bot is offered to people: Easy, Club or Expert, with its style if it
// has one. A name that [New] does not take is returned as it is.
func Label(name string) string {
	for i := range kinds {
		if kinds[i].name == name {
			return kinds[i].label
		}
	}
	return name
}

// Bot is a player. It is for one goroutine at a time.
type Bot struct {
	// Stance steers its play, and may be changed between any two actions.
	Stance Stance
	// Rest, if it is not nil, is called many times a second while the bot searches.
	Rest func()

	kind    *kind
	seed    uint64
	choices rng.Stream
	trouble Trouble

	moment  moment // in which it last acted
	actions int    // taken in that moment
	planned bool   // it has a plan for that moment
	action  sim.Action

	// What Next knows of the last state that it was given.
	scratch          *sim.Game
	progress, models int

	table   view.Table // unless it shares another bot's
	paths   view.PointBlock
	greedy  greedy.Planner
	random  random.Player
	sandbox planner.Sandbox
	expert  planner.Expert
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
	b.expert.Judge.Network = &eval.Trained
	b.expert.Effort = 100
	b.Reseed(seed)
	return b, nil
}

// Name returns the name by which [New] knows b.
func (b *Bot) Name() string { return b.kind.name }

// About says in a line how b plays.
func (b *Bot) About() string { return b.kind.about }

// MaxEffort is the most effort that a bot can be set to.
const MaxEffort = 100

// CheckEffort refuses an effort that is out of range.
func CheckEffort(effort int) error {
	if effort < 1 || effort > MaxEffort {
		return fmt.Errorf("the effort is %d, and must be from 1 to %d", effort, MaxEffort)
	}
	return nil
}

// SetEffort multiplies the work that an expert puts into each turn, from the usual 1 up to
// [MaxEffort]. It lasts through [Bot.Reseed]. The other bots take no notice of it.
func (b *Bot) SetEffort(effort int) error {
	if err := CheckEffort(effort); err != nil {
		return err
	}
	b.expert.Effort = intent.Percent(100 * effort)
	return nil
}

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
	now := progress(s)
	if now < b.progress || len(s.Models) != b.models {
		b.planned = false
	}
	b.progress = now
	b.models = len(s.Models)
	// Only a game that is over refuses everything.
	_, _ = b.act(b.scratch)
	return b.action
}

// share gives bots one view of the table, to be read afresh.
func share(table *view.Table, bots ...*Bot) {
	table.Forget()
	for _, b := range bots {
		b.greedy.Table = table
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

const (
	// patience is how many refusals in a row, or actions for each model, make a bot give up its turn.
	patience = 200
	// setUpPatience is the same in set-up, where a search for room is slow and does not change.
	setUpPatience = 3
)

// act takes one action in g, and leaves it in b.action.
func (b *Bot) act(g *sim.Game) ([]sim.Event, error) {
	s := g.State()
	if now := (moment{s.Phase, s.Round, s.Turn}); now != b.moment {
		b.moment = now
		b.actions = 0
		b.planned = false
		b.choices.Start(b.seed, s)
	}
	b.actions++
	tries := patience
	if s.Phase != sim.Playing {
		tries = setUpPatience
	}
	for refusals := 0; refusals < tries && b.actions <= patience*max(sim.SeatCount, len(s.Models)); refusals++ {
		b.propose(s, refusals > 0)
		b.action.Seat = s.ToAct()
		events, err := g.Do(b.action)
		if err == nil {
			b.greedy.Follow(events)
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
		b.action = a
	}
	events, err := g.Do(b.action)
	b.greedy.Follow(events)
	return events, err
}

// propose sets b.action to what the bot would like to do.
func (b *Bot) propose(s *sim.State, refused bool) {
	switch {
	case s.Phase == sim.RollingOff:
		b.action = sim.Action{Verb: sim.RollOff}
	case s.Phase != sim.Playing:
		b.action = b.setUp(s, refused)
	case b.kind.method == byChance:
		b.action = b.random.Next(s, &b.choices)
	case s.Question != nil:
		b.action = greedy.Answer(s)
	default:
		b.takeTurn(s, refused)
	}
}

func (b *Bot) setUp(s *sim.State, refused bool) sim.Action {
	if b.kind.method == byChance && !refused {
		if a, ok := b.random.SetUp(s, &b.choices); ok {
			return a
		}
	}
	if b.kind.method == byPlanning && !refused {
		if a, ok := setup.Shelter(s, &b.choices); ok {
			return a
		}
	}
	if a, ok := setup.Next(s, &b.choices, &b.paths); ok {
		return a
	}
	return sim.Action{Verb: sim.End}
}

func (b *Bot) takeTurn(s *sim.State, refused bool) {
	promises := (*intent.Promises)(&b.Stance)
	b.sandbox.Rest = b.Rest
	b.expert.Sandbox.Rest = b.Rest
	if !b.planned {
		b.planned = true
		b.greedy.Begin(b.plan(s, promises))
	}
	b.action = *b.greedy.Next(s, promises, refused)
	if b.kind.method != byPlanning || refused || !endsActivation(s, &b.action) {
		return
	}
	if plan := b.expert.Reconsider(s, promises, &b.choices); plan != nil {
		b.greedy.Begin(plan)
		b.action = *b.greedy.Next(s, promises, false)
	}
}

func (b *Bot) plan(s *sim.State, promises *intent.Promises) *intent.Plan {
	switch b.kind.method {
	case byStyles:
		return new(planner.BestStyle(&b.sandbox, s, promises, &b.choices))
	case byPlanning:
		return b.expert.Plan(s, promises, &b.choices)
	default:
		return &b.kind.plan
	}
}

// endsActivation reports whether an action leaves the group that has been acting.
func endsActivation(s *sim.State, a *sim.Action) bool {
	m := s.Model(a.Model)
	return s.Active != sim.NoModel && (m == nil || m.Group != s.Active)
}
