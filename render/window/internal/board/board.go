// Package board shows a scene in the window, through a [Camera]. The ground is a
// picture made in the background, models are sprites, and the rest is triangles.
package board

import (
	"fmt"

	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/internal/record/photo"
	"github.com/kommandant/kommandant/render/internal/scene"
	"github.com/kommandant/kommandant/render/window/internal/board/measure"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// Board is a view of the table. Its zero value is ready.
type Board struct {
	Camera

	// Photos, if set, gives models their players' own pictures.
	Photos *photo.Album

	ground            groundCache
	legend            *scene.Legend
	tokens, portraits spriteCache
	names             names
}

// Layers is what is drawn with a state.
type Layers struct {
	Under, Over []canvas.Shape // the models
	// Rings go over the bases but under their badges, whose numbers they would strike out.
	Rings  []canvas.Shape
	Ghosts []Ghost
	// Wash, if set, paints on the ground, below all else.
	Wash func(*Camera)
	// Offset, if set, returns how far from its place a model is drawn, in inches.
	Offset func(sim.ModelID) canvas.Point
	// Faded, if set, reports the models to draw faintly.
	Faded func(sim.ModelID) bool
}

// Add draws a sketch over what is there.
func (l *Layers) Add(k measure.Sketch) {
	l.Under, l.Over = append(l.Under, k.Under...), append(l.Over, k.Over...)
}

// Ghost is a model drawn where it is not.
type Ghost struct {
	Model   *sim.Model // such as [sim.Model.StandingAt] returns
	Opacity float64
}

// Place gives the board its area, and lets the user zoom and pan. Call it first
// in each frame, before asking where anything is.
func (b *Board) Place(f *ui.Frame, area ui.Rect, s *sim.State) {
	b.Fit(area, s.Rules.TableSize)
	b.Steer(f)
	b.glide(f)
	b.Fit(area, s.Rules.TableSize)
}

// Draw paints a state.
func (b *Board) Draw(f *ui.Frame, s *sim.State, l Layers) {
	f.Clip(b.Area, func() {
		b.ground.draw(f, &b.Camera, scene.GroundOf(s))
		f.Clip(b.Table(), func() {
			if l.Wash != nil {
				l.Wash(&b.Camera)
			}
			b.Shapes(f, scene.ObjectivesOf(s).Shapes())
			b.Shapes(f, l.Under)
			b.Shapes(f, b.unitGlow(s, b.Pointed(f, s)))
		})
		b.drawNames(f, s)
		b.drawModels(f, s, &l)
		b.Shapes(f, l.Over)
	})
	if f.Watched() && b.Zoomed() {
		f.Landmark(b.Area.Center(), "zoomed in")
	}
	if f.Watched() {
		f.Landmark(b.ToScreen(canvas.Point{}), "table 0,0")
		f.Landmark(b.ToScreen(canvas.Point{X: b.side, Y: b.side}), fmt.Sprintf("table %g,%[1]g", b.side))
	}
}

// Pointed returns the model under the pointer, or one that it only just misses, or nil.
func (b *Board) Pointed(f *ui.Frame, s *sim.State) *sim.Model {
	if !f.Hovered(b.Area) {
		return nil
	}
	return b.ModelAt(s, b.ToTable(f.Pointer))
}
