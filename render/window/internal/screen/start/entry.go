// Package start is the first screen: who plays, with what, by which settings, and
// the way to every other screen.
package start

import (
	"github.com/kommandant/kommandant/render/window/internal/prefs"
	"github.com/kommandant/kommandant/render/window/internal/ui"
)

// Entry is a button that leads to another screen.
type Entry struct {
	Label, About string
	// Open pushes that screen. It is given the game as the start screen has it set up.
	Open func(f *ui.Frame, l prefs.Lineup)
}
