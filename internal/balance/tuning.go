package balance

// This file reports a search for settings. The study is its confirming run: the scenario as
// set, and against it the search's favourite, if that changes anything.

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kommandant/kommandant/internal/balance/search"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/internal/scenario"
	"github.com/kommandant/kommandant/internal/support/escape"
	"github.com/kommandant/kommandant/sim"
)

// TuningGames is a search's usual budget.
const TuningGames = 80_000

// Tuning is what a search did, apart from its confirming run.
type Tuning struct {
	Space         search.Space
	Budget        int
	Games         int64 // counted so far, in all rounds
	Played        int64 // of those, by this run and not an earlier one
	Tried         int   // candidates
	Round, Rounds int   // the confirming run is the last round
	Finished      bool

	Favourite []search.Change
	TradeOffs []search.Estimate
	Without   map[string]search.Estimate // the favourite, with one setting put back
}

// TallyOf returns one game as a search counts it.
func TallyOf(g *Game) search.Tally {
	t := search.Tally{Games: 1, Shared: g.Counts[SharedWins], OnPoints: g.Counts[WonOnPoints], Rounds: g.Counts[Rounds]}
	for side, seat := range slices.Collect(g.Rules.Sides(g.Rules.Seats()).All()) {
		t.Won[side] = g.Share(seat)
	}
	return t
}

func (set *RuleSet) tally() search.Tally {
	totals := &set.Totals
	t := search.Tally{
		Games: totals.Games, Shared: totals.Measures[SharedWins].Total,
		OnPoints: totals.Measures[WonOnPoints].Total, Rounds: totals.Measures[Rounds].Total,
	}
	for side, seat := range set.Sides() {
		t.Won[side] = totals.Seats[seat].Won.Total
	}
	return t
}

// TuningReport is all that a search shows. Its JSON is what balance tune prints.
type TuningReport struct {
	Games       int64    `json:"games"` // in all
	Budget      int      `json:"budget"`
	Seed        uint64   `json:"seed"`
	Interrupted bool     `json:"interrupted,omitempty"`
	Verdict     []string `json:"verdict"`

	// Best and AsSet are nil until the search has finished. They are alike if no change did clearly better.
	Best  *Confirmed `json:"best,omitempty"`
	AsSet *Confirmed `json:"as_set,omitempty"`
	// Rejected is the search's favourite, if fresh seeds did not bear it out.
	Rejected *Confirmed `json:"rejected,omitempty"`

	TradeOffs  []Estimate          `json:"trade_offs"`
	Without    map[string]Estimate `json:"without"`
	Varied     map[string][]string `json:"varied"`
	Candidates int                 `json:"candidates"`

	Settings map[string]string `json:"settings"` // as set
	Ignored  []Ignored         `json:"ignored"`
	Notes    []string          `json:"notes,omitempty"`
	Speed    TuningSpeed       `json:"speed"`

	// Run is the report of the confirming run.
	Run *Report `json:"-"`
}

// TuningSpeed is that of the games that this run played.
type TuningSpeed struct {
	Seconds   float64 `json:"seconds"`
	GamesPerS float64 `json:"games_per_s"`
}

// Confirmed is a scenario's figures on seeds that the search never saw.
type Confirmed struct {
	Settings map[string]string `json:"settings"` // those that are changed
	Games    int64             `json:"games"`
	Figures
	Goals []Goal `json:"goals"`
}

// Goal is something that a fair scenario has, and whether the games show it.
type Goal struct {
	Text    string  `json:"text"`
	Met     bool    `json:"met"`     // by the figure itself
	Support Support `json:"support"` // of its whole interval
}

// Estimate is a [search.Estimate] for a report.
type Estimate struct {
	Settings    map[string]string `json:"settings"`
	Games       int64             `json:"games"`
	SeatGap     float64           `json:"seat_gap"`
	SharedWins  float64           `json:"shared_wins"`
	WonOnPoints float64           `json:"won_on_points"`
	Rounds      float64           `json:"rounds"`

	changes []search.Change
}

