package balance

import (
	"slices"
	"strings"

	"github.com/kommandant/kommandant/sim"
)

// Report is all that a study shows. Its JSON is what balance prints.
type Report struct {
	Games       int64    `json:"games"` // under each set of rules
	Seed        uint64   `json:"seed"`
	Interrupted bool     `json:"interrupted,omitempty"`
	Verdict     []string `json:"verdict"`
	Figures
	Against  *Comparison   `json:"against,omitempty"`
	Sweep    []*Comparison `json:"sweep,omitempty"`
	Stronger *Check        `json:"stronger,omitempty"`

	Settings map[string]string `json:"settings"`
	Terrain  string            `json:"terrain,omitempty"`
	Deals    bool              `json:"deals"`
	From     string            `json:"from,omitempty"`
	Ignored  []Ignored         `json:"ignored"`
	Notes    []string          `json:"notes,omitempty"`
	Speed    Speed             `json:"speed"`

	// Study holds the counts behind the figures.
	Study *Study `json:"-"`
}

// Speed counts the games under all sets of rules.
type Speed struct {
	Seconds     float64 `json:"seconds"`
	GamesPerS   float64 `json:"games_per_s"`
	ActionsPerS float64 `json:"actions_per_s"`
}

// Comparison is the figures under other rules, and how they differ.
type Comparison struct {
	Changes []string `json:"changes"`
	Figures
	Difference Difference `json:"difference"`
}

// Difference is the other rules' figures less those of the scenario as set. Its
// intervals are those of games paired by their dice.
type Difference struct {
	Seats   BySeat[Mean]         `json:"seats"` // those in play under both
	Players []Mean               `json:"players"`
	PerGame Keyed[Measure, Mean] `json:"per_game"`
	// OtherWinner is the share of games that someone else won.
	OtherWinner float64 `json:"other_winner"`
}

// Label names the rules of c.
func (c *Comparison) Label() string { return strings.Join(c.Changes, ", ") }

// NewReport works out the report of a study.
func NewReport(study *Study) *Report {
	first := study.RuleSets[0]
	r := &Report{
		Study:       study,
		Games:       study.Games(),
		Seed:        study.Seed,
		Interrupted: study.Interrupted,
		Figures:     figuresOf(study, first),
		Settings:    map[string]string{},
		Terrain:     first.Layout,
		Deals:       first.Deals,
		From:        study.From,
		Ignored:     slices.DeleteFunc(append([]Ignored{}, study.Ignored...), Ignored.nothing), // [] in JSON, never null
		Notes:       study.Notes,
		Speed:       speedOf(study),
	}
	for _, s := range first.Rules.List() {
		if s.Value != "" {
			r.Settings[s.Name] = s.Value
		}
	}
	for _, set := range study.RuleSets[1:] {
		c := &Comparison{set.Changes, figuresOf(study, set), differenceOf(study, set, 1)}
		if set.Swept {
			r.Sweep = append(r.Sweep, c)
		} else {
			r.Against = c
		}
	}
	r.Stronger = r.check()
	r.Verdict = r.verdict()
	return r
}

// Comparisons returns the sweep and then the rules played against.
func (r *Report) Comparisons() []*Comparison {
	all := append([]*Comparison{}, r.Sweep...)
	if r.Against != nil {
		all = append(all, r.Against)
	}
	return all
}

// SharedSides returns the sides, as set, whose first seat is in play under c too.
func (r *Report) SharedSides(c *Comparison) []sim.Seat {
	return slices.DeleteFunc(r.Set.Sides(), func(seat sim.Seat) bool { return !c.Set.Seats().Has(seat) })
}

// playedUnderBoth reports whether the player of an index had a seat as set, and under c.
func (r *Report) playedUnderBoth(c *Comparison, player int) bool {
	return r.Players[player].Games > 0 && c.Players[player].Games > 0
}

// FixedSeats reports whether every game began with each player in the same seat.
func (r *Report) FixedSeats() bool { return r.From != "" && !r.Study.RollOff }

// differenceOf compares a set of rules with the first. For looks, see [criticalZ].
func differenceOf(study *Study, set *RuleSet, looks int) Difference {
	d := Difference{Seats: BySeat[Mean]{}}
	games := set.Totals.Games
	pairs := &set.Pairs
	paired := sampleOf(games, looks)
	mean := func(sum Sum, unit float64) Mean {
		if set.Same {
			return Mean{}
		}
		return paired.mean(sum, unit)
	}
	for seat := range (set.Seats() & study.RuleSets[0].Seats()).All() {
		d.Seats[seat] = mean(pairs.Seats[seat], WholeWin)
	}
	for _, p := range study.Players {
		d.Players = append(d.Players, mean(pairs.Players[p.Name], WholeWin))
	}
	for _, sum := range pairs.Measures {
		d.PerGame = append(d.PerGame, mean(sum, 1))
	}
	others := games
	for winners := range pairs.Winners {
		others -= pairs.Winners[winners][winners]
	}
	d.OtherWinner = ratio(others, games)
	return d
}

func speedOf(study *Study) Speed {
	speed := Speed{Seconds: study.Seconds}
	for _, set := range study.RuleSets {
		if !set.Same && study.Seconds > 0 {
			speed.GamesPerS += float64(set.Totals.Games) / study.Seconds
			speed.ActionsPerS += float64(set.Totals.Actions) / study.Seconds
		}
	}
	return speed
}
