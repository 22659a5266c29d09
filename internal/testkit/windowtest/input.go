package windowtest

import (
	"fmt"
	"image"
	"os/exec"
	"strings"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/testkit/screenmap"
	"github.com/kommandant/kommandant/internal/testkit/testenv"
)

// Button is a button of the mouse, as X numbers them.
type Button string

// The buttons.
const (
	Left      Button = "1"
	Middle    Button = "2"
	Right     Button = "3"
	WheelUp   Button = "4"
	WheelDown Button = "5"
)

// settle waits for a frame that began after now.
func (w *Window) settle() {
	w.t.Helper()
	now := time.Now().UnixNano()
	w.Until("another frame", func(m *screenmap.Map) bool { return m.Frame > now })
}

// Move puts the pointer at a pixel.
func (w *Window) Move(to image.Point) {
	w.t.Helper()
	w.run("xdotool", "mousemove", fmt.Sprint(to.X), fmt.Sprint(to.Y))
	w.Until(fmt.Sprint("the pointer at ", to), func(m *screenmap.Map) bool { return m.Pointer == to })
}

// Hover puts the pointer on something, once it is there.
func (w *Window) Hover(name string) {
	w.t.Helper()
	for at := image.Pt(-1, -1); at != w.See(name).Center(); { // it may still be moving
		at = w.See(name).Center()
		w.Move(at)
	}
}

// Press holds a button down.
func (w *Window) Press(b Button) {
	w.t.Helper()
	w.Until("the time for a double click to pass", func(m *screenmap.Map) bool { return !m.JustClicked })
	w.run("xdotool", "mousedown", string(b))
	w.Until("the press", func(m *screenmap.Map) bool { return m.Down })
}

// Release lets a button up.
func (w *Window) Release(b Button) {
	w.t.Helper()
	w.run("xdotool", "mouseup", string(b))
	w.Until("the release", func(m *screenmap.Map) bool { return !m.Down })
}

// Click clicks on something, once it is there and can be clicked.
func (w *Window) Click(name string) {
	w.t.Helper()
	w.Until(fmt.Sprintf("%q to click", name), func(m *screenmap.Map) bool {
		item, found := m.Find(name)
		return found && !item.Off
	})
	w.Hover(name)
	w.Press(Left)
	w.Release(Left)
}

// ClickAt clicks a button at a pixel.
func (w *Window) ClickAt(at image.Point, b Button) {
	w.t.Helper()
	w.Move(at)
	w.Press(b)
	w.Release(b)
}

// Drag drags with the left button from one pixel to another.
func (w *Window) Drag(from, to image.Point) {
	w.t.Helper()
	w.Move(from)
	w.Press(Left)
	w.Move(from.Add(to).Div(2))
	w.Move(to)
	w.Release(Left)
}

// Do runs xdotool with any arguments, such as "keydown", "shift".
func (w *Window) Do(args ...string) {
	w.t.Helper()
	w.run("xdotool", args...)
	w.settle()
}

// Scroll turns the wheel some steps, with WheelUp or WheelDown.
func (w *Window) Scroll(b Button, steps int) {
	w.t.Helper()
	w.Do("click", "--repeat", fmt.Sprint(steps), "--delay", "30", string(b))
}

// Key presses keys in turn, by xdotool's names: "Escape", "m", "ctrl+z".
func (w *Window) Key(keys ...string) {
	w.t.Helper()
	for _, key := range keys {
		w.Do("key", key)
	}
}

// Type types text.
func (w *Window) Type(text string) {
	w.t.Helper()
	w.Do("type", "--", text)
}

// Paste puts text on the clipboard and presses Ctrl+V. It needs xclip.
func (w *Window) Paste(text string) {
	w.t.Helper()
	testenv.Need(w.t, "xclip")
	command := exec.Command("xclip", "-selection", "clipboard") // it ends with the display
	command.Env, command.Stdin = w.env, strings.NewReader(text)
	require.NoError(w.t, command.Run())
	w.Key("ctrl+v")
}

// OnTable returns the pixel at a point of a 48 inch table, given in inches.
func (w *Window) OnTable(x, y float64) image.Point {
	w.t.Helper()
	origin, inch := w.See("table 0,0").Center(), w.See("table 48,48").Center()
	size := inch.Sub(origin)
	return origin.Add(image.Pt(int(x/48*float64(size.X)+0.5), int(y/48*float64(size.Y)-0.5)))
}

// WholeTable zooms out, if the window has framed the fight.
func (w *Window) WholeTable() {
	w.t.Helper()
	w.See("table 0,0")
	if w.Has("zoomed in") {
		w.Key("Home")
	}
}
