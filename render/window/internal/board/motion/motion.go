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
	now   time.Time
}

// clip is one animation. Its functions take how far it has run, from 0 to 1.
type clip struct {
	start  time.Time
	length time.Duration
	draw   func(t float64) []canvas.Shape
	model  sim.ModelID
	offset func(t float64) canvas.Point
	still  float64 // the share of it, from the start, in which nothing moves
}

func (p *Player) add(c clip) { p.clips = append(p.clips[max(0, len(p.clips)+1-maxClips):], c) }

// Stop drops every animation, as after an undo or a seek.
func (p *Player) Stop() { p.clips = nil }

// Advance moves on to a moment, and reports whether anything is moving in it.
func (p *Player) Advance(now time.Time) bool {
	p.now = now
	p.clips = slices.DeleteFunc(p.clips, func(c clip) bool { return p.share(c) >= 1 })
	return slices.ContainsFunc(p.clips, func(c clip) bool { return c.still == 0 || p.share(c) > c.still })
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
func (p *Player) Shapes() []canvas.Shape {
	var shapes []canvas.Shape
	for _, c := range p.clips {
		if t := p.share(c); c.draw != nil && t >= 0 {
			shapes = append(shapes, c.draw(t)...)
		}
	}
	return shapes
}

// Play starts the animations of an action.
func (p *Player) Play(now time.Time, before *sim.State, events []sim.Event) {
	s, ways := before.Clone(), map[sim.ModelID][]canvas.Point{}
	for _, e := range events {
		m, other := s.Model(e.Model), s.Model(e.Other)
		switch {
		case e.Kind == sim.Moved && m != nil:
			if ways[m.ID] == nil {
				ways[m.ID] = []canvas.Point{canvas.At(m.Base.Center)}
			}
			ways[m.ID] = append(ways[m.ID], canvas.At(e.At))
		case e.Kind == sim.Attacked && m != nil && other != nil:
			p.strike(now, m, other)
		case e.Kind == sim.Missed && other != nil:
			p.word(now.Add(strikeTime), other.Base, "miss", palette.Text)
		case e.Kind == sim.Damaged && m != nil && e.N > 0:
			p.word(now.Add(strikeTime), m.Base, fmt.Sprintf("−%d", e.N), palette.Danger)
		case e.Kind == sim.Killed && m != nil && m.OnTable():
			p.fade(now, wordTime, canvas.Circle(m.Base), palette.Seat(m.Seat), 0.9)
		case e.Kind == sim.TemplatePlaced && e.Cause == sim.ByBlast:
			p.fade(now.Add(strikeTime), wordTime, canvas.Disc(canvas.At(e.At), e.Length.Inches()/2), palette.Warning, 0.6)
		case e.Kind == sim.TemplatePlaced:
			p.fade(now, wordTime, canvas.Outline(new(sim.SprayTemplate(e.At, e.Facing, e.Length))), palette.Warning, 0.6)
		case s.FlagOf(&e) != nil:
			p.score(now, s, e.Seat, s.FlagOf(&e).Base, s.FlagOf(&e).Points)
		case s.ZoneOf(&e) != nil:
			p.score(now, s, e.Seat, s.ZoneOf(&e).Shape.Bounds(), e.N)
		case e.Kind == sim.Scored && m != nil:
			p.score(now, s, e.Seat, m.Base, e.N)
		}
		if s.Apply(e) != nil {
			return
		}
	}
	for id, way := range ways {
		p.add(clip{start: now, length: walkTime, model: id, offset: func(t float64) canvas.Point {
			return along(way, t*t*(3-2*t)).Add(way[len(way)-1].Times(-1))
		}})
	}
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

// strike is a lunge at a target that is in reach, and otherwise a tracer.
func (p *Player) strike(now time.Time, m, target *sim.Model) {
	span, c := m.Base.Span(target.Base), palette.Seat(m.Seat)
	if m.Engages(target) {
		bearing := m.Base.Center.BearingTo(target.Base.Center).Degrees()
		p.add(clip{start: now, length: strikeTime, model: m.ID, offset: func(t float64) canvas.Point {
			return canvas.Point{}.Step(bearing, 0.4*math.Sin(math.Pi*t))
		}})
		return
	}
	way := []canvas.Point{canvas.At(span.From), canvas.At(span.To)}
	p.add(clip{start: now, length: 2 * strikeTime, draw: func(t float64) []canvas.Shape {
		tracer := canvas.Line(along(way, max(0, 2*t-1)), along(way, min(1, 2*t)))
		return []canvas.Shape{tracer.Edged(c, 4), tracer.Edged(palette.White, 1.5)}
	}})
}

func (p *Player) word(start time.Time, over geometry.Circle, text string, c color.NRGBA) {
	p.add(clip{start: start, length: wordTime, draw: func(t float64) []canvas.Shape {
		return []canvas.Shape{label(canvas.At(over.Center).Shift(0, over.Radius.Inches()+0.5+t), text, 15, c, t)}
	}})
}

func (p *Player) fade(start time.Time, length time.Duration, s canvas.Shape, c color.NRGBA, opacity float64) {
	p.add(clip{start: start, length: length, draw: func(t float64) []canvas.Shape {
		return []canvas.Shape{s.Filled(palette.Alpha(c, opacity*(1-t)))}
	}})
}

func (p *Player) score(now time.Time, s *sim.State, seat sim.Seat, where geometry.Circle, points int) {
	at := canvas.At(where.Center)
	c := palette.Seat(seat)
	text := fmt.Sprintf("%s %s %+d", narrate.Glyph(seat), narrate.Player(s, seat), points)
	p.add(clip{start: now, length: scoreTime, draw: func(t float64) []canvas.Shape {
		ring := canvas.Disc(at, where.Radius.Inches()+3*math.Sqrt(t)).Edged(palette.Alpha(c, 1-t), 5)
		return []canvas.Shape{ring, label(at.Shift(0, 1+t), text, 22, c, t)}
	}})
}

// label fades in the last third of its time.
func label(at canvas.Point, text string, pixels float64, c color.NRGBA, t float64) canvas.Shape {
	opacity := min(1, 3*(1-t))
	return canvas.Label(at, text, 0, palette.Alpha(c, opacity)).Strong().Edged(palette.Alpha(palette.Ink, opacity), pixels)
}
