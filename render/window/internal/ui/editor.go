package ui

import "github.com/kommandant/kommandant/render/window/internal/platform"

// typable is a field as it has been laid out, for the system's text input.
type typable struct {
	field       *Field
	area, caret Rect
	layer       layer
}

// leavesField reports whether the user has just gone to something else than the field in focus.
func (f *Frame) leavesField() bool {
	if f.Touch {
		return f.in.released[Left] && !f.presses[Left].moved && !f.focusGiven
	}
	return f.in.pressed[Left]
}

// takeEdit gives a field what the system's text input has made of it, under the field's own limits.
func (f *Frame) takeEdit(t *Field, edit platform.Typing) {
	// Only what comes before the caret is new, so the limit cuts that and not the end.
	caret := min(len(edit.Text), max(edit.Caret, edit.Anchor))
	t.Text = edit.Text[caret:]
	t.caret, t.anchor = 0, 0
	f.insert(t, edit.Text[:caret])
	if t.Text == edit.Text {
		t.caret, t.anchor = edit.Caret, edit.Anchor
	}
}

// paintCaret paints the caret, after any text that an input method has yet to commit.
func (f *Frame) paintCaret(caret Rect) {
	if text := f.in.unfinished; text != "" && !caret.Empty() {
		box := Rect{caret.X, caret.Y, f.Width(text, Body), caret.H}
		f.Fill(box, Raised)
		f.Label(box, text, Body)
		f.Fill(box.CutBottom(1), Ink)
		caret.X = box.Right()
	}
	f.Fill(caret, Ink)
}

// textBoxes returns the fields that nothing covers, and the one of them that has the focus, or nil.
func (f *Frame) textBoxes() (focused *platform.TextBox, all []platform.TextBox) {
	onDisplay := func(r Rect) platform.Box {
		k := f.Scale / f.device
		return platform.Box{X: k * r.X, Y: k * r.Y, W: k * r.W, H: k * r.H}
	}
	for _, t := range f.typable {
		if t.area.Empty() || f.topAt(t.area.Center()) > t.layer {
			continue
		}
		field := t.field
		box := platform.TextBox{
			Typing: platform.Typing{Text: field.Text, Caret: field.boundary(field.caret), Anchor: field.boundary(field.anchor)},
			Area:   onDisplay(t.area), CaretArea: onDisplay(t.caret), Density: f.device,
			Hint: field.Hint, Lines: field.Lines, Digits: field.digits,
		}
		all = append(all, box)
		if field == f.focus {
			focused = &box
		}
	}
	return focused, all
}
