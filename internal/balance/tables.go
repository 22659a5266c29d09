package balance

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/kommandant/kommandant/internal/support/enum"
	"github.com/kommandant/kommandant/sim"
)

// Table is figures in words. Its first column names the rows.
type Table struct {
	Head []string
	Rows [][]string
	Note string // explains the column heads
}

func (t *Table) add(cells ...string) { t.Rows = append(t.Rows, cells) }

// Ranking is win rates of one kind, to be shown side by side.
type Ranking struct {
	Title string
	Rows  []NamedRate
}

// PlayerTitle names a player by what they brought, or a person by their name.
func (r *Report) PlayerTitle(p PlayerFigures) string {
	if r.Study.Saves != "" {
		return cmp.Or(p.Name, unnamed)
	}
	if p.Army == "" {
		return fmt.Sprintf("%s (%s)", p.Name, p.Bot)
	}
	return fmt.Sprintf("%s (%s, %s)", p.Name, p.Bot, p.Army)
}

// Rankings returns the win rates by seat, and by army, bot and player where
// those say something more.
func (r *Report) Rankings() []Ranking {
	seats, players := Ranking{Title: "Seat"}, Ranking{Title: "Player"}
	for seat, rate := range r.Seats {
		seats.Rows = append(seats.Rows, NamedRate{SeatTitle(sim.Seat(seat)), rate, r.Games})
	}
	for _, p := range r.Players {
		players.Rows = append(players.Rows, NamedRate{r.PlayerTitle(p), p.Rate, p.Games})
	}
	rankings := []Ranking{seats}
	if r.From != "" {
		return rankings
	}
	if len(r.Armies) > 1 {
		rankings = append(rankings, Ranking{"Army", r.Armies})
	}
	if len(r.Bots) > 1 {
		rankings = append(rankings, Ranking{"Bot", r.Bots})
	}
	// In saves with no names, one "player" holds every seat.
	if len(r.Players) > 1 && (r.Study.Saves != "" || len(r.Bots) > 1 || len(r.Armies) < sim.SeatCount) {
		rankings = append(rankings, players)
	}
	return rankings
}

// Interval writes the 95% interval.
func (r Rate) Interval() string { return fmt.Sprintf("%.1f to %s", 100*r.Low, Percent(r.High)) }

// Table returns the ranking in words.
func (k Ranking) Table() Table {
	t := Table{Head: []string{k.Title, "Wins", "95% interval", "Games"}}
	for _, row := range k.Rows {
		t.add(row.Name, Percent(row.WinRate), row.Interval(), Count(row.Games))
	}
	return t
}

// measures returns those that apply to the study.
func (r *Report) measures() []Measure {
	all := enum.All[Measure]()
	if slices.ContainsFunc(r.Study.RuleSets, func(set *RuleSet) bool { return set.Deals }) {
		return all
	}
	return all[:DealsMade]
}

// GameTable returns what happens in a mean game.
func (r *Report) GameTable() Table {
	t := Table{Head: []string{"A game, all four players", "Mean", "95% interval"}}
	if r.From != "" {
		t.Head[0] = "From here, all four players"
	}
	for _, m := range r.measures() {
		mean := r.PerGame[m]
		t.add(measureTitles[m], formatMean(m, mean.Mean), formatMean(m, mean.Low)+" to "+formatMean(m, mean.High))
	}
	return t
}

// SourceTable returns where points come from, and what decides games.
func (r *Report) SourceTable() Table {
	t := Table{Head: []string{"Source", "Of all points", "Games decided"}}
	for ending := range EndingCount {
		share := ""
		if int(ending) < len(r.PointsFrom) {
			share = Percent(r.PointsFrom[ending])
		}
		if ending != Otherwise || r.DecidedBy[ending] > 0 {
			t.add(EndingTitle(ending), share, Percent(r.DecidedBy[ending]))
		}
	}
	return t
}

