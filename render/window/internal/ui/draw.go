package ui

import (
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

// Fill paints a rectangle.
func (f *Frame) Fill(r Rect, c Color) { f.add(look{area: f.pixels(r), color: c}) }

// Rounded paints a rectangle with round corners.
func (f *Frame) Rounded(r Rect, radius float64, c Color) { f.box(r, radius, 0, c) }

// Outline paints the edge of a rectangle with round corners, inside it.
func (f *Frame) Outline(r Rect, radius, width float64, c Color) {
	f.box(r, radius, max(1, round(width*f.Scale)), c)
}

// Panel paints a panel and returns the room inside it.
func (f *Frame) Panel(r Rect) Rect {
	f.Rounded(r, Corner+2, Surface)
	return r.Inset(Padding)
}

// Image paints a picture stretched over r. One whose pixels change must be
// replaced by a new one: the frame cannot see into it.
func (f *Frame) Image(r Rect, picture *ebiten.Image) { f.FadedImage(r, picture, 1) }

// FadedImage is [Frame.Image] at a share of full opacity.
func (f *Frame) FadedImage(r Rect, picture *ebiten.Image, opacity float64) {
	area := f.pixels(r)
	if size := picture.Bounds().Size(); size == image.Pt(round(r.W*f.Scale), round(r.H*f.Scale)) {
		area.Max = area.Min.Add(size) // so that rounding does not blur it
	}
	f.add(look{area: area, image: picture, color: Fade(Color{R: 255, G: 255, B: 255, A: 255}, opacity)})
}

// box paints four corners and what joins them: edges of that width, or all of it for 0.
func (f *Frame) box(r Rect, radius float64, width int, c Color) {
	a := f.pixels(r)
	if a.Empty() {
		return
	}
	n := min(max(width, round(radius*f.Scale)), a.Dx()/2, a.Dy()/2)
	x0 := a.Min.X
	y0 := a.Min.Y
	x1 := a.Max.X
	y1 := a.Max.Y
	if n > 0 {
		for i, corner := range cornersOf(n, width) {
			at := image.Pt(x0+i%2*(a.Dx()-n), y0+i/2*(a.Dy()-n))
			f.add(look{area: image.Rectangle{at, at.Add(image.Pt(n, n))}, image: corner, color: c})
		}
	}
	parts := [4]image.Rectangle{image.Rect(x0+n, y0, x1-n, y0+n), image.Rect(x0+n, y1-n, x1-n, y1), image.Rect(x0, y0+n, x1, y1-n)}
	if width > 0 {
		parts = [4]image.Rectangle{
			image.Rect(x0+n, y0, x1-n, y0+width), image.Rect(x0+n, y1-width, x1-n, y1),
			image.Rect(x0, y0+n, x0+width, y1-n), image.Rect(x1-width, y0+n, x1, y1-n),
		}
	}
	for _, part := range parts {
		f.add(look{area: part, color: c})
	}
}

var corners = map[[2]int][4]*ebiten.Image{}

// cornersOf returns the quarters of a white ring of that width, or of a disc for 0.
func cornersOf(radius, width int) [4]*ebiten.Image {
	quarters, ok := corners[[2]int{radius, width}]
	if ok {
		return quarters
	}
	mask := image.NewAlpha(image.Rect(0, 0, 2*radius, 2*radius))
	for y := range 2 * radius {
		for x := range 2 * radius {
			depth := float64(radius) - math.Hypot(float64(x-radius)+0.5, float64(y-radius)+0.5)
			share := min(1, depth+0.5)
			if width > 0 {
				share = min(share, float64(width)-depth+0.5)
			}
			mask.SetAlpha(x, y, color.Alpha{A: uint8(255 * max(0, share))})
		}
	}
	whole := ebiten.NewImageFromImage(mask)
	for i := range quarters {
		quarters[i] = whole.SubImage(image.Rect(0, 0, radius, radius).Add(image.Pt(i%2*radius, i/2*radius))).(*ebiten.Image)
	}
	corners[[2]int{radius, width}] = quarters
	return quarters
}

// Line paints a line through points.
func (f *Frame) Line(width float64, c Color, points ...Point) {
	f.addMesh(mesh{points: points, width: width, color: c})
}

// Loop paints a line through points and back to the first.
func (f *Frame) Loop(width float64, c Color, points ...Point) {
	f.addMesh(mesh{points: points, width: width, color: c, closed: true})
}

// Dashes paints a line through points, on and off for those lengths by turns.
func (f *Frame) Dashes(width, on, off float64, c Color, points ...Point) {
	f.addMesh(mesh{points: points, width: width, color: c, dash: [2]float64{on, off}})
}

// Polygon fills a shape whose edges do not cross.
func (f *Frame) Polygon(c Color, points ...Point) {
	f.addMesh(mesh{points: points, color: c, closed: true})
}

// Disc fills a circle.
func (f *Frame) Disc(center Point, radius float64, c Color) { f.Polygon(c, circle(center, radius)...) }

// Ring paints the edge of a circle.
func (f *Frame) Ring(center Point, radius, width float64, c Color) {
	f.Loop(width, c, circle(center, radius)...)
}

func circle(center Point, radius float64) []Point {
	points := Arc(center, radius, 0, 2*math.Pi)
	return points[1:]
}

// Arc returns points along a circle, from an angle in radians through a sweep,
// clockwise from the right.
func Arc(center Point, radius, from, sweep float64) []Point {
	steps := min(360, 3+int(math.Abs(sweep)*math.Sqrt(max(0, radius))*1.2))
	points := make([]Point, steps+1)
	for i := range points {
		sin, cos := math.Sincos(from + sweep*float64(i)/float64(steps))
		points[i] = Point{center.X + radius*cos, center.Y + radius*sin}
	}
	return points
}
