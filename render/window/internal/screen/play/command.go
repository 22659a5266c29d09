package play

import (
	"slices"
	"strings"

	"github.com/kommandant/kommandant/render/window/internal/ui"
)

// command is something that the player can ask of the screen. Keys, buttons, menus and
// the list of keys are all made from [commandTable], so they cannot disagree.
type command struct {
	name  string // on a button or in a menu
	about string // in the list of keys, and under the pointer
	keys  []ui.Chord
	can   func(*Screen) bool // whether it can be run now; nil for always
	on    func(*Screen) bool // whether it is lit or ticked; nil for never
	run   func(*Screen, *ui.Frame)
}

func (s *Screen) can(id commandID) bool {
	can := s.commands[id].can
	return can == nil || can(s)
}

func (s *Screen) isOn(id commandID) bool {
	on := s.commands[id].on
	return on != nil && on(s)
}

// run runs a command, if it can be run now.
func (s *Screen) run(f *ui.Frame, id commandID) {
	if s.can(id) {
		s.commands[id].run(s, f)
	}
}

// runKeys runs the commands whose keys have been struck.
func (s *Screen) runKeys(f *ui.Frame) {
	for id := range commandCount {
		if slices.ContainsFunc(s.commands[id].keys, f.Struck) {
			s.run(f, id)
		}
	}
}

func (s *Screen) commandButton(f *ui.Frame, r ui.Rect, id commandID) {
	c := &s.commands[id]
	if f.Button(r, c.name, ui.Primary.If(s.isOn(id)), ui.Disabled.If(!s.can(id))) {
		s.run(f, id)
	}
	if len(c.keys) > 0 && !f.Touch {
		f.Tip(r, c.about+" ("+c.keyNames()+")")
	} else {
		f.Tip(r, c.about)
	}
}

// menuItems returns a line of a menu for each of some commands that can be run now.
func (s *Screen) menuItems(f *ui.Frame, ids ...commandID) (items []ui.MenuItem) {
	for _, id := range ids {
		c, keys := &s.commands[id], ""
		if !f.Touch {
			keys = c.keyNames()
		}
		if s.can(id) {
			items = append(items, ui.MenuItem{Label: c.name, Note: keys, Ticked: s.isOn(id), Do: func() { s.run(f, id) }})
		}
	}
	return items
}

func (c *command) keyNames() string {
	var names []string
	for _, key := range c.keys {
		names = append(names, key.String())
	}
	return strings.Join(names, " or ")
}

// gestures are what the pointer does, for the list of keys.
var gestures = []ui.Binding{
	{Press: "Drag", Does: "Move a model, or its whole unit; onto an enemy, charge"},
	{Press: "Drag again", Does: "Change the move just made, or touch up one trooper"},
	{Press: "Ctrl or Alt + drag", Does: "One trooper, or else its whole unit; no snapping"},
	{Press: "Drag the table", Does: "Select several models; Shift + click adds one"},
	{Press: "Click an enemy", Does: "Show the odds; click again to attack"},
	{Press: "Right-click", Does: "Every override"},
	{Press: "Wheel, + and −", Does: "Zoom; a drag with the right or middle button pans"},
}

// Keys lists the screen's gestures and keys. Commands that are described alike share a line.
func Keys() []ui.Binding {
	list := slices.Clone(gestures)
	for _, c := range commandTable() {
		last := &list[len(list)-1]
		switch {
		case len(c.keys) == 0:
		case c.about == last.Does:
			last.Press += ", " + c.keyNames()
		default:
			list = append(list, ui.Binding{Press: c.keyNames(), Does: c.about})
		}
	}
	return list
}
