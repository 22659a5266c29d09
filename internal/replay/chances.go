package replay

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot"
)

// Playouts is how many games from each turn an estimate usually rests on. It
// leaves each chance within about 7 points of what endless games would give.
const Playouts = 200

// Chances is an estimate of who would win from the start of each turn, and from
// the last moment, if bots took over every seat.
type Chances struct {
	Playouts int // from each point so far
	Points   []Chance
}

// Chance is each seat's chance to win from a moment. A win shared by rivals counts in part.
type Chance struct {
	Moment int
	Wins   [sim.SeatCount]float64
}

// Estimator plays a game out again and again. It shares nothing with its reel
// that changes, so it may run on another goroutine.
type Estimator struct {
	moments []int
	states  []*sim.State
}

// Estimator returns the estimator of a reel. A game still in set-up has no points.
func (r *Reel) Estimator() *Estimator {
	e := &Estimator{}
	for _, t := range r.Turns {
		if t.Round > 0 {
			e.moments = append(e.moments, t.From)
		}
	}
	if len(e.moments) > 0 {
		e.moments = slices.Compact(append(e.moments, r.End()))
	}
	for _, moment := range e.moments {
		e.states = append(e.states, r.Record.StateAt(moment))
	}
	return e
}

// Run plays from every point that many times, on so many cores, or until ctx ends.
// After each pass over the points it calls progress, if not nil, with the estimate
// so far. The same game always gives the same estimate.
func (e *Estimator) Run(ctx context.Context, playouts, cores int, progress func(Chances)) (Chances, error) {
	var estimate Chances
	crews := make([]crew, max(1, min(cores, len(e.states))))
	wins := make([][sim.SeatCount]float64, len(e.states))
	for pass := 1; pass <= playouts && len(e.states) > 0; pass++ {
		var group errgroup.Group
		for first := range crews {
			group.Go(func() error {
				for i := first; i < len(e.states); i += len(crews) {
					winners, err := crews[first].playOut(e.states[i], uint64(pass))
					if err = cmp.Or(err, ctx.Err()); err != nil {
						return err
					}
					for seat := range winners.All() {
						wins[i][seat] += 1 / float64(e.states[i].Rules.Sides(winners).Len())
					}
				}
				return nil
			})
		}
		if err := group.Wait(); err != nil {
			return estimate, err
		}
		estimate = e.average(wins, pass)
		if progress != nil {
			progress(estimate)
		}
	}
	return estimate, nil
}

// crew is the bots of one core.
type crew struct {
	bots   [sim.SeatCount]*bot.Bot
	rested time.Time
}

// playOut takes one seed at every point of a pass, so that neighbours differ by
// what happened between them more than by their dice.
func (c *crew) playOut(s *sim.State, seed uint64) (winners sim.Set[sim.Seat], err error) {
	if s.Phase == sim.Over {
		return s.Winners, nil
	}
	for i := range c.bots {
		if c.bots[i] != nil {
			c.bots[i].Reseed(seed)
		} else if c.bots[i], err = bot.New(bot.Default, seed); err != nil {
			return 0, err
		}
	}
	// A browser has one thread, of which the window must get most.
	if stint := 8 * time.Millisecond; runtime.GOOS == "js" && time.Since(c.rested) > stint {
		time.Sleep(2 * stint)
		c.rested = time.Now()
	}
	// The offset keeps these dice apart from those of a game with a small seed.
	g := sim.NewGame(s, sim.NewCup(sim.SeedOf(seed+1<<63)))
	err = bot.Play(g, c.bots, nil)
	return g.State().Winners, err
}

func (e *Estimator) average(wins [][sim.SeatCount]float64, playouts int) Chances {
	c := Chances{playouts, make([]Chance, len(wins))}
	for i := range wins {
		c.Points[i].Moment = e.moments[i]
		for seat, n := range wins[i] {
			c.Points[i].Wins[seat] = n / float64(playouts)
		}
	}
	return c
}

// At returns the last point at or before a moment.
func (c Chances) At(moment int) (Chance, bool) {
	for _, p := range slices.Backward(c.Points) {
		if p.Moment <= moment {
			return p, true
		}
	}
	return Chance{}, false
}
