package balance

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"time"

	"github.com/kommandant/kommandant/internal/balance"
	"github.com/kommandant/kommandant/internal/balance/search"
)

const (
	minSearchGames = 20
	// confirmingShare is the part of the budget that is kept for the confirming run.
	confirmingShare = 0.25
	// firstSearchGame numbers the search's games on from those of the longest run. So the
	// confirming run, and any plain run with the same seed, plays none of them.
	firstSearchGame = (maxGames/search.Block + 1) * search.Block
)

// Search asks for the settings that make the fairest game: even seats, few shared wins and
// most games won by reaching the points, with as few changes as will do.
type Search struct {
	// Experiment says who plays, and from which settings the search starts. Its Games is
	// the whole budget, and with no Armies the tables are drawn from all the samples.
	// It takes no Until, From, Against, Sweep or Stronger.
	Experiment
	// Vary holds the settings to search, or nothing for [UsualSpace]. A value may be LOW..HIGH.
	Vary []Sweep
	// Folder, if it is not empty, keeps the games as they are played. The same search then
	// goes on from them, so it can be stopped, and its rounds can be split into shards.
	Folder string
	// Tidy has those games deleted once the search has finished.
	Tidy bool
}

func (s *Search) check(o *Options) error {
	switch {
	case s.Games < minSearchGames:
		return fmt.Errorf("a search needs at least %d games, not %d", minSearchGames, s.Games)
	case s.Until != 0 || s.From != "" || len(s.Against) > 0 || s.Sweep.Name != "" || s.Stronger != 0 || o.CSV != nil:
		return errors.New("a search plays whole games under rules of its own choosing: it takes no precision, position, comparison, stronger bots or CSV")
	case o.Shards != 0 && s.Folder == "":
		return errors.New("the shards of a search need a folder to share")
	}
	return cmp.Or(s.Experiment.check(), o.check(&s.Experiment))
}

// Tune searches for settings, and confirms the best on fresh seeds. The result depends only
// on the search: not on workers, on shards, or on how often it was stopped.
//
// If ctx ends first, the result says how far it came. With [Options.Shard], Tune plays only that
// part of the first round that is unfinished, so it is run for each shard, round after round.
func Tune(ctx context.Context, s Search, o Options) (*Result, error) {
	if err := s.check(&o); err != nil {
		return nil, err
	}
	began := time.Now()
	t, err := newTuner(s, o)
	if err != nil {
		return nil, err
	}
	if err := errors.Join(t.run(ctx), t.journal.close()); err != nil {
		return nil, err
	}
	study := t.plan.study
	study.Interrupted = !study.Tuning.Finished
	study.Seconds = time.Since(began).Seconds()
	if s.Tidy && study.Tuning.Finished && o.Shards == 0 {
		if err := t.journal.remove(); err != nil {
			t.plan.note("The search's games could not be deleted: " + err.Error())
		}
	}
	return resultOf(study), nil
}

// tuner plays the games that a search asks for.
type tuner struct {
	plan     *plan
	options  Options
	search   *search.Search
	journal  *journal
	tuning   *balance.Tuning
	reported time.Time
}

func newTuner(s Search, o Options) (*tuner, error) {
	if len(s.Armies) == 0 {
		s.Armies = []string{AllSamples}
	}
	p, err := s.plan()
	if err != nil {
		return nil, err
	}
	space, err := spaceOf(s.Vary, p.base.rules)
	if err != nil {
		return nil, err
	}
	t := &tuner{plan: p, options: o}
	t.search = search.New(search.Problem{
		Space: space, Sides: len(p.study.RuleSets[0].Sides()), Seed: s.Seed,
		Games: s.Games - int(confirmingShare*float64(s.Games)), Playable: t.playable,
	})
	t.tuning = &balance.Tuning{Space: space, Budget: s.Games, Rounds: t.search.Rounds() + 1}
	p.study.Tuning = t.tuning
	t.noteUnplayable(space)
	fingerprint := sha256.Sum256(fmt.Appendln(nil, p.fingerprint(), s.Seed, s.Games, space))
	t.journal, err = openJournal(s.Folder, fmt.Sprintf("%.8x", fingerprint))
	return t, err
}

