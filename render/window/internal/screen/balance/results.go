package balance

import (
	"fmt"
	"io"
	"math"
	"time"

	"github.com/kommandant/kommandant/internal/balance"
	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/render/report"
	"github.com/kommandant/kommandant/render/window/internal/screen/replay"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	public "github.com/kommandant/kommandant/sim/balance"
)

const lineHeight = 24

func (s *screen) show(f *ui.Frame, r ui.Rect) {
	j := s.job
	switch {
	case j == nil && s.form.tunes:
		r = r.Centered(460, 190)
		f.Label(r.Row(ui.RowHeight), "What would be fair?", ui.Title)
		f.Paragraph(&r, "The lab looks for settings that give even seats, few shared wins and games won on points, with as few changes as will do.\n\n"+
			"It drops poor candidates early, and plays the best again on fresh dice, so that what it reports is not luck. "+
			"A good search takes a few minutes. If you stop it, the same search goes on from there.", ui.Body.In(ui.Muted))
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
		f.Label(r.Row(ui.RowHeight), j.sofar.status(f.Now), ui.Heading)
		f.Progress(r.Row(10), float64(j.sofar.games)/float64(max(1, j.sofar.expected)))
		r.CutTop(ui.Gap)
		f.Scroll(r, &s.results, func(area *ui.Rect) { showRankings(f, area, j.sofar.rankings) })
	case j.tuned != nil:
		if !j.tuned.Interrupted {
			s.tuningButtons(f, r.CutBottom(ui.RowHeight), j)
			r.CutBottom(ui.Gap)
		}
		f.Scroll(r, &s.results, func(area *ui.Rect) { showTuning(f, area, j.tuned) })
	default:
		if j.report.Games > 0 {
			j.watchButtons(f, r.CutBottom(ui.RowHeight))
			r.CutBottom(ui.Gap)
			s.reportButtons(f, r.CutBottom(ui.RowHeight), j)
			r.CutBottom(ui.Gap)
		}
		f.Scroll(r, &s.results, func(area *ui.Rect) { showReport(f, area, j.report) })
	}
}

func (p *progress) status(now time.Time) string {
	if p.games == 0 {
		return "Starting…"
	}
	words := fmt.Sprintf("%s of %s games", balance.Count(int64(p.games)), balance.Count(int64(p.expected)))
	if p.stage != "" {
		words = p.stage + ": " + words
	}
	if played := p.games - p.gamesSince; played > 0 {
		left := now.Sub(p.since).Seconds() / float64(played) * float64(p.expected-p.games)
		words += fmt.Sprintf(", about %v to go", time.Duration(math.Ceil(left))*time.Second)
	}
	return words
}

func (j *job) reportButton(f *ui.Frame, r *ui.Rect, look ui.Look) {
	if f.Button(r.Column(150), "Open the report", look) {
		f.Publish("balance.html", func(w io.Writer) error { return report.Balance(w, j.result) })
	}
}

// strongerButton plays an experiment again, with each kind of bot.
func (s *screen) strongerButton(f *ui.Frame, r *ui.Rect, e public.Experiment) {
	const label = "Check with stronger bots"
	button := r.Column(f.ButtonWidth(label))
	f.Tip(button, "Play it again with expert, and with more effort, and see which findings hold. They are much slower, and you can stop at any time.")
	if f.Button(button, label) {
		e.Stronger = min(e.Games, balance.StrongerGames)
		s.play(f, e)
	}
}

func (s *screen) reportButtons(f *ui.Frame, r ui.Rect, j *job) {
	j.reportButton(f, &r, ui.Primary)
	if j.experiment != nil {
		asPlayed := *j.experiment
		asPlayed.Games = int(j.report.Games)
		s.strongerButton(f, &r, asPlayed)
	}
	csv, about := r.Column(110), "A row for each game, for a spreadsheet."
	if j.rows.dropped {
		about = "These are too many games for the window to keep. The command kommandant balance --csv writes any number."
	}
	f.Tip(csv, about)
	if f.Button(csv, "Save as CSV", ui.Disabled.If(j.rows.dropped)) {
		f.SaveFile("balance.csv", j.rows.data)
	}
}

func (j *job) watchButtons(f *ui.Frame, r ui.Rect) {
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

func showVerdict(f *ui.Frame, area *ui.Rect, headline string, verdict []string) {
	f.Label(area.CutTop(lineHeight), headline, ui.Small)
	for i, line := range verdict {
		style := ui.Body
		if i == 0 {
			style = ui.Heading
		}
		f.Paragraph(area, line, style)
		area.CutTop(ui.Gap)
	}
	area.CutTop(ui.Gap)
}

func showReport(f *ui.Frame, area *ui.Rect, r *balance.Report) {
	showVerdict(f, area, r.Headline(), r.Verdict)
	if r.Games == 0 {
		return
	}
	if r.Stronger != nil {
		showTable(f, area, r.Stronger.FindingTable())
		showTable(f, area, r.Stronger.FigureTable())
	}
	showRankings(f, area, r.Rankings())
	showTable(f, area, r.ArmySeatTable())
	if len(r.Sweep) > 0 {
		showTable(f, area, r.SweepTable())
		showTable(f, area, r.SweepSourceTable())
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
