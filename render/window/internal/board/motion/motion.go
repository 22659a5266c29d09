// Package motion turns events into short animations. The state has already
// changed: they only show how, and nothing waits for them.
package motion

import (
	"fmt"
	"image/color"
	"math"
	"slices"
	"time"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/internal/canvas/palette"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/sim"
)

const (
	walkTime   = 300 * time.Millisecond
	strikeTime = 220 * time.Millisecond
	blastTime  = 900 * time.Millisecond
	spellTime  = 800 * time.Millisecond
	wordTime   = 900 * time.Millisecond
	scoreTime  = 1600 * time.Millisecond
	pingTime   = 1500 * time.Millisecond
	arrowTime  = 6 * time.Second
	// maxClips bounds the work of a frame, however fast events come.
	maxClips = 200
)

// Player holds the animations that are running. Its zero value is ready.
type Player struct {
	clips []clip
	trays []*tray
	now   time.Time
}

// View is how the table is shown, for what has a size and a way up on the screen.
type View struct {
	Scale float64 // points to the inch
	Turn  float64 // degrees clockwise
	// Center is in the middle of what is shown, which is so many points wide and high.
	// With no width, all of the table is.
	Center        canvas.Point
	Width, Height float64
}

// shows reports whether all of a box is in view. Its halves are in points.
func (v View) shows(center canvas.Point, halfWidth, halfHeight float64) bool {
	d := center.Add(v.Center.Times(-1)).Turned(v.Turn).Times(v.Scale)
	return v.Width == 0 || math.Abs(d.X)+halfWidth <= v.Width/2 && math.Abs(d.Y)+halfHeight <= v.Height/2
}

// beside returns the place that is so many points to the right of p on the screen, and above it.
func (v View) beside(p canvas.Point, right, up float64) canvas.Point {
	return p.Add(canvas.Point{X: right, Y: up}.Turned(-v.Turn).Times(1 / v.Scale))
}

// A drawing returns the shapes of an animation that has run so far, from 0 to 1.
type drawing func(t float64, v View) []canvas.Shape

// clip is one animation. Its functions take how far it has run, from 0 to 1.
type clip struct {
	start  time.Time
	length time.Duration
	draw   drawing
	model  sim.ModelID
	offset func(t float64) canvas.Point
	still  float64 // the share of it, from the start, in which nothing moves
}

func (p *Player) add(c clip) { p.clips = append(p.clips[max(0, len(p.clips)+1-maxClips):], c) }

// Stop drops every animation, as after an undo or a seek.
func (p *Player) Stop() { p.clips, p.trays = nil, nil }

// Advance moves on to a moment, and reports whether anything is moving in it.
func (p *Player) Advance(now time.Time) bool {
	p.now = now
	p.clips = slices.DeleteFunc(p.clips, func(c clip) bool { return p.share(c) >= 1 })
	p.trays = slices.DeleteFunc(p.trays, func(t *tray) bool { return now.After(t.until()) })
	tumbling := func(t *tray) bool { return t.until().Sub(now) > diceTime-tumbleTime }
	return slices.ContainsFunc(p.trays, tumbling) || slices.ContainsFunc(p.clips, func(c clip) bool { return c.still == 0 || p.share(c) > c.still })
}

func (p *Player) share(c clip) float64 { return float64(p.now.Sub(c.start)) / float64(c.length) }

// Offset returns how far from its place a model is to be drawn.
func (p *Player) Offset(id sim.ModelID) canvas.Point {
	var sum canvas.Point
	for _, c := range p.clips {
		if c.model == id {
			sum = sum.Add(c.offset(max(0, p.share(c))))
		}
	}
	return sum
}

// Shapes returns what is to be drawn over the models.
func (p *Player) Shapes(v View) []canvas.Shape {
	var shapes []canvas.Shape
	for _, c := range p.clips {
		if t := p.share(c); c.draw != nil && t >= 0 {
			shapes = append(shapes, c.draw(t, v)...)
		}
	}
	for i, t := range p.trays {
		if t.placed != v {
			t.place(v, p.trays[:i])
		}
		shapes = append(shapes, t.shapes(p.now, v)...)
	}
	return shapes
}

// along returns the point that is a share of the way along a path.
func along(way []canvas.Point, share float64) canvas.Point {
	left := 0.0
	for i := 1; i < len(way); i++ {
		left += share * way[i-1].Distance(way[i])
	}
	for i := 1; i < len(way); i++ {
		leg := way[i-1].Distance(way[i])
		if left < leg {
			return way[i-1].Times(1 - left/leg).Add(way[i].Times(left / leg))
		}
		left -= leg
	}
	return way[len(way)-1]
}

// word floats up from a model.
func (sc *script) word(over *sim.Model, text string, c color.NRGBA) {
	at := canvas.At(over.Base.Center)
	sc.draw(wordTime, func(t float64, v View) []canvas.Shape {
		return []canvas.Shape{label(v.beside(at, 0, 18*t), text, 15, c, t)}
	})
}

func (p *Player) score(now time.Time, s *sim.State, seat sim.Seat, where geometry.Circle, points int) {
	at := canvas.At(where.Center)
	c := palette.Seat(seat)
	text := fmt.Sprintf("%s %s %+d", narrate.Glyph(seat), narrate.Player(s, seat), points)
	p.add(clip{start: now, length: scoreTime, draw: func(t float64, _ View) []canvas.Shape {
		ring := canvas.Disc(at, where.Radius.Inches()+3*math.Sqrt(t)).Edged(palette.Alpha(c, 1-t), 5)
		return []canvas.Shape{ring, label(at.Shift(0, 1+t), text, 22, c, t)}
	}})
}

// label fades in the last third of its time.
func label(at canvas.Point, text string, pixels float64, c color.NRGBA, t float64) canvas.Shape {
	opacity := min(1, 3*(1-t))
	return canvas.Label(at, text, 0, palette.Alpha(c, opacity)).Strong().Edged(palette.Alpha(palette.Ink, opacity), pixels)
}
