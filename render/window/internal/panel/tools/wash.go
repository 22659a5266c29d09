package tools

import (
	"image"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/render/window/internal/board"
	"github.com/kommandant/kommandant/render/window/internal/board/measure"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// washes keeps a picture of the measurements that cover the whole table, which
// take some tens of milliseconds and so are made in the background.
type washes struct {
	made    washJob
	picture *ebiten.Image
	sketch  measure.Sketch // without what is in the picture
	busy    bool
	madeAt  time.Time
}

type washJob struct {
	state  *sim.State
	pins   []pin
	ghosts []measure.Ghost
	pixels int
	turn   float64
}

func (j washJob) sameTools(o washJob) bool {
	return j.turn == o.turn && slices.EqualFunc(j.pins, o.pins, func(a, b pin) bool { return a.tool == b.tool && a.from.Is(b.from) })
}

const (
	maxWashPixels = 2400
	// washRest keeps a stream of actions or zooms from taking a whole core, which
	// in a browser is the one that draws.
	washRest = 400 * time.Millisecond
)

func (w *washes) show(f *ui.Frame, v *View, pins []pin, ghosts []measure.Ghost) measure.Sketch {
	if len(pins) == 0 {
		w.made, w.picture = washJob{}, nil
		return measure.Sketch{}
	}
	side := v.State.Rules.TableSize.Inches()
	job := washJob{v.State, pins, slices.Clone(ghosts), min(maxWashPixels, int(side*v.Board.Scale()*f.Scale+0.5)), v.Board.Turn()}
	if made := w.made; !job.sameTools(made) || job.state != made.state || job.pixels != made.pixels || !slices.Equal(ghosts, made.ghosts) {
		f.Unfinished()
		if !job.sameTools(made) || f.Now.Sub(w.madeAt) >= washRest {
			w.start(f, job)
		}
	}
	if !job.sameTools(w.made) {
		return measure.Sketch{}
	}
	picture := w.picture
	v.Layers.Wash = func(c *board.Camera) { f.Image(c.Table(), picture) }
	return w.sketch
}

func (w *washes) start(f *ui.Frame, job washJob) {
	if w.busy {
		return
	}
	w.busy = true
	s, density := measure.Suppose(job.state, job.ghosts).Clone(), f.Scale
	f.Go(func() func(*ui.Frame) {
		var sketch measure.Sketch
		for _, p := range job.pins {
			sketch.Add(p.sketch(s))
		}
		side, pixels := s.Rules.TableSize.Inches(), image.NewRGBA(image.Rect(0, 0, max(1, job.pixels), max(1, job.pixels)))
		shapes := canvas.Turned(sketch.Under, canvas.At(s.Rules.Center()), job.turn)
		canvas.Draw(pixels, canvas.View{Top: side, Scale: float64(job.pixels) / side, Density: density}, shapes)
		sketch.Under = nil
		return func(f *ui.Frame) {
			*w = washes{made: job, madeAt: f.Now, picture: ebiten.NewImageFromImage(pixels), sketch: sketch}
		}
	})
}
