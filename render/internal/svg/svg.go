// Package svg writes shapes as SVG.
package svg

import (
	"encoding/base64"
	"fmt"
	"html"
	"math"
	"strconv"
	"strings"

	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/internal/canvas/palette"
	"github.com/kommandant/kommandant/internal/support/escape"
)

// A unit of the SVG is a hundredth of an inch, so that whole numbers will do.
const unitsPerInch = 100

// Sheet is the part of the table that a picture shows, and its width in pixels.
type Sheet struct {
	Low, High canvas.Point
	Pixels    int
}

// Document returns a whole picture round some elements. It may stand in a file or a page.
func (s Sheet) Document(title, elements string) string {
	width, height := s.High.X-s.Low.X, s.High.Y-s.Low.Y
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%.0f" viewBox="%s %s %s %s" role="img" `+
		`font-family="Inter,Helvetica,Arial,sans-serif" stroke-linejoin="round">`+"\n<title>%s</title>\n%s</svg>\n",
		s.Pixels, float64(s.Pixels)*height/width, units(s.Low.X), units(-s.High.Y), units(width), units(height), text(title), elements)
}

// Elements returns an element for each shape, one a line.
func (s Sheet) Elements(shapes []canvas.Shape) string {
	var b strings.Builder
	for i := range shapes {
		figure := &shapes[i]
		width := figure.Thickness((s.High.X - s.Low.X) / float64(s.Pixels))
		if figure.Text != "" {
			label(&b, figure, width)
			continue
		}
		if figure.Photo != nil {
			portrait(&b, figure)
			continue
		}
		outline(&b, figure)
		paint(&b, figure, width)
		b.WriteString("/>\n")
	}
	return b.String()
}

// units rounds in two steps, so that a tie does not hang on a processor's last bit.
func units(inches float64) string {
	return strconv.Itoa(int(math.Round(math.Round(inches*unitsPerInch*1e4) / 1e4)))
}

// text escapes users' text, and drops what XML cannot hold.
func text(s string) string {
	return html.EscapeString(strings.NewReplacer("\ufffe", "", "\uffff", "").Replace(escape.Text(s)))
}

func portrait(b *strings.Builder, s *canvas.Shape) {
	fmt.Fprintf(b, `<image x="%s" y="%s" width="%s" height="%[3]s" style="clip-path:circle(50%%)" href="data:image/jpeg;base64,%s"/>`+"\n",
		units(s.Center.X-s.Radius), units(-s.Center.Y-s.Radius), units(2*s.Radius), base64.StdEncoding.EncodeToString(s.Photo.JPEG))
}

func outline(b *strings.Builder, s *canvas.Shape) {
	if len(s.Path) == 0 {
		fmt.Fprintf(b, `<circle cx="%s" cy="%s" r="%s"`, units(s.Center.X), units(-s.Center.Y), units(s.Radius))
		return
	}
	b.WriteString(`<path d="M`)
	for i, p := range s.Path {
		if i > 0 {
			b.WriteByte(' ')
		}
		b.WriteString(units(p.X) + "," + units(-p.Y))
	}
	if s.Closed {
		b.WriteByte('Z')
	}
	b.WriteByte('"')
}

func paint(b *strings.Builder, s *canvas.Shape, width float64) {
	fill := "none"
	if s.Fill.A > 0 {
		fill = palette.CSS(s.Fill)
	}
	fmt.Fprintf(b, ` fill="%s"`, fill)
	if s.Stroke.A > 0 {
		fmt.Fprintf(b, ` stroke="%s" stroke-width="%s"`, palette.CSS(s.Stroke), units(width))
	}
	if s.Dash > 0 {
		fmt.Fprintf(b, ` stroke-dasharray="%s"`, units(s.Dash*width))
	}
}

func label(b *strings.Builder, s *canvas.Shape, size float64) {
	fmt.Fprintf(b, `<text x="%s" y="%s" font-size="%s"`, units(s.Center.X), units(canvas.CapHeight*size/2-s.Center.Y), units(size))
	b.WriteString([...]string{canvas.Middle: ` text-anchor="middle"`, canvas.End: ` text-anchor="end"`}[s.Align])
	if s.Bold {
		b.WriteString(` font-weight="600"`)
	}
	paint(b, s, size/4)
	if s.Stroke.A > 0 {
		b.WriteString(` paint-order="stroke"`)
	}
	b.WriteString(">" + text(s.Text) + "</text>\n")
}

// Use returns an element that repeats the one of that id, moved by an offset.
func Use(id string, by canvas.Point) string {
	return fmt.Sprintf(`<use href="#%s" x="%s" y="%s"/>`, text(id), units(by.X), units(-by.Y))
}
