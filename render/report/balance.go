package report

import (
	_ "embed" // for the template and its style
	"fmt"
	"html/template"
	"io"
	"slices"
	"strconv"
	"strings"

	internalbalance "github.com/kommandant/kommandant/internal/balance"
	"github.com/kommandant/kommandant/internal/support/escape"
	"github.com/kommandant/kommandant/render/internal/page"
	"github.com/kommandant/kommandant/render/report/internal/chart"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/balance"
)

var (
	//go:embed balance.html
	balanceText string
	//go:embed balance.css
	balanceStyle string

	balanceTemplate = template.Must(template.New("balance").Parse(balanceText))
)

// Balance writes the page of a balance run: the verdict, plots, heat maps, and
// last a sheet of the scenario to print.
func Balance(w io.Writer, r *balance.Result) error { return writeFindings(w, internalbalance.In(r)) }

func writeFindings(w io.Writer, r *internalbalance.Report) error {
	body, err := page.Fill(balanceTemplate, balancePage{r})
	if err != nil {
		return err
	}
	title := "Is it fair?"
	if r.From != "" {
		title = "Who wins from here?"
	}
	return page.Write(w, page.Page{
		Title: title, Subtitle: escape.Line(r.Headline()), Style: chart.Style() + template.CSS(balanceStyle),
		Body: template.HTML(escape.Text(string(body))),
	})
}

// balancePage gives the template its charts.
type balancePage struct{ *internalbalance.Report }

func tickPercent(x float64) string { return tickNumber(100*x) + "%" }

func tickNumber(x float64) string { return strconv.FormatFloat(x, 'g', 3, 64) }

func seatInk(seat int) chart.Ink { return chart.Ink(sim.Seat(seat).String()) }

// Rates plots a ranking. The first is that of the seats.
func (p balancePage) Rates(index int, ranking internalbalance.Ranking) chart.Intervals {
	c := chart.Intervals{Reference: internalbalance.Fair, Format: tickPercent}
	for i, row := range ranking.Rows {
		e := chart.Estimate{
			Label: row.Name, Ink: chart.Plain, Value: row.WinRate, Low: row.Low, High: row.High,
			Text: internalbalance.Percent(row.WinRate), Detail: row.Interval(),
		}
		if index == 0 {
			e.Ink = seatInk(i)
		} else if row.Games != p.Games {
			e.Label += " (" + internalbalance.Count(row.Games) + ")"
		}
		c.Rows = append(c.Rows, e)
	}
	return c
}

// Shifts plots what other rules do to each seat.
func (p balancePage) Shifts(other *internalbalance.Comparison) chart.Intervals {
	c := chart.Intervals{Format: func(x float64) string { return tickNumber(100 * x) }}
	for seat, d := range other.Difference.Seats {
		c.Rows = append(c.Rows, chart.Estimate{
			Label: internalbalance.SeatTitle(sim.Seat(seat)), Ink: seatInk(seat), Value: d.Mean, Low: d.Low, High: d.High,
			Text: internalbalance.Points(d.Mean), Detail: internalbalance.Points(d.Low) + " to " + internalbalance.Points(d.High),
		})
	}
	return c
}

// Differences is a table under a heading that names the other rules, which may
// be too long for a column.
func (p balancePage) Differences(other *internalbalance.Comparison) internalbalance.Table {
	t := p.DifferenceTable(other)
	t.Head[slices.Index(t.Head, other.Label())] = "Changed"
	return t
}

// Swept plots each seat's wins over the values of the sweep.
func (p balancePage) Swept() chart.Lines {
	c := chart.Lines{Reference: internalbalance.Fair, Format: tickPercent, Series: make([]chart.Series, sim.SeatCount)}
	for _, point := range p.Sweep {
		_, value, _ := strings.Cut(point.Label(), "=")
		c.Labels = append(c.Labels, value)
		for seat, rate := range point.Seats {
			s := &c.Series[seat]
			s.Name, s.Ink = internalbalance.SeatTitle(sim.Seat(seat)), seatInk(seat)
			s.Values = append(s.Values, rate.WinRate)
			s.Low = append(s.Low, rate.Low)
			s.High = append(s.High, rate.High)
		}
	}
	return c
}

// Sources splits a bar among the ways to score or to end a game.
func (p balancePage) Sources(shares []float64) chart.Shares {
	var c chart.Shares
	for i, share := range shares {
		if ending := internalbalance.Ending(i); ending != internalbalance.Otherwise || share > 0 {
			ink := [internalbalance.EndingCount]chart.Ink{chart.Green, chart.Amber, chart.Red, chart.Grey, chart.Plain}[ending]
			c = append(c, chart.Estimate{Label: internalbalance.EndingTitle(ending), Ink: ink, Value: share, Text: internalbalance.Percent(share)})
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
	series := func(name string, ink chart.Ink, m internalbalance.Measure, less ...internalbalance.Measure) chart.Series {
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
	ended := series("Games", chart.Plain, internalbalance.Rounds)
	for i := range len(ended.Values) - 1 {
		ended.Values[i] -= ended.Values[i+1]
	}
	each := func(title string, all ...chart.Series) titledChart {
		return titledChart{title, chart.Columns{Labels: rounds, Series: all, Format: tickNumber}}
	}
	return []titledChart{
		{"Games that end", chart.Columns{Labels: rounds, Series: []chart.Series{ended}, Format: tickPercent}},
		each("Points scored", series("Zone", chart.Green, internalbalance.ZonePoints), series("Flags", chart.Amber, internalbalance.FlagPoints),
			series("Casters", chart.Red, internalbalance.CasterPoints)),
		each("Penalty damage", series("Killbox", chart.Red, internalbalance.KillboxDamage), series("Absence", chart.Amber, internalbalance.AbsenceDamage)),
		each("Casters destroyed", series("In the fight", chart.Plain, internalbalance.CasterDeaths, internalbalance.KillboxDeaths, internalbalance.AbsenceDeaths),
			series("Killbox", chart.Red, internalbalance.KillboxDeaths), series("Absence", chart.Amber, internalbalance.AbsenceDeaths)),
		each("Models destroyed", series("Models", chart.Plain, internalbalance.ModelDeaths)),
		each("Players out of it", series("No caster", chart.Grey, internalbalance.RoundsWithoutCaster), series("No models", chart.Red, internalbalance.RoundsOut)),
	}
}

type heatMap struct {
	Title, Caption string
	Picture        template.HTML
}

// HeatMaps returns a picture of the table for each layer of a rule set's tally.
func (p balancePage) HeatMaps(set *internalbalance.RuleSet) ([]heatMap, error) {
	var maps []heatMap
	for layer, words := range [internalbalance.LayerCount][2]string{
		internalbalance.ModelsStand:  {"Where models stand", "%s models, at the ends of their turns"},
		internalbalance.CastersStand: {"Where casters stand", "%s casters, at the ends of their turns"},
		internalbalance.CastersDie:   {"Where casters die", "%s casters destroyed"},
	} {
		counts, total := set.Tally.Heat[layer][:], int64(0)
		for _, n := range counts {
			total += n
		}
		picture, err := heatPicture(set, words[0], counts)
		if err != nil {
			return nil, err
		}
		maps = append(maps, heatMap{words[0], fmt.Sprintf(words[1], internalbalance.Count(total)), picture})
	}
	return maps, nil
}

// Sheet returns the scenario as set, for the players.
func (p balancePage) Sheet() scenarioSheet { return sheetOf(p.Set, p.From != "") }
