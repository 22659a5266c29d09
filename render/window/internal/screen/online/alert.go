package online

import (
	"sync/atomic"
	"time"

	"github.com/kommandant/kommandant/render/window/internal/ui"
)

// The alert is two rising notes.
var chimeHertz = []float64{659, 880}

const chimeNote = 160 * time.Millisecond

var muted atomic.Bool

// alertPlayer tells a player who may be looking elsewhere that the table waits
// for them. It runs even while the window is hidden and draws nothing.
func alertPlayer(awaited bool) {
	if !awaited {
		setTitle(ui.WindowTitle)
		return
	}
	setTitle("● Your turn · " + ui.WindowTitle)
	// Sound loads the system's C libraries, which crash if a test sets a variable of the
	// environment while they read it. So a screen with no window is silent.
	if ui.IsOpen() && !muted.Load() {
		go chime()
	}
}
