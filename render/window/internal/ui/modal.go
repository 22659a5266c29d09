package ui

import (
	"github.com/hajimehoshi/ebiten/v2"
)

// Modal shows a titled box over everything else, which gets no input meanwhile.
// It reports whether the user dismissed it, by its cross or by Escape. The caller
// shows it for as long as it keeps calling.
func (f *Frame) Modal(title string, w, h float64, content func(body Rect)) (dismissed bool) {
	f.above(modalBand, cover{area: f.Bounds, keys: true}, func() {
		f.Fill(f.Bounds, Color{A: 150})
		room := f.Bounds.Inset(16)
		if f.Compact {
			room = f.Bounds.Inset(4)
		}
		box := room.Centered(min(w, room.W), min(h, room.H))
		f.Sheet(box)
		body := box.Inset(modalMargin)
		head := body.Row(Target(modalHead))
		cross := head.CutRight(head.H)
		f.Name(cross, "Close")
		dismissed = f.Button(cross, "×", Quiet)
		f.Label(head, title, BarTitle)
		content(body)
		dismissed = dismissed || f.layer >= f.keyed && f.takeKey(ebiten.KeyEscape)
	})
	return dismissed
}

const modalHead = 28

// popup is what is kept of a [Frame.Popup] while it shows.
type popup struct {
	scroll Scroll
	seen   bool
}

// Popup is a [Frame.Modal] as tall as its content, which cuts its rows off the top of the
// area. It scrolls if that is taller than the window.
func (f *Frame) Popup(title string, width float64, content func(area *Rect)) (dismissed bool) {
	if f.popups == nil {
		f.popups = map[string]*popup{}
	}
	if f.popups[title] == nil {
		f.popups[title] = &popup{}
	}
	p := f.popups[title]
	p.seen = true
	return f.Modal(title, width, ModalChrome+p.scroll.Height(), func(body Rect) { f.Scroll(body, &p.scroll, content) })
}

func (f *Frame) forgetPopups() {
	for title, p := range f.popups {
		if !p.seen {
			delete(f.popups, title)
		}
		p.seen = false
	}
}

// Buttons cuts a dialog's last row off an area, and returns the index of the button that was
// clicked, or -1. The last is the primary one. They are stacked if they do not fit side by side.
func (f *Frame) Buttons(area *Rect, labels ...string) int {
	width := -Gap
	for _, label := range labels {
		width += f.ButtonWidth(label) + Gap
	}
	area.CutTop(Gap)
	row := Rect{area.Right() - width, area.Y, width, RowHeight}
	if width <= area.W {
		area.CutTop(RowHeight)
	}
	clicked := -1
	for i, label := range labels {
		cell := row.Column(f.ButtonWidth(label))
		if width > area.W {
			cell = area.Row(RowHeight)
		}
		if f.Button(cell, label, Primary.If(i == len(labels)-1)) {
			clicked = i
		}
	}
	return clicked
}

// Sheet paints the ground of something that floats.
func (f *Frame) Sheet(r Rect) {
	f.Rounded(r, Corner+2, Surface)
	f.Outline(r, Corner+2, 1, Border)
}

// Ask is a modal question. It returns the index of the answer that was clicked,
// or -1 while there is none. The first answer is the safe one, which Escape gives.
func (f *Frame) Ask(title, question string, answers ...string) int {
	answer := -1
	if f.Popup(title, 500, func(area *Rect) {
		f.Paragraph(area, question, Body)
		area.CutTop(Padding)
		answer = f.Buttons(area, answers...)
	}) {
		return 0
	}
	return answer
}

// Dialog is a modal that is shown in each frame until it reports that it has closed.
type Dialog func(*Frame) (closed bool)

// Show shows the dialog in d, if there is one. It may put another there as it closes.
func (d *Dialog) Show(f *Frame) {
	if open := *d; open != nil {
		*d = nil
		if !open(f) && *d == nil {
			*d = open
		}
	}
}

// Confirm returns a dialog that does something if the second answer is chosen.
func Confirm(title, question, no, yes string, do func(*Frame)) Dialog {
	return func(f *Frame) bool {
		answer := f.Ask(title, question, no, yes)
		if answer == 1 {
			do(f)
		}
		return answer >= 0
	}
}
