// Package palette holds the colours that the window, pictures and pages share.
package palette

import (
	"fmt"
	"image/color"

	"github.com/kommandant/kommandant/sim"
)

// The colours round the table.
var (
	Backdrop = RGB(0x14171c)
	Panel    = RGB(0x1d2128)
	Rule     = RGB(0x3a404b)
	Text     = RGB(0xe9ecf1)
	Muted    = RGB(0x949ba8)
	Good     = RGB(0x7ddc8c)
	Warning  = RGB(0xffc46b)
	Danger   = RGB(0xff7a70)
	White    = RGB(0xffffff)
	Ink      = RGB(0x11141a)
)

// The seats differ in lightness as well as hue, and none is red or green.
var seats = [sim.SeatCount]color.NRGBA{RGB(0x4aa3ff), RGB(0xff9435), RGB(0xe879c9), RGB(0xf5ec72)}

// Seat returns a seat's colour, or grey for no seat.
func Seat(seat sim.Seat) color.NRGBA {
	if seat < 0 || int(seat) >= len(seats) {
		return Muted
	}
	return seats[seat]
}

// RGB returns the opaque colour 0xRRGGBB.
func RGB(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}

// Alpha returns c with an opacity from 0 to 1.
func Alpha(c color.NRGBA, opacity float64) color.NRGBA {
	c.A = uint8(opacity*0xff + 0.5)
	return c
}

// Mix returns the colour that is a share of the way from a to b.
func Mix(a, b color.NRGBA, share float64) color.NRGBA {
	part := func(x, y uint8) uint8 { return uint8(float64(float64(x)*(1-share)) + float64(float64(y)*share) + 0.5) }
	return color.NRGBA{R: part(a.R, b.R), G: part(a.G, b.G), B: part(a.B, b.B), A: part(a.A, b.A)}
}

// Against returns the colour of letters that can be read on a ground.
func Against(ground color.NRGBA) color.NRGBA {
	if color.GrayModel.Convert(ground).(color.Gray).Y < 0x80 {
		return White
	}
	return Ink
}

// CSS writes c as SVG and HTML read it.
func CSS(c color.NRGBA) string {
	if c.A == 0xff {
		return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B)
	}
	return fmt.Sprintf("#%02x%02x%02x%02x", c.R, c.G, c.B, c.A)
}
