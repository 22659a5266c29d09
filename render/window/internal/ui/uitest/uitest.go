// Package uitest drives a screen in the test's own process, with no display. It is
// quick, and has the words of windowtest, which drives the real program.
//
//	w := uitest.Open(t, screen)
//	w.Click("End turn")
//	w.See("Round 2")
package uitest

import (
	"fmt"
	"image"
	"io/fs"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/testkit/screenmap"
	"github.com/kommandant/kommandant/render/window/internal/ui"
)

// patience is how long background work may take on a busy machine.
const patience = 10 * time.Second

// Window is a screen under test. It is closed when the test ends.
type Window struct {
	t      testing.TB
	screen *ui.Offscreen
	shown  *screenmap.Map
}

// Open shows a screen at 1280 by 800.
func Open(t testing.TB, screen ui.Screen) *Window { return OpenAt(t, image.Pt(1280, 800), screen) }

// OpenAt shows a screen in so many pixels.
func OpenAt(t testing.TB, size image.Point, screen ui.Screen) *Window {
	w := &Window{t: t, screen: ui.NewOffscreen(size, screen)}
	t.Cleanup(w.screen.Close)
	w.frame()
	w.frame() // some of a layout goes by the frame before
	return w
}

func (w *Window) frame() { w.shown = w.screen.Frame() }

// Map returns what the last frame showed.
func (w *Window) Map() *screenmap.Map { return w.shown }

// Until runs frames until one passes a test.
func (w *Window) Until(what string, passes func(*screenmap.Map) bool) {
	w.t.Helper()
	for deadline := time.Now().Add(patience); !passes(w.shown); w.frame() {
		if time.Now().After(deadline) {
			w.t.Fatalf("waited in vain for %s; the screen has:\n%s", what, strings.Join(w.shown.Names(), " | "))
		}
		time.Sleep(10 * time.Millisecond)
	}
}

// Has reports whether something is on the screen now, as [screenmap.Map.Find] finds it.
func (w *Window) Has(name string) bool {
	_, found := w.shown.Find(name)
	return found
}

// See waits for something to be on the screen.
func (w *Window) See(name string) screenmap.Item {
	w.t.Helper()
	w.Until(fmt.Sprintf("%q", name), func(*screenmap.Map) bool { return w.Has(name) })
	item, _ := w.shown.Find(name)
	return item
}

// Gone waits for something to be off the screen.
func (w *Window) Gone(name string) {
	w.t.Helper()
	w.Until(fmt.Sprintf("%q to go", name), func(*screenmap.Map) bool { return !w.Has(name) })
}

// Move puts the pointer at a pixel.
func (w *Window) Move(to image.Point) {
	w.screen.Move(to)
	w.frame()
}

// Hover puts the pointer on something, once it is there.
func (w *Window) Hover(name string) {
	w.t.Helper()
	for at := image.Pt(-1, -1); at != w.See(name).Center(); { // pointing may change the layout
		at = w.See(name).Center()
		w.Move(at)
	}
}

// Press holds a button down.
func (w *Window) Press(b ui.Button) {
	w.screen.Press(b)
	w.frame()
}

// Release lets a button up.
func (w *Window) Release(b ui.Button) {
	w.screen.Release(b)
	w.frame()
}

// Click clicks on things in turn, each once it is there and can be clicked.
func (w *Window) Click(names ...string) {
	w.t.Helper()
	for _, name := range names {
		w.Until(fmt.Sprintf("%q to click", name), func(m *screenmap.Map) bool {
			item, found := m.Find(name)
			return found && !item.Off
		})
		w.Hover(name)
		w.Press(ui.Left)
		w.Release(ui.Left)
	}
}

// DoubleClick clicks twice on the spot where something is, after waiting in between for a
// frame that passes a test, if there is one.
func (w *Window) DoubleClick(name string, between func(*screenmap.Map) bool) {
	w.t.Helper()
	w.Click(name)
	if between != nil {
		w.Until("the first click to act", between)
	}
	w.screen.PressAgain(ui.Left)
	w.frame()
	w.Release(ui.Left)
}

// ClickAt clicks a button at a pixel.
func (w *Window) ClickAt(at image.Point, b ui.Button) {
	w.Move(at)
	w.Press(b)
	w.Release(b)
}

// Drag drags with the left button from one pixel to another.
func (w *Window) Drag(from, to image.Point) {
	w.Move(from)
	w.Press(ui.Left)
	w.Move(from.Add(to).Div(2))
	w.Move(to)
	w.Release(ui.Left)
}

// Scroll turns the wheel, up being positive.
func (w *Window) Scroll(steps float64) {
	w.screen.Wheel(steps)
	w.frame()
}

// Key presses keys in turn, by Ebiten's names: "Escape", "m", "ctrl+z", "shift+ArrowUp".
func (w *Window) Key(chords ...string) {
	w.t.Helper()
	for _, chord := range chords {
		var key ebiten.Key
		require.NoError(w.t, key.UnmarshalText([]byte(chord[strings.LastIndex(chord, "+")+1:])))
		w.Holding(chord, func() {
			w.screen.Key(key)
			w.frame()
		})
	}
}

// Holding does something with whichever of "shift", "ctrl" and "alt" are named held down.
func (w *Window) Holding(keys string, do func()) {
	w.screen.Hold(strings.Contains(keys, "shift"), strings.Contains(keys, "ctrl"), strings.Contains(keys, "alt"))
	do()
	w.screen.Hold(false, false, false)
}

// Type types text.
func (w *Window) Type(text string) {
	w.screen.Type(text)
	w.frame()
}

// Drop drops files on the screen.
func (w *Window) Drop(files fs.FS) {
	w.screen.Drop(files)
	w.frame()
}
