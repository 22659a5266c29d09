package main

import (
	"flag"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/proto"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/testkit/screenmap"
)

var touchPictures = flag.String("touch-pictures", "", "a folder for screenshots of the touch tests")

// handheld is the browser client in a Chromium that poses as a phone or a tablet. It is
// worked by touch alone, and no screen that it comes to may be too small for that.
type handheld struct {
	*tab
	size    image.Point // in CSS pixels
	density int
	shots   int
}

// holdableFrames lets a test keep frames from the page.
const holdableFrames = `const request = requestAnimationFrame;
	window.requestAnimationFrame = (draw) => request((time) => window.held ? requestAnimationFrame(draw) : draw(time))`

func openHandheld(t *testing.T, size image.Point, density int, link string) *handheld {
	d := &handheld{tab: blankTab(t), density: density}
	require.NoError(t, proto.EmulationSetTouchEmulationEnabled{Enabled: true, MaxTouchPoints: new(5)}.Call(d))
	d.MustEvalOnNewDocument(holdableFrames)
	d.resize(size)
	d.MustNavigate(link)
	return d
}

func (d *handheld) resize(size image.Point) {
	d.size = size
	d.MustSetViewport(size.X, size.Y, float64(d.density), true)
}

// touch sends an event with the fingers that are then down, at pixels of the screen's map.
func (d *handheld) touch(event proto.InputDispatchTouchEventType, fingers ...image.Point) {
	d.t.Helper()
	points := []*proto.InputTouchPoint{}
	for i, at := range fingers {
		points = append(points, &proto.InputTouchPoint{X: float64(at.X / d.density), Y: float64(at.Y / d.density), ID: new(float64(i))})
	}
	// From a landing until the next event the page gets no frames. On a busy machine, that
	// time could otherwise make a long press.
	if event == proto.InputDispatchTouchEventTypeTouchStart {
		d.MustEval(`() => window.held = true`)
	} else {
		defer d.MustEval(`() => window.held = false`)
	}
	require.NoError(d.t, proto.InputDispatchTouchEvent{Type: event, TouchPoints: points}.Call(d))
}

// lift ends a gesture, and returns the screen once that has had its effect.
func (d *handheld) lift() (shown *screenmap.Map) {
	d.t.Helper()
	d.touch(proto.InputDispatchTouchEventTypeTouchEnd)
	lifted := time.Now()
	d.until("the finger to be lifted", func(m *screenmap.Map) bool {
		shown = m
		return m.Frame > lifted.UnixNano() && !m.Down && m.Pointer.X < 0
	})
	assert.Empty(d.t, shown.Cramped())
	return shown
}

func (d *handheld) land(at image.Point) {
	d.t.Helper()
	d.until("the time for a double tap to pass", func(m *screenmap.Map) bool { return !m.JustClicked })
	d.touch(proto.InputDispatchTouchEventTypeTouchStart, at)
}

// tap taps things in turn, each once it can be tapped.
func (d *handheld) tap(names ...string) {
	d.t.Helper()
	for _, name := range names {
		var item screenmap.Item
		d.until(name+" to tap", func(m *screenmap.Map) (found bool) {
			item, found = m.Find(name)
			return found && !item.Off
		})
		d.land(item.Center())
		d.lift()
	}
}

// drag drags a finger through some pixels, and stops before it is lifted.
func (d *handheld) drag(from image.Point, through ...image.Point) *screenmap.Map {
	d.t.Helper()
	d.land(from)
	for _, at := range through {
		d.touch(proto.InputDispatchTouchEventTypeTouchMove, at)
		d.until("the finger", func(m *screenmap.Map) bool { return m.Pointer == at.Div(d.density).Mul(d.density) })
	}
	time.Sleep(150 * time.Millisecond) // or it would be a fling
	return d.lift()
}

// dragBase drags a model until its base, which rides above the finger, is at a pixel.
func (d *handheld) dragBase(model string, to image.Point) {
	d.t.Helper()
	from, below := d.see("model "+model).Center(), image.Pt(0, 56*d.density)
	d.drag(from, from.Add(below), to.Add(below))
}

