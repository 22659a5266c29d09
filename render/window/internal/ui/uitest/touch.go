package uitest

import (
	"fmt"
	"image"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/kommandant/kommandant/internal/testkit/screenmap"
	"github.com/kommandant/kommandant/render/window/internal/platform"
	"github.com/kommandant/kommandant/render/window/internal/ui"
)

// The sizes of some devices.
var (
	Phone         = image.Pt(390, 844)
	PhoneSideways = image.Pt(844, 390)
	Tablet        = image.Pt(1024, 768)
)

// OpenHandheld shows a screen on a phone or a tablet. After each gesture, the test
// fails if anything on the screen is too small for that.
func OpenHandheld(t testing.TB, size image.Point, screen ui.Screen) *Window {
	w := &Window{t: t, screen: ui.NewOffscreen(size, screen)}
	w.screen.Handheld()
	t.Cleanup(w.screen.Close)
	w.settle()
	return w
}

func (w *Window) settle() {
	w.t.Helper()
	w.frame()
	w.frame()
	assert.Empty(w.t, w.shown.Cramped())
}

// Touch has a finger do something at a pixel.
func (w *Window) Touch(finger int, phase platform.TouchPhase, at image.Point) {
	w.screen.Touch(finger, phase, at)
	w.frame()
}

// TapAt taps a pixel.
func (w *Window) TapAt(at image.Point) {
	w.t.Helper()
	w.Touch(0, platform.Landed, at)
	w.Touch(0, platform.Lifted, at)
	w.settle()
}

// Tap taps things in turn, each once it is there and can be tapped.
func (w *Window) Tap(names ...string) {
	w.t.Helper()
	for _, name := range names {
		w.Until(fmt.Sprintf("%q to tap", name), func(m *screenmap.Map) bool {
			item, found := m.Find(name)
			return found && !item.Off
		})
		w.TapAt(w.See(name).Center())
	}
}

// LongPress holds a finger on a pixel for a second.
func (w *Window) LongPress(at image.Point) {
	w.t.Helper()
	w.Touch(0, platform.Landed, at)
	for range 10 {
		w.screen.Wait(100 * time.Millisecond)
		w.frame()
	}
	w.Touch(0, platform.Lifted, at)
	w.settle()
}

// Swipe drags a finger from one pixel to another, and stops there before it is lifted.
func (w *Window) Swipe(from, to image.Point) {
	w.t.Helper()
	w.Touch(0, platform.Landed, from)
	w.Touch(0, platform.Moved, from.Add(to).Div(2))
	w.Touch(0, platform.Moved, to)
	w.screen.Wait(time.Second)
	w.Touch(0, platform.Lifted, to)
	w.settle()
}

// Pinch moves two fingers, each from one pixel to another.
func (w *Window) Pinch(from, to [2]image.Point) {
	w.t.Helper()
	for finger := range from {
		w.Touch(finger, platform.Landed, from[finger])
	}
	for _, phase := range []platform.TouchPhase{platform.Moved, platform.Lifted} {
		for finger := range to {
			w.Touch(finger, phase, to[finger])
		}
	}
	w.settle()
}

// SwipeTo scrolls down the list that holds one thing, until most of another is in view.
func (w *Window) SwipeTo(name, beside string) {
	w.t.Helper()
	from := w.See(beside).Center()
	for range 100 {
		if item, found := w.shown.Find(name); found && item.Area.Dy() > item.Target.Y/2 {
			return
		}
		w.Swipe(from, from.Sub(image.Pt(0, 40)))
	}
	w.t.Fatalf("scrolled in vain for %q; the screen has %q", name, w.shown.Names())
}
