package ui

import (
	"image/color"

	"github.com/kommandant/kommandant/internal/canvas/palette"
)

// Color is not premultiplied.
type Color = color.NRGBA

// The theme's colours.
var (
	Backdrop = palette.Backdrop
	Surface  = palette.Panel         // panels
	Raised   = palette.RGB(0x2d323c) // buttons
	Sunken   = palette.RGB(0x111317) // fields
	Border   = palette.Rule
	Ink      = palette.Text
	Muted    = palette.Muted
	Faint    = palette.RGB(0x667080)
	Accent   = palette.RGB(0x4da3ff)
	Good     = palette.Good
	Warning  = palette.Warning
	Bad      = palette.Danger
)

// The theme's sizes, in points.
const (
	MinWidth  = 1280
	MinHeight = 720

	Gap     = 8.0
	Padding = 12.0 // inside a panel
	Corner  = 7.0
)

// The theme's text styles.
var (
	Title    = Style{Size: 22, Bold: true, Color: Ink}
	BarTitle = Style{Size: 17, Bold: true, Color: Ink} // of a screen or a modal
	Heading  = Style{Size: 15, Bold: true, Color: Ink}
	Body     = Style{Size: 13, Color: Ink}
	Small    = Style{Size: 12, Color: Muted}
	Caption  = Style{Size: 10.5, Bold: true, Color: Muted} // over a panel, in capitals
)

// Fade returns c at a share of its opacity.
func Fade(c Color, share float64) Color {
	c.A = uint8(float64(c.A) * min(1, max(0, share)))
	return c
}

// Mix returns the colour that share of the way from a to b.
func Mix(a, b Color, share float64) Color { return palette.Mix(a, b, share) }
