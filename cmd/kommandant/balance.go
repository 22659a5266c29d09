package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"reflect"
	"syscall"

	"github.com/kommandant/kommandant/internal/support/escape"
	"github.com/kommandant/kommandant/internal/support/files"
	"github.com/kommandant/kommandant/sim/balance"
)

type balanceCommand struct {
	Merge []string `arg:"" optional:"" name:"tune | merge FILE" help:"Search for fairer settings, or add up the files that --shard printed."`

	Experiment experimentFlags `embed:"" group:"What to play"`
	Tune       tuneFlags       `embed:"" group:"For balance tune"`

	Workers int       `group:"How to play it" placeholder:"N" help:"Games at a time. Default: one a core."`
	Shard   shardFlag `group:"How to play it" placeholder:"I/N" help:"Play only the Ith of N parts, and print it as JSON for merge. With tune, that part of the next round."`
	Saves   string    `group:"How to play it" placeholder:"DIR" help:"Play nothing: count the finished games saved in a folder."`

	JSON   bool    `group:"What to write" help:"Print JSON."`
	Report string  `group:"What to write" placeholder:"F.html" help:"Write a page with plots, heat maps and the scenario sheet."`
	CSV    string  `group:"What to write" placeholder:"F.csv" help:"Write a row for each game."`
	Game   *uint64 `group:"What to write" and:"game" placeholder:"SEED" help:"Play only the game of this seed, which a report or the CSV gave."`
	Save   string  `group:"What to write" and:"game" placeholder:"FILE" help:"Save that game, for replay."`
}

func (*balanceCommand) Help() string {
	return `Ctrl-C prints the results so far. Examples:

  kommandant balance --games 2400 --report balance.html
  kommandant balance --against flag_from_round=2 --until 1%
  kommandant balance --sweep killbox_growth=0,2,4
  kommandant balance --armies samples,lists/ --stronger
  kommandant balance tune --vary rounds=6..9 --vary turn_order=snake,rotate --out best.toml
  kommandant balance --shard 1/2 > 1.json
  kommandant balance merge 1.json 2.json`
}

func (b *balanceCommand) check() error {
	plays := !reflect.ValueOf(b.Experiment).IsZero() || b.Shard != shardFlag{} || b.Game != nil
	switch merges := len(b.Merge) > 0 && !b.tunes(); {
	case b.tunes() && len(b.Merge) > 1:
		return usagef("unexpected argument %q: balance tune takes only flags", b.Merge[1])
	case b.tunes() && (b.Experiment.compares() || b.Saves != "" || b.CSV != "" || b.Game != nil):
		return usagef("balance tune chooses what to play, so it takes no --against, --sweep, --stronger, --until, --from, --saves, --csv or --game")
	case !b.tunes() && !reflect.ValueOf(b.Tune).IsZero():
		return usagef("--vary, --out and --state are for balance tune")
	case merges && b.Merge[0] != "merge":
		return usagef("unexpected argument %q: balance takes flags, tune, or merge and its files", b.Merge[0])
	case merges && len(b.Merge) == 1:
		return usagef("balance merge needs the files of the shards")
	case merges && (plays || b.Saves != "" || b.CSV != ""):
		return usagef("balance merge plays no games, so it takes only --json and --report")
	case b.Saves != "" && plays:
		return usagef("--saves plays no games, so it takes only --json, --report and --csv")
	case b.Game != nil && (b.Report != "" || b.CSV != "" || b.JSON):
		return usagef("--game writes only the save that --save names")
	case b.Workers < 0:
		return usagef("--workers is %d, and must be 1 or more, or 0 for one a core", b.Workers)
	case b.Shard != shardFlag{} && b.Experiment.strongerGames() != 0:
		return usagef("--stronger cannot be split into shards: give each kind of bot a run of its own, with --bots and --effort")
	case b.Shard != shardFlag{} && b.Experiment.Until != 0:
		return usagef("a shard cannot know when the whole run is precise enough: give --games, not --until")
	}
	return b.checkOutputs()
}

func (b *balanceCommand) Run(c *console) error {
	if err := b.check(); err != nil {
		return err
	}
	if b.Game != nil {
		return asUsage(b.saveGame(c))
	}
	ctx, stop := signal.NotifyContext(c.ctx, os.Interrupt, syscall.SIGTERM)
	result, err := b.result(ctx, c)
	stopped := ctx.Err() != nil
	stop()
	if err != nil {
		return asUsage(err)
	}
	if b.tunes() && b.Shard != (shardFlag{}) {
		return b.reportTuneShard(c, result, stopped)
	}
	if b.JSON || b.Shard != (shardFlag{}) {
		err = c.printJSON(result)
	} else {
		_, err = fmt.Fprint(c.out, result)
	}
	// The games may have taken hours, so write the report even if printing failed.
	err = errors.Join(err, b.writeReport(c, result), b.writeBest(c, result))
	// A stopped shard fails, so that the scheduler knows to run it again.
	if err == nil && b.Shard != (shardFlag{}) && result.Interrupted() {
		err = fmt.Errorf("shard %d/%d was stopped after %d games, so it cannot be merged", b.Shard.index, b.Shard.of, result.Games())
	}
	return err
}

func (b *balanceCommand) result(ctx context.Context, c *console) (result *balance.Result, err error) {
	if len(b.Merge) > 0 && !b.tunes() {
		return balance.Merge(withWildcards(b.Merge[1:])...)
	}
	options := balance.Options{Workers: b.Workers, Shard: b.Shard.index, Shards: b.Shard.of}
	if b.CSV != "" {
		file := &lazyFile{path: b.CSV}
		defer func() { err = file.finish(err) }()
		options.CSV = file
	}
	if b.Saves != "" {
		return balance.OfSaves(ctx, b.Saves, options.CSV)
	}
	experiment, err := b.Experiment.experiment()
	if err != nil {
		return nil, err
	}
	progress := newProgress(c.progress)
	defer progress.close()
	options.Progress = func(sofar *balance.Result, expected int) { progress.show("", sofar.Games(), expected) }
	options.Stage = progress.show
	if b.tunes() {
		return b.tune(ctx, experiment, options)
	}
	return balance.Run(ctx, experiment, options)
}

func (b *balanceCommand) saveGame(c *console) error {
	experiment, err := b.Experiment.experiment()
	if err != nil {
		return err
	}
	game, err := experiment.Game(*b.Game)
	if err != nil {
		return err
	}
	if err := files.Create(b.Save, game.Bytes()); err != nil {
		return err
	}
	if len(experiment.Against) > 0 || experiment.Sweep.Name != "" {
		fmt.Fprintln(c.log, "This is the game under the rules as set. For its twin, give the other rules with --set, --terrain or --deals.")
	}
	_, err = fmt.Fprintf(c.out, "Saved. To watch it: kommandant replay %s\n", escape.ShellWord(b.Save))
	return err
}
