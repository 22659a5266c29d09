// Package screenmap is how the window tells a test what is on the screen, so that
// the test can aim a real mouse at it.
package screenmap

import (
	"fmt"
	"image"
	"slices"
	"strings"
)

// Variable asks the window for a [Map] in JSON after each frame. On a desktop it is
// an environment variable that names the file to write. In a browser it is a global,
// which the window sets if the page has defined it.
const Variable = "KOMMANDANT_SCREEN_MAP"

// Unfinished is the name of an item that is there while a picture is still being made.
const Unfinished = "unfinished"

// Map is one frame, in pixels.
type Map struct {
	Frame   int64 // later frames have higher numbers
	Painted int   // how many frames have changed the picture
	Size    image.Point
	Pointer image.Point
	Down    bool // a button is held
	// JustClicked is set while a press would be ignored, as the second half of a double click on a button.
	JustClicked  bool    `json:",omitempty"`
	SmallestText float64 // in points
	Items        []Item
}

// Item is a piece of text, or a thing with a name.
type Item struct {
	Name    string
	Area    image.Rectangle
	Control bool `json:",omitempty"`
	Off     bool `json:",omitempty"` // a button that cannot be clicked now
	Covered bool `json:",omitempty"` // by a modal, menu or floating panel
	// Target is the size of a widget in points, with any part that is scrolled out of view.
	Target image.Point `json:",omitzero"`
}

// Center returns the middle of the item.
func (i Item) Center() image.Point { return i.Area.Min.Add(i.Area.Max).Div(2) }

// Find returns the uncovered item that best fits a name: a control of just that
// name, or else text of just that name, or else whatever contains it.
func (m *Map) Find(name string) (Item, bool) {
	for _, fits := range []func(Item) bool{
		func(i Item) bool { return i.Name == name && i.Control && !i.Off },
		func(i Item) bool { return i.Name == name && i.Control },
		func(i Item) bool { return i.Name == name },
		func(i Item) bool { return strings.Contains(i.Name, name) },
	} {
		if n := slices.IndexFunc(m.Items, func(i Item) bool { return !i.Covered && fits(i) }); n >= 0 {
			return m.Items[n], true
		}
	}
	return Item{}, false
}

// Names returns the names of the uncovered items.
func (m *Map) Names() []string {
	var names []string
	for _, item := range m.Items {
		if !item.Covered && item.Name != "" {
			names = append(names, item.Name)
		}
	}
	return slices.Compact(names)
}

// Cramped lists what is too small for a phone: text under 12 points, targets under 44,
// and targets that are cut off by the side of the screen.
func (m *Map) Cramped() (faults []string) {
	if hasText := m.SmallestText > 0; hasText && m.SmallestText < 12 {
		faults = append(faults, fmt.Sprintf("text of %.1f points", m.SmallestText))
	}
	for _, i := range m.Items {
		switch {
		case i.Covered || i.Target == image.Point{}:
		case i.Target.X < 44 || i.Target.Y < 44:
			faults = append(faults, fmt.Sprintf("%q at %v is %v", i.Name, i.Area.Min, i.Target))
		case i.Area.Dx() < i.Target.X-1:
			faults = append(faults, fmt.Sprintf("%q at %v is cut off", i.Name, i.Area.Min))
		}
	}
	return faults
}
