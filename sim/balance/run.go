package balance

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"runtime"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/kommandant/kommandant/internal/balance"
)

const (
	maxWorkers = 1024
	// checkMarginEvery is how many games pass between checks of the precision.
	checkMarginEvery = 5 * balance.MaxSeatings
	// runAhead is how many games a worker may play while an earlier one goes on.
	runAhead      = 8
	progressEvery = 100 * time.Millisecond
)

// Options are how an experiment is run. They change no game.
type Options struct {
	Workers int // 0 for one a core
	// Shard, from 1, is which of Shards equal parts of the games to play.
	Shard, Shards int
	// CSV, if it is not nil, gets a row for each game, in order.
	CSV io.Writer
	// Progress, if it is not nil, is called a few times a second, with the results
	// so far, which it must not keep, and the number of games expected in the end.
	Progress func(sofar *Result, expected int)
	// Stage is like Progress, for the work that has no results so far: the rounds of
	// [Tune], and the games of stronger bots. It is told what is being played.
	Stage func(title string, games, of int)
}

func (o *Options) check(e *Experiment) error {
	switch sharded := o.Shard != 0 || o.Shards != 0; {
	case o.Workers < 0 || o.Workers > maxWorkers:
		return fmt.Errorf("the number of workers is %d, and must be from 1 to %d", o.Workers, maxWorkers)
	case sharded && (o.Shard < 1 || o.Shard > o.Shards || o.Shards > maxShards):
		return fmt.Errorf("shard %d/%d: I/N needs I from 1 to N, and N up to %d", o.Shard, o.Shards, maxShards)
	case sharded && e.Stronger != 0:
		return errors.New("a check with stronger bots cannot be split into shards: run each kind of bot by itself")
	case sharded && e.Until != 0:
		return errors.New("a shard cannot know when the whole run is precise enough: give it a number of games")
	}
	return nil
}

// Run plays an experiment. If ctx ends first, the result is that of the games up
// to the first unfinished one, and says so.
func Run(ctx context.Context, e Experiment, o Options) (*Result, error) {
	if err := cmp.Or(e.check(), o.check(&e)); err != nil {
		return nil, err
	}
	result, err := runOnce(ctx, e, o)
	if err == nil && e.Stronger > 0 {
		err = repeatWithStrongerBots(ctx, e, o, result.study)
	}
	if err != nil {
		return nil, err
	}
	return result, nil
}

func runOnce(ctx context.Context, e Experiment, o Options) (*Result, error) {
	began := time.Now()
	p, err := e.plan()
	if err != nil {
		return nil, err
	}
	r := &run{plan: p, options: o, result: resultOf(p.study), began: began, end: e.Games}
	if o.Shards > 0 {
		r.result.part = &part{Index: o.Shard, Of: o.Shards, Games: e.Games, Experiment: p.fingerprint()}
		r.next, r.end = r.result.part.span()
	}
	r.counted = r.next
	if r.csv, err = newCSVWriter(o.CSV, p.study); err != nil {
		return nil, err
	}
	if err := cmp.Or(r.playAll(ctx), r.csv.flush()); err != nil {
		return nil, err
	}
	p.study.Seconds = time.Since(began).Seconds()
	p.study.Interrupted = r.counted < r.end
	if margin := balance.Margin(p.study); e.Until > 0 && margin > e.Until {
		p.note(fmt.Sprintf("The run ended with intervals of ±%.2f points, short of the ±%.2f asked for.", 100*margin, 100*e.Until))
	}
	return r.result, nil
}

// run hands out games in order, and counts them in order however they finish. So
// a run that stops, for its precision or for Ctrl-C, is exactly a shorter run.
type run struct {
	plan    *plan
	options Options
	began   time.Time

	mu       sync.Mutex
	freed    sync.Cond // a slot is free, or the run is over
	slots    []slot    // a ring, by game
	counted  int       // the first game that is not yet counted
	next     int       // the first that is not yet handed out
	end      int       // one past the last
	result   *Result
	csv      *csvWriter
	reported time.Time
}

// slot holds one game under each set of rules, until its turn to be counted.
type slot struct {
	games []*balance.Game
	done  bool
}

func (r *run) playAll(ctx context.Context) error {
	workers := min(cmp.Or(r.options.Workers, runtime.GOMAXPROCS(0)), r.end-r.next)
	r.freed.L = &r.mu
	r.slots = make([]slot, workers*runAhead)
	for i := range r.slots {
		for set, rules := range r.plan.study.RuleSets {
			r.slots[i].games = append(r.slots[i].games, &balance.Game{})
			if rules.Same {
				r.slots[i].games[set] = r.slots[i].games[0]
			}
		}
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	group, ctx := errgroup.WithContext(ctx)
	context.AfterFunc(ctx, func() {
		r.mu.Lock()
		defer r.mu.Unlock()
		r.freed.Broadcast()
	})
	for range workers {
		group.Go(func() error { return r.work(ctx, stop) })
	}
	return group.Wait()
}

func (r *run) work(ctx context.Context, stop func()) error {
	t, err := r.plan.newWorker()
	if err != nil {
		return err
	}
	first := r.plan.firstSeed()
	for n, ok := r.nextGame(ctx); ok; n, ok = r.nextGame(ctx) {
		s := &r.slots[n%len(r.slots)]
		for set, g := range s.games {
			if set > 0 && g == s.games[0] {
				continue
			}
			err := t.playAndCount(ctx, r.plan.starters[set], balance.GameRef{Number: n + 1, Seed: first + uint64(n)}, g)
			if err != nil && errors.Is(err, ctx.Err()) {
				return nil
			} else if err != nil {
				return err
			}
		}
		if err := r.finishGame(s, stop); err != nil {
			return err
		}
	}
	return nil
}

// nextGame returns the next game to play, once it has a slot.
func (r *run) nextGame(ctx context.Context) (n int, ok bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for ctx.Err() == nil && r.next < r.end {
		if r.next < r.counted+len(r.slots) {
			r.next++
			return r.next - 1, true
		}
		r.freed.Wait()
	}
	return 0, false
}

// finishGame marks a slot as played, and counts every game that no longer waits for
// an earlier one.
func (r *run) finishGame(played *slot, stop func()) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	defer r.freed.Broadcast()
	study := r.plan.study
	played.done = true
	for r.counted < r.end && r.slots[r.counted%len(r.slots)].done {
		s := &r.slots[r.counted%len(r.slots)]
		s.done = false
		r.counted++
		study.Add(s.games)
		if err := r.csv.add(s.games); err != nil {
			return err
		}
		if r.plan.Until > 0 && r.counted%checkMarginEvery == 0 && balance.Margin(study) <= r.plan.Until {
			r.end = r.counted
			stop()
		}
	}
	if r.options.Progress != nil && time.Since(r.reported) >= progressEvery {
		r.reported = time.Now()
		study.Seconds = time.Since(r.began).Seconds()
		r.options.Progress(r.result, r.expected())
	}
	return nil
}

// expected returns how many games the run will have in the end. If it is to stop at
// a precision, that is an estimate: the margin falls with the square root of the games.
func (r *run) expected() int {
	done := r.result.Games()
	most := done + r.end - r.counted
	if r.plan.Until == 0 {
		return most
	}
	// Until there is a margin to go by, assume that of a win rate near a quarter.
	const marginOfOneGame = 0.87
	scale := marginOfOneGame
	if done >= checkMarginEvery {
		scale = balance.Margin(r.plan.study) * math.Sqrt(float64(done))
	}
	return int(min(float64(most), max(float64(done+1), scale*scale/r.plan.Until/r.plan.Until)))
}
