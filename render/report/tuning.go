package report

import (
	_ "embed" // for the template
	"strconv"

	"github.com/kommandant/kommandant/internal/balance"
	"github.com/kommandant/kommandant/render/report/internal/chart"
)

//go:embed tuning.html
var tuningText string

// tuningPage gives the template of a search its charts.
type tuningPage struct{ *balance.TuningReport }

// Page returns the confirming run, for the parts that a plain run's page has too.
func (p tuningPage) Page() balancePage { return balancePage{p.Run} }

// Seats plots each side's wins as set, and under the search's favourite, on one scale.
func (p tuningPage) Seats() chart.Intervals {
	c := chart.Intervals{Reference: p.AsSet.FairShare, Format: tickPercent}
	add := func(title string, games *balance.Confirmed) {
		for _, seat := range games.Set.Sides() {
			rate := games.Seats[seat]
			c.Rows = append(c.Rows, chart.Estimate{
				Label: title + ", " + games.Set.SideName(seat), Ink: seatInk(seat), Value: rate.WinRate, Low: rate.Low, High: rate.High,
				Text: balance.Percent(rate.WinRate), Detail: rate.Interval(),
			})
		}
	}
	add("As set", p.AsSet)
	if p.Found() {
		add("Best", p.Best)
	} else if p.Rejected != nil {
		add("Favourite", p.Rejected)
	}
	return c
}

// TradeOffCharts plots each goal over the number of changes.
func (p tuningPage) TradeOffCharts() []titledChart {
	plot := func(title string, ink chart.Ink, measure func(*balance.Estimate) float64) titledChart {
		c := chart.Columns{Format: tickPercent, Series: []chart.Series{{Name: title, Ink: ink}}}
		for i := range p.TradeOffs {
			c.Labels = append(c.Labels, strconv.Itoa(len(p.TradeOffs[i].Settings)))
			c.Series[0].Values = append(c.Series[0].Values, measure(&p.TradeOffs[i]))
		}
		return titledChart{title + ", by number of changes", c}
	}
	return []titledChart{
		plot("Gap", chart.Red, func(e *balance.Estimate) float64 { return e.SeatGap }),
		plot("Shared wins", chart.Amber, func(e *balance.Estimate) float64 { return e.SharedWins }),
		plot("Won on points", chart.Green, func(e *balance.Estimate) float64 { return e.WonOnPoints }),
	}
}

// Sheet returns the best scenario, for the players.
func (p tuningPage) Sheet() scenarioSheet {
	set := *p.Best.Set
	set.Rules = p.Scenario()
	return sheetOf(&set, false)
}
