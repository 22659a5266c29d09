// Package settings is the dialog in which the scenario's settings are changed.
package settings

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// Dialog edits a copy of some settings. Its zero value is closed.
type Dialog struct {
	rules  *sim.Settings
	fields []ui.Field // by setting
	scroll ui.Scroll
}

// Open shows the dialog for settings, which it changes only if they make a game.
func (d *Dialog) Open(rules *sim.Settings) {
	*d = Dialog{rules: rules}
	d.fill(rules)
}

func (d *Dialog) fill(from *sim.Settings) {
	d.fields = nil
	for _, s := range from.List() {
		d.fields = append(d.fields, ui.Field{Text: s.Value, Hint: s.Name, Limit: 12})
	}
}

// read returns the settings as typed, and the first thing wrong with them.
func (d *Dialog) read() (rules sim.Settings, err error) {
	rules = *d.rules
	for _, field := range d.fields {
		err = cmp.Or(err, rules.Set(field.Hint, field.Text))
	}
	return rules, cmp.Or(err, rules.Check())
}

// Frame shows the dialog, if it is open.
func (d *Dialog) Frame(f *ui.Frame) {
	if d.rules == nil {
		return
	}
	published, done := sim.DefaultSettings(), false
	if f.Modal("Settings", 1240, 620, func(body ui.Rect) {
		foot := body.CutBottom(ui.RowHeight)
		list := published.List()
		f.Scroll(body.Pad(0, 4), &d.scroll, func(area *ui.Rect) {
			rows := (len(list) + 1) / 2
			columns := area.CutTop(float64(rows)*36).Columns(2, 28)
			for i, usual := range list {
				row(f, columns[i/rows].CutTop(36).Pad(0, 3), usual, &d.fields[i])
			}
		})
		rules, err := d.read()
		done = f.Button(foot.CutRight(120), "Use these", ui.Primary, ui.Disabled.If(err != nil))
		if done {
			*d.rules = rules
		}
		if f.Button(foot.Column(130), "As published") {
			d.fill(&published)
		}
		if err != nil {
			f.Label(foot.Pad(ui.Gap, 0), err.Error(), ui.Body.In(ui.Bad))
		}
	}) || done {
		*d = Dialog{}
	}
}

func row(f *ui.Frame, r ui.Rect, usual sim.Setting, field *ui.Field) {
	control, style := r.CutRight(186), ui.Body
	var labels []string
	for _, choice := range usual.Choices {
		labels = append(labels, Word(usual, choice))
	}
	chosen := slices.Index(usual.Choices, field.Text)
	if labels == nil {
		f.Field(control, field)
	} else if f.Choice(control, &chosen, labels...) {
		field.Text = usual.Choices[chosen]
	}
	if field.Text != usual.Value {
		style = style.In(ui.Warning)
	}
	r.CutRight(ui.Gap)
	f.Tip(r, fmt.Sprintf("%s = %s as published", usual.Name, usual.Value))
	f.Label(r, usual.Help, style)
}

// IsSwitch reports whether a setting is on or off, as the house rules are.
func IsSwitch(s sim.Setting) bool { return slices.Equal(s.Choices, []string{"false", "true"}) }

// Word returns a value of a setting as the window shows it.
func Word(s sim.Setting, value string) string {
	if i := slices.Index(s.Choices, value); IsSwitch(s) && i >= 0 {
		return [...]string{"off", "on"}[i]
	}
	return strings.ReplaceAll(value, "_", " ")
}
