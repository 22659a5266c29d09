package main

import (
	"errors"
	"fmt"

	"golang.org/x/sync/errgroup"

	"github.com/kommandant/kommandant/internal/scenario"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot"
	"github.com/kommandant/kommandant/sim/bot/internal/eval"
	"github.com/kommandant/kommandant/sim/bot/internal/intent"
	"github.com/kommandant/kommandant/sim/bot/internal/planner"
	"github.com/kommandant/kommandant/sim/bot/internal/rng"
)

// game is the position at the start of each turn of a game, and who won it.
type game struct {
	positions []eval.Position
	winners   sim.Set[sim.Seat]
}

// gamesPerMatch is how many games are played with the same armies and rules. It costs
// nearly as much to learn the cards of a match as to play a game of it.
const gamesPerMatch = 8

// playGames plays the games of some seeds. With no network, they are greedy's.
func playGames(first uint64, count int, network *eval.Network, workers int) ([]game, error) {
	var shipped []sim.Settings
	for _, entry := range scenario.Shipped() {
		shipped = append(shipped, entry.Rules)
	}
	games := make([]game, count)
	var group errgroup.Group
	group.SetLimit(max(1, workers))
	for from := 0; from < count; from += gamesPerMatch {
		group.Go(func() error {
			return playMatch(games[from:min(count, from+gamesPerMatch)], first+uint64(from), network, shipped)
		})
	}
	return games, group.Wait()
}

// trainingEffort is the share of its usual work that an expert does in training, where many
// games teach more than careful ones.
const trainingEffort intent.Percent = 25

// player plays the games of one match.
type player struct {
	choices rng.Stream
	table   planner.Sandbox
	expert  planner.Expert
	reader  eval.Reader
}

func playMatch(games []game, seed uint64, network *eval.Network, shipped []sim.Settings) error {
	p := &player{}
	p.choices.Seed(seed, seed)
	p.expert.Effort = trainingEffort
	p.expert.Judge.Network = network
	start, err := drawMatch(&p.choices, shipped)
	if err != nil {
		return fmt.Errorf("the match of seed %d: %w", seed, err)
	}
	for i := range games {
		if games[i], err = p.play(start, seed+uint64(i)); err != nil {
			return fmt.Errorf("the game of seed %d: %w", seed+uint64(i), err)
		}
	}
	return nil
}

func (p *player) play(start *sim.State, seed uint64) (game, error) {
	dice := sim.SeedOf(seed)
	deployed, err := setUp(start, seed)
	if err != nil {
		return game{}, err
	}
	p.table.Rewind(deployed, &dice)
	var g game
	s := p.table.State()
	for s.Phase != sim.Over {
		g.positions = append(g.positions, eval.Position{})
		p.reader.Read(p.table.View(), &g.positions[len(g.positions)-1])
		if !p.table.PlayTurn(p.plan(s), &intent.Promises{}) {
			return g, fmt.Errorf("%v's turn of round %d would not end", s.Turn, s.Round)
		}
	}
	g.winners = s.Winners
	return g, nil
}

// plan returns an expert's plan or, now and then, a whim. Whims show the network what comes of
// the plans that an expert considers and turns down.
func (p *player) plan(s *sim.State) *intent.Plan {
	const oneInWhims = 5
	if p.expert.Judge.Network == nil || p.choices.OneIn(oneInWhims) {
		return p.expert.Whim(s, &p.choices)
	}
	return p.expert.Plan(s, &intent.Promises{}, &p.choices)
}

var errDeployed = errors.New("the armies are deployed")

// setUp has greedy bots play a game up to its first turn.
func setUp(start *sim.State, seed uint64) (*sim.State, error) {
	b, err := bot.New(bot.Default, seed)
	if err != nil {
		return nil, err
	}
	g := sim.NewGame(start, sim.NewCup(sim.SeedOf(seed)))
	err = bot.Play(g, [...]*bot.Bot{b, b, b, b}, func(sim.Action, []sim.Event) error {
		if g.State().Phase == sim.Playing {
			return errDeployed
		}
		return nil
	})
	if errors.Is(err, errDeployed) {
		err = nil
	}
	return g.State(), err
}
