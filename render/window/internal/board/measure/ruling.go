package measure

import (
	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/internal/canvas/palette"
	"github.com/kommandant/kommandant/internal/record/narrate"
)

// Ruling draws what a line of the log rests on.
func Ruling(m narrate.Measure) Sketch {
	var k Sketch
	if m.Area != nil {
		k.draw(canvas.Outline(m.Area).Filled(palette.Alpha(chalk, 0.15)).Edged(chalk, 2))
	}
	for i := 1; i < len(m.Path); i++ {
		leg := (geometry.Segment{From: m.Path[i-1], To: m.Path[i]})
		if i < len(m.Path)-1 {
			k.line(leg, chalk)
		} else {
			k.Add(Tape(leg, m.Label))
		}
	}
	return k
}
