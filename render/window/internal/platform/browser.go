//go:build js

package platform

import (
	"errors"
	"fmt"
	"strings"
	"syscall/js"
	"time"

	"github.com/kommandant/kommandant/internal/testkit/screenmap"
)

var (
	document   = js.Global().Get("document")
	errNoFiles = errors.New("a browser has no folders")
)

// Mac is whether the keyboard and the mouse follow a Mac's conventions.
var Mac = strings.HasPrefix(js.Global().Get("navigator").Get("platform").String(), "Mac")

// await blocks until a promise is settled.
func await(promise js.Value) (value js.Value, ok bool) {
	done := make(chan struct{})
	settle := func(kept bool) js.Func {
		return js.FuncOf(func(_ js.Value, args []js.Value) any {
			ok = kept
			if len(args) > 0 {
				value = args[0]
			}
			close(done)
			return nil
		})
	}
	kept, broken := settle(true), settle(false)
	defer kept.Release()
	defer broken.Release()
	promise.Call("then", kept, broken)
	<-done
	return value, ok
}

func listen(target js.Value, event string, handle func(event js.Value)) {
	target.Call("addEventListener", event, js.FuncOf(func(_ js.Value, args []js.Value) any {
		handle(args[0])
		return nil
	}), map[string]any{"capture": true, "passive": false})
}

// ReadClipboard returns the text on the clipboard. It may block.
func ReadClipboard() (string, error) {
	if clipboard := js.Global().Get("navigator").Get("clipboard"); clipboard.Truthy() {
		if text, ok := await(clipboard.Call("readText")); ok {
			return text.String(), nil
		}
	}
	return askForPaste(), nil
}

// askForPaste shows a box to paste into, which needs neither TLS nor permission.
// It returns nothing if the box is closed empty.
func askForPaste() string {
	box, closed := textBox(""), make(chan struct{})
	box.Set("readOnly", false)
	box.Set("placeholder", "Paste here")
	dialog := showDialog(box)
	listen(box, "input", func(e js.Value) {
		if e.Get("inputType").String() == "insertFromPaste" {
			dialog.Call("close")
		}
	})
	listen(dialog, "close", func(js.Value) { close(closed) })
	<-closed
	return box.Get("value").String()
}

// WriteClipboard puts text on the clipboard. It may block.
func WriteClipboard(text string) error {
	if clipboard := js.Global().Get("navigator").Get("clipboard"); clipboard.Truthy() {
		if _, ok := await(clipboard.Call("writeText", text)); ok {
			return nil
		}
	}
	if copySelection(text) {
		return nil
	}
	box := textBox(text)
	showDialog(box)
	box.Call("select")
	return errors.New("the browser would not copy it, so copy it from the box")
}

// copySelection copies in the old way, which is the only one on a page without TLS.
func copySelection(text string) bool {
	focused := document.Get("activeElement")
	box := textBox(text)
	box.Get("style").Set("cssText", "position: fixed; top: 0; opacity: 0")
	document.Get("body").Call("append", box)
	box.Call("select")
	copied := document.Call("execCommand", "copy").Truthy()
	box.Call("remove")
	focused.Call("focus")
	return copied
}

// showDialog opens a dialog that does not stop the page, as prompt would: the host
// would take the player for gone.
func showDialog(content js.Value) js.Value {
	dialog, done := document.Call("createElement", "dialog"), document.Call("createElement", "button")
	done.Set("textContent", "Done")
	listen(done, "click", func(js.Value) { dialog.Call("close") })
	listen(dialog, "close", func(js.Value) { dialog.Call("remove") })
	dialog.Call("append", content, done)
	document.Get("body").Call("append", dialog)
	dialog.Call("showModal")
	return dialog
}

func textBox(text string) js.Value {
	box := document.Call("createElement", "textarea")
	box.Set("value", text)
	box.Set("readOnly", true)
	return box
}

// OnPaste has got called with what the browser pastes on the canvas, which needs no permission.
func OnPaste(got func(string)) {
	listen(js.Global(), "paste", func(e js.Value) {
		if isCanvas(document.Get("activeElement")) {
			got(e.Get("clipboardData").Call("getData", "text").String())
		}
	})
}

// OnShortcut has got called with each letter that is pressed with Ctrl or Command. Ebiten
// would give only the key's place, as without TLS it cannot ask for the keyboard's layout.
func OnShortcut(got func(letter rune)) {
	listen(js.Global(), "keydown", func(e js.Value) {
		held := e.Get("ctrlKey").Truthy() || e.Get("metaKey").Truthy()
		if !held || e.Get("altKey").Truthy() || !isCanvas(e.Get("target")) {
			return
		}
		letter := shortcutLetter(e.Get("key").String(), e.Get("code").String())
		if letter == 0 {
			return
		}
		e.Call("stopPropagation") // or Ebiten would take the key too, and cancel a paste
		if letter != 'v' {
			e.Call("preventDefault")
			got(letter)
		}
	})
}

func isCanvas(element js.Value) bool {
	return element.Truthy() && element.Get("tagName").String() == "CANVAS"
}

// Choose opens the browser's file chooser, and reports that there is one.
func Choose(got func(File, error)) bool {
	input := document.Call("createElement", "input")
	input.Set("type", "file")
	listen(input, "change", func(js.Value) {
		if files := input.Get("files"); files.Length() > 0 {
			go func() { got(load(files.Index(0))) }()
		}
	})
	input.Call("click")
	return true
}

func load(chosen js.Value) (File, error) {
	name := chosen.Get("name").String()
	if chosen.Get("size").Float() > MaxFile {
		return File{}, fmt.Errorf("%s: it is larger than the limit of %d MB", name, MaxFile>>20)
	}
	buffer, ok := await(chosen.Call("arrayBuffer"))
	if !ok {
		return File{}, fmt.Errorf("%s: the browser could not read it", name)
	}
	data := make([]byte, buffer.Get("byteLength").Int())
	js.CopyBytesToGo(data, js.Global().Get("Uint8Array").New(buffer))
	return File{Name: name, Data: data}, nil
}

// Folder returns nothing: a browser has no folders.
func Folder() string { return "" }

// Resolve returns nothing: a browser has no folders.
func Resolve(_, _ string) string { return "" }

// List fails: a browser has no folders.
func List(string) ([]Entry, error) { return nil, errNoFiles }

// Read fails: a browser has no folders.
func Read(string) (File, error) { return File{}, errNoFiles }

// Export has the browser download a file. There is no path to return.
func Export(name string, data []byte) (string, error) {
	bytes := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(bytes, data)
	link := document.Call("createElement", "a")
	url := js.Global().Get("URL").Call("createObjectURL", js.Global().Get("Blob").New([]any{bytes}))
	time.AfterFunc(time.Minute, func() { js.Global().Get("URL").Call("revokeObjectURL", url) }) // or the page keeps the file
	link.Set("href", url)
	link.Set("download", name)
	link.Call("click")
	return "", nil
}

// Show opens a URL in a new tab.
func Show(target string) error {
	js.Global().Call("open", target, "_blank", "noopener")
	return nil
}

// Watcher returns where to send the screen's map, or nil if nobody wants it.
func Watcher() func([]byte) {
	if js.Global().Get(screenmap.Variable).IsUndefined() {
		return nil
	}
	return func(data []byte) { js.Global().Set(screenmap.Variable, string(data)) }
}
