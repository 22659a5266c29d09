package ui

import (
	"slices"
	"time"

	"github.com/kommandant/kommandant/render/window/internal/platform"
)

const (
	longPress = 500 * time.Millisecond
	// longestTick is the most that one tick counts toward a long press. While a slow frame
	// is being made, the finger may have been lifted unheard.
	longestTick = 100 * time.Millisecond
	// flingWindow is the end of a drag over which its speed is measured.
	flingWindow = 100 * time.Millisecond
)

// nowhere is where the pointer is with no finger on the screen, so that nothing is hovered.
var nowhere = Point{-1e4, -1e4}

// gestures turns fingers into the [input] that a mouse gives, so that widgets read both
// alike. One finger is the left button. A second cancels its press, and the two then pinch.
type gestures struct {
	queue   []platform.Touch
	fingers []platform.Touch // where each was last
	stage   gestureStage
	at      Point            // of the pointer
	trail   []platform.Touch // of the last moments of a drag
	rested  time.Duration
	ticked  time.Time
}

type gestureStage uint8

const (
	untouched gestureStage = iota
	resting                // one finger is where it landed
	dragging
	pinching // until the last finger is lifted
)

// Pinch is what two fingers have done since the last frame.
type Pinch struct {
	From, To Point   // their middle
	Zoom     float64 // how many times farther apart they are
}

// active reports whether a finger is down, or has done something that is yet to be read.
func (g *gestures) active() bool { return g.stage != untouched || len(g.queue) > 0 }

// read fills in the pointer's part of a tick's input, at so many pixels to a point. It stops
// at a press or a release, which each need a frame of their own, and leaves the rest queued.
func (g *gestures) read(in *input, now time.Time, density float64) {
	in.pressed, in.released, in.down = buttons{}, buttons{}, buttons{}
	g.waitForLongPress(in, now)
	for len(g.queue) > 0 && !in.pressed[Left] && !in.released[Left] && !in.cancelled {
		g.take(in, g.queue[0])
		g.queue = g.queue[1:]
	}
	in.touch = true
	in.down[Left] = g.stage == resting || g.stage == dragging
	in.pinching = g.stage == pinching || in.pinch != nil
	in.pointer = nowhere
	if g.stage != untouched || in.released[Left] || in.pinching {
		in.pointer = g.at.Mul(density)
	}
}

func (g *gestures) waitForLongPress(in *input, now time.Time) {
	before := g.rested
	if g.stage == resting {
		g.rested += min(now.Sub(g.ticked), longestTick)
	}
	g.ticked = now
	lifted := slices.ContainsFunc(g.queue, func(t platform.Touch) bool { return t.Phase != platform.Moved })
	in.longPress = before < longPress && g.rested >= longPress && !lifted
}

func (g *gestures) take(in *input, t platform.Touch) {
	i := slices.IndexFunc(g.fingers, func(known platform.Touch) bool { return known.Finger == t.Finger })
	switch {
	case t.Phase == platform.Landed:
		g.land(in, t)
	case i < 0: // it landed on something else
	case t.Phase == platform.Moved:
		g.move(in, i, t)
	default:
		g.lift(in, i, t)
	}
}

func (g *gestures) land(in *input, t platform.Touch) {
	g.fingers = append(g.fingers, t)
	if g.stage == untouched {
		g.stage = resting
		g.at = placeOf(t)
		g.trail = []platform.Touch{t}
		g.rested = 0
		in.pressed[Left] = true
		return
	}
	in.cancelled = g.stage != pinching
	g.stage = pinching
	g.at, _ = g.spread()
}

func (g *gestures) move(in *input, finger int, t platform.Touch) {
	from, wasApart := g.spread()
	g.fingers[finger] = t
	to, apart := g.spread()
	if g.stage == resting && to.Sub(g.at).Norm() <= platform.TapSlack {
		return
	}
	g.at = to
	if g.stage != pinching {
		g.stage = dragging
		in.longPress = false
		g.trail = append(recent(g.trail, t.When), t)
		return
	}
	if in.pinch == nil {
		in.pinch = &Pinch{From: from, To: from, Zoom: 1}
	}
	in.pinch.To = in.pinch.To.Add(to.Sub(from))
	if wasApart > 0 && apart > 0 {
		in.pinch.Zoom *= apart / wasApart
	}
}

func (g *gestures) lift(in *input, finger int, t platform.Touch) {
	g.fingers = slices.Delete(g.fingers, finger, finger+1)
	switch {
	case g.stage == pinching:
	case t.Phase == platform.Interrupted:
		in.cancelled = true
	default:
		in.released[Left] = true
		if trail := recent(g.trail, t.When); g.stage == dragging && len(trail) > 0 && t.When > trail[0].When {
			in.fling = g.at.Sub(placeOf(trail[0])).Mul(1 / (t.When - trail[0].When).Seconds())
		}
	}
	if len(g.fingers) == 0 {
		g.stage = untouched
	}
}

// spread returns the middle of the first two fingers, and how far apart they are.
func (g *gestures) spread() (middle Point, apart float64) {
	a, b := placeOf(g.fingers[0]), placeOf(g.fingers[min(1, len(g.fingers)-1)])
	return a.Add(b).Mul(0.5), a.Sub(b).Norm()
}

func placeOf(t platform.Touch) Point { return Point{t.X, t.Y} }

func recent(trail []platform.Touch, now time.Duration) []platform.Touch {
	return slices.DeleteFunc(trail, func(t platform.Touch) bool { return now-t.When > flingWindow })
}

// Secondary reports a right-click in r, or takes a long press there. The finger then does no more.
func (f *Frame) Secondary(r Rect) bool {
	if f.in.longPress && f.Hovered(r) {
		f.voidPress()
		return true
	}
	return f.Clicked(r, Right) && !f.presses[Right].moved
}

// Cancelled reports whether a second finger, or the system, has just broken off a press.
func (f *Frame) Cancelled() bool { return f.in.cancelled }

// Pinched reports whether two fingers are on r, and takes what they have done.
func (f *Frame) Pinched(r Rect) (Pinch, bool) {
	if !f.in.pinching || !f.beganIn(r) {
		return Pinch{}, false
	}
	pinch := Pinch{From: f.Pointer, To: f.Pointer, Zoom: 1}
	if f.in.pinch != nil {
		pinch = *f.in.pinch
		f.in.pinch = nil
	}
	return pinch, true
}
