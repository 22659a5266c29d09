package canvas

import (
	"sort"
	"strings"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"

	"github.com/kommandant/kommandant/assets"
)

// CapHeight is the height of a capital letter, as a share of a label's size.
const CapHeight = 0.727

// Outlines are read at one size and scaled, so that a label has the same
// proportions in every picture.
const em fixed.Int26_6 = 2048

var faces = sync.OnceValue(func() map[bool]*sfnt.Font {
	return map[bool]*sfnt.Font{false: mustParse(assets.RegularFont()), true: mustParse(assets.BoldFont())}
})

func mustParse(file []byte) *sfnt.Font {
	f, err := sfnt.Parse(file)
	if err != nil {
		panic("the embedded font is damaged: " + err.Error())
	}
	return f
}

// glyph is a letter's place in a line, in ems.
type glyph struct {
	index sfnt.GlyphIndex
	x     float64
}

// layOut places the letters of a label. One that the font lacks gets its empty box.
func layOut(s *Shape, buf *sfnt.Buffer) (glyphs []glyph, width float64) {
	face := faces()[s.Bold]
	for _, letter := range norm.NFC.String(s.Text) {
		index, _ := face.GlyphIndex(buf, letter)
		advance, _ := face.GlyphAdvance(buf, index, em, font.HintingNone)
		glyphs = append(glyphs, glyph{index, width})
		width += float64(advance) / float64(em)
	}
	return glyphs, width
}

// TextWidth returns the length of a label, in inches.
func TextWidth(s Shape) float64 {
	_, ems := layOut(&s, &sfnt.Buffer{})
	return ems * s.Width
}

// Fitted returns a label cut short, if need be, to be at most so many inches long.
func Fitted(s Shape, width float64) Shape {
	if TextWidth(s) <= width {
		return s
	}
	letters := []rune(s.Text)
	cut := func(n int) Shape { s.Text = string(letters[:n]) + "…"; return s }
	return cut(max(0, sort.Search(len(letters), func(n int) bool { return TextWidth(cut(n)) > width })-1))
}

func (c painter) label(s *Shape, size float64) {
	var buf sfnt.Buffer
	glyphs, ems := layOut(s, &buf)
	left, baseline := c.view.pixel(s.Center)
	left -= ems * size * s.Align.Share()
	baseline += CapHeight * size / 2
	for _, g := range glyphs {
		segments, _ := faces()[s.Bold].LoadGlyph(&buf, g.index, em, nil)
		c.letter(segments, left+g.x*size, baseline, size/float64(em))
	}
	if s.Stroke.A > 0 {
		c.SetColor(s.Stroke)
		c.SetLineWidth(size / 4)
		c.SetDash()
		c.SetLineCapRound()
		c.StrokePreserve()
	}
	c.SetColor(s.Fill)
	c.Fill()
}

func (c painter) letter(segments sfnt.Segments, left, baseline, scale float64) {
	for _, seg := range segments {
		var x, y [3]float64
		for i, p := range seg.Args {
			x[i], y[i] = left+float64(p.X)*scale, baseline+float64(p.Y)*scale
		}
		switch seg.Op {
		case sfnt.SegmentOpMoveTo:
			c.MoveTo(x[0], y[0])
		case sfnt.SegmentOpLineTo:
			c.LineTo(x[0], y[0])
		case sfnt.SegmentOpQuadTo:
			c.QuadraticTo(x[0], y[0], x[1], y[1])
		case sfnt.SegmentOpCubeTo:
			c.CubicTo(x[0], y[0], x[1], y[1], x[2], y[2])
		}
	}
}

// Wrapped breaks a label between words into labels at most so many inches long.
func Wrapped(s Shape, width float64) []Shape {
	var lines []Shape
	for word := range strings.FieldsSeq(s.Text) {
		if last := len(lines) - 1; last >= 0 {
			s.Text = lines[last].Text + " " + word
			if TextWidth(s) <= width {
				lines[last] = s
				continue
			}
		}
		s.Text = word
		lines = append(lines, Fitted(s, width))
	}
	return lines
}
