package snapshot

import (
	"bytes"
	"cmp"
	"image"
	"image/color"
	"slices"

	"github.com/kommandant/kommandant/internal/canvas/palette"
	"github.com/kommandant/kommandant/sim"
)

// inks are the 256 colours of a GIF. The first is clear.
type inks struct {
	palette color.Palette
	nearest map[color.RGBA]uint8
}

// mixInks chooses colours for frames like the samples. The seats' and the
// signals' are exact, however few pixels they cover.
func mixInks(samples []*image.RGBA) *inks {
	colours := append(make(color.Palette, 0, 256), color.Transparent, palette.White, palette.Ink, palette.Backdrop,
		palette.Panel, palette.Text, palette.Muted, palette.Good, palette.Warning, palette.Danger)
	for seat := range sim.AllSeats.All() {
		colours = append(colours, palette.Seat(seat))
	}
	var all swatch
	counts := map[[3]uint8]int{}
	for _, img := range samples {
		for i := 0; i < len(img.Pix); i += 4 {
			c := [3]uint8(img.Pix[i:])
			counts[c]++
			if counts[c] == 1 {
				all = append(all, c)
			}
		}
	}
	// The widest flat areas are exact too. Of the rest each colour counts once, or
	// the ground would take every ink.
	const flats = 40
	slices.SortStableFunc(all, func(a, b [3]uint8) int { return counts[b] - counts[a] })
	for i := range min(flats, len(all)) {
		colours = append(colours, all[i:i+1].mean())
	}
	for _, part := range all.cut(cap(colours) - len(colours)) {
		colours = append(colours, part.mean())
	}
	for len(colours) < cap(colours) {
		colours = append(colours, palette.Ink)
	}
	return &inks{colours, map[color.RGBA]uint8{}}
}

// swatch is some colours, as red, green and blue.
type swatch [][3]uint8

// cut parts s into up to n swatches of like colours, by median cut.
func (s swatch) cut(n int) []swatch {
	if n == 1 || len(s) == 1 {
		return []swatch{s}
	}
	widest, most := 0, uint8(0)
	for channel := range 3 {
		low, high := s[0][channel], s[0][channel]
		for _, c := range s {
			low, high = min(low, c[channel]), max(high, c[channel])
		}
		if high-low > most {
			widest, most = channel, high-low
		}
	}
	slices.SortStableFunc(s, func(a, b [3]uint8) int { return cmp.Compare(a[widest], b[widest]) })
	return append(s[:len(s)/2].cut(n/2), s[len(s)/2:].cut(n-n/2)...)
}

func (s swatch) mean() color.RGBA {
	var r, g, b int
	for _, c := range s {
		r += int(c[0])
		g += int(c[1])
		b += int(c[2])
	}
	return color.RGBA{uint8(r / len(s)), uint8(g / len(s)), uint8(b / len(s)), 0xff}
}

func (k *inks) index(c color.RGBA) uint8 {
	i, known := k.nearest[c]
	if !known {
		i = uint8(1 + k.palette[1:].Index(c))
		k.nearest[c] = i
	}
	return i
}

// changes returns the part of img that differs from the frame before, if there is
// one, with the rest left clear.
func (k *inks) changes(before, img *image.RGBA) *image.Paletted {
	frame := image.NewPaletted(img.Rect, k.palette)
	var changed image.Rectangle
	for y := range img.Rect.Dy() {
		row := y * img.Stride
		if before != nil && bytes.Equal(before.Pix[row:row+img.Stride], img.Pix[row:row+img.Stride]) {
			continue
		}
		for x := range img.Rect.Dx() {
			if c := img.RGBAAt(x, y); before == nil || c != before.RGBAAt(x, y) {
				frame.SetColorIndex(x, y, k.index(c))
				changed = changed.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	if changed.Empty() {
		changed = image.Rect(0, 0, 1, 1)
	}
	return frame.SubImage(changed).(*image.Paletted)
}
