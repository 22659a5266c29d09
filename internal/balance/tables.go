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
	Seats []sim.Seat // of each row, if the ranking is by seat
	Fair  float64
}

// PlayerTitle names a player by what they brought, or a person by their name.
func (r *Report) PlayerTitle(p PlayerFigures) string {
	if r.Study.Saves != "" {
		return cmp.Or(p.Name, unnamed)
	}
	if p.Army == "" || r.Study.Pool > 0 {
		return fmt.Sprintf("%s (%s)", p.Name, p.Bot)
	}
	return fmt.Sprintf("%s (%s, %s)", p.Name, p.Bot, p.Army)
}

// Rankings returns the win rates by seat, and by army, bot and player where
// those say something more.
func (r *Report) Rankings() []Ranking {
	seats := Ranking{Title: "Seat", Seats: r.Set.Sides(), Fair: r.FairShare}
	for _, seat := range seats.Seats {
		seats.Rows = append(seats.Rows, NamedRate{r.Set.SideTitle(seat), r.Seats[seat], r.Set.Totals.Seats[seat].Games})
	}
	rankings := []Ranking{seats}
	if r.FixedSeats() {
		return rankings
	}
	add := func(title string, rows []NamedRate) {
		if len(rows) > 1 {
			rankings = append(rankings, Ranking{Title: title, Rows: rows, Fair: r.FairShare})
		}
	}
	add("Army", r.Armies)
	add("Bot", r.Bots)
	var players []NamedRate
	for _, p := range r.playersAsSet() {
		players = append(players, NamedRate{r.PlayerTitle(p), p.Rate, p.Games})
	}
	if r.Study.Saves != "" || r.Study.Pool == 0 && (len(r.Bots) > 1 || len(r.Armies) < len(players)) {
		add("Player", players)
	}
	return rankings
}

// playersDiffer reports whether a player's wins can say something that a seat's do not.
func (r *Report) playersDiffer() bool {
	return !r.FixedSeats() && (r.Study.Pool == 0 || len(r.Bots) > 1)
}

// playersAsSet leaves out those who had a seat only under other rules.
func (r *Report) playersAsSet() []PlayerFigures {
	if r.Study.Saves != "" {
		return r.Players
	}
	return r.Players[:min(len(r.Players), r.Set.Seats().Len())]
}

// Interval writes the 95% interval.
func (r Rate) Interval() string { return fmt.Sprintf("%.1f to %s", 100*r.Low, Percent(r.High)) }

// Table returns the ranking in words.
func (k Ranking) Table() Table {
	t := Table{Head: []string{k.Title, "Wins", "95% interval", "Sole wins", "Games"}}
	for _, row := range k.Rows {
		t.add(row.Name, Percent(row.WinRate), row.Interval(), Percent(row.SoleWins), Count(row.Games))
	}
	return t
}

// ArmySeatTable returns each army's wins in each seat. It has no rows if the armies kept
// their seats, or were all one.
func (f *Figures) ArmySeatTable() Table {
	t := Table{Head: []string{"Army, by seat"}}
	for seat := range f.Set.Seats().All() {
		t.Head = append(t.Head, seat.String())
	}
	t.Head = append(t.Head, "Margin")
	t.Note = "Margin is the widest half of a 95% interval in the row, in percentage points."
	moved := slices.ContainsFunc(f.ArmyBySeat, func(army ArmySeats) bool { return len(army.Seats) > 1 })
	if len(f.ArmyBySeat) < 2 || !moved {
		return t
	}
	for _, army := range f.ArmyBySeat {
		rates := BySeat[Rate]{}
		for seat, rate := range army.Seats {
			rates[seat] = rate.Rate
		}
		cells, margin := rateCells(rates, f.Set.Seats())
		t.add(slices.Concat([]string{army.Name}, cells, []string{"±" + formatGap(margin)})...)
	}
	return t
}

// rateCells writes some seats' win rates, and returns the widest half of their intervals.
func rateCells(rates BySeat[Rate], seats sim.Set[sim.Seat]) (cells []string, margin float64) {
	for seat := range seats.All() {
		rate, held := rates[seat]
		if !held {
			cells = append(cells, "–")
			continue
		}
		cells = append(cells, Percent(rate.WinRate))
		margin = max(margin, rate.High-rate.WinRate, rate.WinRate-rate.Low)
	}
	return cells, margin
}

// measures returns those that apply to the study, in the order to show them.
func (r *Report) measures() []Measure {
	all := []Measure{Rounds, Turns, WonOnPoints, WentTheDistance, SharedWins, Scoreless}
	deals := slices.ContainsFunc(r.Study.RuleSets, func(set *RuleSet) bool { return set.Deals })
	for _, m := range enum.All[Measure]() {
		if !slices.Contains(all, m) && (deals || m != DealsMade && m != DealsBroken) {
			all = append(all, m)
		}
	}
	return all
}

