// Package scenario is the scenario editor: the table with its zones and flags to drag,
// every setting beside it, and the ways to save, play and test the result.
//
// The editor's only document is a [sim.Settings]. Each change reads the pieces out of it
// and stores them back, so undoing is going back to an earlier value, and what is shown
// is what the referee will play.
package scenario

import (
	"cmp"
	"errors"
	"io"
	"os"
	"path/filepath"

	"github.com/kommandant/kommandant/internal/scenario"
	"github.com/kommandant/kommandant/render/report"
	"github.com/kommandant/kommandant/render/window/internal/panel/settings"
	"github.com/kommandant/kommandant/render/window/internal/platform"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// Options are what the editor begins with, and where it leads.
type Options struct {
	Rules sim.Settings
	// Uses are the things to do with a scenario. The last is the one most wanted.
	Uses []Use
	// Done gets the scenario as it is when the editor closes, whether or not it makes a game.
	Done func(sim.Settings)
}

// Use is a button that does something with a scenario that makes a game.
type Use struct {
	Label string
	Do    func(*ui.Frame, sim.Settings)
}

// Screen is the editor.
type Screen struct {
	options Options
	rules   sim.Settings
	history history
	kept    sim.Settings // as last saved or exported, or as it began
	savedAs string       // the file that Save may replace without asking

	selected int // among the pieces, or none
	drag     *drag
	round    int // whose killbox is shown
	picture  picture

	chooser   settings.Chooser
	form      settings.Form
	pieceForm settings.Form
	scroll    ui.Scroll
	dialog    ui.Dialog
}

// New returns the editor.
func New(o Options) *Screen {
	return &Screen{options: o, rules: o.Rules, history: history{now: o.Rules}, kept: o.Rules, selected: none, round: o.Rules.PenaltyFromRound}
}

// Close hands the scenario back.
func (s *Screen) Close() { s.options.Done(s.rules) }

// AtStake says what closing the window would lose.
func (s *Screen) AtStake() string {
	if s.rules == s.kept {
		return ""
	}
	return "The scenario has changes that are not saved."
}

// Frame implements [ui.Screen].
func (s *Screen) Frame(f *ui.Frame) {
	s.keys(f)
	bar, body := f.Bar()
	s.topBar(f, bar)
	body = body.Inset(16)

	rows := 2 * (ui.RowHeight + ui.Padding)
	side := min(body.H-rows, body.W/2)
	left := body.CutLeft(side)
	s.tools(f, left.CutTop(ui.RowHeight))
	left.CutTop(ui.Padding)
	s.table(f, left.CutTop(side))
	left.CutTop(ui.Padding)
	s.rounds(f, left.CutTop(ui.RowHeight))

	body.CutLeft(16)
	s.actions(f, body.CutBottom(2*ui.RowHeight))
	s.inspector(f, f.Panel(body.Row(inspectorHeight())))
	f.Scroll(f.Panel(body), &s.scroll, func(area *ui.Rect) { s.settings(f, area) })

	s.dialog.Show(f)
	f.Dropped(func(f *ui.Frame, file platform.File) {
		s.chooser.Open(f, file, &s.rules)
		s.restore(s.rules)
	})
	if s.drag == nil {
		s.history.note(s.rules)
	}
}

func (s *Screen) topBar(f *ui.Frame, bar ui.Rect) {
	if f.Back(&bar) {
		f.Leave()
	}
	before := s.rules
	s.chooser.Frame(f, bar.CutRight(260), &s.rules)
	if s.rules != before {
		s.restore(s.rules)
	}
	f.Label(bar.CutRight(90).Pad(ui.Gap, 0), "Start from", ui.Body.In(ui.Muted).Right())
	f.Label(bar.Pad(ui.Gap, 0), "Scenario editor", ui.BarTitle)
}

// selection returns the selected piece, if there is one.
func (s *Screen) selection() (item, bool) {
	all := piecesOf(&s.rules)
	if s.selected == none || s.selected >= len(all) {
		return item{}, false
	}
	return all[s.selected], true
}

func (s *Screen) pick(index int) {
	s.selected = index
	s.pieceForm = settings.Form{}
}

// replace puts another piece in the place of the selected one.
func (s *Screen) replace(it item) {
	all := piecesOf(&s.rules)
	all[s.selected] = it
	all.store(&s.rules)
}

// restore goes to other rules, in which the selected piece may not be.
func (s *Screen) restore(rules sim.Settings) {
	s.rules = rules
	s.form = settings.Form{}
	s.drag = nil
	s.pick(none)
}

// actions says what stands in the way of a game, over the buttons that need one.
func (s *Screen) actions(f *ui.Frame, r ui.Rect) {
	err := cmp.Or(s.pieceForm.Err(), s.form.Err(), s.rules.Check())
	status := r.CutTop(ui.RowHeight)
	if err != nil {
		f.Label(status, err.Error(), ui.Body.In(ui.Bad))
	}
	blocked := ui.Disabled.If(err != nil)
	button := func(label, tip string) bool {
		cell := r.Column(f.ButtonWidth(label))
		f.Tip(cell, tip)
		return f.Button(cell, label, blocked)
	}
	if button("Save", "Keep it in the list of scenarios, under its name.") || f.Shortcut('s') && !f.Failed(err) {
		s.save(f)
	}
	if button("Export", "Put its file among your downloads, to send to someone.") {
		s.export(f)
	}
	if button("Print its sheet", "Open a page with the table and the rules, for the players.") {
		rules := s.rules
		f.Publish("scenario.html", func(w io.Writer) error { return report.Sheet(w, rules) })
	}
	for i := range s.options.Uses {
		use := s.options.Uses[len(s.options.Uses)-1-i]
		if f.Button(r.CutRight(f.ButtonWidth(use.Label)), use.Label, ui.Primary.If(i == 0), blocked) {
			use.Do(f, s.rules)
		}
		r.CutRight(ui.Gap)
	}
}

func (s *Screen) save(f *ui.Frame) {
	path, err := scenario.PathFor(s.rules.Name)
	if f.Failed(err) {
		s.scroll = ui.Scroll{} // The name is at the top.
		return
	}
	if _, err := os.Stat(path); errors.Is(err, os.ErrNotExist) || path == s.savedAs {
		s.write(f)
		return
	}
	s.dialog = ui.Confirm("Replace the saved scenario?", "One is saved already as "+filepath.Base(path)+".", "Keep that one", "Replace it", s.write)
}

func (s *Screen) write(f *ui.Frame) {
	path, err := scenario.Save(&s.rules)
	if f.Failed(err) {
		return
	}
	s.kept = s.rules
	s.savedAs = path
	s.chooser.Refresh()
	f.Toast("Saved as " + path)
}

func (s *Screen) export(f *ui.Frame) {
	// With every setting spelt out, the file also shows what else can be changed.
	if f.SaveFile(scenario.FileName(s.rules.Name), []byte(scenario.Format(&s.rules, s.rules.List()))) != "" {
		s.kept = s.rules
	}
}
