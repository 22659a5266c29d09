package balance

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kommandant/kommandant/internal/support/escape"
)

// ConfirmedTable returns the confirming run's figures. The search must have finished.
func (t *TuningReport) ConfirmedTable() Table {
	table := Table{Head: []string{"On fresh seeds", "As set"}, Note: "After ± is the wider half of the 95% interval, in percentage points."}
	columns := []*Confirmed{t.AsSet}
	if t.Found() {
		table.Head, columns = append(table.Head, "Best"), append(columns, t.Best)
	} else if t.Rejected != nil {
		table.Head, columns = append(table.Head, "Favourite"), append(columns, t.Rejected)
	}
	row := func(title string, cell func(*Confirmed) string) {
		cells := []string{title}
		for _, c := range columns {
			cells = append(cells, cell(c))
		}
		table.add(cells...)
	}
	row("Games", func(c *Confirmed) string { return Count(c.Games) })
	for _, seat := range t.AsSet.Set.Sides() {
		row("Wins, "+t.AsSet.Set.SideTitle(seat), func(c *Confirmed) string { return withMargin(winsOf(&c.Figures, seat)) })
	}
	row("Gap between the seats", func(c *Confirmed) string { return gapWithInterval(c.Gap) })
	for _, m := range []Measure{SharedWins, WonOnPoints, Scoreless} {
		row(measureTitles[m], func(c *Confirmed) string { return withMargin(c.PerGame[m]) })
	}
	for _, m := range []Measure{Rounds, CasterDeaths} {
		row(measureTitles[m], func(c *Confirmed) string { return formatMean(m, c.PerGame[m].Mean) })
	}
	row("Best army's lead over the worst", func(c *Confirmed) string {
		return formatGap(c.Armies[0].WinRate - c.Armies[len(c.Armies)-1].WinRate)
	})
	return table
}

// Label names the changes of e.
func (e *Estimate) Label() string { return label(e.changes) }

func (e *Estimate) cells(title string) []string {
	return []string{title, formatGap(e.SeatGap), Percent(e.SharedWins), Percent(e.WonOnPoints), fmt.Sprintf("%.1f", e.Rounds), Count(e.Games)}
}

var estimateHead = []string{"Gap", "Shared", "On points", "Rounds", "Games"}

// TradeOffTable returns what more changes buy.
func (t *TuningReport) TradeOffTable() Table {
	table := Table{
		Head: append([]string{"What more changes buy"}, estimateHead...),
		Note: "Each row is the best candidate with that many changes. These are the search's estimates, from a candidate's own games and those of its likes. " +
			"Having been picked from many, they flatter it a little.",
	}
	for _, e := range t.TradeOffs {
		table.add(e.cells(e.Label())...)
	}
	return table
}

// WithoutTable returns what each of the best scenario's changes is there for.
func (t *TuningReport) WithoutTable() Table {
	table := Table{Head: append([]string{"The best, but without"}, estimateHead...), Note: "These are estimates too."}
	for _, change := range t.Run.Study.Tuning.Favourite {
		if e, known := t.Without[change.Name]; known {
			table.add(e.cells(change.String())...)
		}
	}
	return table
}

// Method says what was searched, and by whom.
func (t *TuningReport) Method() []string {
	var axes []string
	for _, axis := range t.Run.Study.Tuning.Space {
		axes = append(axes, fmt.Sprintf("%s (%s)", axis.Name, strings.Join(axis.Values, ", ")))
	}
	return slices.Concat([]string{"The search varied " + strings.Join(axes, ", ") + "."}, t.Run.Method())
}

// Text returns the report for a terminal.
func (t *TuningReport) Text() string {
	var b strings.Builder
	b.WriteString(escape.Line(t.Headline()) + "\n\n")
	writeParagraphs(&b, t.Verdict)
	if !t.Interrupted {
		writeTable(&b, t.ConfirmedTable())
	}
	writeTable(&b, t.TradeOffTable())
	writeTable(&b, t.WithoutTable())
	if t.Found() {
		b.WriteString("To check it with stronger bots: " + escape.Line(t.CheckCommand()) + "\n\n")
	}
	if !t.Interrupted {
		writeParagraphs(&b, t.Method())
	}
	return strings.TrimSuffix(b.String(), "\n")
}
