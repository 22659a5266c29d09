package main

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"os"
	"time"

	"github.com/kommandant/kommandant/internal/army"
	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/safefile"
	"github.com/kommandant/kommandant/internal/textfile"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot"
)

type runCommand struct {
	Script  string   `arg:"" optional:"" help:"A file of typed actions, or - for standard input."`
	From    string   `placeholder:"POSITION" help:"Start from a position or a save, not from the roll-off."`
	Bots    bool     `help:"Let bots play all that the script leaves."`
	Bot     []string `placeholder:"A,B,C,D" help:"Which bots those are: one for all, or one a player."`
	Armies  []string `placeholder:"A,B,C,D" help:"Samples or list files for a new game: one for all, or one a player."`
	Catalog []string `sep:"none" placeholder:"PATH" help:"A catalog of stats for those lists. Repeatable."`
	Seed    *uint64  `placeholder:"N" help:"The seed of the dice and the bots. A save keeps its own unless this is given."`
	Save    string   `placeholder:"FILE" help:"Save the game as it goes. Name the save of --from to play on in it."`
	Force   bool     `help:"Let --save replace a file that exists."`
	JSON    bool     `help:"Print the final state as JSON, in place of the log."`
	settingsFlags
}

func (*runCommand) Help() string {
	return "Examples:\n\n  kommandant run --bots --seed 7 --save game.jsonl\n  kommandant run script.txt --from position.toml --json"
}

func (r *runCommand) Run(c *console) error {
	name, script, err := r.readScript(c)
	if err != nil {
		return err
	}
	bots, err := r.bots()
	if err != nil {
		return err
	}
	game, err := r.open(c)
	if err != nil {
		return err
	}
	first := len(game.Steps())
	if err = playScript(c, game, name, script); err == nil && r.Bots {
		err = playBots(game, bots)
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

func (r *runCommand) readScript(c *console) (name, text string, err error) {
	switch r.Script {
	case "":
		if !r.Bots && r.From == "" && r.Save == "" && !r.JSON {
			err = usagef("run needs a script, - for standard input, or --bots")
		}
		return "", "", err
	case "-":
		text, err = textfile.ReadFrom(c.in)
		return "stdin", text, textfile.Named("stdin", err)
	default:
		text, err = textfile.Read(r.Script)
		return r.Script, text, err
	}
}

// perPlayer spreads a flag's one or four values over the players.
func perPlayer(flag string, values, usual []string) ([]string, error) {
	switch len(values) {
	case 0:
		return usual, nil
	case 1:
		return []string{values[0], values[0], values[0], values[0]}, nil
	case sim.SeatCount:
		return values, nil
	default:
		return nil, usagef("%s takes one name or four, not %d", flag, len(values))
	}
}

func (r *runCommand) bots() (bots [sim.SeatCount]*bot.Bot, err error) {
	names, err := perPlayer("--bot", r.Bot, []string{bot.Default, bot.Default, bot.Default, bot.Default})
	for i, name := range names {
		if bots[i], err = bot.New(name, *cmp.Or(r.Seed, new(rand.Uint64()))); err != nil {
			return bots, usageError{err}
		}
	}
	return bots, err
}

// open starts or resumes the game, and its save.
func (r *runCommand) open(c *console) (*record.Session, error) {
	if r.From != "" && len(r.Armies) > 0 {
		return nil, usagef("--armies is for a new game, and --from has its own")
	}
	if r.Save != "" && (safefile.Same(r.Save, r.Script) || safefile.Same(r.Save, r.From) && !isSave(r.From)) {
		return nil, fmt.Errorf("%s: --save would replace this run's own input", r.Save)
	}
	game, err := r.start(c)
	if err != nil || r.Save == "" || game.Path() != "" {
		return game, err
	}
	if err := r.makeWay(); err != nil {
		return nil, err
	}
	return game, game.SaveAs(r.Save)
}

func (r *runCommand) start(c *console) (*record.Session, error) {
	if isSave(r.From) {
		return r.resume(c)
	}
	header, err := r.header()
	if err != nil {
		return nil, err
	}
	if r.Seed != nil {
		header.Seed = new(sim.SeedOf(*r.Seed))
	} else {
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
	switch {
	case err != nil:
		return nil, err
	case safefile.Same(r.From, r.Save):
		game, err = record.Open(r.From)
	default:
		game, err = record.Resume(saved)
	}
	if err == nil && r.Seed != nil {
		err = game.Reseed(sim.SeedOf(*r.Seed))
	}
	return game, err
}

func (r *runCommand) header() (record.Header, error) {
	if r.From != "" {
		return readPosition(r.From, &r.settingsFlags)
	}
	rules, err := r.settings()
	if err != nil {
		return record.Header{}, err
	}
	names, err := perPlayer("--armies", r.Armies, army.Samples()[:sim.SeatCount])
	setup := sim.Setup{Rules: rules}
	for seat, name := range names {
		list, err := army.Load(name, rules.ArmyPoints, r.Catalog...)
		if err != nil {
			return record.Header{}, err
		}
		setup.Enlist(sim.Seat(seat), list)
	}
	return record.Header{Setup: setup}, err
}

// makeWay removes what is at the save's path, if that loses nothing or was asked for.
func (r *runCommand) makeWay() error {
	info, err := os.Stat(r.Save)
	switch {
	case err != nil:
		return nil //nolint:nilerr // Nothing is there, or saving will say what is wrong.
	case !info.Mode().IsRegular():
		return fmt.Errorf("%s: a save must be a plain file", r.Save)
	case info.Size() > 0 && !r.Force:
		return fmt.Errorf("%s: the file exists: choose another name, or add --force to replace it", r.Save)
	}
	unlock, err := safefile.Lock(r.Save, 0)
	if err != nil {
		return err
	}
	defer unlock()
	return os.Remove(r.Save)
}
