package ui

import (
	"math"
	"time"
)

// Scroll is how far an area has been scrolled. Its zero value is the top.
type Scroll struct {
	Offset float64
	// Follow keeps the end in view as the content grows, until the user scrolls away.
	Follow bool

	height, view float64
	grabbed      float64 // the offset when the thumb was pressed, or a finger began to drag
	swiped       bool    // a finger is dragging it
	speed        float64 // at which it coasts afterwards, in points a second
	coastedAt    time.Time
}

const (
	wheelStep = 48
	barWidth  = 10
	endless   = 1e9

	// A list that is flung loses most of its speed in coastTime, and stops at leastSpeed.
	coastTime  = 325 * time.Millisecond
	leastSpeed = 40
)

// Height returns how tall the content was when it was last laid out.
func (s *Scroll) Height() float64 { return s.height }

// Scroll shows content in r with a scroll bar. The content cuts its rows off the
// top of the area that it is given, and is as tall as what it cuts.
func (f *Frame) Scroll(r Rect, s *Scroll, content func(area *Rect)) {
	r.H = max(0, r.H)
	if s.speed != 0 && f.Pressed(r, Left) {
		s.speed = 0
		f.presses[Left].moved = true // a touch that stops it taps nothing
		f.presses[Left].swipe = true
	}
	atEnd := s.Offset >= s.height-s.view-1
	s.Offset = max(0, min(s.Offset, s.height-r.H))
	area := Rect{r.X, r.Y - s.Offset, r.W, endless}
	if s.height > r.H+0.5 {
		area.W -= barWidth
	}
	top := area.Y
	f.Clip(r, func() { content(&area) })

	was := *s
	s.height, s.view = float64(round(area.Y-top)), r.H
	if s.Follow && atEnd {
		s.Offset = s.height
	}
	if s.height > r.H+0.5 && !r.Empty() {
		s.Offset = min(s.Offset, s.height-r.H) - wheelStep*f.Wheel(r)
		f.swipe(r, s)
		f.scrollBar(r.CutRight(barWidth), s)
	}
	s.Offset = max(0, min(s.Offset, s.height-r.H))
	if s.Offset == 0 || s.Offset == s.height-r.H {
		s.speed = 0
	}
	if s.Offset != was.Offset || s.height != was.height {
		f.Again()
	}
}

// swipe scrolls by a finger's drag, and coasts on from it.
func (f *Frame) swipe(r Rect, s *Scroll) {
	p := &f.presses[Left]
	if p.swipe && f.beganIn(r) {
		p.swipe = false
		p.on = nil // whatever it began on
		s.swiped = true
		s.grabbed = s.Offset
	}
	if s.swiped && (f.Down(Left) || f.Released(Left)) {
		s.Offset = s.grabbed - (f.Pointer.Y - p.at.Y)
		s.speed = -f.in.fling.Y
		s.coastedAt = f.Now
	}
	s.swiped = s.swiped && f.Down(Left)
	if math.Abs(s.speed) < leastSpeed {
		s.speed = 0
		return
	}
	// Once a tick is enough, however often the frame is laid out.
	if elapsed := f.Now.Sub(s.coastedAt); elapsed > 8*time.Millisecond {
		kept := math.Exp(-elapsed.Seconds() / coastTime.Seconds())
		s.Offset += s.speed * coastTime.Seconds() * (1 - kept)
		s.speed *= kept
		s.coastedAt = f.Now
	}
	f.Wake()
}

func (f *Frame) scrollBar(track Rect, s *Scroll) {
	length := max(24, track.H*track.H/s.height)
	pace := (s.height - track.H) / max(1, track.H-length)
	thumb := Rect{track.X + 4, track.Y + max(0, min(s.Offset/pace, track.H-length)), 5, length}
	if f.Touch {
		f.Rounded(thumb, 2.5, Border)
		return
	}
	if f.Pressed(track, Left) {
		s.grabbed = s.Offset
		if f.Pointer.Y < thumb.Y || f.Pointer.Y > thumb.Bottom() {
			s.grabbed = (f.Pointer.Y - track.Y - length/2) * pace
		}
	}
	c := Border
	if f.Held(track, Left) || f.Pressed(track, Left) {
		from, _ := f.Dragged(Left)
		s.Offset, c = s.grabbed+(f.Pointer.Y-from.Y)*pace, Muted
	}
	f.Rounded(thumb, 2.5, c)
}

// List scrolls through n rows of one height, and calls row for those in view.
func (f *Frame) List(r Rect, s *Scroll, n int, height float64, row func(i int, r Rect)) {
	f.Scroll(r, s, func(area *Rect) {
		all := area.CutTop(float64(n) * height)
		for i := int(s.Offset / height); i < n && all.Y+float64(i)*height < r.Bottom(); i++ {
			row(i, Rect{all.X, all.Y + float64(i)*height, all.W, height})
		}
	})
}
