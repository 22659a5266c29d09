package main

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"time"

	"github.com/kommandant/kommandant/internal/army"
	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/support/enum"
	"github.com/kommandant/kommandant/internal/support/files"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot"
)

type runCommand struct {
	Script  string     `arg:"" optional:"" help:"A file of typed actions, or - for standard input."`
	From    string     `placeholder:"POSITION" help:"Start from a position or a save, not from the roll-off."`
	Bots    bool       `help:"Let bots play all that the script leaves."`
	Bot     []string   `placeholder:"A,B,C,D" help:"Which bots those are: one for all, or one a player. Default: those of the game, or greedy."`
	Effort  effortFlag `placeholder:"N" help:"Have expert bots think N times as hard. Default: 1."`
	Armies  []string   `placeholder:"A,B,C,D" help:"Samples or list files for a new game: one for all, or one a player."`
	Catalog []string   `sep:"none" placeholder:"PATH" help:"A catalog of stats for those lists. Repeatable."`
	Seed    *uint64    `placeholder:"N" help:"The seed of the dice and the bots. A save keeps its own unless this is given."`
	Save    string     `placeholder:"FILE" help:"Save the game as it goes. Name the save of --from to play on in it."`
	Force   bool       `help:"Let --save replace a file that exists."`
	JSON    bool       `help:"Print the final state as JSON, in place of the log."`
	settingsFlags
}

func (*runCommand) Help() string {
	return "Examples:\n\n  kommandant run --bots --seed 7 --save game.jsonl\n  kommandant run script.txt --from position.toml --json"
}

func (r *runCommand) check() error {
	switch {
	case r.Script == "" && !r.Bots && r.From == "" && r.Save == "" && !r.JSON:
		return usagef("run needs a script, - for standard input, or --bots")
	case len(r.Bot) > 0 && !r.Bots:
		return usagef("--bot only chooses the bots: add --bots to let them play")
	case r.Effort != 0 && !r.Bots:
		return usagef("--effort is for the bots: add --bots to let them play")
	case r.From != "" && len(r.Armies) > 0:
		return usagef("--armies is for a new game, and --from has its own")
	}
	inputs := slices.Concat(r.Armies, r.Catalog, []string{r.Script, r.Scenario})
	if !record.IsSaveFile(r.From) {
		inputs = append(inputs, r.From)
	}
	if isAmong(r.Save, inputs) {
		return fmt.Errorf("%s: --save would replace this run's own input", r.Save)
	}
	return nil
}

func (r *runCommand) Run(c *console) error {
	err := cmp.Or(checkBots("--bot", r.Bot), r.check())
	if err != nil {
		return err
	}
	var name, script string
	if r.Script != "" {
		if name, script, err = c.readText(r.Script); err != nil {
			return err
		}
	}
	game, err := r.open(c)
	if err != nil {
		return err
	}
	first := len(game.Steps())
	if err = playScript(c, game, name, script); err == nil && r.Bots {
		err = r.playBots(game)
	}
	if saveErr := game.Close(); saveErr != nil {
		fmt.Fprintln(c.log, "The game could not be saved in full.")
		err = cmp.Or(saveErr, err)
	}
	if !r.JSON {
		printGame(c, game.Record, first)
	} else if err == nil {
		err = c.printJSON(stateJSON(game.State()))
	}
	return err
}

// playBots plays the game to its end.
func (r *runCommand) playBots(game *record.Session) error {
	named, err := perPlayer(game.State().Rules, "--bot", r.Bot)
	if err != nil {
		return err
	}
	players, err := botsFor(game.State(), named, r.Seed, r.Effort)
	for s := game.State(); s.Phase != sim.Over && err == nil; s = game.State() {
		_, err = game.Do(players.next(s))
	}
	return err
}

// open starts or resumes the game, and its save.
func (r *runCommand) open(c *console) (*record.Session, error) {
	game, err := r.start(c)
	if err != nil || r.Save == "" || game.Path() != "" {
		return game, err
	}
	info, err := os.Stat(r.Save)
	if err != nil {
		return game, game.SaveAs(r.Save) // Nothing is there, or saving will say what is wrong.
	}
	if err := r.replace(info, game.Bytes()); err != nil {
		return nil, err
	}
	return record.Open(r.Save)
}

func (r *runCommand) start(c *console) (*record.Session, error) {
	if record.IsSaveFile(r.From) {
		return r.resume(c)
	}
	header, err := r.header(c)
	if err != nil {
		return nil, err
	}
	named, err := perPlayer(&header.Setup.Rules, "--bot", r.Bot)
	if err != nil {
		return nil, err
	}
	if r.Bots && r.Script == "" {
		// Name the bots in the save, so that a report of it does not say that people played.
		for seat := range header.Setup.Rules.Seats().All() {
			p := &header.Setup.Players[seat]
			p.Bot = cmp.Or(enum.Key(named[seat]), p.Bot, bot.Default)
		}
	}
	header.Seed = diceSeed(r.Seed)
	if r.Seed == nil {
		// A seeded run gives the same bytes every time, so only others are dated.
		header.Started = time.Now()
	}
	return record.Start(header)
}

func (r *runCommand) resume(c *console) (game *record.Session, err error) {
	if r.given() {
		return nil, fmt.Errorf("%s: a saved game keeps its settings: to change them, go on from a position (replay --position)", r.From)
	}
	saved, err := readSave(c, r.From)
	if err == nil {
		_, err = perPlayer(saved.State().Rules, "--bot", r.Bot)
	}
	switch {
	case err != nil:
		return nil, err
	case files.Same(r.From, r.Save):
		game, err = record.Open(r.From)
	default:
		game, err = record.Resume(saved)
	}
	if err == nil && r.Seed != nil {
		err = game.Reseed(sim.SeedOf(*r.Seed))
	}
	return game, err
}

func (r *runCommand) header(c *console) (record.Header, error) {
	if r.From != "" {
		return readPosition(r.From, &r.settingsFlags)
	}
	rules, err := r.settings()
	if err != nil {
		return record.Header{}, err
	}
	names, err := perPlayer(&rules, "--armies", r.Armies)
	if err != nil {
		return record.Header{}, err
	}
	setup := sim.Setup{Rules: rules}
	for player, seat := range slices.Collect(rules.Seats().All()) {
		name := names[seat]
		list, err := army.Load(cmp.Or(name, army.Samples()[player]), rules.ArmyPoints, r.Catalog...)
		if err != nil {
			return record.Header{}, err
		}
		if slices.Index(names[:], name) == int(seat) {
			c.warnOf(name, list)
		}
		setup.Enlist(seat, list.Army())
	}
	return record.Header{Setup: setup}, nil
}

// replace writes over the file at the save's path, if that loses nothing or was
// asked for. On a full disk the old file stays.
func (r *runCommand) replace(info os.FileInfo, save []byte) error {
	switch {
	case !info.Mode().IsRegular():
		return fmt.Errorf("%s: a save must be a plain file", r.Save)
	case info.Size() > 0 && !r.Force:
		return fmt.Errorf("%s: the file exists: choose another name, or add --force to replace it", r.Save)
	}
	unlock, err := files.Lock(r.Save, 0)
	if err != nil {
		return err
	}
	defer unlock()
	return files.Write(r.Save, save)
}
