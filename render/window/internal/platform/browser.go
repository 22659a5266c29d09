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
	}), true)
}

// ReadClipboard returns the text on the clipboard. It may block.
func ReadClipboard() (string, error) {
	if clipboard := js.Global().Get("navigator").Get("clipboard"); clipboard.Truthy() {
		if text, ok := await(clipboard.Call("readText")); ok {
			return text.String(), nil
		}
	}
	return "", errors.New("the browser keeps the clipboard from this button: paste with the keyboard")
}

// WriteClipboard puts text on the clipboard. It may block.
func WriteClipboard(text string) error {
	if clipboard := js.Global().Get("navigator").Get("clipboard"); clipboard.Truthy() {
		if _, ok := await(clipboard.Call("writeText", text)); ok {
			return nil
		}
	}
	js.Global().Call("prompt", "Copy this:", text) // a page without TLS has no clipboard
	return nil
}

// OnPaste has got called with what the browser pastes, which needs no permission.
func OnPaste(got func(string)) {
	listen(js.Global(), "keydown", func(e js.Value) {
		if (e.Get("ctrlKey").Truthy() || e.Get("metaKey").Truthy()) && strings.EqualFold(e.Get("key").String(), "v") {
			e.Call("stopPropagation") // or Ebiten would cancel the paste
		}
	})
	listen(js.Global(), "paste", func(e js.Value) { got(e.Get("clipboardData").Call("getData", "text").String()) })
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
