package snapshot

import (
	"image/png"
	"io"
	"slices"

	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/internal/replay"
)

// stillWidth is the width of a PNG or an SVG, in pixels.
const stillWidth = 1500

// PNG draws the game as it stood after so many steps, with what the last of them
// did and any comments pinned there.
func PNG(w io.Writer, r *record.Record, steps int) error {
	p := still(r, steps)
	img, view := p.Canvas(stillWidth)
	canvas.Draw(img, view, slices.Concat(p.Back(), p.Front()))
	return png.Encode(w, img)
}

// SVG draws the same picture as [PNG], in shapes and text.
func SVG(w io.Writer, r *record.Record, steps int) error {
	p := still(r, steps)
	sheet := p.Sheet(stillWidth)
	_, err := io.WriteString(w, sheet.Document(narrate.Outcome(p.State), sheet.Elements(slices.Concat(p.Back(), p.Front()))))
	return err
}

func still(r *record.Record, steps int) Snapshot {
	reel := replay.New(r)
	steps = min(max(reel.Start(), steps), reel.End())
	p := At(reel, steps-1, steps)
	// The log goes back to the start of the turn that the last step was in.
	p.Log = slices.DeleteFunc(slices.Clone(reel.Between(reel.Turns[reel.TurnAt(steps-1)].From, steps-1)),
		func(e replay.Entry) bool { return e.Kind == narrate.Comment })
	p.Log = append(p.Log, p.Entries...)
	return p
}