// scrollTo drags a list up from a pixel, until most of a button is in view.
func (d *handheld) scrollTo(button string, from image.Point) {
	d.t.Helper()
	var shown *screenmap.Map
	d.until("a frame", func(m *screenmap.Map) bool { shown = m; return true })
	for range 20 {
		if item, found := shown.Find(button); found && item.Control && 2*item.Area.Dy() > item.Target.Y*d.density {
			return
		}
		shown = d.drag(from, from.Sub(image.Pt(0, 80*d.density)))
	}
	d.t.Fatalf("scrolled in vain for %q; the page has %q", button, shown.Names())
}

// pinchOut doubles the distance between two fingers, round a pixel.
func (d *handheld) pinchOut(middle image.Point) {
	d.t.Helper()
	apart := image.Pt(30*d.density, 0)
	d.land(middle.Sub(apart))
	d.touch(proto.InputDispatchTouchEventTypeTouchStart, middle.Sub(apart), middle.Add(apart))
	d.touch(proto.InputDispatchTouchEventTypeTouchMove, middle.Sub(apart.Mul(2)), middle.Add(apart.Mul(2)))
	d.lift()
}

// awaitKeyboard waits for a text box to have the focus, which is what raises a phone's keyboard.
func (d *handheld) awaitKeyboard() {
	d.t.Helper()
	d.until("a text box", func(*screenmap.Map) bool { return d.MustEval(`() => document.activeElement.id == "editor"`).Bool() })
}

// compose enters text as an on-screen keyboard does: unfinished at first, and with no key events.
func (d *handheld) compose(unfinished, text string) {
	d.t.Helper()
	d.awaitKeyboard()
	require.NoError(d.t, proto.InputImeSetComposition{Text: unfinished, SelectionStart: 1, SelectionEnd: 1}.Call(d))
	d.see(unfinished)
	d.MustInsertText(text)
	d.see(text)
}

// pasteFromMenu runs the command that the text box's own menu would.
func (d *handheld) pasteFromMenu(text string) {
	d.t.Helper()
	d.awaitKeyboard()
	d.copy(text)
	require.NoError(d.t, proto.InputDispatchKeyEvent{Type: proto.InputDispatchKeyEventTypeRawKeyDown, Commands: []string{"paste"}}.Call(d))
}

func (d *handheld) picture(name string) {
	if *touchPictures == "" {
		return
	}
	time.Sleep(time.Second)
	d.until("the picture to be finished", func(m *screenmap.Map) bool {
		_, unfinished := m.Find(screenmap.Unfinished)
		return !unfinished
	})
	d.shots++
	path := filepath.Join(*touchPictures, fmt.Sprintf("%s-%02d-%s.png", filepath.Base(d.t.Name()), d.shots, name))
	require.NoError(d.t, os.WriteFile(path, d.MustScreenshot(), 0o600))
}

// loseGraphics takes the page's WebGL context away, as a phone does for want of memory, and
// returns once the page has a working one again.
func (d *handheld) loseGraphics() {
	d.t.Helper()
	const context = `document.querySelector("canvas").getContext("webgl2")`
	d.MustEval(`() => { window.lost = true; ` + context + `.getExtension("WEBGL_lose_context").loseContext() }`)
	d.until("new graphics", func(*screenmap.Map) bool {
		working, err := d.Eval(`() => !window.lost && !!window.` + screenmap.Variable + ` && !` + context + `.isContextLost()`)
		return err == nil && working.Value.Bool()
	})
}

// sleepUntil freezes the page, as a phone does when it is locked, until something is so.
func (d *handheld) sleepUntil(so func() bool) {
	d.t.Helper()
	require.NoError(d.t, proto.PageSetWebLifecycleState{State: proto.PageSetWebLifecycleStateStateFrozen}.Call(d))
	require.Eventually(d.t, so, time.Minute, 100*time.Millisecond)
	require.NoError(d.t, proto.PageSetWebLifecycleState{State: proto.PageSetWebLifecycleStateStateActive}.Call(d))
	require.NoError(d.t, proto.EmulationSetFocusEmulationEnabled{Enabled: true}.Call(d)) // which shows it again
}
