package ui

import (
	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// typeface is a font at one size. Ebiten's GoTextFace would bring a shaper, which our fonts'
// alphabets do not need, and which is an eighth of the browser's download.
type typeface struct {
	*text.GoXFace
	Size float64 // in pixels
}

func newTypeface(outlines *sfnt.Font, pixels int) *typeface {
	const pointIsPixel = 72
	face, _ := opentype.NewFace(outlines, &opentype.FaceOptions{Size: float64(pixels), DPI: pointIsPixel}) // It never fails.
	return &typeface{text.NewGoXFace(kerned{face, outlines, fixed.I(pixels)}), float64(pixels)}
}

func parseFont(file []byte) *sfnt.Font {
	outlines, err := sfnt.Parse(file)
	if err != nil {
		panic("ui: an embedded font is damaged: " + err.Error())
	}
	return outlines
}

// kerned mends a face of package opentype, which kerns by the same amount at every size.
type kerned struct {
	font.Face
	outlines *sfnt.Font
	size     fixed.Int26_6
}

func (k kerned) Kern(left, right rune) fixed.Int26_6 {
	leftGlyph, _ := k.outlines.GlyphIndex(nil, left)
	rightGlyph, _ := k.outlines.GlyphIndex(nil, right)
	kerning, _ := k.outlines.Kern(nil, leftGlyph, rightGlyph, k.size, font.HintingNone) // Most pairs have none.
	return kerning
}
