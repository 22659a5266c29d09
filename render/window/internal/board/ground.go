package board

import (
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/render/internal/scene"
	"github.com/kommandant/kommandant/render/window/internal/ui"
)

// tile is a picture of some of the ground.
type tile struct {
	ground  scene.Ground
	turn    float64
	view    canvas.View // of the turned drawing
	size    image.Point
	picture *ebiten.Image
}

// groundCache keeps the ground as pictures. Until the right one has been painted
// the nearest is stretched in its place, so zooming never waits.
type groundCache struct {
	whole    []tile // of the whole table, the latest used last
	closeUp  tile
	painting bool
}

// maxWhole is enough for each round of a usual game, to scrub through.
const maxWhole = 10

var bare = ui.Color{R: 0x48, G: 0x5c, B: 0x3b, A: 0xff}

// tileOf returns the tile that shows just what a camera sees of the table.
func tileOf(f *ui.Frame, c *Camera, ground scene.Ground) tile {
	seen := c.Table().Intersect(c.Area)
	corner := c.toDrawing(ui.Point{X: seen.X, Y: seen.Y}).Turned(c.turn)
	return tile{
		ground: ground, turn: c.turn, size: image.Pt(max(1, int(math.Round(seen.W*f.Scale))), max(1, int(math.Round(seen.H*f.Scale)))),
		view: canvas.View{Left: corner.X, Top: corner.Y, Scale: c.Scale() * f.Scale, Density: f.Scale},
	}
}

func (t *tile) shows(want *tile) bool {
	return t.view == want.view && t.turn == want.turn && t.size == want.size && t.ground == want.ground
}

func (t *tile) draw(f *ui.Frame, c *Camera) {
	corner := canvas.Point{X: t.view.Left, Y: t.view.Top}
	far := corner.Shift(float64(t.size.X)/t.view.Scale, -float64(t.size.Y)/t.view.Scale)
	if t.turn == c.turn {
		f.Image(ui.Between(c.projection().At(corner), c.projection().At(far)), t.picture)
	}
}

func (g *groundCache) draw(f *ui.Frame, c *Camera, ground scene.Ground) {
	whole := tileOf(f, c.whole(), ground)
	i := slices.IndexFunc(g.whole, func(t tile) bool { return t.shows(&whole) })
	switch {
	case i < 0:
		g.paint(f, whole, func(t tile) { g.whole = append(g.whole[max(0, len(g.whole)+1-maxWhole):], t) })
	case i < len(g.whole)-1:
		used := g.whole[i]
		g.whole = append(slices.Delete(g.whole, i, i+1), used)
	}
	if c.Zoomed() {
		closeUp := tileOf(f, c, ground)
		if g.closeUp.shows(&closeUp) {
			g.closeUp.draw(f, c)
			return
		}
		if c.goal == nil && !c.fingers.handling() {
			g.paint(f, closeUp, func(t tile) { g.closeUp = t })
		}
	}
	if len(g.whole) == 0 || g.whole[len(g.whole)-1].turn != c.turn {
		f.Fill(c.Table(), bare)
		return
	}
	g.whole[len(g.whole)-1].draw(f, c)
	if c.Zoomed() && g.closeUp.picture != nil && g.closeUp.ground == ground {
		g.closeUp.draw(f, c)
	}
}

// paint makes a tile's picture in the background, unless another is being made.
func (g *groundCache) paint(f *ui.Frame, t tile, done func(tile)) {
	f.Unfinished()
	if g.painting {
		return
	}
	g.painting = true
	f.Go(func() func(*ui.Frame) {
		pixels := image.NewRGBA(image.Rectangle{Max: t.size})
		canvas.Draw(pixels, t.view, canvas.Turned(t.ground.Shapes(), canvas.Point{}, t.turn))
		return func(*ui.Frame) {
			t.picture = ebiten.NewImageFromImageWithOptions(pixels, &ebiten.NewImageFromImageOptions{Unmanaged: true})
			g.painting = false
			done(t)
		}
	})
}
