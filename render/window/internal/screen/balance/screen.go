// Package balance is the balance screen: an organiser sets up an experiment, watches
// the bots play it, and reads the verdict.
package balance

import (
	"context"
	"time"

	internalbalance "github.com/kommandant/kommandant/internal/balance"
	"github.com/kommandant/kommandant/internal/support/files"
	"github.com/kommandant/kommandant/render/window/internal/platform"
	"github.com/kommandant/kommandant/render/window/internal/prefs"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim/balance"
)

const formWidth = 440

type screen struct {
	form    form
	job     *job // the latest, running or not
	results ui.Scroll
}

// job is one run, in the background.
type job struct {
	experiment     *balance.Experiment // nil for saved games
	stop           func()
	running        bool
	fetching, left bool // a game to watch is on its way; the screen has closed
	// sofar is a copy of what is worth watching while the run owns its tallies.
	sofar  progress
	rows   sheet
	result *balance.Result
	report *internalbalance.Report
	tuned  *internalbalance.TuningReport // if it was a search
	err    error
}

// sheet is a run's CSV. It is dropped if it outgrows what the window holds of a file.
type sheet struct {
	data    []byte
	dropped bool
}

func (s *sheet) Write(row []byte) (int, error) {
	s.dropped = s.dropped || len(s.data)+len(row) > platform.MaxFile
	if s.dropped {
		s.data = nil
	} else {
		s.data = append(s.data, row...)
	}
	return len(row), nil
}

// progress is how far a job has come.
type progress struct {
	stage           string // if the job has several
	games, expected int
	rankings        []internalbalance.Ranking

	// The pace is measured from the first news of a count, since a search that goes on does not start at 0.
	since      time.Time
	gamesSince int
}

func (p *progress) update(now time.Time, stage string, games, expected int) {
	if p.since.IsZero() || games < p.games {
		p.since, p.gamesSince = now, games
	}
	if stage != p.stage {
		p.rankings = nil // They are of other bots' games.
	}
	p.stage = stage
	p.games, p.expected = games, expected
}

// Open shows the screen, set for the game that was being set up.
func Open(f *ui.Frame, l prefs.Lineup) {
	form, err := newForm(l)
	f.Failed(err)
	f.Push(&screen{form: form})
}

func (s *screen) Frame(f *ui.Frame) {
	bar, body := f.Bar()
	if f.Back(&bar) {
		f.Leave()
	}
	f.Label(bar.Column(140).Pad(ui.Gap, 0), "Balance lab", ui.BarTitle)
	s.form.question(f, bar.Column(340))
	body = body.Inset(16)
	left := f.Panel(body.Column(formWidth))
	s.buttons(f, left.CutBottom(ui.RowHeight))
	left.CutBottom(ui.Gap)
	s.form.frame(f, left)
	s.show(f, f.Panel(body))
}

// Close ends a run that nobody is left to watch.
func (s *screen) Close() {
	if s.job != nil {
		s.job.left = true
		s.job.stop()
	}
}

func (s *screen) buttons(f *ui.Frame, r ui.Rect) {
	if s.job != nil && s.job.running {
		if f.Button(r, "Stop, and show the results so far") {
			s.job.stop()
		}
		return
	}
	if s.form.tunes {
		if f.Button(r, "Search", ui.Primary) {
			s.tune(f)
		}
		return
	}
	const count = "Count saved games"
	saved := r.CutRight(f.ButtonWidth(count))
	r.CutRight(ui.Gap)
	f.Tip(saved, "The same figures for the finished games saved on this computer.")
	if f.Button(saved, count) {
		s.start(f, nil, func(ctx context.Context, o balance.Options) (*balance.Result, error) {
			dir, err := files.DataFolder(files.Saves)
			if err != nil {
				return nil, err
			}
			return balance.OfSaves(ctx, dir, o.CSV)
		})
	}
	if f.Button(r, "Play the games", ui.Primary) {
		if e, err := s.form.experiment(); !f.Failed(err) {
			s.play(f, e)
		}
	}
}

func (s *screen) play(f *ui.Frame, e balance.Experiment) {
	s.start(f, &e, func(ctx context.Context, o balance.Options) (*balance.Result, error) { return balance.Run(ctx, e, o) })
}

func (s *screen) tune(f *ui.Frame) {
	search, err := s.form.search()
	if f.Failed(err) {
		return
	}
	s.start(f, &search.Experiment, func(ctx context.Context, o balance.Options) (*balance.Result, error) {
		o.CSV = nil
		return balance.Tune(ctx, search, o)
	})
}

func (s *screen) start(f *ui.Frame, e *balance.Experiment, run func(context.Context, balance.Options) (*balance.Result, error)) {
	ctx, stop := context.WithCancel(context.Background())
	app, j := f.App, &job{experiment: e, stop: stop, running: true}
	s.job, s.results = j, ui.Scroll{}
	app.Go(func() func(*ui.Frame) {
		defer stop()
		options := balance.Options{CSV: &j.rows}
		options.Stage = func(title string, games, of int) {
			app.Post(func(f *ui.Frame) { j.sofar.update(f.Now, title, games, of) })
		}
		options.Progress = func(sofar *balance.Result, expected int) {
			rankings := internalbalance.ReportOf(sofar).Rankings()
			options.Stage("", sofar.Games(), expected)
			app.Post(func(*ui.Frame) { j.sofar.rankings = rankings })
		}
		result, err := run(ctx, options)
		return func(*ui.Frame) {
			j.running, j.err = false, err
			if err == nil {
				j.result, j.report = result, internalbalance.ReportOf(result)
				j.tuned = j.report.Tuned()
			}
		}
	})
}