// RoundTable returns what happens in each round, for every 100 games begun.
func (r *Report) RoundTable() Table {
	t := Table{Head: []string{"Per 100 games", "Still on", "Points", "Killbox damage", "Absence damage", "Casters die", "Of penalties", "Models die"}}
	for _, round := range r.ByRound {
		sum := func(measures ...Measure) string {
			total := 0.0
			for _, m := range measures {
				total += round.PerGame[m]
			}
			return fmt.Sprintf("%.1f", 100*total)
		}
		t.add("Round "+strconv.Itoa(round.Round), sum(Rounds), sum(ZonePoints, FlagPoints, CasterPoints),
			sum(KillboxDamage), sum(AbsenceDamage), sum(CasterDeaths),
			sum(KillboxDeaths, AbsenceDeaths), sum(ModelDeaths))
	}
	return t
}

// SweepTable returns a row for each value of the setting swept, and for the value as set.
func (r *Report) SweepTable() Table {
	name, _, _ := strings.Cut(r.Sweep[0].Label(), "=")
	t := Table{
		Head: slices.Concat([]string{name}, enum.Names[sim.Seat](), []string{"Margin", "Gap", "Rounds", "Zone", "Flags", "Casters", "Penalty deaths"}),
		Note: "Margin is the widest half of a seat's 95% interval, and Gap is the best seat's lead over the worst, both in percentage points. " +
			"Zone, Flags and Casters are shares of all points. Every value was played on the same dice.",
	}
	rows := r.Sweep
	if !slices.ContainsFunc(rows, func(c *Comparison) bool { return c.Set.Same }) {
		rows = append([]*Comparison{{Figures: r.Figures}}, rows...)
	}
	for _, c := range rows {
		_, value, _ := strings.Cut(c.Label(), "=")
		if c.Set == r.Set {
			value = "As set"
		} else if c.Set.Same {
			value += " (as set)"
		}
		row := []string{value}
		margin := 0.0
		for _, rate := range c.Seats {
			row = append(row, Percent(rate.WinRate))
			margin = max(margin, rate.High-rate.WinRate, rate.WinRate-rate.Low)
		}
		t.add(append(row, fmt.Sprintf("±%.1f", 100*margin), fmt.Sprintf("%.1f", 100*c.SeatGap), formatMean(Rounds, c.PerGame[Rounds].Mean),
			Percent(c.PointsFrom[OnZone]), Percent(c.PointsFrom[OnFlag]), Percent(c.PointsFrom[OnCaster]),
			formatMean(CasterDeaths, c.PerGame[KillboxDeaths].Mean+c.PerGame[AbsenceDeaths].Mean))...)
	}
	return t
}

// DifferenceTable sets the figures under other rules beside those as set.
func (r *Report) DifferenceTable(c *Comparison) Table {
	t := Table{Head: []string{"On the same dice", "As set", c.Label(), "Difference", "95% interval"}}
	wins := func(who string, was, now Rate, d Mean) {
		t.add("Wins, "+who, Percent(was.WinRate), Percent(now.WinRate), PercentagePoints(d.Mean), PercentagePoints(d.Low)+" to "+PercentagePoints(d.High))
	}
	for seat, d := range c.Difference.Seats {
		wins(SeatTitle(sim.Seat(seat)), r.Seats[seat], c.Seats[seat], d)
	}
	for i, d := range c.Difference.Players {
		if r.From == "" {
			wins(r.PlayerTitle(r.Players[i]), r.Players[i].Rate, c.Players[i].Rate, d)
		}
	}
	for _, m := range r.measures() {
		d := c.Difference.PerGame[m]
		t.add(measureTitles[m], formatMean(m, r.PerGame[m].Mean), formatMean(m, c.PerGame[m].Mean),
			formatChange(m, d.Mean), formatChange(m, d.Low)+" to "+formatChange(m, d.High))
	}
	return t
}

// ExampleTable returns the games worth a look.
func (r *Report) ExampleTable() Table {
	t := Table{Head: []string{"Game", "Turns", "Seed"}}
	if r.Study.Saves != "" {
		t.Head[2] = "Save"
	}
	for i, e := range []Example{r.Examples.Typical, r.Examples.Shortest, r.Examples.Longest} {
		t.add([]string{"Typical", "Shortest", "Longest"}[i], strconv.Itoa(e.Turns), cmp.Or(e.File, strconv.FormatUint(e.Seed, 10)))
	}
	return t
}
