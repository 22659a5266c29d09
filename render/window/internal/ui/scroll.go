package ui

// Scroll is how far an area has been scrolled. Its zero value is the top.
type Scroll struct {
	Offset float64
	// Follow keeps the end in view as the content grows, until the user scrolls away.
	Follow bool

	height, view float64
	grabbed      float64 // the offset when the thumb was pressed
}

const (
	wheelStep = 48
	barWidth  = 10
	endless   = 1e9
)

// Height returns how tall the content was when it was last laid out.
func (s *Scroll) Height() float64 { return s.height }

// Scroll shows content in r with a scroll bar. The content cuts its rows off the
// top of the area that it is given, and is as tall as what it cuts.
func (f *Frame) Scroll(r Rect, s *Scroll, content func(area *Rect)) {
	r.H = max(0, r.H)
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
		f.scrollBar(r.CutRight(barWidth), s)
	}
	s.Offset = max(0, min(s.Offset, s.height-r.H))
	if s.Offset != was.Offset || s.height != was.height {
		f.Again()
	}
}

func (f *Frame) scrollBar(track Rect, s *Scroll) {
	length := max(24, track.H*track.H/s.height)
	pace := (s.height - track.H) / max(1, track.H-length)
	thumb := Rect{track.X + 4, track.Y + max(0, min(s.Offset/pace, track.H-length)), 5, length}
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
