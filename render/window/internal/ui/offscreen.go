package ui

import (
	"context"
	"image"
	"io/fs"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/kommandant/kommandant/internal/testkit/screenmap"
)

// Offscreen runs screens with no window, on input that its caller makes up. It lays
// each frame out as the window does, and paints nothing. Tests use it through uitest.
type Offscreen struct {
	app App
	in  input // of the next frame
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
