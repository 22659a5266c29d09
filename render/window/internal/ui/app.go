package ui

import (
	"context"
	"strings"
	"sync"
	"time"

	"github.com/kommandant/kommandant/render/window/internal/platform"
)

// Screen fills the window while it is the top of the stack. Its Frame runs on
// input, after [App.Wake], and a few times a second besides. It may also have
// any of these methods:
//
//	Close()           // it has left the stack, or the window has closed
//	NeedsFrame() bool // whether it has news to show; asked on every tick
//	AtStake() string  // what closing the window would lose, if anything
type Screen interface {
	Frame(f *Frame)
}

// App is the window. Only Wake, Post and Go may be called from other goroutines.
type App struct {
	ctx           context.Context
	stack         []Screen
	frame         Frame
	painter       painter
	reader        inputReader
	notice        notice
	picker        *filePicker
	folder        string // where the picker last was
	closing       Dialog
	width, height float64 // in pixels
	device        float64 // the display's pixels to a point
	reflows       bool    // its screens all have a compact layout
	handheld      bool
	resized       bool
	lastFrame     time.Time
	lastActivity  time.Time // of input, or of a request for a frame
	watch         func([]byte)

	mu     sync.Mutex
	woken  bool
	posted []func(*Frame)
}

// Run opens the window on the last of the screens, with the others beneath it.
// It returns when the window is closed, no screen is left, or ctx ends.
func Run(ctx context.Context, screens ...Screen) error {
	a := &App{ctx: ctx, stack: screens, watch: platform.Watcher(), reflows: platform.Browser, handheld: platform.Handheld}
	a.reader = inputReader{touch: platform.Handheld, editor: platform.NewEditor()}
	a.frame.App = a
	defer a.popAll()
	platform.OnPaste(func(text string) { a.Post(func(f *Frame) { f.pasted = text }) })
	platform.OnShortcut(func(letter rune) { a.Post(func(f *Frame) { f.in.shortcuts = append(f.in.shortcuts, letter) }) })
	platform.OnTouch(func(t platform.Touch) { a.reader.gestures.queue = append(a.reader.gestures.queue, t) })
	return a.open()
}

// top returns the screen on show, or nil.
func (a *App) top() Screen {
	if len(a.stack) == 0 {
		return nil
	}
	return a.stack[len(a.stack)-1]
}

// Push puts a screen over the present one.
func (a *App) Push(s Screen) {
	a.stack = append(a.stack, s)
	a.frame.forget()
	a.Wake()
}

// Pop closes the top screen.
func (a *App) Pop() {
	last := len(a.stack) - 1
	if last < 0 {
		return
	}
	if closer, ok := a.stack[last].(interface{ Close() }); ok {
		closer.Close()
	}
	a.stack = a.stack[:last]
	a.frame.forget()
	a.Wake()
}

func (a *App) popAll() {
	for len(a.stack) > 0 {
		a.Pop()
	}
}

// close ends the window, once the user has been told of anything that would be lost.
// Asking a second time is an answer.
func (a *App) close() {
	var stakes []string
	for _, s := range a.stack {
		if keeper, ok := s.(interface{ AtStake() string }); ok && keeper.AtStake() != "" {
			stakes = append(stakes, keeper.AtStake())
		}
	}
	if stakes == nil || a.closing != nil {
		a.popAll()
		return
	}
	a.closing = Confirm("Close the window?", strings.Join(stakes, "\n"), "Stay", "Close it", func(*Frame) { a.popAll() })
}

// Replace closes the top screen and shows another in its place.
func (a *App) Replace(s Screen) {
	a.Pop()
	a.Push(s)
}

// Wake asks for a frame at once. An animation calls it in each of its frames.
func (a *App) Wake() {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.woken = true
}

// Post has do run at the start of the next frame: how background work reports.
func (a *App) Post(do func(*Frame)) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.posted, a.woken = append(a.posted, do), true
}

// Go runs a job in the background, and posts what it returns. Only that may make an
// Ebiten image, which panics if the window has closed meanwhile.
func (a *App) Go(job func() (then func(*Frame))) {
	go func() { a.Post(job()) }()
}
