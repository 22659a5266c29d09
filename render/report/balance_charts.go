package report

import (
	"fmt"
	"html/template"
	"slices"
	"strconv"
	"strings"

	"github.com/kommandant/kommandant/internal/balance"
	"github.com/kommandant/kommandant/render/report/internal/chart"
	"github.com/kommandant/kommandant/sim"
)

// balancePage gives the template its charts.
type balancePage struct{ *balance.Report }

func tickPercent(x float64) string { return tickNumber(100*x) + "%" }

func tickNumber(x float64) string { return strconv.FormatFloat(x, 'g', 3, 64) }

func seatInk(seat sim.Seat) chart.Ink { return chart.Ink(seat.String()) }

// FairPercent is the win rate of equals, in words.
func (p balancePage) FairPercent() string { return balance.FairPercent(p.FairShare) }

// Rates plots a ranking.
func (p balancePage) Rates(ranking balance.Ranking) chart.Intervals {
	c := chart.Intervals{Reference: ranking.Fair, Format: tickPercent}
	for i, row := range ranking.Rows {
		e := chart.Estimate{
			Label: row.Name, Ink: chart.Plain, Value: row.WinRate, Low: row.Low, High: row.High,
			Text: balance.Percent(row.WinRate), Detail: row.Interval(),
		}
		if ranking.Seats != nil {
			e.Ink = seatInk(ranking.Seats[i])
		}
		if row.Games != p.Games {
			e.Label += " (" + balance.Count(row.Games) + ")"
		}
		c.Rows = append(c.Rows, e)
	}
	return c
}

// Shifts plots what other rules do to each seat.
func (p balancePage) Shifts(other *balance.Comparison) chart.Intervals {
	c := chart.Intervals{Format: func(x float64) string { return tickNumber(100 * x) }}
	for _, seat := range p.SharedSides(other) {
		d := other.Difference.Seats[seat]
		c.Rows = append(c.Rows, chart.Estimate{
			Label: p.Set.SideTitle(seat), Ink: seatInk(seat), Value: d.Mean, Low: d.Low, High: d.High,
			Text: balance.PercentagePoints(d.Mean), Detail: balance.PercentagePoints(d.Low) + " to " + balance.PercentagePoints(d.High),
		})
	}
	return c
}

// Differences returns the table of a comparison. The name of the other rules may be
// too long for a column, so it is left to the heading above.
func (p balancePage) Differences(other *balance.Comparison) balance.Table {
	t := p.DifferenceTable(other)
	t.Head[slices.Index(t.Head, other.Label())] = "Changed"
	return t
}

// Swept plots each side's wins over the values of the sweep. A seat that some value
// leaves empty has no line: its figures are in the table.
func (p balancePage) Swept() chart.Lines {
	c := chart.Lines{Reference: p.FairShare, Format: tickPercent}
	for _, point := range p.Sweep {
		_, value, _ := strings.Cut(point.Label(), "=")
		c.Labels = append(c.Labels, value)
	}
	for _, seat := range p.Set.Sides() {
		s := chart.Series{Name: p.Set.SideTitle(seat), Ink: seatInk(seat)}
		for _, point := range p.Sweep {
			if rate, inPlay := point.Seats[seat]; inPlay {
				s.Values = append(s.Values, rate.WinRate)
				s.Low = append(s.Low, rate.Low)
				s.High = append(s.High, rate.High)
			}
		}
		if len(s.Values) == len(c.Labels) {
			c.Series = append(c.Series, s)
		}
	}
	return c
}

// Sources splits a bar among the ways to score or to end a game.
func (p balancePage) Sources(shares []float64) chart.Shares {
	var c chart.Shares
	for i, share := range shares {
		if ending := balance.Ending(i); ending != balance.Otherwise || share > 0 {
			ink := [balance.EndingCount]chart.Ink{chart.Green, chart.Amber, chart.Red, chart.Grey, chart.Plain}[ending]
			c = append(c, chart.Estimate{Label: balance.EndingTitle(ending), Ink: ink, Value: share, Text: balance.Percent(share)})
		}
	}
	return c
}

type titledChart struct {
	Title string
	Chart chart.Columns
}

// RoundCharts plots what happens in each round.
func (p balancePage) RoundCharts() []titledChart {
	var rounds []string
	for _, r := range p.ByRound {
		rounds = append(rounds, strconv.Itoa(r.Round))
	}
	// series is a measure less any others.
	series := func(name string, ink chart.Ink, m balance.Measure, less ...balance.Measure) chart.Series {
		s := chart.Series{Name: name, Ink: ink}
		for _, r := range p.ByRound {
			value := r.PerGame[m]
			for _, other := range less {
				value -= r.PerGame[other]
			}
			s.Values = append(s.Values, value)
		}
		return s
	}
	// The games that end in a round are those that reach it, less those that reach the next.
	ended := series("Games", chart.Plain, balance.Rounds)
	for i := range len(ended.Values) - 1 {
		ended.Values[i] -= ended.Values[i+1]
	}
	each := func(title string, all ...chart.Series) titledChart {
		return titledChart{title, chart.Columns{Labels: rounds, Series: all, Format: tickNumber}}
	}
	return []titledChart{
		{"Games that end", chart.Columns{Labels: rounds, Series: []chart.Series{ended}, Format: tickPercent}},
		each("Points scored", series("Zone", chart.Green, balance.ZonePoints), series("Flags", chart.Amber, balance.FlagPoints),
			series("Casters", chart.Red, balance.CasterPoints)),
		each("Penalty damage", series("Killbox", chart.Red, balance.KillboxDamage), series("Absence", chart.Amber, balance.AbsenceDamage)),
		each("Casters destroyed", series("In the fight", chart.Plain, balance.CasterDeaths, balance.KillboxDeaths, balance.AbsenceDeaths),
			series("Killbox", chart.Red, balance.KillboxDeaths), series("Absence", chart.Amber, balance.AbsenceDeaths)),
		each("Models destroyed", series("Models", chart.Plain, balance.ModelDeaths)),
		each("Players out of it", series("No caster", chart.Grey, balance.RoundsWithoutCaster), series("No models", chart.Red, balance.RoundsOut)),
	}
}

type heatMap struct {
	Title, Caption string
	Picture        template.HTML
}

// HeatMaps returns a picture of the table for each layer of a rule set's totals.
func (p balancePage) HeatMaps(set *balance.RuleSet) ([]heatMap, error) {
	var maps []heatMap
	for layer, words := range [balance.LayerCount]struct{ title, caption string }{
		balance.ModelsStand:  {"Where models stand", "%s models, at the ends of their turns"},
		balance.CastersStand: {"Where casters stand", "%s casters, at the ends of their turns"},
		balance.CastersDie:   {"Where casters die", "%s casters destroyed"},
	} {
		counts := set.Totals.Heat[layer][:]
		var total int64
		for _, n := range counts {
			total += n
		}
		picture, err := heatPicture(set, words.title, counts)
		if err != nil {
			return nil, err
		}
		maps = append(maps, heatMap{words.title, fmt.Sprintf(words.caption, balance.Count(total)), picture})
	}
	return maps, nil
}

// Sheet returns the scenario as set, for the players.
func (p balancePage) Sheet() scenarioSheet { return sheetOf(p.Set, p.From != "") }
