package ui

import (
	"bytes"
	"io"

	"github.com/kommandant/kommandant/render/window/internal/platform"
)

// Dropped takes the files that have just been dropped on the window. They are
// read in the background, and each is handed to got, until one opens another screen.
func (f *Frame) Dropped(got func(*Frame, platform.File)) {
	dropped, screen := f.in.dropped, f.top()
	if dropped == nil {
		return
	}
	f.in.dropped = nil
	go platform.ReadDropped(dropped, f.deliver(func(f *Frame, file platform.File) {
		if f.top() == screen {
			got(f, file)
		}
	}))
}

// deliver returns a function for any goroutine that hands a file to got, or
// shows why it could not be read.
func (a *App) deliver(got func(*Frame, platform.File)) func(platform.File, error) {
	return func(file platform.File, err error) {
		a.Post(func(f *Frame) {
			if !f.Failed(err) {
				got(f, file)
			}
		})
	}
}

// Pasted takes the text that the user has just pasted, with no field to take it.
func (f *Frame) Pasted() (string, bool) {
	if !f.HasKeys() {
		return "", false
	}
	return f.takePaste()
}

func (f *Frame) takePaste() (string, bool) {
	if f.takeShortcut('v') {
		f.Paste()
	}
	text := f.pasted
	f.pasted = ""
	return text, text != ""
}

// Paste does as Ctrl+V does, for a button: the text comes in a later frame, to
// the field in focus or else to [Frame.Pasted].
func (a *App) Paste() {
	a.Go(func() func(*Frame) {
		text, err := platform.ReadClipboard()
		return func(f *Frame) {
			if !f.Failed(err) {
				f.pasted = text
			}
		}
	})
}

// Copy puts text on the clipboard, and says whether it could.
func (a *App) Copy(text string) {
	a.Go(func() func(*Frame) {
		err := platform.WriteClipboard(text)
		return func(f *Frame) {
			if !f.Failed(err) {
				f.Toast("Copied")
			}
		}
	})
}

// SaveFile gives the user a file among their downloads, never over another, and
// says where it went. It returns the path, which is empty in a browser or on failure.
func (f *Frame) SaveFile(name string, data []byte) string {
	path, err := platform.Export(name, data)
	if !f.Failed(err) && path != "" {
		f.Toast("Saved as " + path)
	}
	return path
}

// Publish saves the page that write makes, as [Frame.SaveFile] does, and opens it in the user's browser.
func (f *Frame) Publish(name string, write func(io.Writer) error) {
	var page bytes.Buffer
	if f.Failed(write(&page)) {
		return
	}
	if path := f.SaveFile(name, page.Bytes()); path != "" {
		f.Failed(platform.Show(path))
	}
}
