// Package canvas describes a drawing as shapes in table coordinates, and paints them
// on an image. It needs no display.
package canvas

import (
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/kommandant/kommandant/geometry"
)

// Shape is a label if it has Text, else a path if it has one, else a circle.
// Sizes are in inches, and a transparent colour is not painted.
type Shape struct {
	Center Point // of a circle or a label
	Radius float64
	Path   []Point
	Closed bool

	Photo *Photo // that fills a circle

	Text  string
	Bold  bool
	Align Align

	Fill, Stroke color.NRGBA // a label's Stroke is a halo
	// Width is that of the stroke, or the size of a label's letters.
	Width float64
	// Pixels is the least Width on a screen of usual density.
	Pixels float64
	// Dash is the length of each dash and gap, in widths of the stroke.
	Dash float64
}

// Photo is a square picture, with the file that it was read from.
type Photo struct {
	Pixels image.Image
	JPEG   []byte
}

// Align is which part of a label lies at its Center.
type Align uint8

// The alignments.
const (
	Middle Align = iota
	Start
	End
)

// Share returns how much of a label's length lies before its Center.
func (a Align) Share() float64 { return [...]float64{Middle: 0.5, Start: 0, End: 1}[a] }

// Disc returns a circle.
func Disc(center Point, radius float64) Shape { return Shape{Center: center, Radius: radius} }

// Circle returns a circle of the table.
func Circle(c geometry.Circle) Shape { return Disc(At(c.Center), c.Radius.Inches()) }

// Line returns an open path.
func Line(points ...Point) Shape { return Shape{Path: points} }

// Polygon returns a closed path.
func Polygon(points ...Point) Shape { return Shape{Path: points, Closed: true} }

// Rect returns the upright rectangle with opposite corners a and b.
func Rect(a, b Point) Shape { return Polygon(a, Point{b.X, a.Y}, b, Point{a.X, b.Y}) }

// Outline returns the edge of a piece of terrain or a template.
func Outline(s *geometry.Shape) Shape {
	if s.Round() {
		return Circle(s.Bounds())
	}
	c := s.Corners()
	return Polygon(At(c[0]), At(c[1]), At(c[2]), At(c[3]))
}

// Arc returns part of a circle, clockwise between two bearings in degrees.
func Arc(center Point, radius, from, to float64) Shape {
	const flatness = 0.004 // how far a chord may stray, in inches
	steps := int(math.Abs(to-from)*math.Pi/180*math.Sqrt(math.Abs(radius)/(8*flatness))) + 2
	path := make([]Point, steps+1)
	for i := range path {
		path[i] = center.Step(from+(to-from)*float64(i)/float64(steps), radius)
	}
	return Line(path...)
}

// Sector returns the slice of a disc under an [Arc].
func Sector(center Point, radius, from, to float64) Shape {
	return Polygon(append(Arc(center, radius, from, to).Path, center)...)
}

// Lane returns the ground that a disc covers as it goes straight from one point to another.
func Lane(from, to Point, radius float64) Shape {
	bearing := math.Atan2(to.X-from.X, to.Y-from.Y) * 180 / math.Pi
	return Polygon(append(Arc(to, radius, bearing-90, bearing+90).Path, Arc(from, radius, bearing+90, bearing+270).Path...)...)
}

// Star returns a polygon whose corners lie at each of the radii in turn, that many
// times over, starting from a bearing. With one radius it is regular.
func Star(center Point, times int, bearing float64, radii ...float64) Shape {
	path := make([]Point, times*len(radii))
	for i := range path {
		path[i] = center.Step(bearing+360*float64(i)/float64(len(path)), radii[i%len(radii)])
	}
	return Polygon(path...)
}

// Label returns a line of text, whose capitals are centred on a point.
func Label(at Point, text string, size float64, c color.NRGBA) Shape {
	return Shape{Center: at, Text: text, Width: size, Fill: c}
}

// Filled returns s painted inside.
func (s Shape) Filled(c color.NRGBA) Shape { s.Fill = c; return s }

// Stroked returns s with a line along its edge, so many inches wide.
func (s Shape) Stroked(c color.NRGBA, width float64) Shape { s.Stroke, s.Width = c, width; return s }

// Edged returns s with a line along its edge that is so many pixels wide at any zoom.
func (s Shape) Edged(c color.NRGBA, pixels float64) Shape { s.Stroke, s.Pixels = c, pixels; return s }

// Dashed returns s with its stroke broken into dashes, each so many widths long.
func (s Shape) Dashed(widths float64) Shape { s.Dash = widths; return s }

// Showing returns a circle with a photo in it.
func (s Shape) Showing(face *Photo) Shape { s.Photo = face; return s }

// Scaled returns s so many times as large, about the origin.
func (s Shape) Scaled(k float64) Shape {
	s.Center = s.Center.Times(k)
	s.Radius *= k
	s.Width *= k
	s.Path = slices.Clone(s.Path)
	for i, p := range s.Path {
		s.Path[i] = p.Times(k)
	}
	return s
}

// Strong returns a label in bold.
func (s Shape) Strong() Shape { s.Bold = true; return s }

// Aligned returns a label that starts or ends at its point.
func (s Shape) Aligned(a Align) Shape { s.Align = a; return s }

// Placed returns s turned clockwise about the origin, and then moved by an offset.
// Labels stay upright.
func (s Shape) Placed(by Point, degrees float64) Shape {
	east := Point{X: 1}.Turned(degrees)
	place := func(p Point) Point { return by.Shift(p.X*east.X-p.Y*east.Y, p.X*east.Y+p.Y*east.X) }
	s.Center = place(s.Center)
	if from := s.Path; from != nil {
		s.Path = make([]Point, len(from))
		for i, p := range from {
			s.Path[i] = place(p)
		}
	}
	return s
}

// Turned returns shapes turned clockwise about a point. Labels stay upright.
func Turned(shapes []Shape, about Point, degrees float64) []Shape {
	if degrees == 0 {
		return shapes
	}
	by := about.Add(about.Turned(degrees).Times(-1))
	turned := make([]Shape, len(shapes))
	for i, s := range shapes {
		turned[i] = s.Placed(by, degrees)
	}
	return turned
}

// AppendAt appends shapes to dst, each moved by an offset.
func AppendAt(dst []Shape, by Point, shapes []Shape) []Shape {
	for _, s := range shapes {
		dst = append(dst, s.Placed(by, 0))
	}
	return dst
}

// Thickness returns the Width to draw, in inches, where a pixel is that many inches.
func (s *Shape) Thickness(pixel float64) float64 { return max(s.Width, s.Pixels*pixel) }

// Bounds returns the corners of the box round a circle or a path, without its stroke.
func (s *Shape) Bounds() (low, high Point) {
	if len(s.Path) == 0 {
		return s.Center.Shift(-s.Radius, -s.Radius), s.Center.Shift(s.Radius, s.Radius)
	}
	low, high = s.Path[0], s.Path[0]
	for _, p := range s.Path[1:] {
		low, high = Point{min(low.X, p.X), min(low.Y, p.Y)}, Point{max(high.X, p.X), max(high.Y, p.Y)}
	}
	return low, high
}
