package settings

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// RowHeight is the room that a setting takes.
const RowHeight = 36

// Form is a control for each setting, or for any other value that is typed. A value
// changes as soon as what is typed can be read. The zero Form is ready for use.
type Form struct{ inputs map[string]*input }

// input is a field, and what was wrong with the text last typed in it.
type input struct {
	field ui.Field
	err   error
	value string // at the time of that error
}

// Field shows the value of a name, and calls set with each text that is typed for it.
func (m *Form) Field(f *ui.Frame, r ui.Rect, name, value string, set func(text string) error) {
	if m.inputs == nil {
		m.inputs = map[string]*input{}
	}
	in := m.inputs[name]
	if in == nil {
		in = &input{field: ui.Field{Hint: name, Limit: sim.MaxNameLength}}
		m.inputs[name] = in
	}
	if value != in.value {
		in.err = nil
	}
	if in.err == nil && !f.Focused(&in.field) {
		in.field.Text = value
	}
	if f.Field(r, &in.field) {
		in.err = set(in.field.Text)
		in.value = value
	}
	if in.err != nil {
		f.Outline(r, ui.Corner, 1.5, ui.Bad)
	}
}

// Err returns what is wrong with the text in one of the fields, if anything.
func (m *Form) Err() error {
	for _, name := range slices.Sorted(maps.Keys(m.inputs)) {
		if err := m.inputs[name].err; err != nil {
			return err
		}
	}
	return nil
}

// Row shows what a setting is for and its control, with which the user changes it in rules.
func (m *Form) Row(f *ui.Frame, r ui.Rect, rules *sim.Settings, s sim.Setting) {
	r = r.Pad(0, 3)
	control := r.CutRight(186)
	set := func(text string) error { return rules.Set(s.Name, text) }
	if choices := Choices(s); choices == nil {
		m.Field(f, control, s.Name, s.Value, set)
	} else if chosen := slices.Index(choices, s.Value); choose(f, control, s, &chosen) {
		f.Failed(set(choices[chosen]))
	}
	style, usual := ui.Body, published()[s.Name]
	if s.Value != usual {
		style = style.In(ui.Warning)
	}
	r.CutRight(ui.Gap)
	f.Tip(r, fmt.Sprintf("%s = %s as published", s.Name, cmp.Or(usual, "nothing")))
	f.Label(r, s.Help, style)
}

func choose(f *ui.Frame, r ui.Rect, s sim.Setting, chosen *int) bool {
	var labels []string
	for _, choice := range Choices(s) {
		labels = append(labels, Word(s, choice))
	}
	// Only two words, or three digits, fit side by side.
	if s.Choices == nil || len(labels) <= 2 {
		return f.Choice(r, chosen, labels...)
	}
	f.Name(r, s.Name)
	return f.Select(r, chosen, labels...)
}

var published = sync.OnceValue(func() map[string]string {
	values := map[string]string{}
	for _, s := range new(sim.DefaultSettings()).List() {
		values[s.Name] = s.Value
	}
	return values
})

// Choices returns the values that a setting can have, if they are few enough to choose among.
func Choices(s sim.Setting) []string {
	if s.Name == "players" {
		return []string{"2", "3", "4"}
	}
	return s.Choices
}

// IsSwitch reports whether a setting is on or off.
func IsSwitch(s sim.Setting) bool { return slices.Equal(s.Choices, []string{"false", "true"}) }

// IsHouseRule reports whether a setting is the switch of a house rule.
func IsHouseRule(s sim.Setting) bool { return strings.HasPrefix(s.Help, "House rule") }

// Word returns a value of a setting as the window shows it.
func Word(s sim.Setting, value string) string {
	if i := slices.Index(s.Choices, value); IsSwitch(s) && i >= 0 {
		return [...]string{"off", "on"}[i]
	}
	if s.Choices == nil {
		return value
	}
	return strings.ReplaceAll(value, "_", " ")
}
