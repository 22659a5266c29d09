package balance

import (
	"github.com/kommandant/kommandant/internal/balance"
	"github.com/kommandant/kommandant/internal/scenario"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	public "github.com/kommandant/kommandant/sim/balance"
)

func showTuning(f *ui.Frame, area *ui.Rect, t *balance.TuningReport) {
	showVerdict(f, area, t.Headline(), t.Verdict)
	if t.Interrupted {
		showTable(f, area, t.TradeOffTable())
		return
	}
	for _, table := range []balance.Table{t.ConfirmedTable(), t.TradeOffTable(), t.WithoutTable(), t.Best.ArmySeatTable()} {
		showTable(f, area, table)
	}
	for _, line := range t.Method() {
		f.Paragraph(area, line, ui.Small)
	}
}

func (s *screen) tuningButtons(f *ui.Frame, r ui.Rect, j *job) {
	j.reportButton(f, &r, ui.Primary.If(!j.tuned.Found()))
	if !j.tuned.Found() {
		return
	}
	check := *j.experiment
	check.Games = min(int(j.tuned.Best.Games), s.form.games)
	for _, change := range j.report.Study.Tuning.Favourite {
		check.Against = append(check.Against, public.Change(change))
	}
	s.strongerButton(f, &r, check)

	const keep = "Keep this scenario"
	button := r.Column(f.ButtonWidth(keep))
	f.Tip(button, "Add it to the list of scenarios, here and on the start screen.")
	if f.Button(button, keep, ui.Primary) {
		s.keepScenario(f, j.tuned)
	}
}

// keepScenario saves the best under a name with the time in it, so that it replaces no other.
func (s *screen) keepScenario(f *ui.Frame, t *balance.TuningReport) {
	rules := t.Scenario()
	rules.Name = "Tuned " + f.Now.Format("2 Jan 2006, 15:04:05")
	if path, err := scenario.Save(&rules); !f.Failed(err) {
		s.form.rules = rules
		s.form.chooser.Refresh()
		f.Toast("Saved as " + path)
	}
}
