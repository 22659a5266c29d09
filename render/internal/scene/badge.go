package scene

import (
	"image/color"
	"strconv"
	"strings"

	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/internal/canvas/palette"
	"github.com/kommandant/kommandant/sim"
)

const badgeRadius = 0.25

var resourceColours = [...]color.NRGBA{
	sim.Focus: palette.RGB(0xa8ecff), sim.Fury: palette.RGB(0xff8f80), sim.Essence: palette.RGB(0xcfb0ff),
}

// Badges returns what is pinned to the base: points at its upper right, conditions
// down its left, the seat's sign at its side, and the boxes left below.
func (t Token) Badges() []canvas.Shape {
	var d drawing
	d.health(&t)
	d.seatSign(&t)
	if t.leader {
		d.pennant(&t)
	}
	d.pool(&t)
	d.counters(&t)
	reach, bearing := t.radius+0.06, -40.0
	for _, b := range t.signs() {
		at := canvas.Point{}.Step(bearing, reach)
		d.add(canvas.Disc(at, badgeRadius+0.035).Filled(palette.Ink), canvas.Disc(at, badgeRadius).Filled(palette.RGB(b.colour)))
		d = canvas.AppendAt(d, at, b.icon)
		bearing -= 29 / reach
	}
	// A spell or a feat may mark a whole army, so its sign is slight.
	at := (canvas.Point{}).Step(bearing, t.radius-0.03)
	if t.marked {
		d.add(canvas.Star(at, 4, 0, 0.28, 0.14).Filled(palette.Ink), canvas.Star(at, 4, 0, 0.2, 0.08).Filled(palette.RGB(0xd9fff4)))
	}
	return d
}

// badgeText returns the label of a badge, which has no text if there is no room for it, and
// by what factor the badge must grow to hold it.
func (t *Token) badgeText(text string) (label canvas.Shape, growth float64) {
	usual := 0.6 - 0.1*float64(len(text))
	size := t.letterSize(usual, badgeShare)
	if size == 0 {
		return canvas.Shape{}, 1
	}
	return canvas.Label(canvas.Point{}, text, size, palette.Ink).Strong(), size / usual
}

// pool shows the model's focus, fury or essence.
func (d *drawing) pool(t *Token) {
	if t.pool <= 0 {
		return
	}
	label, growth := t.badgeText(strconv.Itoa(t.pool))
	at := canvas.Point{}.Step(50, t.radius+0.06+0.15*(growth-1))
	d.add(canvas.Disc(at, 0.29*growth+0.04).Filled(palette.Ink), canvas.Disc(at, 0.29*growth).Filled(resourceColours[t.resource]))
	d.write(at, label)
}

func (d *drawing) write(at canvas.Point, label canvas.Shape) {
	if label.Text != "" {
		label.Center = at
		d.add(label)
	}
}

var counterColours = [len(sim.Tokens{})]uint32{0x8ff0c4, 0xd8c9a8, 0xffe27a, 0xff9c7a}

// counters pins a tab for each kind of token that the model holds: "2S" for two souls.
func (d *drawing) counters(t *Token) {
	at := canvas.Point{}.Step(138, t.radius+0.2)
	for kind, n := range t.counters {
		if n == 0 {
			continue
		}
		label, growth := t.badgeText(strconv.Itoa(int(n)) + strings.ToUpper(sim.Token(kind).String()[:1]))
		w, h := 0.3*growth, 0.2*growth
		d.add(canvas.Rect(at.Shift(-w-0.03, -h-0.03), at.Shift(w+0.03, h+0.03)).Filled(palette.Ink),
			canvas.Rect(at.Shift(-w, -h), at.Shift(w, h)).Filled(palette.RGB(counterColours[kind])))
		d.write(at, label)
		at = at.Shift(0, 2*h+0.04)
	}
}

// seatSign tells the seat without its colour. It keeps away from the point that shows the facing.
func (d *drawing) seatSign(t *Token) {
	at := canvas.Point{}.Step(100, t.radius-0.02)
	if t.facing > 60 && t.facing < 140 {
		at.X = -at.X
	}
	size := min(0.2, 0.28*t.radius)
	d.add(canvas.Disc(at, size).Filled(palette.Ink), Glyph(t.seat, at, 0.62*size))
}

