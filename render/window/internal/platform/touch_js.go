package platform

import (
	"syscall/js"
	"time"
)

// Browser is whether the window is a page.
const Browser = true

// Handheld is whether the device is mainly worked with fingers.
var Handheld = js.Global().Call("matchMedia", "(pointer: coarse)").Get("matches").Bool()

// OnTouch has got called with each thing that a finger does on the canvas. Ebiten only
// says where the fingers are in each frame, which loses a tap between two frames, and
// keeps for ever a finger that the system has interrupted.
func OnTouch(got func(Touch)) {
	for event, phase := range map[string]TouchPhase{"touchstart": Landed, "touchmove": Moved, "touchend": Lifted, "touchcancel": Interrupted} {
		listen(js.Global(), event, func(e js.Value) {
			if !isCanvas(e.Get("target")) {
				return
			}
			e.Call("stopPropagation") // or Ebiten would focus the canvas, which puts the keyboard away
			if e.Get("cancelable").Bool() {
				e.Call("preventDefault") // or the browser would scroll, zoom, and make up a mouse
			}
			when := time.Duration(e.Get("timeStamp").Float() * float64(time.Millisecond))
			touches := e.Get("changedTouches")
			for i := range touches.Length() {
				t := touches.Index(i)
				got(Touch{Finger: t.Get("identifier").Int(), Phase: phase, X: t.Get("pageX").Float(), Y: t.Get("pageY").Float(), When: when})
			}
		})
	}
}
