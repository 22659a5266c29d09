package balance

import (
	"fmt"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/internal/scenario"
	"github.com/kommandant/kommandant/internal/support/escape"
)

const textWidth = 100

// Text returns the report for a terminal.
func (r *Report) Text() string {
	var b strings.Builder
	b.WriteString(escape.Line(r.Headline()) + "\n\n")
	writeParagraphs(&b, r.Verdict)
	if r.Games == 0 {
		return b.String()
	}
	if r.Stronger != nil {
		writeTable(&b, r.Stronger.FindingTable())
		writeTable(&b, r.Stronger.FigureTable())
	}
	for _, ranking := range r.Rankings() {
		writeTable(&b, ranking.Table())
	}
	writeTable(&b, r.ArmySeatTable())
	if len(r.Sweep) > 0 {
		writeTable(&b, r.SweepTable())
		writeTable(&b, r.SweepSourceTable())
	}
	if r.Against != nil {
		writeTable(&b, r.DifferenceTable(r.Against))
	} else {
		writeTable(&b, r.GameTable())
	}
	writeTable(&b, r.SourceTable())
	writeTable(&b, r.RoundTable())
	writeTable(&b, r.ExampleTable())
	b.WriteString("To see one: " + escape.Line(r.ReplayCommand()) + "\n\n")
	writeParagraphs(&b, r.Method())
	writeParagraphs(&b, []string{r.scenarioLine()})
	return strings.TrimSuffix(b.String(), "\n")
}

func (r *Report) scenarioLine() string {
	var all, changed []string
	for _, s := range r.Set.Rules.Recorded() {
		all = append(all, s.Name+"="+scenario.Brief(s))
	}
	for _, s := range r.Set.Rules.Changed() {
		changed = append(changed, s.Name)
	}
	title := "The scenario, as published"
	if len(changed) > 0 {
		title += " but for " + narrate.List(changed)
	}
	return title + ": " + strings.Join(all, ", ") + "."
}

func writeParagraphs(b *strings.Builder, paragraphs []string) {
	for _, p := range paragraphs {
		column := 0
		for i, word := range strings.Fields(escape.Line(p)) {
			width := uniseg.StringWidth(word)
			if i > 0 && column+width >= textWidth {
				b.WriteString("\n ")
				column = 1
			}
			if i > 0 {
				word = " " + word
				width++
			}
			b.WriteString(word)
			column += width
		}
		b.WriteByte('\n')
	}
	b.WriteByte('\n')
}

// writeTable sets the first column left and the others right.
// It leaves out a table with no rows.
func writeTable(b *strings.Builder, t Table) {
	if len(t.Rows) == 0 {
		return
	}
	rows := append([][]string{t.Head}, t.Rows...)
	widths := make([]int, len(t.Head))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], uniseg.StringWidth(escape.Line(cell)))
		}
	}
	for _, row := range rows {
		for i, cell := range row {
			cell = escape.Line(cell)
			pad := strings.Repeat(" ", widths[i]-uniseg.StringWidth(cell))
			if i == 0 {
				b.WriteString(cell + pad)
			} else {
				fmt.Fprintf(b, "  %s%s", pad, cell)
			}
		}
		b.WriteByte('\n')
	}
	b.WriteByte('\n')
	if t.Note != "" {
		writeParagraphs(b, []string{t.Note})
	}
}