// pennant marks a unit's leader, in the unit's colour.
func (d *drawing) pennant(t *Token) {
	foot := canvas.Point{}.Step(32, t.radius-0.12)
	top := foot.Shift(0, 0.6)
	d.add(canvas.Polygon(top, top.Shift(0.48, -0.02), top.Shift(0.34, -0.17), top.Shift(0.48, -0.32), top.Shift(0, -0.34)).
		Filled(t.unit).Stroked(palette.Ink, 0.04), canvas.Line(foot, top).Stroked(palette.Ink, 0.07))
}

// health is a bar of the boxes left. Only a caster's shows while it is full. It
// touches the base's own tag, so that in a crowd it is plain whose it is.
func (d *drawing) health(t *Token) {
	const height = 0.06
	left := -0.75 * t.radius
	right := 0.75 * t.radius
	y := -t.radius - height - 0.02
	if t.left == t.boxes && t.role != caster {
		return
	}
	share, colour := float64(t.left)/float64(t.boxes), palette.Good
	if share <= 1.0/3 {
		colour = palette.Danger
	} else if share <= 2.0/3 {
		colour = palette.Warning
	}
	low, high := canvas.Point{X: left, Y: y - height}, canvas.Point{X: right, Y: y + height}
	d.add(canvas.Rect(low.Shift(-0.03, -0.03), high.Shift(0.03, 0.03)).Filled(palette.Ink),
		canvas.Rect(low, canvas.Point{X: left + share*(right-left), Y: high.Y}).Filled(colour))
}

// sign is a small round badge with an icon, so that colour alone tells nothing.
type sign struct {
	colour uint32
	icon   []canvas.Shape
}

func (t *Token) signs() []sign {
	var signs []sign
	show := func(when bool, colour uint32, icon ...canvas.Shape) {
		if when {
			signs = append(signs, sign{colour, icon})
		}
	}
	show(t.conditions.Has(sim.OnFire), 0xff8a3c,
		solid(0, 21, 6, 6, 10, 10, 14, -5, 8, -16, -8, -16, -14, -5, -10, 8, -6, 2))
	show(t.conditions.Has(sim.Corroding), 0x9be35a, solid(0, 20, 10, 0, -10, 0), canvas.Disc(canvas.Point{Y: -0.05}, 0.115).Filled(palette.Ink))
	show(t.conditions.Has(sim.Stationary), 0xbfe6ff, stroke(-7, -13, -7, 13), stroke(7, -13, 7, 13))
	show(t.conditions.Has(sim.Autonomous), 0xc3c7cf, stroke(-11, -13, 0, 14, 11, -13), stroke(-6, -5, 6, -5))
	show(t.conditions.Has(sim.Disrupted), 0xfff07a, solid(4, 21, -12, -3, -1, -3, -4, -21, 12, 4, 1, 4))
	show(t.banned, 0xff7a70, stroke(-12, -12, 12, 12), stroke(-12, 12, 12, -12))
	show(t.crippled, 0xffc46b, stroke(0, 15, 0, -2), canvas.Disc(canvas.Point{Y: -0.135}, 0.05).Filled(palette.Ink))
	show(t.hampered, 0xffc46b, stroke(-14, 0, 14, 0))
	return signs
}

// hundredths reads pairs of coordinates in hundredths of an inch.
func hundredths(xy []float64) []canvas.Point {
	path := make([]canvas.Point, len(xy)/2)
	for i := range path {
		path[i] = canvas.Point{X: xy[2*i] / 100, Y: xy[2*i+1] / 100}
	}
	return path
}

func solid(xy ...float64) canvas.Shape { return canvas.Polygon(hundredths(xy)...).Filled(palette.Ink) }
func stroke(xy ...float64) canvas.Shape {
	return canvas.Line(hundredths(xy)...).Stroked(palette.Ink, 0.08)
}
