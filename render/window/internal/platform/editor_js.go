package platform

import (
	"fmt"
	"math"
	"syscall/js"
	"unicode/utf16"

	"github.com/hajimehoshi/ebiten/v2"
)

// Editor lays a real text box over the field in focus. That brings the on-screen keyboard,
// the menu that pastes, and input methods. Ebiten's own text input has no such menu, and
// needs eval, which the page's policy forbids.
type Editor struct {
	element js.Value
	shown   bool
	known   Typing    // what the element and the field last agreed on
	fields  []TextBox // on the screen
	news    EditorNews
	landed  Touch // the latest finger
}

// NewEditor returns an editor with no field.
func NewEditor() *Editor {
	e := &Editor{element: document.Call("querySelector", "#editor")}
	listen(e.element, "input", func(js.Value) { e.news.Edit = new(e.typing()) })
	// On-screen keyboards send no usable key for Enter, only the line that it would break.
	listen(e.element, "beforeinput", func(event js.Value) {
		if event.Get("inputType").String() == "insertLineBreak" && e.element.Get("className").String() != "lines" {
			e.pass(event, ebiten.KeyEnter)
		}
	})
	listen(e.element, "keydown", func(event js.Value) {
		key, passes := map[string]ebiten.Key{"Tab": ebiten.KeyTab, "Escape": ebiten.KeyEscape}[event.Get("key").String()]
		if passes && !event.Get("isComposing").Truthy() {
			e.pass(event, key)
		}
	})
	OnTouch(e.focusOnTap)
	return e
}

// pass hands a key to the window, in place of the browser.
func (e *Editor) pass(event js.Value, key ebiten.Key) {
	event.Call("preventDefault")
	e.news.Keys = append(e.news.Keys, key)
	e.news.Shift = event.Get("shiftKey").Truthy()
}

// focusOnTap does not wait for the next frame, as iOS raises its keyboard only for a
// focus that is taken while a touch is being handled.
func (e *Editor) focusOnTap(t Touch) {
	if t.Phase == Landed {
		e.landed = t
	}
	if t.Phase != Lifted || math.Hypot(t.X-e.landed.X, t.Y-e.landed.Y) > TapSlack {
		return
	}
	for i := range e.fields {
		if a := e.fields[i].Area; a.X <= t.X && t.X < a.X+a.W && a.Y <= t.Y && t.Y < a.Y+a.H {
			e.place(&e.fields[i])
			e.element.Call("focus")
		}
	}
}

func (e *Editor) typing() Typing {
	value := e.element.Get("value")
	text := js.Global().Get("Object").Invoke(value)
	bytesTo := func(end string) int { return len(text.Call("slice", 0, e.element.Get(end)).String()) }
	return Typing{Text: value.String(), Anchor: bytesTo("selectionStart"), Caret: bytesTo("selectionEnd")}
}

func (e *Editor) write(t Typing) {
	units := func(bytes int) int { return len(utf16.Encode([]rune(t.Text[:bytes]))) }
	e.element.Set("value", t.Text)
	e.element.Call("setSelectionRange", units(min(t.Caret, t.Anchor)), units(max(t.Caret, t.Anchor)))
	e.known = t
}

func (e *Editor) place(box *TextBox) {
	class, mode, enter := "", "text", "done"
	if box.Lines {
		class, enter = "lines", "enter"
	}
	if box.Digits {
		mode = "numeric"
	}
	e.element.Set("className", class)
	e.element.Set("inputMode", mode)
	e.element.Set("enterKeyHint", enter)
	e.element.Set("placeholder", box.Hint)
	e.element.Set("ariaLabel", box.Hint)
	a := box.Area
	e.element.Get("style").Set("cssText", fmt.Sprintf("left: %gpx; top: %gpx; width: %gpx; --height: %gpx", a.X, a.Y, a.W, a.H))
	e.element.Set("hidden", false)
}

// Show says which field has the focus, if any, and which could be tapped.
func (e *Editor) Show(focused *TextBox, fields []TextBox) {
	e.fields = fields
	if focused == nil {
		if e.hasFocus() {
			document.Call("querySelector", "canvas").Call("focus")
		}
		e.element.Set("hidden", true)
		e.shown = false
		return
	}
	e.place(focused)
	if !e.shown || focused.Typing != e.known {
		e.write(focused.Typing)
	}
	if !e.shown {
		e.element.Call("focus")
		e.shown = true
	}
}

func (e *Editor) hasFocus() bool { return document.Get("activeElement").Equal(e.element) }

// Read returns the news. Call it on every tick.
func (e *Editor) Read() (EditorNews, error) {
	news := e.news
	e.news = EditorNews{}
	if news.Edit != nil {
		e.known = *news.Edit
	}
	if e.shown && !e.hasFocus() {
		news.Left = true
		e.shown = false
	}
	return news, nil
}
