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
		box := f.Bounds.Centered(min(w, f.Bounds.W-32), min(h, f.Bounds.H-32))
		f.Sheet(box)
		body := box.Inset(20)
		head := body.Row(28)
		cross := head.CutRight(28)
		f.Name(cross, "Close")
		dismissed = f.Button(cross, "×", Quiet)
		f.Label(head, title, BarTitle)
		content(body)
		dismissed = dismissed || f.layer >= f.keyed && f.takeKey(ebiten.KeyEscape)
	})
	return dismissed
}

// ModalChrome is how much of a modal's height is not its body.
const ModalChrome = 2*20 + 28 + Gap

// Sheet paints the ground of something that floats.
func (f *Frame) Sheet(r Rect) {
	f.Rounded(r, Corner+2, Surface)
	f.Outline(r, Corner+2, 1, Border)
}

// Ask is a modal question. It returns the index of the answer that was clicked,
// or -1 while there is none. The first answer is the safe one, which Escape gives.
func (f *Frame) Ask(title, question string, answers ...string) int {
	const width = 500
	answer := -1
	if f.Modal(title, width, ModalChrome+f.Height(question, Body, width-40)+20+RowHeight, func(body Rect) {
		f.Paragraph(&body, question, Body)
		row := body.CutBottom(RowHeight)
		for i := len(answers) - 1; i >= 0; i-- {
			if f.Button(row.CutRight(f.ButtonWidth(answers[i])), answers[i], Primary.If(i == len(answers)-1)) {
				answer = i
			}
			row.CutRight(Gap)
		}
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
