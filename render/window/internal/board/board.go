// Package board shows a scene in the window, through a [Camera]. The ground is a
// picture made in the background, models are sprites, and the rest is triangles.
package board

import (
	"fmt"
	"math"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/render/internal/scene"
	"github.com/kommandant/kommandant/render/window/internal/board/measure"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// Board is a view of the table. Its zero value is ready.
type Board struct {
	Camera

	ground      groundCache
	sprites     map[scene.Token]sprite
	spriteScale float64
}

// Layers is what is drawn with a state.
type Layers struct {
	Under, Over []canvas.Shape // the models
	Ghosts      []Ghost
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
	b.Fit(area, s.Rules.TableSize)
}

// Draw paints a state.
func (b *Board) Draw(f *ui.Frame, s *sim.State, l Layers) {
	f.Clip(b.Area, func() {
		b.ground.draw(f, &b.Camera, scene.GroundOf(s))
		b.drawScale(f)
		f.Clip(b.Table(), func() {
			if l.Wash != nil {
				l.Wash(&b.Camera)
			}
			b.Shapes(f, scene.ObjectivesOf(s).Shapes())
			b.Shapes(f, l.Under)
		})
		b.drawModels(f, s, &l)
		b.Shapes(f, l.Over)
	})
	if f.Watched() {
		f.Landmark(b.ToScreen(canvas.Point{}), "table 0,0")
		f.Landmark(b.ToScreen(canvas.Point{X: b.side, Y: b.side}), fmt.Sprintf("table %g,%[1]g", b.side))
	}
}

// drawScale numbers the south and west edges in inches.
func (b *Board) drawScale(f *ui.Frame) {
	style := ui.Small.Sized(10).In(ui.Faint)
	for inch, step := 0.0, 6*math.Ceil(b.side/72); inch <= b.side; inch += step {
		label := strconv.Itoa(int(inch))
		south, west := b.ToScreen(canvas.Point{X: inch}), b.ToScreen(canvas.Point{Y: inch})
		f.Label(ui.Rect{X: south.X - 15, Y: south.Y + 3, W: 30, H: 14}, label, style.Centered())
		f.Label(ui.Rect{X: west.X - 34, Y: west.Y - 7, W: 30, H: 14}, label, style.Right())
	}
}

// sprite is a token's two pictures. It may have no badges.
type sprite struct{ base, badges *ebiten.Image }

const maxSprites = 1500

func (b *Board) sprite(token scene.Token, scale float64) sprite {
	if scale != b.spriteScale || len(b.sprites) > maxSprites {
		b.sprites, b.spriteScale = map[scene.Token]sprite{}, scale
	}
	s, ok := b.sprites[token]
	if !ok {
		s.base = ebiten.NewImageFromImage(canvas.Sprite(token.Base(), token.Extent(), scale))
		if badges := token.Badges(); len(badges) > 0 {
			s.badges = ebiten.NewImageFromImage(canvas.Sprite(badges, token.Extent(), scale))
		}
		b.sprites[token] = s
	}
	return s
}

func (b *Board) drawModels(f *ui.Frame, s *sim.State, l *Layers) {
	type placed struct {
		sprite
		area    ui.Rect
		opacity float64
	}
	var all []placed
	place := func(m *sim.Model, at canvas.Point, opacity float64) {
		token, center := scene.TokenOf(s, m), b.ToScreen(at)
		if f.Visible(ui.Around(center, token.Extent()*b.Scale())) {
			pictures := b.sprite(token, b.Scale()*f.Scale)
			all = append(all, placed{pictures, ui.Around(center, float64(pictures.base.Bounds().Dx())/f.Scale/2), opacity})
		}
	}
	for m := range s.Standing() {
		at, opacity := canvas.At(m.Base.Center), 1.0
		if l.Offset != nil {
			at = at.Add(l.Offset(m.ID))
		}
		if l.Faded != nil && l.Faded(m.ID) {
			opacity = 0.35
		}
		place(m, at, opacity)
		if f.Watched() {
			f.Name(ui.Around(b.ToScreen(at), m.Base.Radius.Inches()*b.Scale()), "model "+m.Name())
		}
	}
	for _, g := range l.Ghosts {
		place(g.Model, canvas.At(g.Model.Base.Center), g.Opacity)
	}
	for _, p := range all {
		f.FadedImage(p.area, p.base, p.opacity)
	}
	for _, p := range all {
		if p.badges != nil {
			f.FadedImage(p.area, p.badges, p.opacity)
		}
	}
}

// Pointed returns the model under the pointer, or one that it only just misses, or nil.
func (b *Board) Pointed(f *ui.Frame, s *sim.State) *sim.Model {
	if !f.Hovered(b.Area) {
		return nil
	}
	return b.ModelAt(s, b.ToTable(f.Pointer))
}
