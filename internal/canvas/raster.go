package canvas

import (
	"image"
	"image/color"
	"math"

	"github.com/fogleman/gg"
	"golang.org/x/image/draw"
)

// View is the part of the table that an image shows.
type View struct {
	Left, Top float64 // the point at the image's top left corner, in inches
	Scale     float64 // pixels to the inch
	Density   float64 // the image's pixels to one of [Shape.Pixels]; 0 means 1
}

func (v View) pixel(p Point) (x, y float64) {
	return (p.X - v.Left) * v.Scale, (v.Top - p.Y) * v.Scale
}

// Draw paints shapes, in order, over an image whose bounds start at (0, 0).
func Draw(dst *image.RGBA, v View, shapes []Shape) {
	if v.Density == 0 {
		v.Density = 1
	}
	c := painter{gg.NewContextForRGBA(dst), v}
	for i := range shapes {
		s := &shapes[i]
		width := s.Thickness(v.Density/v.Scale) * v.Scale
		if s.Text != "" {
			c.label(s, width)
		} else if c.shows(s, width) {
			c.trace(s)
			c.paint(s, width)
		}
	}
}

// Sprite paints shapes that lie within extent inches of the origin on a clear,
// square image, with the origin at its centre.
func Sprite(shapes []Shape, extent, scale float64) *image.RGBA {
	half := math.Ceil(extent*scale) + 1
	img := image.NewRGBA(image.Rect(0, 0, 2*int(half), 2*int(half)))
	Draw(img, View{Left: -half / scale, Top: half / scale, Scale: scale}, shapes)
	return img
}

type painter struct {
	*gg.Context
	view View
}

func (c painter) shows(s *Shape, margin float64) bool {
	low, high := s.Bounds()
	left, bottom := c.view.pixel(low)
	right, top := c.view.pixel(high)
	return right >= -margin && bottom >= -margin && left <= float64(c.Width())+margin && top <= float64(c.Height())+margin
}

func (c painter) trace(s *Shape) {
	for _, p := range s.Path {
		c.LineTo(c.view.pixel(p))
	}
	if len(s.Path) == 0 {
		x, y := c.view.pixel(s.Center)
		r := s.Radius * c.view.Scale
		// So many sides stray from the circle by under a twentieth of a pixel.
		sides := 8 + int(10*math.Sqrt(max(r, 0)))
		for i := range sides {
			sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(sides))
			c.LineTo(x+r*cos, y+r*sin)
		}
	}
	if s.Closed || len(s.Path) == 0 {
		c.ClosePath()
	}
}

// fillWithPhoto fills the traced circle with its photo.
func (c painter) fillWithPhoto(s *Shape) {
	x, y := c.view.pixel(s.Center)
	r := s.Radius * c.view.Scale
	area := image.Rect(int(math.Floor(x-r)), int(math.Floor(y-r)), int(math.Ceil(x+r)), int(math.Ceil(y+r)))
	scaled := image.NewRGBA(area)
	draw.CatmullRom.Scale(scaled, area, s.Photo.Pixels, s.Photo.Pixels.Bounds(), draw.Src, nil)
	c.SetFillStyle(imagePattern{scaled})
	c.FillPreserve()
}

// imagePattern paints an image where its own bounds put it.
type imagePattern struct{ image.Image }

func (p imagePattern) ColorAt(x, y int) color.Color { return p.At(x, y) }

func (c painter) paint(s *Shape, width float64) {
	if s.Photo != nil {
		c.fillWithPhoto(s)
	}
	if s.Fill.A > 0 {
		c.SetColor(s.Fill)
		c.FillPreserve()
	}
	if s.Stroke.A > 0 && width > 0 {
		c.SetColor(s.Stroke)
		c.SetLineWidth(width)
		c.SetLineCapButt()
		c.SetDash()
		if s.Dash > 0 {
			c.SetDash(max(1, s.Dash*width))
		}
		c.StrokePreserve()
	}
	c.ClearPath()
}