func settingsOf(changes []search.Change) map[string]string {
	settings := map[string]string{}
	for _, change := range changes {
		settings[change.Name] = change.Value
	}
	return settings
}

func estimateOf(e search.Estimate) Estimate {
	return Estimate{settingsOf(e.Changes), e.Games, e.Gap(), e.Shared, e.OnPoints, e.Rounds, e.Changes}
}

func confirmed(f *Figures, changes []search.Change) *Confirmed {
	goal := func(text string, room Mean) Goal {
		g := Goal{Text: text, Met: room.Mean > 0}
		if room.Low > 0 {
			g.Support = Holds
		} else if room.High < 0 {
			g.Support = Fails
		}
		return g
	}
	return &Confirmed{settingsOf(changes), f.Set.Totals.Games, *f, []Goal{
		goal(fmt.Sprintf("seats within %.0f points", 100*search.GoalGap), f.Gap.less(search.GoalGap).negated()),
		goal(fmt.Sprintf("under %.0f%% shared wins", 100*search.GoalShared), f.PerGame[SharedWins].less(search.GoalShared).negated()),
		goal("most games won on points", f.PerGame[WonOnPoints].less(search.GoalOnPoints)),
	}}
}

// Tuned returns the report of the search that r confirms, or nil if it is of a plain run.
func (r *Report) Tuned() *TuningReport {
	tuning := r.Study.Tuning
	if tuning == nil {
		return nil
	}
	t := &TuningReport{
		Games: tuning.Games, Budget: tuning.Budget, Seed: r.Seed, Interrupted: !tuning.Finished, Candidates: tuning.Tried,
		TradeOffs: []Estimate{}, Without: map[string]Estimate{}, Varied: map[string][]string{},
		Settings: r.Settings, Ignored: r.Ignored, Notes: r.Notes, Speed: TuningSpeed{Seconds: r.Study.Seconds}, Run: r,
	}
	if r.Study.Seconds > 0 {
		t.Speed.GamesPerS = float64(tuning.Played) / r.Study.Seconds
	}
	for _, axis := range tuning.Space {
		t.Varied[axis.Name] = axis.Values
	}
	for _, e := range tuning.TradeOffs {
		t.TradeOffs = append(t.TradeOffs, estimateOf(e))
	}
	if tuning.Finished {
		t.judge(tuning)
	}
	t.Verdict = t.verdict()
	return t
}

// judge makes the favourite the best only if the confirming run bears it out.
func (t *TuningReport) judge(tuning *Tuning) {
	t.AsSet = confirmed(&t.Run.Figures, nil)
	t.Best = t.AsSet
	other := t.Run.Against
	if other == nil {
		return
	}
	favourite := confirmed(&other.Figures, tuning.Favourite)
	if !search.ClearlyBetter(other.Set.tally(), t.Run.Set.tally(), len(other.Set.Sides())) {
		t.Rejected = favourite
		return
	}
	t.Best = favourite
	for name, e := range tuning.Without {
		t.Without[name] = estimateOf(e)
	}
}

// Found reports whether a change did clearly better than the scenario as set.
func (t *TuningReport) Found() bool { return t.Best != t.AsSet }

// Scenario returns the best settings. The search must have finished.
func (t *TuningReport) Scenario() sim.Settings {
	rules := t.Best.Set.Rules
	if t.Found() && rules.Name != "" {
		const suffix = ", tuned"
		rules.Name = fmt.Sprintf("%.*s%s", sim.MaxNameLength-len(suffix), strings.TrimSuffix(rules.Name, suffix), suffix)
	}
	return rules
}

// ScenarioFile returns [TuningReport.Scenario] as a file, with its figures on top.
func (t *TuningReport) ScenarioFile() string {
	rules, best := t.Scenario(), t.Best
	return fmt.Sprintf("# In %s: a gap between the seats of %s, %s shared wins, and %s won on points.\n%s",
		games(best.Games), gapWithInterval(best.Gap), Percent(best.PerGame[SharedWins].Mean), Percent(best.PerGame[WonOnPoints].Mean),
		scenario.Format(&rules, rules.Changed()))
}

