// Package picture draws a saved game as a PNG, an SVG or a GIF: the table, with
// the round, the players and their points beside it. It needs no display.
package picture

import (
	"io"

	internal "github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/render/internal/snapshot"
	"github.com/kommandant/kommandant/sim/record"
)

// PNG draws the game as it stood after so many steps, with what the last of them
// did and any comments pinned there.
func PNG(w io.Writer, r *record.Record, steps int) error {
	return snapshot.PNG(w, (*internal.Record)(r), steps)
}

// SVG draws the same picture as [PNG], in shapes and text.
func SVG(w io.Writer, r *record.Record, steps int) error {
	return snapshot.SVG(w, (*internal.Record)(r), steps)
}

// GIF draws the game from so many steps on, a frame for each activation. A very
// long game has several in a frame. It loops, and lingers on points, kills and
// comments.
func GIF(w io.Writer, r *record.Record, from int) error {
	return snapshot.GIF(w, (*internal.Record)(r), from)
}
