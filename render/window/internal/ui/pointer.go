package ui

import (
	"math"
	"slices"
	"time"

	"github.com/kommandant/kommandant/render/window/internal/platform"
)

const (
	dragSlack   = 4 // points that the pointer may wander in a click
	doubleClick = 350 * time.Millisecond
)

// press is the latest press of a button.
type press struct {
	at     Point
	when   time.Time
	layer  layer // the topmost under the pointer
	moved  bool
	double bool
	// on holds the controls that were under the pointer when it began. Only they
	// react to it, whatever the layout moves under the pointer afterwards.
	on []Rect
	// spent is set once a button has acted on it.
	spent bool
	// swipe is set if a finger set off up or down, until a list takes it to scroll by.
	swipe bool
}

// secondClickTime is the longest double click that the usual systems allow for.
const secondClickTime = 500 * time.Millisecond

// isSecondClick reports whether a press now would be the second half of a double click on a button.
func (f *Frame) isSecondClick() bool {
	first := &f.presses[Left]
	return first.spent && f.Now.Sub(first.when) < secondClickTime && (f.isNear(first.at) || f.in.pointer == nowhere)
}

// isNear reports whether the pointer is where a second click on a spot would be.
func (f *Frame) isNear(spot Point) bool {
	if f.Touch {
		return f.Pointer.Sub(spot).Norm() <= platform.TapSlack
	}
	return f.Pointer.Sub(spot).Norm() <= dragSlack
}

// voidPress hides the rest of the left button's press from the screen.
func (f *Frame) voidPress() {
	f.droppingClick = f.in.down[Left]
	f.in.pressed[Left] = false
	f.in.down[Left] = false
	f.in.released[Left] = false
	f.in.longPress = false
}

// dropSecondClick hides the second half of a double click on a button from the screen. It
// would act again, or act on whatever the first half has put under the pointer.
func (f *Frame) dropSecondClick() {
	f.buttonHeld = slices.Contains(f.in.down[:], true)
	if f.in.pressed[Left] {
		f.droppingClick = f.isSecondClick()
		f.presses[Left].spent = false
	}
	if f.droppingClick {
		f.voidPress()
	}
}

func (f *Frame) trackPresses() {
	f.dropSecondClick()
	for b := range f.presses {
		p := &f.presses[b]
		if f.in.pressed[b] {
			double := !p.double && !p.moved && f.Now.Sub(p.when) < doubleClick && f.isNear(p.at)
			*p = press{at: f.Pointer, when: f.Now, layer: f.pointed, double: double}
		} else if !p.moved && (f.in.down[b] || f.in.released[b]) {
			way := f.Pointer.Sub(p.at)
			p.moved = way.Norm() > dragSlack
			p.swipe = p.moved && f.Touch && math.Abs(way.Y) > math.Abs(way.X)
		}
	}
}

// Hovered reports whether the pointer is in r, with nothing over it.
func (f *Frame) Hovered(r Rect) bool {
	return !f.in.pinching && f.layer >= f.pointed && r.Contains(f.Pointer) && f.clip.Contains(f.Pointer)
}

// beganIn reports whether the left button last went down in r, with nothing over it.
func (f *Frame) beganIn(r Rect) bool {
	p := &f.presses[Left]
	return f.layer >= p.layer && r.Intersect(f.clip).Contains(p.at)
}

// Pressed reports whether b has just gone down in r.
func (f *Frame) Pressed(r Rect, b Button) bool {
	pressed := f.in.pressed[b] && f.Hovered(r)
	if pressed {
		f.presses[b].on = append(f.presses[b].on, r)
	}
	return pressed
}

// Picked reports a press in r, for something that acts without waiting for the release.
// A finger must tap, since as it lands it may be about to scroll.
func (f *Frame) Picked(r Rect) bool {
	if f.Touch {
		return f.Clicked(r, Left)
	}
	return f.Pressed(r, Left)
}

// Down reports whether b is held, wherever the pointer is.
func (f *Frame) Down(b Button) bool { return f.in.down[b] }

// Released reports whether b has just come up, wherever the pointer is. If the window
// loses the focus, b ceases to be down without this.
func (f *Frame) Released(b Button) bool { return f.in.released[b] }

// Held reports whether b went down in r and is still down.
func (f *Frame) Held(r Rect, b Button) bool { return f.began(r, b) && f.in.down[b] }

// began reports whether the latest press of b began on the control at r. A control is
// known by its place, so it must ask in the frame of the press as well as later.
func (f *Frame) began(r Rect, b Button) bool {
	p := &f.presses[b]
	return f.Pressed(r, b) || f.layer >= p.layer && slices.Contains(p.on, r)
}

// Dragged reports whether the pointer has left the spot where b last went down,
// which it returns.
func (f *Frame) Dragged(b Button) (from Point, moved bool) {
	return f.presses[b].at, f.presses[b].moved
}

// Clicked reports whether b went down in r and has just come up in it.
// A finger must not have moved.
func (f *Frame) Clicked(r Rect, b Button) bool {
	swiped := f.Touch && f.presses[b].moved
	return f.began(r, b) && f.in.released[b] && f.Hovered(r) && !swiped
}

// DoubleClicked reports whether r has just been clicked a second time.
func (f *Frame) DoubleClicked(r Rect) bool { return f.Clicked(r, Left) && f.presses[Left].double }

// Wheel takes the steps that the wheel has turned over r, up being positive.
func (f *Frame) Wheel(r Rect) float64 {
	if !f.Hovered(r) {
		return 0
	}
	steps := f.in.wheel
	f.in.wheel = 0
	return steps
}

// Notches is [Frame.Wheel] in whole steps. A trackpad gives a stream of fractions,
// which are saved up.
func (f *Frame) Notches(r Rect) int {
	whole, rest := math.Modf(f.wheelRest + f.Wheel(r))
	f.wheelRest = rest
	return int(whole)
}
