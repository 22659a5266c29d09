package ui

import (
	"time"
)

// tip is the words for what the pointer rests on.
type tip struct {
	words, shown string
	since        time.Time
	asked        bool  // by a tap on something that is off
	at           Point // where a finger asked for it
	spared       Rect  // what it must not cover in this frame
}

const tipDelay = 400 * time.Millisecond

// Tip explains r when the pointer rests on it, or a finger is held on it.
func (f *Frame) Tip(r Rect, words string) {
	if words != "" && f.Hovered(r) && (f.Touch || !f.Down(Left)) {
		f.tip.words = words
	}
}

// KeepTipsOff keeps this frame's tip from covering r, if the pointer is to one side of that.
func (f *Frame) KeepTipsOff(r Rect) { f.tip.spared = r }

// room returns the part of the window in which the tip may lie.
func (t *tip) room(f *Frame) Rect {
	room := f.Bounds
	switch {
	case t.spared.Empty():
	case f.Pointer.X < t.spared.X:
		room.W = t.spared.X
	case f.Pointer.X > t.spared.Right():
		room.CutLeft(t.spared.Right())
	}
	return room
}

// forFinger shows the words above the finger that asks for them, until the next touch.
func (t *tip) forFinger(f *Frame) {
	if f.in.pressed[Left] {
		t.shown = ""
	}
	if t.words != "" && (t.asked || f.in.longPress) {
		t.shown, t.at = f.Advice(t.words), f.Pointer
		f.voidPress()
	}
	t.words, t.asked = "", false
	if t.shown != "" {
		f.bubble(t.shown, Body, 340, func(w, h float64) Rect { return Rect{t.at.X - w/2, t.at.Y - h - FingerSize, w, h} })
	}
}

func (t *tip) frame(f *Frame) {
	if f.Touch {
		t.forFinger(f)
		return
	}
	if t.words != t.shown {
		t.shown, t.since = t.words, f.Now
	}
	room := t.room(f).Inset(4)
	t.words, t.spared = "", Rect{}
	if t.shown == "" || f.Now.Sub(t.since) < tipDelay {
		return
	}
	f.bubble(t.shown, Body, min(340, room.W-20), func(w, h float64) Rect {
		box := Rect{f.Pointer.X + 10, f.Pointer.Y + 22, w, h}
		if box.Y+h > f.Bounds.H {
			box.Y = f.Pointer.Y - h - 8
		}
		return box.Within(room)
	})
}

// bubble shows words over everything, wherever place puts a box of their size.
func (f *Frame) bubble(words string, s Style, widest float64, place func(w, h float64) Rect) {
	width := min(widest, f.Bounds.W-28, f.Width(words, s)+1)
	box := place(width+20, f.Height(words, s, width)+14).Within(f.Bounds.Inset(4))
	f.above(tipBand, cover{}, func() {
		f.Rounded(box, Corner, Sunken)
		f.Outline(box, Corner, 1, Fade(s.Color, 0.35))
		inner := box.Pad(10, 7)
		f.Paragraph(&inner, words, s)
	})
}

// notice is the passing message near the foot of the window.
type notice struct {
	words  string
	color  Color
	until  time.Time
	hidden bool // by the screen, in this frame
}

// Toast shows a message for a few seconds, unless it is empty.
func (f *Frame) Toast(words string) { f.notify(words, Ink) }

// Warn is [Frame.Toast] for something that could not be done.
func (f *Frame) Warn(words string) { f.notify(words, Warning) }

// Failed shows err for a few seconds, and reports whether there was one.
func (f *Frame) Failed(err error) bool {
	if err != nil {
		f.notify(err.Error(), Bad)
	}
	return err != nil
}

func (f *Frame) notify(words string, c Color) {
	reading := 2*time.Second + time.Duration(len(words))*55*time.Millisecond
	f.notice = notice{words: words, color: c, until: f.Now.Add(min(reading, 20*time.Second))}
}

// HideNotice keeps the message off the screen in this frame, for a screen that shows it
// in a place of its own.
func (f *Frame) HideNotice() { f.notice.hidden = true }

// Notice returns the message of the moment, if there is one.
func (f *Frame) Notice() (words string, c Color) {
	if f.Now.Before(f.notice.until) {
		return f.notice.words, f.notice.color
	}
	return "", Color{}
}

func (n *notice) frame(f *Frame) {
	if n.words != "" && f.Now.Before(n.until) && !n.hidden {
		f.bubble(n.words, Body.In(n.color), 620, func(w, h float64) Rect {
			if f.Compact {
				return Rect{(f.Bounds.W - w) / 2, 2 * BarHeight, w, h} // the buttons and the keyboard are at the foot
			}
			return Rect{(f.Bounds.W - w) / 2, f.Bounds.H - h - BarHeight, w, h}
		})
	}
	n.hidden = false
}
