package main

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	internalbalance "github.com/kommandant/kommandant/internal/balance"
	"github.com/kommandant/kommandant/internal/support/enum"
	"github.com/kommandant/kommandant/internal/support/typed"
	"github.com/kommandant/kommandant/sim/balance"
)

const (
	defaultGames = 10_000
	// maxGames is the limit on --games, and its default with --until.
	maxGames = 1_000_000_000
)

// experimentFlags are all zero if none was given.
type experimentFlags struct {
	Games     *int          `placeholder:"N" help:"Games under each set of rules. Default: 10000. For tune, the whole budget: 80000."`
	Until     precisionFlag `placeholder:"1%" help:"Stop once the 95% intervals reach no further than this either way."`
	Seed      *uint64       `placeholder:"N" help:"The same seed gives the same games. Default: 1."`
	Bots      []string      `placeholder:"A,B,C,D" help:"A bot for each player, or one for all. Default: greedy."`
	Effort    effortFlag    `placeholder:"N" help:"Have expert bots think N times as hard. Default: 1."`
	Armies    []string      `placeholder:"A,B,C,D" help:"A sample or a list file for each player, or one for all. Any other number, a folder of lists or the word samples is a pool to draw each table from. Default: the first samples; for tune, all of them."`
	Catalog   []string      `sep:"none" placeholder:"PATH" help:"Where the lists' stats come from. Repeatable."`
	AllowOver bool          `help:"Let armies cost more than army_points."`
	Deals     bool          `negatable:"" help:"Let the bots offer, weigh and break deals. Default: off."`
	Terrain   string        `placeholder:"LAYOUT" help:"Fix the terrain: bare, woods, ruins, lopsided or a file. Default: the bots place it."`
	From      string        `placeholder:"POSITION" help:"Ask who wins from a position or a save."`
	Settings  settingsFlags `embed:""`
	Against   []string      `sep:"none" placeholder:"NAME=VALUE" help:"Play each game again with this changed, on the same dice. NAME is a setting, terrain or deals. Repeatable."`
	Sweep     []string      `sep:"none" placeholder:"NAME=V1,V2" help:"The same for each value of one setting."`

	Stronger      bool `help:"Play it again with expert, and with more effort, and say which findings hold."`
	StrongerGames *int `placeholder:"N" help:"Games for each of those stronger bots. Default: 480."`
}

// compares reports whether a flag asks for more than plain games from the set-up.
func (f *experimentFlags) compares() bool {
	return len(f.Against)+len(f.Sweep) > 0 || f.strongerGames() != 0 || f.Until != 0 || f.From != ""
}

func (f *experimentFlags) strongerGames() int {
	switch {
	case f.StrongerGames != nil:
		return *f.StrongerGames
	case f.Stronger && f.Games != nil:
		return min(*f.Games, internalbalance.StrongerGames)
	case f.Stronger:
		return internalbalance.StrongerGames
	default:
		return 0
	}
}

func (f *experimentFlags) experiment() (balance.Experiment, error) {
	e := balance.Experiment{
		Games: defaultGames, Seed: 1, Until: float64(f.Until), Bots: f.Bots, Armies: f.Armies, Catalogs: f.Catalog,
		AllowOver: f.AllowOver, Deals: f.Deals, Rules: f.Settings.change, Terrain: f.Terrain, From: f.From,
		Effort: int(f.Effort), Stronger: f.strongerGames(),
	}
	if f.Games != nil {
		e.Games = *f.Games
	} else if f.Until != 0 {
		e.Games = maxGames
	}
	if f.Seed != nil {
		e.Seed = *f.Seed
	}
	switch {
	case e.Games < 1 || e.Games > maxGames:
		return e, usagef("--games is %d, and must be from 1 to %d", e.Games, maxGames)
	case f.StrongerGames != nil && (e.Stronger < 1 || e.Stronger > maxGames):
		return e, usagef("--stronger-games is %d, and must be from 1 to %d", e.Stronger, maxGames)
	case len(f.Sweep) > 1:
		return e, usagef("--sweep takes one setting at a time")
	case len(f.Sweep) == 1:
		var err error
		if e.Sweep, err = valuesOf("--sweep", f.Sweep[0]); err != nil {
			return e, err
		}
	}
	for _, pair := range f.Against {
		name, value, ok := strings.Cut(pair, "=")
		if !ok {
			return e, usagef("--against takes NAME=VALUE, not %q", pair)
		}
		// Only a terrain file can have a comma in its name.
		if strings.Contains(value, ",") && enum.Key(name) != "terrain" {
			return e, usagef("--against takes one NAME=VALUE, not %q: repeat it to change several things, --sweep several values, or write a decimal with a point", pair)
		}
		e.Against = append(e.Against, balance.Change{Name: name, Value: value})
	}
	return e, checkBots("--bots", f.Bots)
}

// valuesOf reads a flag's NAME=V1,V2.
func valuesOf(flag, text string) (balance.Sweep, error) {
	name, list, ok := strings.Cut(text, "=")
	if !ok || name == "" {
		return balance.Sweep{}, usagef("%s takes NAME=V1,V2, not %q", flag, text)
	}
	values, err := typed.List(list)
	if err != nil {
		return balance.Sweep{}, usagef("%s: %w", flag, err)
	}
	return balance.Sweep{Name: name, Values: values}, nil
}

// asUsage blames a flag for a list of names that does not fit the players, whose number
// is known only once an experiment's files have been read.
func asUsage(err error) error {
	if count, ok := errors.AsType[*internalbalance.CountError](err); ok {
		return wrongCount("--"+count.What, count.Players, count.Names)
	}
	return err
}

// precisionFlag is a share, typed as one or as a percentage.
type precisionFlag float64

func (p *precisionFlag) UnmarshalText(text []byte) error {
	const (
		finest   = 0.0001
		coarsest = 0.2
	)
	number, percent := strings.CutSuffix(strings.TrimLeft(strings.TrimSpace(string(text)), "±"), "%")
	x, ok := typed.Decimal(number)
	if percent || x >= 1 {
		x /= 100
	}
	if !ok || math.IsNaN(x) || x < finest || x > coarsest {
		return fmt.Errorf("%.40q is not a precision from 0.01%% to 20%%: write 1%% or 0.01 for one point", text)
	}
	*p = precisionFlag(x)
	return nil
}

type shardFlag struct{ index, of int }

func (s *shardFlag) UnmarshalText(text []byte) error {
	index, of, _ := strings.Cut(string(text), "/")
	s.index, _ = strconv.Atoi(strings.TrimSpace(index)) // What is not a number is out of range.
	s.of, _ = strconv.Atoi(strings.TrimSpace(of))
	if s.index < 1 || s.index > s.of {
		return fmt.Errorf("%.40q is not I/N with I from 1 to N, such as 2/8", text)
	}
	return nil
}
