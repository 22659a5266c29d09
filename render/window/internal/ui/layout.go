package ui

import "github.com/hajimehoshi/ebiten/v2"

// Bar paints the top bar of a screen, and returns the room in it and the room below.
func (f *Frame) Bar() (bar, body Rect) {
	body = f.Bounds
	bar = body.CutTop(BarHeight)
	f.Fill(bar, Surface)
	if f.Compact {
		return bar.Pad(Gap, Gap/2), body
	}
	return bar.Pad(Padding, Gap), body
}

// Back cuts a Back button off a bar, and reports whether it was clicked or Escape pressed.
func (f *Frame) Back(bar *Rect) bool {
	return f.Button(bar.Column(80), "Back") || f.Key(ebiten.KeyEscape)
}

// Leave pops the screen once it has finished this frame.
func (f *Frame) Leave() { f.Post(func(f *Frame) { f.Pop() }) }

// Page paints a bar with a title and a way back, and returns the room below.
func (f *Frame) Page(title string) Rect {
	bar, body := f.Bar()
	if f.Back(&bar) {
		f.Leave()
	}
	f.Label(bar.Pad(Gap, 0), title, BarTitle)
	return body.Inset(16)
}

// Labelled cuts a row with a label of that width, and returns the room for its control.
// On a narrow screen the label has a line of its own.
func (f *Frame) Labelled(area *Rect, width float64, label string) Rect {
	if f.Narrow() {
		f.Label(area.CutTop(Body.LineHeight()+2), label, Body.In(Muted))
		return area.Row(RowHeight)
	}
	row := area.Row(RowHeight)
	f.Label(row.CutLeft(width), label, Body.In(Muted))
	return row
}

// Flow lays things out in rows, as words are, cutting each row off the top of Area.
type Flow struct {
	Area   *Rect
	Height float64
	row    Rect
}

// Next returns the place for the next thing.
func (w *Flow) Next(width float64) Rect {
	const gap = 4
	width = min(Target(width), w.Area.W)
	if w.row.W < width {
		w.row = w.Area.CutTop(Target(w.Height))
		w.Area.CutTop(gap)
	}
	cell := w.row.CutLeft(width)
	w.row.CutLeft(gap)
	return cell
}

// Banner returns the place for something that floats at the top of an area, in the middle
// and below this frame's other banners, so that none covers another.
func (f *Frame) Banner(area Rect, w, h float64) Rect {
	box := Rect{area.Center().X - w/2, max(area.Y, f.bannersEnd) + Gap, w, h}
	f.bannersEnd = box.Bottom()
	return box
}
