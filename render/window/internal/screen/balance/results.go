package balance

import (
	"fmt"
	"io"
	"math"
	"time"

	"github.com/kommandant/kommandant/internal/balance"
	"github.com/kommandant/kommandant/internal/canvas/palette"
	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/render/report"
	"github.com/kommandant/kommandant/render/window/internal/screen/replay"
	"github.com/kommandant/kommandant/render/window/internal/ui"
)

const lineHeight = 24

func (s *screen) show(f *ui.Frame, r ui.Rect) {
	switch j := s.job; {
	case j == nil:
		r = r.Centered(460, 170)
		f.Label(r.Row(ui.RowHeight), "Is it fair?", ui.Title)
		f.Paragraph(&r, "Does going first win? Is the killbox too harsh? Is this list too strong?\n\n"+
			"Bots play the scenario thousands of times, through the same referee as you. "+
			"You get a verdict in plain words, and a report with plots, heat maps and a sheet of the rules to print.", ui.Body.In(ui.Muted))
	case j.err != nil:
		f.Label(r.Row(ui.RowHeight), "No results", ui.Heading)
		f.Paragraph(&r, j.err.Error(), ui.Body.In(ui.Bad))
	case j.running:
		f.Label(r.Row(ui.RowHeight), j.status(), ui.Heading)
		f.Progress(r.Row(10), float64(j.sofar.games)/float64(max(1, j.expected)))
		r.CutTop(ui.Gap)
		f.Scroll(r, &s.results, func(area *ui.Rect) { showRankings(f, area, j.sofar.rankings) })
	default:
		if j.report.Games > 0 {
			j.buttons(f, r.CutBottom(ui.RowHeight))
			r.CutBottom(ui.Gap)
		}
		f.Scroll(r, &s.results, func(area *ui.Rect) { showReport(f, area, j.report) })
	}
}

func (j *job) status() string {
	if j.sofar.games == 0 {
		return "Starting…"
	}
	left := j.sofar.seconds / float64(j.sofar.games) * float64(int64(j.expected)-j.sofar.games)
	return fmt.Sprintf("%s of %s games, about %v to go",
		balance.Count(j.sofar.games), balance.Count(int64(j.expected)), time.Duration(math.Ceil(left))*time.Second)
}

func (j *job) buttons(f *ui.Frame, r ui.Rect) {
	if f.Button(r.Column(150), "Open the report", ui.Primary) {
		f.Publish("balance.html", func(w io.Writer) error { return report.Balance(w, j.result) })
	}
	csv, about := r.Column(110), "A row for each game, for a spreadsheet."
	if j.rows.dropped {
		about = "These are too many games for the window to keep. The command kommandant balance --csv writes any number."
	}
	f.Tip(csv, about)
	if f.Button(csv, "Save as CSV", ui.Disabled.If(j.rows.dropped)) {
		f.SaveFile("balance.csv", j.rows.data)
	}
	games := j.report.Examples
	labels := []string{"Watch a typical game", "The shortest", "The longest"}
	for i, example := range []balance.Example{games.Typical, games.Shortest, games.Longest} {
		if f.Button(r.Column(f.ButtonWidth(labels[i])), labels[i], ui.Disabled.If(j.fetching)) {
			j.watch(f.App, example)
		}
	}
}

// watch opens a game's replay. A search bot takes a while to play it again.
func (j *job) watch(app *ui.App, example balance.Example) {
	j.fetching = true
	app.Go(func() func(*ui.Frame) {
		game, err := j.game(example)
		return func(f *ui.Frame) {
			j.fetching = false
			if !j.left && !f.Failed(err) {
				f.Push(replay.New(replay.Options{Record: game, Path: example.File}))
			}
		}
	})
}

func (j *job) game(example balance.Example) (*record.Record, error) {
	if j.experiment == nil {
		return record.Read(example.File)
	}
	game, err := j.experiment.Game(example.Seed)
	return (*record.Record)(game), err
}

func showReport(f *ui.Frame, area *ui.Rect, r *balance.Report) {
	f.Label(area.CutTop(lineHeight), r.Headline(), ui.Small)
	for i, line := range r.Verdict {
		style := ui.Body
		if i == 0 {
			style = ui.Heading
		}
		f.Paragraph(area, line, style)
		area.CutTop(ui.Gap)
	}
	if r.Games == 0 {
		return
	}
	area.CutTop(ui.Gap)
	showRankings(f, area, r.Rankings())
	if len(r.Sweep) > 0 {
		showTable(f, area, r.SweepTable())
	}
	if r.Against != nil {
		showTable(f, area, r.DifferenceTable(r.Against))
	} else {
		showTable(f, area, r.GameTable())
	}
	showTable(f, area, r.SourceTable())
	for _, line := range r.Method() {
		f.Paragraph(area, line, ui.Small)
	}
}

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
	f.Label(r.CutRight(110), row.Interval(), ui.Small.Right())
	f.Label(r.CutRight(64), balance.Percent(row.WinRate), ui.Body.Strong().Right())
	at := func(rate, y float64) ui.Point { return ui.Point{X: r.X + r.W*rate/top, Y: y} }
	bar, middle := r.Pad(0, 5), r.Center().Y
	f.Fill(bar, ui.Sunken)
	f.Fill(bar.CutLeft(r.W*row.WinRate/top), ui.Fade(colour, 0.75))
	f.Line(2, ui.Ink, at(row.Low, middle), at(row.High, middle))
	f.Dashes(1, 3, 3, ui.Ink, at(fair, r.Y), at(fair, r.Bottom()))
}

// showTable makes each column as wide as its text, and shares out the room left.
func showTable(f *ui.Frame, area *ui.Rect, t balance.Table) {
	rows := append([][]string{t.Head}, t.Rows...)
	widths := make([]float64, len(t.Head))
	spare := area.W
	for i := range widths {
		for _, cells := range rows {
			widths[i] = max(widths[i], min(f.Width(cells[i], ui.Body)+ui.Gap, area.W/3))
		}
		spare -= widths[i]
	}
	for n, cells := range rows {
		row, style := area.CutTop(lineHeight), ui.Body
		if n == 0 {
			style = ui.Small
		}
		f.Fill(ui.Rect{X: row.X, Y: row.Bottom() - 1, W: row.W, H: 1}, ui.Fade(ui.Border, 0.6))
		for i, cell := range cells {
			f.Label(row.CutLeft(widths[i]+spare/float64(len(cells))), cell, style)
			style = style.Right()
		}
	}
	if t.Note != "" {
		area.CutTop(ui.Gap)
		f.Paragraph(area, t.Note, ui.Small)
	}
	area.CutTop(2 * ui.Gap)
}