// Headline says in a line which search this is.
func (t *TuningReport) Headline() string {
	line := fmt.Sprintf("%s of %s, seed %d", games(t.Games), narrate.Count(t.Candidates, "candidate"), t.Seed)
	if t.Interrupted {
		line += ", stopped early"
	}
	return line
}

func label(changes []search.Change) string {
	if len(changes) == 0 {
		return "As set"
	}
	words := make([]string, len(changes))
	for i, change := range changes {
		words[i] = change.String()
	}
	return strings.Join(words, ", ")
}

func (t *TuningReport) verdict() []string {
	tuning := t.Run.Study.Tuning
	var lines []string
	switch {
	case t.Interrupted:
		lines = append(lines, fmt.Sprintf("The search is in round %d of %d, and has confirmed nothing yet. The same search goes on from here.", tuning.Round, tuning.Rounds))
		if len(tuning.Favourite) > 0 {
			lines = append(lines, "Its favourite so far is "+label(tuning.Favourite)+".")
		}
		return lines
	case t.Found():
		lines = append(lines, fmt.Sprintf("Make %s: %s.", narrate.Count(len(tuning.Favourite), "change"), label(tuning.Favourite)), t.movement(t.Best))
	case t.Rejected != nil:
		lines = append(lines, "Change nothing: no setting that was tried is clearly better.",
			"The search favoured "+label(tuning.Favourite)+", but that may have been luck. "+t.movement(t.Rejected))
	default:
		lines = append(lines, "Change nothing: no setting that was tried gains enough to be worth it.")
	}
	lines = append(lines, t.Best.goalsVerdict())
	return slices.DeleteFunc(slices.Concat([]string{t.Run.noFightingCaveat()}, lines, t.Run.Caveats()), isBlank)
}

// movement says what a candidate did in the confirming run.
func (t *TuningReport) movement(c *Confirmed) string {
	was := t.AsSet
	return fmt.Sprintf("In %s on fresh seeds, the gap between the seats goes from %s percentage points (%s) to %s (%s), shared wins from %s to %s, "+
		"games won by reaching the points from %s to %s, and a game's length from %.1f rounds to %.1f.", games(c.Games),
		formatGap(was.Gap.Mean), gapInterval(was.Gap), formatGap(c.Gap.Mean), gapInterval(c.Gap),
		Percent(was.PerGame[SharedWins].Mean), Percent(c.PerGame[SharedWins].Mean),
		Percent(was.PerGame[WonOnPoints].Mean), Percent(c.PerGame[WonOnPoints].Mean), was.PerGame[Rounds].Mean, c.PerGame[Rounds].Mean)
}

func (c *Confirmed) goalsVerdict() string {
	var sentences []string
	add := func(opening string, counts func(Goal) bool) {
		var goals []string
		for _, g := range c.Goals {
			if counts(g) {
				goals = append(goals, g.Text)
			}
		}
		if goals != nil {
			sentences = append(sentences, opening+": "+narrate.List(goals)+".")
		}
	}
	add("Goals that it meets", func(g Goal) bool { return g.Support == Holds })
	add("Goals that it seems to meet, though luck could hide a miss", func(g Goal) bool { return g.Support == Unclear && g.Met })
	add("Goals that it seems to miss, though by no more than luck could", func(g Goal) bool { return g.Support == Unclear && !g.Met })
	add("Goals that it misses", func(g Goal) bool { return g.Support == Fails })
	return strings.Join(sentences, " ")
}

// CheckCommand returns the command that plays the best again with stronger bots.
func (t *TuningReport) CheckCommand() string {
	words := t.Run.command()
	for _, change := range t.Run.Study.Tuning.Favourite {
		words = append(words, "--against", escape.ShellWord(change.String()))
	}
	return strings.Join(append(words, "--stronger"), " ")
}
