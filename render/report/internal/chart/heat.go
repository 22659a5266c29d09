package chart

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/color"
	"image/png"
	"math"
	"slices"

	"gonum.org/v1/plot/palette/moreland"
)

// HeatImage returns a data URL of a square picture with a pixel for each count.
// The counts run in rows from the bottom left. Brightness follows the square root,
// so that seldom differs from never, and rises evenly, so it reads without colour.
func HeatImage(counts []int64, side int) (string, error) {
	const shades = 64
	ramp := moreland.ExtendedBlackBody()
	ramp.SetMax(1)
	picture := image.NewPaletted(image.Rect(0, 0, side, side), color.Palette(ramp.Palette(shades).Colors()))
	counts = blurred(counts, side)
	most := float64(max(1, slices.Max(counts)))
	for cell, n := range counts {
		picture.SetColorIndex(cell%side, side-1-cell/side, uint8(math.Ceil((shades-1)*math.Sqrt(float64(max(n, 0))/most))))
	}
	var b bytes.Buffer
	err := png.Encode(&b, picture)
	return "data:image/png;base64," + base64.StdEncoding.EncodeToString(b.Bytes()), err
}

// blurred spreads each count over its neighbours, as a base covers more than the
// cell of its centre.
func blurred(counts []int64, side int) []int64 {
	weights, spread := [3]int64{1, 2, 1}, make([]int64, len(counts))
	for cell, n := range counts {
		for i := range 9 {
			if x, y := cell%side+i%3-1, cell/side+i/3-1; 0 <= x && x < side && 0 <= y && y < side {
				spread[y*side+x] += n * weights[i%3] * weights[i/3]
			}
		}
	}
	return spread
}
