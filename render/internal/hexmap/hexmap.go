// Package hexmap draws a campaign's map, the same in the window and on a page.
package hexmap

import (
	"fmt"
	"image/color"
	"slices"

	"github.com/kommandant/kommandant/internal/campaign"
	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/internal/canvas/palette"
	"github.com/kommandant/kommandant/internal/support/escape"
)

// A hex has a radius of 1. Its holder's name is on it, so colours may repeat.
var colors = []uint32{0x4aa3ff, 0xff9435, 0xe879c9, 0xf5ec72, 0x5fd68b, 0xff6b6b, 0x58d5d8, 0xa78bfa, 0xc9a27a, 0xb6e05a}

// Color returns a player's colour, or grey for nobody.
func Color(c *campaign.Campaign, player string) color.NRGBA {
	i := slices.IndexFunc(c.Players, func(p *campaign.Player) bool { return p.Name == player })
	if i < 0 {
		return palette.Rule
	}
	return palette.RGB(colors[i%len(colors)])
}

// Center returns where the hex at an index is drawn. The map's top left corner is the origin.
func Center(m *campaign.Map, i int) canvas.Point {
	x, y := m.Center(i)
	return canvas.Point{X: x, Y: -y}
}

// Outline returns the edge of the hex at an index.
func Outline(m *campaign.Map, i int) canvas.Shape { return canvas.Star(Center(m, i), 6, 30, 0.95) }

// Shapes returns the whole map.
func Shapes(c *campaign.Campaign) []canvas.Shape {
	var shapes []canvas.Shape
	names := shortNames(c.Players)
	for i, hex := range c.Map.Hexes {
		label := func(dy float64, text string, size float64, ink color.NRGBA) canvas.Shape {
			return canvas.Label(Center(&c.Map, i).Shift(0, dy), escape.Line(text), size, ink)
		}
		ink := Color(c, hex.Holder)
		ground := Outline(&c.Map, i).Filled(palette.Mix(palette.Panel, ink, 0.3)).Stroked(ink, 0.04)
		shapes = append(shapes, ground, label(0.6, hex.ID, 0.22, palette.Mix(palette.Muted, palette.White, 0.3)))
		if hex.Holder != "" {
			shapes = append(shapes, label(0.2, names[hex.Holder], nameSize, palette.White).Strong())
		}
		if n := len(hex.Assets); n > 0 {
			text := hex.Assets[0]
			if n > 1 {
				text = fmt.Sprintf("+%d %s", n-1, text)
			}
			shapes = append(shapes, canvas.Fitted(label(-0.17, text, 0.22, palette.Warning), 1.6))
		}
		for _, m := range c.Outstanding() {
			if m.Hex == hex.ID {
				ring := canvas.Star(Center(&c.Map, i), 6, 30, 0.87).Stroked(palette.Danger, 0.04).Dashed(3)
				shapes = append(shapes, ring, label(-0.52, fmt.Sprint("Match ", m.ID), 0.21, palette.Danger).Strong())
				break
			}
		}
	}
	return shapes
}
