package main

import (
	"context"
	"fmt"
	"io"

	internalbalance "github.com/kommandant/kommandant/internal/balance"
	"github.com/kommandant/kommandant/internal/support/files"
	"github.com/kommandant/kommandant/sim/balance"
)

// tuneFlags are all zero if none was given.
type tuneFlags struct {
	Vary  []string `sep:"none" placeholder:"NAME=V1,V2|LOW..HIGH" help:"A setting to search, and its values. Repeatable. Default: thirteen settings, near their values."`
	Out   string   `placeholder:"F.toml" help:"Write the best scenario, for --scenario."`
	State string   `placeholder:"DIR" help:"Keep the search's games here, for shards to share or to go on after Ctrl-C. Default: the data folder, until the search ends."`
}

func (b *balanceCommand) tunes() bool { return len(b.Merge) > 0 && b.Merge[0] == "tune" }

func (b *balanceCommand) tune(ctx context.Context, e balance.Experiment, o balance.Options) (*balance.Result, error) {
	if b.Experiment.Games == nil {
		e.Games = internalbalance.TuningGames
	}
	s := balance.Search{Experiment: e, Folder: b.Tune.State, Tidy: b.Tune.State == ""}
	for _, text := range b.Tune.Vary {
		values, err := valuesOf("--vary", text)
		if err != nil {
			return nil, err
		}
		s.Vary = append(s.Vary, values)
	}
	if s.Folder == "" {
		var err error
		if s.Folder, err = files.DataPath(files.Balance); err != nil {
			return nil, fmt.Errorf("%w: name a folder for the search's games with --state", err)
		}
	}
	return balance.Tune(ctx, s, o)
}

// reportTuneShard says what a shard did. One that was stopped fails, so that the scheduler runs it again.
func (b *balanceCommand) reportTuneShard(c *console, result *balance.Result, stopped bool) error {
	tuning := internalbalance.ReportOf(result).Study.Tuning
	switch {
	case tuning.Finished:
		fmt.Fprintln(c.out, "Every round is played. For the result, run the same command without --shard.")
	case stopped:
		return fmt.Errorf("shard %d/%d was stopped in round %d: run it again", b.Shard.index, b.Shard.of, tuning.Round)
	default:
		fmt.Fprintf(c.out, "Shard %d/%d has played its part of round %d of %d.\n", b.Shard.index, b.Shard.of, tuning.Round, tuning.Rounds)
	}
	return nil
}

func (b *balanceCommand) writeBest(c *console, result *balance.Result) error {
	if !b.tunes() {
		return nil
	}
	tuned := internalbalance.ReportOf(result).Tuned()
	switch {
	case tuned.Interrupted:
		fmt.Fprintln(c.log, "To go on, run the same command again.")
		return nil
	case b.Tune.Out == "":
		return nil
	}
	err := writeOutput(b.Tune.Out, func(w io.Writer) error {
		_, err := io.WriteString(w, tuned.ScenarioFile())
		return err
	})
	if err == nil {
		fmt.Fprintf(c.log, "The scenario is in %s\n", b.Tune.Out)
	}
	return err
}
