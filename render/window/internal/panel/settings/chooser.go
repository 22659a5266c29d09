package settings

import (
	"slices"

	"github.com/kommandant/kommandant/internal/scenario"
	"github.com/kommandant/kommandant/internal/support/escape"
	"github.com/kommandant/kommandant/render/window/internal/platform"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// Chooser lists the scenarios that come with the program, those that the user has saved,
// and a way to any other file. Its zero value is ready for use.
type Chooser struct {
	known  []scenario.Entry
	opened []scenario.Entry // files from elsewhere
}

// Frame shows which scenario the rules are, and replaces them by the one that is chosen.
func (c *Chooser) Frame(f *ui.Frame, r ui.Rect, rules *sim.Settings) {
	// The editor, or another program, may have saved one since the list was last open.
	if c.known == nil || f.Pressed(r, ui.Left) {
		c.known = slices.Concat(scenario.Shipped(), scenario.Saved(), c.opened)
	}
	var labels []string
	for i := range c.known {
		labels = append(labels, escape.Line(c.known[i].Title()))
	}
	chosen := slices.IndexFunc(c.known, func(e scenario.Entry) bool { return e.Err == nil && e.Rules == *rules })
	if chosen >= 0 {
		f.Tip(r, escape.Line(c.known[chosen].About))
	} else {
		chosen = len(labels)
		labels = append(labels, c.ownTitle(rules))
	}
	labels = append(labels, "Open a file…")
	f.Name(r, "scenario")
	switch {
	case !f.Select(r, &chosen, labels...):
	case chosen < len(c.known):
		use(f, &c.known[chosen], rules)
	case chosen == len(labels)-1:
		f.OpenFile("Open a scenario", func(f *ui.Frame, file platform.File) { c.Open(f, file, rules) })
	}
}

// ownTitle names rules that are not, or no longer, those of a listed scenario.
func (c *Chooser) ownTitle(rules *sim.Settings) string {
	title := scenario.Title(rules)
	if slices.ContainsFunc(c.known, func(e scenario.Entry) bool { return e.Title() == title }) {
		return title + ", changed"
	}
	return title
}

// Open replaces the rules by those in a file, and lists it from then on.
func (c *Chooser) Open(f *ui.Frame, file platform.File, rules *sim.Settings) {
	text, err := file.Text()
	if f.Failed(err) {
		return
	}
	entry := scenario.Read(file.Name, text)
	if use(f, &entry, rules) {
		c.opened = append(slices.DeleteFunc(c.opened, func(e scenario.Entry) bool { return e.Path == entry.Path }), entry)
		c.Refresh()
	}
}

// Refresh has the saved scenarios read again.
func (c *Chooser) Refresh() { c.known = nil }

func use(f *ui.Frame, e *scenario.Entry, rules *sim.Settings) bool {
	if f.Failed(e.Err) {
		return false
	}
	*rules = e.Rules
	return true
}
