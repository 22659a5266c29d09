// Package settings holds the controls with which a scenario is chosen and its settings are changed.
package settings

import (
	"cmp"
	"slices"

	"github.com/kommandant/kommandant/internal/scenario"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// Dialog edits a copy of some settings. Its zero value is closed.
type Dialog struct {
	target *sim.Settings
	draft  sim.Settings
	form   Form
	scroll ui.Scroll
}

// Open shows the dialog for settings, which it changes only if they make a game.
func (d *Dialog) Open(rules *sim.Settings) { *d = Dialog{target: rules, draft: *rules} }

// Frame shows the dialog, if it is open.
func (d *Dialog) Frame(f *ui.Frame) {
	if d.target == nil {
		return
	}
	done := false
	dismissed := f.Modal("Settings", 1240, 620, func(body ui.Rect) {
		foot := body.CutBottom(ui.RowHeight)
		f.Scroll(body.Pad(0, 4), &d.scroll, func(area *ui.Rect) { d.rows(f, area) })
		done = d.buttons(f, foot)
	})
	if dismissed || done {
		*d = Dialog{}
	}
}

func (d *Dialog) rows(f *ui.Frame, area *ui.Rect) {
	list := slices.DeleteFunc(d.draft.List(), scenario.IsList)
	for pair := range slices.Chunk(list, 2) {
		cells := area.CutTop(RowHeight).Columns(2, 28)
		for i, setting := range pair {
			d.form.Row(f, cells[i], &d.draft, setting)
		}
	}
}

func (d *Dialog) buttons(f *ui.Frame, r ui.Rect) (done bool) {
	err := cmp.Or(d.form.Err(), d.draft.Check())
	done = f.Button(r.CutRight(120), "Use these", ui.Primary, ui.Disabled.If(err != nil))
	if done {
		*d.target = d.draft
	}
	if f.Button(r.Column(130), "As published") {
		d.draft = sim.DefaultSettings()
		d.form = Form{}
	}
	if err != nil {
		f.Label(r.Pad(ui.Gap, 0), err.Error(), ui.Body.In(ui.Bad))
	}
	return done
}
