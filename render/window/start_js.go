package window

import (
	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/render/window/internal/ui"
)

// playHere is nil: a browser has nowhere to save a game of its own.
var playHere func(*ui.Frame, *record.Session)
