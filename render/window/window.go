// Package window is the program's window: the start screen, the table, and the
// screens that they lead to. It asks the referee, and never decides.
//
// Each function opens the window on one screen, and returns when the user closes it or
// the context ends; neither is an error. A process can call only one of them, once, and
// from its main goroutine. In a browser there are only [Join] and [Replay].
package window

import (
	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/table"
	"github.com/kommandant/kommandant/render/window/internal/panel/stratagems"
	"github.com/kommandant/kommandant/render/window/internal/panel/toolbox"
	"github.com/kommandant/kommandant/render/window/internal/screen/online"
	"github.com/kommandant/kommandant/render/window/internal/screen/play"
	"github.com/kommandant/kommandant/render/window/internal/screen/replay"
	"github.com/kommandant/kommandant/render/window/internal/ui"
)

// ErrNoDisplay is in the error of a window that could not be opened at all, for want
// of a display or of a graphics driver. Test for it with [errors.Is].
var ErrNoDisplay = ui.ErrNoDisplay

// openTable is the [play.Opener] of every table, near or far.
func openTable(c *table.Client, extra ...play.Addon) *play.Screen {
	addons := []play.Addon{
		// One a line, in the order in which they get the keys.
		&stratagems.Panel{},
		&online.Consent{},
		toolbox.New(c),
	}
	s := play.New(c, append(addons, extra...)...)
	s.Replay = func(f *ui.Frame, r *record.Record) {
		f.Push(replay.New(replay.Options{Record: r, Keep: keeper(c), Play: playHere}))
	}
	return s
}