// GameTable returns what happens in a mean game.
func (r *Report) GameTable() Table {
	t := Table{Head: []string{"A game, " + r.Set.everyone(), "Mean", "95% interval"}}
	if r.From != "" {
		t.Head[0] = "From here, " + r.Set.everyone()
	}
	for _, m := range r.measures() {
		mean := r.PerGame[m]
		t.add(measureTitles[m], formatMean(m, mean.Mean), formatMean(m, mean.Low)+" to "+formatMean(m, mean.High))
	}
	return t
}

// SourceTable returns where points come from, and what decides games.
func (r *Report) SourceTable() Table {
	t := Table{
		Head: []string{"Source", "Of all points", "Decides the winner", "Ends the game"},
		Note: "A source decides a game if taking its points off the final scores gives other winners. A game can turn on several, or on none.",
	}
	for ending := range EndingCount {
		share, hinges := "", ""
		if ending < SourceCount {
			share, hinges = Percent(r.PointsFrom[ending]), Percent(r.HingesOn[ending])
		}
		if ending != Otherwise || r.DecidedBy[ending] > 0 {
			t.add(EndingTitle(ending), share, hinges, Percent(r.DecidedBy[ending]))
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

// SweptSeats returns the seats that are in play as set, or under any value of the sweep.
func (r *Report) SweptSeats() sim.Set[sim.Seat] {
	seats := r.Set.Seats()
	for _, c := range r.Sweep {
		seats |= c.Set.Seats()
	}
	return seats
}

// SweepTable returns a row for each value of the setting swept, and for the value as set.
func (r *Report) SweepTable() Table {
	name, _, _ := strings.Cut(r.Sweep[0].Label(), "=")
	seats := r.SweptSeats()
	var seatNames []string
	for seat := range seats.All() {
		seatNames = append(seatNames, seat.String())
	}
	t := Table{
		Head: slices.Concat([]string{name}, seatNames, []string{"Margin", "Gap", "95% interval", "Shared", "On points", "Rounds"}),
		Note: "Margin is the widest half of a seat's 95% interval, and Gap is the best seat's lead over the worst, both in percentage points. " +
			"Shared is the games with a shared win, and On points those won by reaching the points. Every value was played on the same dice.",
	}
	for _, c := range r.sweptValues() {
		cells, margin := rateCells(c.Seats, seats)
		t.add(slices.Concat([]string{r.valueTitle(c)}, cells, []string{
			"±" + formatGap(margin), formatGap(c.Gap.Mean), gapInterval(c.Gap),
			Percent(c.PerGame[SharedWins].Mean), Percent(c.PerGame[WonOnPoints].Mean), formatMean(Rounds, c.PerGame[Rounds].Mean),
		})...)
	}
	return t
}

// SweepSourceTable returns where points come from under each value of the setting swept.
func (r *Report) SweepSourceTable() Table {
	name, _, _ := strings.Cut(r.Sweep[0].Label(), "=")
	t := Table{Head: []string{name, "Zone", "Flags", "Casters", "Nobody scores", "Penalty deaths"}, Note: "Zone, Flags and Casters are shares of all points."}
	for _, c := range r.sweptValues() {
		t.add(r.valueTitle(c), Percent(c.PointsFrom[OnZone]), Percent(c.PointsFrom[OnFlag]), Percent(c.PointsFrom[OnCaster]),
			Percent(c.PerGame[Scoreless].Mean), formatMean(CasterDeaths, c.PerGame[KillboxDeaths].Mean+c.PerGame[AbsenceDeaths].Mean))
	}
	return t
}

// sweptValues returns the sweep, with the scenario as set first if no value is that.
func (r *Report) sweptValues() []*Comparison {
	if slices.ContainsFunc(r.Sweep, func(c *Comparison) bool { return c.Set.Same }) {
		return r.Sweep
	}
	return append([]*Comparison{{Figures: r.Figures}}, r.Sweep...)
}

func (r *Report) valueTitle(c *Comparison) string {
	_, value, _ := strings.Cut(c.Label(), "=")
	switch {
	case c.Set == r.Set:
		return "As set"
	case c.Set.Same:
		return value + " (as set)"
	default:
		return value
	}
}

// DifferenceTable sets the figures under other rules beside those as set.
func (r *Report) DifferenceTable(c *Comparison) Table {
	t := Table{Head: []string{"On the same dice", "As set", c.Label(), "Difference", "95% interval"}}
	wins := func(who string, was, now Rate, d Mean) {
		t.add("Wins, "+who, Percent(was.WinRate), Percent(now.WinRate), PercentagePoints(d.Mean), PercentagePoints(d.Low)+" to "+PercentagePoints(d.High))
	}
	for _, seat := range r.SharedSides(c) {
		wins(r.Set.SideTitle(seat), r.Seats[seat], c.Seats[seat], c.Difference.Seats[seat])
	}
	for i, d := range c.Difference.Players {
		if r.playersDiffer() && r.playedUnderBoth(c, i) {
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
