package balance

// This file plays one round of a search.

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/kommandant/kommandant/internal/balance"
	"github.com/kommandant/kommandant/internal/balance/search"
)

// job is a batch, and how to play it.
type job struct {
	batch
	rules  []*starter // each game is played under each
	inFull bool       // count all that a report shows, and not only what the search needs
}

func (j *job) cost() int64 { return int64(j.Games * len(j.rules)) }

// batchesOf splits a candidate's games. Batches are small, so that little is lost by a stop
// and there is work for many shards, but few enough that the journal stays small.
func batchesOf(changes string, first, games int) []batch {
	const mostBatches = 64
	size := search.Block * (1 + (games-1)/(search.Block*mostBatches))
	var batches []batch
	for done := 0; done < games; done += size {
		batches = append(batches, batch{changes, first + done, min(size, games-done)})
	}
	return batches
}

// playRound plays those of a round's jobs that are not in the journal, or a shard's part of
// them. It reports whether the search may go on to the next round.
func (t *tuner) playRound(ctx context.Context, jobs []job) (finished bool, err error) {
	t.tuning.Round++
	missing := 0
	queue := make(chan *job, len(jobs))
	for i := range jobs {
		if t.journal.has(jobs[i].batch) {
			t.tuning.Games += jobs[i].cost()
			continue
		}
		missing++
		if o := &t.options; o.Shards == 0 || i%o.Shards == o.Shard-1 {
			queue <- &jobs[i]
		}
	}
	close(queue)

	var mu sync.Mutex
	group, playing := errgroup.WithContext(ctx)
	for range min(cmp.Or(t.options.Workers, runtime.GOMAXPROCS(0)), len(queue)) {
		group.Go(func() error {
			return t.work(playing, queue, func(j *job, result *batchResult) error {
				mu.Lock()
				defer mu.Unlock()
				return t.finishJob(j, result)
			})
		})
	}
	if err := group.Wait(); err != nil {
		if errors.Is(err, ctx.Err()) {
			return false, nil
		}
		return false, err
	}
	// A shard stops after one round, even if it played the last part, so that every shard of a pass does alike.
	return missing == 0 || t.options.Shards == 0, nil
}

func (t *tuner) work(ctx context.Context, queue <-chan *job, finish func(*job, *batchResult) error) error {
	w, err := t.plan.newWorker()
	if err != nil {
		return err
	}
	for j := range queue {
		result, err := t.play(ctx, w, j)
		if err == nil {
			err = finish(j, result)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (t *tuner) play(ctx context.Context, w *worker, j *job) (*batchResult, error) {
	result := &batchResult{batch: j.batch}
	if j.inFull {
		result.Study = t.plan.study.Blank()
	}
	games := make([]*balance.Game, len(j.rules))
	for i := range games {
		games[i] = &balance.Game{}
	}
	first := t.plan.firstSeed()
	for n := j.First; n < j.First+j.Games; n++ {
		for i, rules := range j.rules {
			if err := w.playAndCount(ctx, rules, balance.GameRef{Number: n + 1, Seed: first + uint64(n)}, games[i]); err != nil {
				return nil, fmt.Errorf("with %s: %w", j.Changes, err)
			}
		}
		if j.inFull {
			result.Study.Add(games)
		} else {
			result.Tally.Merge(balance.TallyOf(games[0]))
		}
	}
	return result, nil
}

func (t *tuner) finishJob(j *job, result *batchResult) error {
	tuning := t.tuning
	tuning.Games += j.cost()
	tuning.Played += j.cost()
	if t.options.Stage != nil && time.Since(t.reported) >= progressEvery {
		t.reported = time.Now()
		title := fmt.Sprintf("Round %d of %d, searching", tuning.Round, tuning.Rounds)
		if j.inFull {
			title = fmt.Sprintf("Round %d of %d, confirming", tuning.Round, tuning.Rounds)
		}
		t.options.Stage(title, int(tuning.Games), tuning.Budget)
	}
	return t.journal.add(result)
}
