// Package balance asks whether the scenario is fair. Bots play it many times,
// through the same referee as people, and the results come with their intervals.
//
// The figures depend only on the [Experiment]: never on the number of workers,
// nor on whether the games were split into shards and merged.
package balance

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/kommandant/kommandant/internal/balance"
	"github.com/kommandant/kommandant/sim"
)

const (
	maxGames = 1_000_000_000
	maxSweep = 20
)

// Experiment is the games to play. The zero value of each field but Games is
// the scenario as published, with the default bots and the sample armies.
type Experiment struct {
	Games int    // under each set of rules
	Seed  uint64 // the same seed gives the same games, in one release of this module
	// Until, if it is not 0, ends the run before Games once every 95% interval
	// reaches no further than this either way: 0.01 is a percentage point. With
	// Against or Sweep it is for the intervals of the differences.
	Until float64

	// Bots and Armies hold a name for each player, or one for all. An army is a sample
	// or a list file. With teams, the first and third players are partners. Rules that are
	// compared may seat fewer players than the others: the first named then play.
	//
	// Any other number of armies is a pool, from which each table is drawn evenly. So is
	// a folder of lists, and [AllSamples].
	Bots, Armies []string
	Catalogs     []string // files with the stats for the lists
	AllowOver    bool     // armies may cost more than army_points
	Deals        bool     // the bots offer, weigh and break deals

	// Rules, if it is not nil, changes the settings: those published, or From's.
	Rules func(*sim.Settings) error
	// Terrain is one of [Layouts] or a file of the same form. Without it the bots
	// place the terrain.
	Terrain string
	// From is a position or a save at which every game starts. The bots are then
	// named in seat order.
	From string

	// Against holds changes that together make a second set of rules. Each game is
	// played under it too, with the same seating and dice.
	Against []Change
	// Sweep makes a further set of rules of each of its values.
	Sweep Sweep

	// Effort is how many times their usual work expert bots do, up to 100. 0 is the usual.
	Effort int
	// Stronger, if it is not 0, repeats the experiment with stronger bots, for that many games
	// each, and says which findings hold.
	Stronger int
}

// AllSamples stands for every sample army, in [Experiment.Armies].
const AllSamples = "samples"

// Change gives something another value, written as for [sim.Settings.Set]. Name is
// a setting, "terrain" (a value of [Experiment.Terrain], or "placed") or "deals".
type Change struct{ Name, Value string }

// Sweep is up to 20 values for one name, each as in a [Change]. The zero value is
// no sweep.
type Sweep struct {
	Name   string
	Values []string
}

func (e *Experiment) check() error {
	switch {
	case e.Games < 1 || e.Games > maxGames:
		return fmt.Errorf("the number of games is %d, and must be from 1 to %d", e.Games, maxGames)
	case !(e.Until >= 0 && e.Until < 1):
		return fmt.Errorf("the precision is %v, and must be between 0 and 1", e.Until)
	case e.Stronger < 0 || e.Stronger > maxGames:
		return fmt.Errorf("the number of games for stronger bots is %d, and must be from 1 to %d", e.Stronger, maxGames)
	case e.From != "" && len(e.Armies) > 0:
		return fmt.Errorf("%s has its own models, so it takes no armies", e.From)
	}
	return nil
}

// variant is how a set of rules differs from the scenario as set.
type variant struct {
	changes []Change
	swept   bool
}

// variants starts with the scenario as set.
func (e *Experiment) variants() ([]variant, error) {
	variants := []variant{{}}
	if n := len(e.Sweep.Values); n > maxSweep || n == 0 && e.Sweep.Name != "" {
		return nil, fmt.Errorf("a sweep takes 1 to %d values, and that of %.40q has %d", maxSweep, e.Sweep.Name, n)
	}
	for _, value := range e.Sweep.Values {
		variants = append(variants, variant{[]Change{{e.Sweep.Name, value}}, true})
	}
	if len(e.Against) > 0 {
		variants = append(variants, variant{changes: e.Against})
	}
	return variants, nil
}

// forEachPlayer spreads one name over so many players, or takes one each.
func forEachPlayer(players int, what string, names, usual []string) ([]string, error) {
	if len(names) == 0 {
		names = []string{""}
	}
	if len(names) != 1 && len(names) != players {
		return nil, &balance.CountError{What: what, Players: players, Names: len(names)}
	}
	each := make([]string, players)
	for i := range each {
		each[i] = cmp.Or(strings.TrimSpace(names[i%len(names)]), usual[i%len(usual)])
	}
	return each, nil
}
