package board

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/render/internal/scene"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// sprite is a token's two pictures. It may have no badges.
type sprite struct{ base, badges *ebiten.Image }

// spriteCache keeps the sprites of one scale.
type spriteCache struct {
	sprites map[scene.Token]sprite
	scale   float64
}

const maxSprites = 1500

func (c *spriteCache) of(token scene.Token, scale float64) sprite {
	if scale != c.scale || len(c.sprites) > maxSprites {
		c.sprites, c.scale = map[scene.Token]sprite{}, scale
	}
	s, ok := c.sprites[token]
	if !ok {
		s.base = ebiten.NewImageFromImage(canvas.Sprite(token.Base(), token.Extent(), scale))
		if badges := token.Badges(); len(badges) > 0 {
			s.badges = ebiten.NewImageFromImage(canvas.Sprite(badges, token.Extent(), scale))
		}
		c.sprites[token] = s
	}
	return s
}

// Legend returns what tells the models of a game apart on this board.
func (b *Board) Legend(s *sim.State) *scene.Legend {
	if !b.legend.Fits(s, b.Photos) {
		b.legend = scene.LegendOf(s, b.Photos)
	}
	return b.legend
}

// Portrait paints a model's token in a square, as large as fits, for its card.
func (b *Board) Portrait(f *ui.Frame, r ui.Rect, s *sim.State, m *sim.Model) {
	scale := r.W * f.Scale / (2 * scene.PortraitReach)
	picture := b.portraits.of(legible(f, b.Legend(s).Portrait(m), scale), scale).base
	f.Image(ui.Around(r.Center(), float64(picture.Bounds().Dx())/f.Scale/2), picture)
}

// legible holds a token's letters to the least size of text on a compact screen. Scale is in pixels to the inch.
func legible(f *ui.Frame, token scene.Token, scale float64) scene.Token {
	if !f.Compact {
		return token
	}
	return token.Legible(ui.LeastText * f.Scale / scale)
}

func (b *Board) drawModels(f *ui.Frame, s *sim.State, l *Layers) {
	type placed struct {
		sprite
		area    ui.Rect
		opacity float64
	}
	var all []placed
	legend := b.Legend(s)
	scale := b.Scale() * f.Scale
	if b.fingers.pinching && b.tokens.scale > 0 {
		scale = b.tokens.scale // the sprites are stretched until the pinch ends
	}
	place := func(m *sim.Model, at canvas.Point, opacity float64) {
		token, center := legible(f, legend.Token(s, m).Turned(b.turn), scale), b.ToScreen(at)
		if f.Visible(ui.Around(center, token.Extent()*b.Scale())) {
			pictures := b.tokens.of(token, scale)
			all = append(all, placed{pictures, ui.Around(center, float64(pictures.base.Bounds().Dx())*b.Scale()/scale/2), opacity})
		}
	}
	for m := range scene.Shown(s) {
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
	b.Shapes(f, l.Rings)
	for _, p := range all {
		if p.badges != nil {
			f.FadedImage(p.area, p.badges, p.opacity)
		}
	}
}

// names is the models' names, laid out for one state in one view.
type names struct {
	state       *sim.State
	scale, turn float64
	labels      []canvas.Shape // in the turned drawing
}

func (b *Board) drawNames(f *ui.Frame, s *sim.State) {
	n := &b.names
	if n.state != s || n.scale != b.Scale() || n.turn != b.turn {
		*n = names{state: s, scale: b.Scale(), turn: b.turn}
		n.labels = b.Legend(s).Names(s, n.scale, n.turn)
	}
	f.Shapes(b.projection(), n.labels...)
}

// unitGlow returns a halo for each trooper of m's unit, to go under the models.
func (b *Board) unitGlow(s *sim.State, m *sim.Model) (halos []canvas.Shape) {
	if m == nil || m.Recruit.Unit == "" {
		return nil
	}
	const width = 4 // points
	for mate := range s.Group(m) {
		if mate.OnTable() {
			halos = append(halos, canvas.Disc(canvas.At(mate.Base.Center), mate.Base.Radius.Inches()+width/b.Scale()).Filled(ui.Fade(ui.Ink, 0.6)))
		}
	}
	return halos
}
