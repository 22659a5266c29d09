package chart

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/color"
	"image/png"
	"math"
	"slices"

	"github.com/kommandant/kommandant/internal/canvas/palette"
)

// heatShades is Kenneth Moreland's "extended black body" colour map: from black
// through blue, red and yellow to white, in even steps of brightness.
var heatShades = [...]uint32{
	0x000000, 0x090311, 0x10061c, 0x140a26, 0x160d31, 0x170f3c, 0x191147, 0x191253,
	0x1a135e, 0x19146b, 0x181577, 0x151684, 0x111691, 0x09179e, 0x0617aa, 0x1c17b1,
	0x2a15b9, 0x3614c0, 0x4011c8, 0x4a0ecf, 0x530ad7, 0x5c04df, 0x6d00df, 0x8a00c8,
	0x9f00b3, 0xaf009d, 0xbc0088, 0xc70073, 0xd0005e, 0xd80c49, 0xde1a3c, 0xe1283c,
	0xe4333c, 0xe73c3b, 0xea443b, 0xed4c3b, 0xf0533b, 0xf35a3a, 0xf6613a, 0xf96839,
	0xfc6e38, 0xff7538, 0xff7d36, 0xfe8635, 0xfd8f33, 0xfc9731, 0xfb9f2f, 0xf9a62c,
	0xf8ae2a, 0xf6b527, 0xf5bd23, 0xf3c41f, 0xf1cb1a, 0xeed214, 0xf2d73c, 0xf6db57,
	0xf9df6e, 0xfce484, 0xfee899, 0xffedad, 0xfff1c2, 0xfff6d6, 0xfffbeb, 0xffffff,
}

// HeatImage returns a data URL of a square picture with a pixel for each count.
// The counts run in rows from the bottom left. Brightness follows the square root,
// so that seldom differs from never, and rises evenly, so it reads without colour.
func HeatImage(counts []int64, side int) (string, error) {
	var shades color.Palette
	for _, hex := range heatShades {
		shades = append(shades, palette.RGB(hex))
	}
	brightest := float64(len(shades) - 1)
	picture := image.NewPaletted(image.Rect(0, 0, side, side), shades)
	counts = blurred(counts, side)
	most := float64(max(1, slices.Max(counts)))
	for cell, n := range counts {
		brightness := math.Sqrt(float64(max(n, 0)) / most)
		picture.SetColorIndex(cell%side, side-1-cell/side, uint8(math.Ceil(brightest*brightness)))
	}
	var b bytes.Buffer
	err := png.Encode(&b, picture)
	return "data:image/png;base64," + base64.StdEncoding.EncodeToString(b.Bytes()), err
}

// blurred spreads each count over its neighbours, as a base covers more than the
// cell of its centre.
func blurred(counts []int64, side int) []int64 {
	weights := [3]int64{1, 2, 1}
	spread := make([]int64, len(counts))
	for cell, n := range counts {
		for i := range 9 {
			if x, y := cell%side+i%3-1, cell/side+i/3-1; 0 <= x && x < side && 0 <= y && y < side {
				spread[y*side+x] += n * weights[i%3] * weights[i/3]
			}
		}
	}
	return spread
}
