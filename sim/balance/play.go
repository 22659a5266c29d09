package balance

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/kommandant/kommandant/internal/balance"
	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/table/deal"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot"
	saved "github.com/kommandant/kommandant/sim/record"
)

// worker plays one game after another, with the same referee and bots.
type worker struct {
	players []sim.Entrant
	game    *sim.Game
	bots    [sim.SeatCount]*bot.Bot // by player
}

func (p *plan) newWorker() (*worker, error) {
	first, err := p.starters[0].start(0)
	if err != nil {
		return nil, err
	}
	w := &worker{game: sim.NewGame(first.state, sim.NewCup(sim.Seed{})), players: p.players}
	for i, player := range p.players {
		if w.bots[i], err = bot.New(player.Bot, 0); err != nil {
			return nil, err
		}
		if err := w.bots[i].SetEffort(cmp.Or(p.Effort, 1)); err != nil {
			return nil, err
		}
	}
	return w, nil
}

// play plays the game of a seed from its start, and returns its deals.
func (w *worker) play(start *start, deals bool, seed uint64, onAction func(sim.Action, []sim.Event) error, onNote func(record.Note) error) ([]deal.Deal, error) {
	w.game.Rewind(start.state)
	w.game.Reseed(sim.SeedOf(seed))
	var bots [sim.SeatCount]*bot.Bot
	for entry, player := range start.players {
		bots[entry] = w.bots[player] // An empty seat gets the first player's, and never asks it.
		bots[entry].Reseed(seed)
	}
	if !deals {
		return nil, bot.Play(w.game, bots, onAction)
	}
	ledger, err := deal.Play(w.game, bots, seed, onAction, onNote)
	if err != nil {
		return nil, err
	}
	return ledger.Deals, nil
}

// playAndCount plays a game, and fills in g with what happened.
func (w *worker) playAndCount(ctx context.Context, rules *starter, ref balance.GameRef, g *balance.Game) error {
	start, err := rules.start(ref.Seed)
	if err != nil {
		return fmt.Errorf("the game of seed %d: %w", ref.Seed, err)
	}
	s := w.game.State()
	g.Begin(ref, start.state)
	deals, err := w.play(start, rules.deals, ref.Seed, func(_ sim.Action, events []sim.Event) error {
		g.Watch(events, s)
		return ctx.Err()
	}, nil)
	if err != nil {
		return fmt.Errorf("the game of seed %d: %w", ref.Seed, err)
	}
	countDeals(g, deals, s)
	for seat := range s.Rules.Seats().All() {
		g.Seats[seat] = w.players[start.players[s.Players[seat].Entry]]
		if rules.plan.roster.pool {
			g.Seats[seat].Army = s.Players[seat].Army
		}
	}
	return nil
}

func countDeals(g *balance.Game, deals []deal.Deal, end *sim.State) {
	for i := range deals {
		switch deals[i].Status(end) {
		case deal.Broken:
			g.Counts[balance.DealsBroken]++
			g.Counts[balance.DealsMade]++
		case deal.Kept, deal.InForce:
			g.Counts[balance.DealsMade]++
		default:
		}
	}
}

// Game plays one game again, under the rules as set, by the seed that a report
// or a row of the CSV gives for it.
func (e *Experiment) Game(seed uint64) (*saved.Record, error) {
	p, err := e.plan()
	if err != nil {
		return nil, err
	}
	w, err := p.newWorker()
	if err != nil {
		return nil, err
	}
	start, err := p.starters[0].start(seed)
	if err != nil {
		return nil, err
	}
	var session *record.Session
	dice := sim.SeedOf(seed)
	if p.origin != nil && p.origin.exact {
		session, err = p.origin.save.Branch(len(p.origin.save.Steps()), dice)
	} else {
		session, err = record.Start(record.Header{Setup: start.setup, Seed: &dice, Started: time.Now()})
	}
	if err != nil {
		return nil, err
	}
	_, err = w.play(start, e.Deals, seed, func(a sim.Action, _ []sim.Event) error {
		_, err := session.Do(a)
		return err
	}, func(n record.Note) error {
		_, err := session.Note(n)
		return err
	})
	return (*saved.Record)(session.Record), err
}
