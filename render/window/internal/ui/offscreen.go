package ui

import (
	"context"
	"image"
	"io/fs"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/kommandant/kommandant/internal/testkit/screenmap"
	"github.com/kommandant/kommandant/render/window/internal/platform"
)

// Offscreen runs screens with no window, on input that its caller makes up. It lays
// each frame out as the window does, and paints nothing. Tests use it through uitest.
type Offscreen struct {
	app App
	in  input // of the next frame
	// now is the fingers' clock, which only [Offscreen.Wait] moves.
	now time.Time
}

// NewOffscreen shows the last of some screens, in so many pixels.
func NewOffscreen(size image.Point, screens ...Screen) *Offscreen {
	o := &Offscreen{app: App{
		ctx: context.Background(), stack: screens, watch: func([]byte) {},
		width: float64(size.X), height: float64(size.Y), device: 1,
	}}
	o.app.frame.App = &o.app
	return o
}

// Frame runs a frame on the input given since the last, and returns what it shows.
func (o *Offscreen) Frame() *screenmap.Map {
	_, posted := o.app.takeRequests()
	if o.app.handheld {
		o.app.reader.gestures.read(&o.in, o.now, 1)
	}
	o.app.layOut(o.in, posted)
	o.in = o.in.atRest()
	return new(o.app.frame.screenMap())
}

// Close closes the screens.
func (o *Offscreen) Close() { o.app.popAll() }

// Move puts the pointer at a pixel.
func (o *Offscreen) Move(to image.Point) { o.in.pointer = Point{float64(to.X), float64(to.Y)} }

// Press holds a button down, as if some time had passed since the last click.
func (o *Offscreen) Press(b Button) {
	o.app.frame.presses[b].spent = false
	o.in.pressed[b] = true
	o.in.down[b] = true
}

// PressAgain holds a button down as the second half of a double click.
func (o *Offscreen) PressAgain(b Button) {
	o.app.frame.presses[b].when = time.Now()
	o.in.pressed[b] = true
	o.in.down[b] = true
}

// Release lets a button up.
func (o *Offscreen) Release(b Button) { o.in.released[b], o.in.down[b] = true, false }

// Wheel turns the wheel, up being positive.
func (o *Offscreen) Wheel(steps float64) { o.in.wheel = steps }

// Hold sets which of Shift, Ctrl and Alt are held.
func (o *Offscreen) Hold(shift, ctrl, alt bool) { o.in.shift, o.in.ctrl, o.in.alt = shift, ctrl, alt }

// Key presses a key. One with a letter also types it.
func (o *Offscreen) Key(k ebiten.Key) {
	o.in.keys = append(o.in.keys, k)
	if name := k.String(); len(name) == 1 && !o.in.ctrl {
		o.Type(strings.ToLower(name))
	}
}

// Type types text.
func (o *Offscreen) Type(text string) { o.in.chars = append(o.in.chars, []rune(text)...) }

// Drop drops files on the screen.
func (o *Offscreen) Drop(files fs.FS) { o.in.dropped = files }

// Handheld makes the window a phone's or a tablet's, with fingers in place of the mouse.
func (o *Offscreen) Handheld() { o.app.reflows, o.app.handheld = true, true }

// Touch has a finger do something at a pixel.
func (o *Offscreen) Touch(finger int, phase platform.TouchPhase, at image.Point) {
	g := &o.app.reader.gestures
	if !g.active() {
		o.app.frame.presses[Left] = press{} // as if some time had passed since the last tap
	}
	g.queue = append(g.queue, platform.Touch{Finger: finger, Phase: phase, X: float64(at.X), Y: float64(at.Y), When: o.now.Sub(time.Time{})})
}

// Wait lets time pass for the fingers.
func (o *Offscreen) Wait(d time.Duration) { o.now = o.now.Add(d) }
