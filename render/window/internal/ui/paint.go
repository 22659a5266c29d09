package ui

import (
	"image"
	"image/color"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
)

// op is one thing to paint, in pixels. Equal ops paint the same.
type op struct {
	look
	layer layer
	mesh  int // from 1, in the frame's meshes
}

type look struct {
	area, clip image.Rectangle
	color      Color
	image      *ebiten.Image // stretched over area
	text       string
	face       *typeface
	origin     image.Point // of the text's baseline
	hash       uint64      // of the mesh
}

// painter repaints the parts of the screen whose ops have changed.
type painter struct {
	ops    []op
	meshes []mesh
	counts map[look]int
	damage []image.Rectangle
	screen *ebiten.Image
	white  *ebiten.Image
	frames int
}

// maxPatches is how many separate parts are repainted before one round them all
// is cheaper.
const maxPatches = 6

func (p *painter) show(ops []op, meshes []mesh) {
	if slices.Equal(p.ops, ops) {
		return
	}
	if p.counts == nil {
		p.counts = map[look]int{}
	}
	clear(p.counts)
	for i := range p.ops {
		p.counts[p.ops[i].look]--
	}
	for i := range ops {
		p.counts[ops[i].look]++
	}
	for l, n := range p.counts {
		if n != 0 {
			p.spoil(l.area.Intersect(l.clip))
		}
	}
	p.ops, p.meshes = append(p.ops[:0], ops...), meshes
}

// spoil adds r to the damage, which stays a list of rectangles that do not overlap.
func (p *painter) spoil(r image.Rectangle) {
	for i := 0; i < len(p.damage); i++ {
		if d := p.damage[i]; d.Overlaps(r.Inset(-16)) || len(p.damage) >= maxPatches {
			r = r.Union(d)
			p.damage = slices.Delete(p.damage, i, i+1)
			i = -1
		}
	}
	p.damage = append(p.damage, r)
}

func (p *painter) paint(screen *ebiten.Image) {
	if p.white == nil {
		sheet := ebiten.NewImage(3, 3)
		sheet.Fill(color.White)
		p.white = sheet.SubImage(image.Rect(1, 1, 2, 2)).(*ebiten.Image)
	}
	if screen != p.screen {
		p.screen, p.damage = screen, append(p.damage[:0], screen.Bounds())
	}
	if len(p.damage) > 0 {
		p.frames++
	}
	for _, patch := range p.damage {
		var dst *ebiten.Image
		for i := p.firstVisible(patch); i < len(p.ops); i++ {
			o := &p.ops[i]
			clip := o.clip.Intersect(patch).Intersect(screen.Bounds())
			if !o.area.Overlaps(clip) {
				continue
			}
			if dst == nil || dst.Bounds() != clip {
				dst = screen.SubImage(clip).(*ebiten.Image)
			}
			p.draw(dst, o)
		}
	}
	p.damage = p.damage[:0]
}

// firstVisible returns the last op that hides all before it within patch.
func (p *painter) firstVisible(patch image.Rectangle) int {
	for i, o := range slices.Backward(p.ops) {
		if o.image == nil && o.face == nil && o.mesh == 0 && o.color.A == 255 && patch.In(o.area.Intersect(o.clip)) {
			return i
		}
	}
	return 0
}

func (p *painter) draw(dst *ebiten.Image, o *op) {
	switch {
	case o.face != nil:
		var options text.DrawOptions
		options.GeoM.Translate(float64(o.origin.X), float64(o.origin.Y)-o.face.Metrics().HAscent+0.01) // Ebiten rounds the baseline down
		options.ColorScale.ScaleWithColor(o.color)
		text.Draw(dst, o.text, o.face.GoXFace, &options)
	case o.mesh != 0:
		m := &p.meshes[o.mesh-1]
		m.build()
		dst.DrawTriangles32(m.vertices, m.indices, p.white, nil)
	default:
		var options ebiten.DrawImageOptions
		src := p.white
		if o.image != nil {
			src = o.image
			if src.Bounds().Size() != o.area.Size() {
				options.Filter = ebiten.FilterLinear
			}
		}
		size := src.Bounds().Size()
		options.GeoM.Scale(float64(o.area.Dx())/float64(size.X), float64(o.area.Dy())/float64(size.Y))
		options.GeoM.Translate(float64(o.area.Min.X), float64(o.area.Min.Y))
		options.ColorScale.ScaleWithColor(o.color)
		dst.DrawImage(src, &options)
	}
}

func (f *Frame) add(l look) bool {
	l.clip = f.pixels(f.clip)
	visible := l.color.A > 0 && l.area.Overlaps(l.clip)
	if visible {
		f.ops = append(f.ops, op{look: l, layer: f.layer})
	}
	return visible
}