func (t *tuner) conditionsOf(changes []search.Change) conditions {
	c := t.plan.base
	for _, change := range changes {
		_ = c.rules.Set(change.Name, change.Value) // The space has tried each value.
	}
	return c
}

func (t *tuner) playable(c search.Candidate) bool { return t.checkCandidate(c) == nil }

func (t *tuner) checkCandidate(c search.Candidate) error {
	s, err := t.plan.newStarter(t.conditionsOf(t.search.Space.Changes(c)))
	if err != nil {
		return err
	}
	return s.checkTables()
}

// noteUnplayable names the values that make no game by themselves. With other changes they may.
func (t *tuner) noteUnplayable(space search.Space) {
	for i, axis := range space {
		for at, value := range axis.Values {
			c := space.AsSet()
			c[i] = uint8(at)
			if err := t.checkCandidate(c); err != nil {
				t.plan.note(fmt.Sprintf("By itself, %s=%s makes no game: %v.", axis.Name, value, err))
			}
		}
	}
}

// run goes through the rounds for as far as it can.
func (t *tuner) run(ctx context.Context) error {
	for trials := t.search.NextRound(); trials != nil; trials = t.search.NextRound() {
		if finished, err := t.searchRound(ctx, trials); !finished {
			t.sumUp()
			return err
		}
	}
	t.sumUp()
	var err error
	t.tuning.Finished, err = t.confirm(ctx)
	return err
}

// sumUp notes what the search has found, if it has played anything.
func (t *tuner) sumUp() {
	t.tuning.Tried = t.search.Tried()
	if t.tuning.Tried == 0 {
		return
	}
	best := t.search.Best()
	t.tuning.Favourite = t.search.Space.Changes(best)
	t.tuning.TradeOffs = t.search.TradeOffs()
	t.tuning.Without = t.search.WithoutEach(best)
}

func (t *tuner) searchRound(ctx context.Context, trials []search.Trial) (finished bool, err error) {
	var jobs []job
	ofTrial := make([][]batch, len(trials))
	for i, trial := range trials {
		changes := t.search.Space.Changes(trial.Candidate)
		rules, err := t.plan.newStarter(t.conditionsOf(changes))
		if err != nil {
			return false, err
		}
		ofTrial[i] = batchesOf(fmt.Sprint(changes), firstSearchGame+trial.First, trial.Games)
		for _, b := range ofTrial[i] {
			jobs = append(jobs, job{batch: b, rules: []*starter{rules}})
		}
	}
	if finished, err := t.playRound(ctx, jobs); !finished {
		return false, err
	}
	for i, trial := range trials {
		for _, b := range ofTrial[i] {
			t.search.Record(trial.Candidate, t.journal.result(b).Tally)
		}
	}
	return true, nil
}

// confirm plays the scenario as set and the search's favourite on the same fresh seeds.
func (t *tuner) confirm(ctx context.Context) (finished bool, err error) {
	p, favourite := t.plan, t.tuning.Favourite
	if len(favourite) > 0 {
		set := &balance.RuleSet{Deals: p.Deals}
		for _, change := range favourite {
			set.Changes = append(set.Changes, change.String())
		}
		p.study.RuleSets = append(p.study.RuleSets, set)
		if err := p.addStarter(t.conditionsOf(favourite), set); err != nil {
			return false, err
		}
	}
	games := (t.tuning.Budget - t.search.Used()) / 2
	if games > search.Block {
		games -= games % search.Block
	}
	var jobs []job
	for _, b := range batchesOf(fmt.Sprint(favourite), 0, games) {
		jobs = append(jobs, job{batch: b, rules: p.starters, inFull: true})
	}
	if finished, err := t.playRound(ctx, jobs); !finished {
		return false, err
	}
	for _, j := range jobs {
		part := t.journal.result(j.batch).Study
		if part == nil || len(part.RuleSets) != len(p.study.RuleSets) {
			return false, fmt.Errorf("the games kept in %s are damaged: delete its files that begin %s", t.journal.folder, t.journal.prefix)
		}
		p.study.Merge(part)
	}
	return true, nil
}
