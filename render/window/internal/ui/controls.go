package ui

import (
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/kommandant/kommandant/internal/support/typed"
)

// Look changes how a button looks and acts.
type Look uint8

// The looks.
const (
	Plain    Look = iota
	Primary       // the one thing to do next, or a choice that is on
	Danger        // it cannot be taken back
	Quiet         // no face until the pointer is over it
	Disabled      // it cannot be clicked
)

// If returns l when on is true, and otherwise [Plain].
func (l Look) If(on bool) Look {
	if on {
		return l
	}
	return Plain
}

// Button is a button, and reports whether it was clicked. Of several looks the
// last that is not Plain wins. A double click counts once.
func (f *Frame) Button(r Rect, label string, looks ...Look) bool {
	clicked := f.RepeatButton(r, label, looks...)
	if clicked {
		f.presses[Left].spent = true
	}
	return clicked
}

// RepeatButton is [Frame.Button] for a step that people take several times in a row,
// such as adding one. Every click counts.
func (f *Frame) RepeatButton(r Rect, label string, looks ...Look) bool {
	look := Plain
	for _, l := range looks {
		if l != Plain {
			look = l
		}
	}
	face, style := Raised, Body.Centered()
	switch look {
	case Primary:
		face, style = Accent, style.Strong().In(Sunken)
	case Danger:
		face, style = Mix(Raised, Bad, 0.2), style.In(Bad)
	case Quiet:
		face = Color{}
	case Disabled:
		face, style = Fade(Raised, 0.45), style.In(Faint)
	case Plain:
	}
	if r.H >= 40 && !f.Compact {
		style.Size = 15
	} else if r.H < 28 || f.Compact && f.Width(label, style) > r.W-12 {
		style.Size = 12
	}
	if look != Disabled && f.Hovered(r) {
		if face.A == 0 {
			face = Surface
		}
		face = Mix(face, Ink, 0.12)
		f.Cursor(ebiten.CursorShapePointer)
	}
	f.Rounded(r, Corner, face)
	f.Label(r.Pad(min(6, r.W/10), 0), label, style)
	f.nameTarget(r, label, look == Disabled)
	clicked := f.Clicked(r, Left)
	if clicked && look == Disabled {
		f.tip.asked = f.Touch // its tip says why it is off
	}
	return clicked && look != Disabled
}

// ButtonWidth returns the width that suits a button's label.
func (f *Frame) ButtonWidth(label string) float64 { return Target(f.Width(label, Body.Strong()) + 28) }

// Item makes r a row that lights under the pointer, and reports whether it was
// clicked. The caller then paints what is in it.
func (f *Frame) Item(r Rect, selected bool) bool {
	if selected {
		f.Rounded(r, Corner-2, Fade(Accent, 0.22))
	}
	if f.Hovered(r) {
		f.Rounded(r, Corner-2, Fade(Ink, 0.07))
		f.Cursor(ebiten.CursorShapePointer)
	}
	f.nameTarget(r, "", false)
	return f.Clicked(r, Left)
}

// Toggle is a tick box with a label, and reports whether it was changed.
func (f *Frame) Toggle(r Rect, label string, on *bool) bool {
	clicked := f.Clicked(r, Left)
	if clicked {
		*on = !*on
	}
	f.nameTarget(r, label, false)
	edge := Faint
	if f.Hovered(r) {
		edge = Ink
		f.Cursor(ebiten.CursorShapePointer)
	}
	box := r.Column(18).Centered(18, 18)
	if *on {
		f.Rounded(box, 4, Accent)
		f.tick(box.Center(), Sunken)
	} else {
		f.Outline(box, 4, 1.5, edge)
	}
	f.Label(r, label, Body)
	return clicked
}

func (f *Frame) tick(at Point, c Color) {
	f.Line(2, c, at.Add(Point{-4.5, 0}), at.Add(Point{-1.5, 3.5}), at.Add(Point{4.5, -3.5}))
}

// Choice is a row of buttons of which one is on, and reports whether that changed.
func (f *Frame) Choice(r Rect, chosen *int, labels ...string) bool {
	was := *chosen
	for i, cell := range r.Columns(len(labels), 4) {
		if f.Button(cell, labels[i], Primary.If(i == was)) {
			*chosen = i
		}
	}
	return *chosen != was
}

// numberEdit is the one number that is being typed.
type numberEdit struct {
	at    Rect
	field Field
}

// Number is a whole number to step or type, and reports whether it was changed.
func (f *Frame) Number(r Rect, n *int, least, most int) bool {
	was, step := *n, Target(min(r.H, r.W/4))
	if f.RepeatButton(r.CutLeft(step), "−", Disabled.If(*n <= least)) {
		*n--
	}
	if f.RepeatButton(r.CutRight(step), "+", Disabled.If(*n >= most)) {
		*n++
	}
	r = r.Pad(3, 0)
	edit := &f.number
	if f.Picked(r) && (f.focus != &edit.field || edit.at != r) {
		*edit = numberEdit{at: r, field: Field{Text: strconv.Itoa(*n), Limit: 14, digits: least >= 0}}
		f.Focus(&edit.field)
		// The field must not see this press, or it would unselect the number.
		f.voidPress()
		f.presses[Left].on = nil
	}
	if f.focus != &edit.field || edit.at != r {
		f.typable = append(f.typable, typable{field: &Field{digits: least >= 0}, area: r.Intersect(f.clip), layer: f.layer})
		f.Rounded(r, Corner, Sunken)
		f.Label(r, strconv.Itoa(*n), Body.Centered())
	} else if f.Field(r, &edit.field) {
		if entered, err := typed.Int(edit.field.Text); err == nil {
			*n = max(least, min(most, entered))
		}
	}
	return *n != was
}

// Slider sets a share from 0 to 1, and reports whether it was changed.
func (f *Frame) Slider(r Rect, share *float64) bool {
	was, track := *share, r.Centered(r.W-16, 6)
	f.nameTarget(r, "", false)
	_, moved := f.Dragged(Left)
	// A finger that has only just landed may be about to scroll.
	meant := !f.Touch || moved && !f.presses[Left].swipe
	if f.Held(r, Left) && meant || f.Clicked(r, Left) {
		*share = max(0, min(1, (f.Pointer.X-track.X)/track.W))
	}
	f.Progress(track, *share)
	f.Disc(Point{track.X + track.W**share, track.Center().Y}, 8, Ink)
	return *share != was
}

// Progress is a bar filled to a share from 0 to 1.
func (f *Frame) Progress(r Rect, share float64) {
	f.Rounded(r, Corner, Raised)
	f.Rounded(r.CutLeft(r.W*max(0, min(1, share))), Corner, Accent)
}
