package replay

import (
	"cmp"
	"context"

	"golang.org/x/sync/errgroup"

	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot"
)

// PlayOut is a second opinion on [Reel.Chances]: greedy bots take over every seat at each point,
// and play to the end so many times, on so many cores. The same game always gives the same estimate.
func (r *Reel) PlayOut(ctx context.Context, playouts, cores int) (Chances, error) {
	moments := r.judgedMoments()
	c := Chances{Playouts: playouts, Points: make([]Chance, len(moments))}
	var group errgroup.Group
	group.SetLimit(max(1, cores))
	for i, moment := range moments {
		from := r.Record.StateAt(moment)
		group.Go(func() (err error) {
			c.Points[i].Moment = moment
			c.Points[i].Wins, err = playOut(ctx, from, playouts)
			return err
		})
	}
	return c, group.Wait()
}

// playOut takes the same seeds at every point, so that neighbours differ by what
// happened between them more than by their dice.
func playOut(ctx context.Context, from *sim.State, playouts int) (wins [sim.SeatCount]float64, err error) {
	var bots [sim.SeatCount]*bot.Bot
	for i := range bots {
		if bots[i], err = bot.New(bot.Default, 0); err != nil {
			return wins, err
		}
	}
	for seed := range uint64(playouts) {
		for _, b := range bots {
			b.Reseed(seed)
		}
		g := sim.NewGame(from, sim.NewCup(otherDice(seed)))
		if err := cmp.Or(bot.Play(g, bots, nil), ctx.Err()); err != nil {
			return wins, err
		}
		winners := g.State().Winners
		for seat := range winners.All() {
			wins[seat] += 1 / float64(playouts*from.Rules.Sides(winners).Len())
		}
	}
	return wins, nil
}

// otherDice returns dice that no game with a small seed has had.
func otherDice(seed uint64) sim.Seed { return sim.SeedOf(seed + 1<<63) }
