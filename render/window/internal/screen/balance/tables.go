package balance

import (
	"math"

	"github.com/kommandant/kommandant/internal/balance"
	"github.com/kommandant/kommandant/internal/canvas/palette"
	"github.com/kommandant/kommandant/render/window/internal/ui"
)

// showRankings draws win rates as bars on one scale.
func showRankings(f *ui.Frame, area *ui.Rect, rankings []balance.Ranking) {
	top := 0.0
	for _, ranking := range rankings {
		top = max(top, 2*ranking.Fair)
		for _, row := range ranking.Rows {
			top = max(top, ranking.Fair*math.Ceil(row.High/ranking.Fair))
		}
	}
	for _, ranking := range rankings {
		f.Section(area, "Wins by "+ranking.Title+", with 95% intervals. The dashes are a fair "+balance.FairPercent(ranking.Fair))
		for i, row := range ranking.Rows {
			colour := ui.Muted
			if ranking.Seats != nil {
				colour = palette.Seat(ranking.Seats[i])
			}
			showRate(f, area.CutTop(lineHeight), row, ranking.Fair, top, colour)
		}
		area.CutTop(2 * ui.Gap)
	}
}

func showRate(f *ui.Frame, r ui.Rect, row balance.NamedRate, fair, top float64, colour ui.Color) {
	f.Label(r.Column(230), row.Name, ui.Body)
	f.Label(r.CutRight(84), balance.Percent(row.SoleWins)+" alone", ui.Small.Right())
	f.Label(r.CutRight(110), row.Interval(), ui.Small.Right())
	f.Label(r.CutRight(64), balance.Percent(row.WinRate), ui.Body.Strong().Right())
	at := func(rate, y float64) ui.Point { return ui.Point{X: r.X + r.W*rate/top, Y: y} }
	bar, middle := r.Pad(0, 5), r.Center().Y
	f.Fill(bar, ui.Sunken)
	f.Fill(bar.CutLeft(r.W*row.WinRate/top), ui.Fade(colour, 0.75))
	f.Line(2, ui.Ink, at(row.Low, middle), at(row.High, middle))
	f.Dashes(1, 3, 3, ui.Ink, at(fair, r.Y), at(fair, r.Bottom()))
}

// showTable leaves out a table with no rows.
func showTable(f *ui.Frame, area *ui.Rect, t balance.Table) {
	if len(t.Rows) == 0 {
		return
	}
	rows := append([][]string{t.Head}, t.Rows...)
	widths := columnWidths(f, rows, area.W)
	for n, cells := range rows {
		style := ui.Body
		if n == 0 {
			style = ui.Small
		}
		// A row's name may be a long list of settings, and then takes several lines.
		padding := lineHeight - style.LineHeight()
		row := area.CutTop(max(lineHeight, f.Height(cells[0], style, widths[0])+padding))
		f.Fill(ui.Rect{X: row.X, Y: row.Bottom() - 1, W: row.W, H: 1}, ui.Fade(ui.Border, 0.6))
		name := row.CutLeft(widths[0]).Pad(0, padding/2)
		f.Paragraph(&name, cells[0], style)
		for i, cell := range cells[1:] {
			f.Label(row.CutLeft(widths[i+1]), cell, style.Right())
		}
	}
	if t.Note != "" {
		area.CutTop(ui.Gap)
		f.Paragraph(area, t.Note, ui.Small)
	}
	area.CutTop(2 * ui.Gap)
}

// columnWidths makes each column as wide as its text, and shares out the room left.
// If there is too little, the first column gives way.
func columnWidths(f *ui.Frame, rows [][]string, room float64) []float64 {
	widths := make([]float64, len(rows[0]))
	spare := room
	for i := range widths {
		for _, cells := range rows {
			widths[i] = max(widths[i], f.Width(cells[i], ui.Body)+2*ui.Gap)
		}
		if i > 0 {
			widths[i] = min(widths[i], room/3)
		}
		spare -= widths[i]
	}
	given := min(max(-spare, 0), max(widths[0]-room/6, 0))
	widths[0] -= given
	for i := range widths {
		widths[i] += (spare + given) / float64(len(widths))
	}
	return widths
}
