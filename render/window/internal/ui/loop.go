package ui

import (
	"encoding/json"
	"math"
	"runtime"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// heartbeat is the longest that a screen goes without a frame.
const heartbeat = 250 * time.Millisecond

// doze returns how long the window sleeps before it looks for input again, when it has had none
// for some time. Asking the system for input is most of what a still window costs.
func doze(still time.Duration) time.Duration {
	switch {
	case still > 3*time.Second:
		return 70 * time.Millisecond
	case still > time.Second:
		return 30 * time.Millisecond
	}
	return 0
}

// maxPasses is how often a frame is laid out again before it is shown as it is.
const maxPasses = 4

// loop keeps Ebiten's methods out of the App's own.
type loop struct{ *App }

func (l loop) Update() error {
	in, newInput, err := l.reader.read(l.device)
	l.frame.Failed(err)
	woken, posted := l.takeRequests()
	if newInput || woken || l.resized || time.Since(l.lastFrame) >= heartbeat {
		l.layOut(in, posted)
		l.painter.show(l.frame.ops, l.frame.meshes)
		ebiten.SetCursorShape(l.frame.cursor)
		l.showEditor()
		l.report()
	}
	if newInput || woken {
		l.lastActivity = time.Now()
	} else if runtime.GOOS != "js" {
		time.Sleep(doze(time.Since(l.lastActivity)))
	}
	if len(l.stack) == 0 || l.ctx.Err() != nil {
		return ebiten.Termination
	}
	return nil
}

// takeRequests reports whether the screen or its background work wants a frame, and
// returns what has been posted for it.
func (a *App) takeRequests() (woken bool, posted []func(*Frame)) {
	a.mu.Lock()
	woken, posted = a.woken, a.posted
	a.woken, a.posted = false, nil
	a.mu.Unlock()
	if screen, ok := a.top().(interface{ NeedsFrame() bool }); ok {
		woken = screen.NeedsFrame() || woken
	}
	return woken, posted
}

// layOut runs the screen on some input, and again until its layout has settled.
func (a *App) layOut(in input, posted []func(*Frame)) {
	a.run(in, posted)
	// The input may have changed something that had been laid out already.
	a.frame.again = a.frame.again || in.acts() || len(posted) > 0
	for pass := 0; pass < maxPasses && a.frame.again; pass++ {
		a.run(in.atRest(), nil)
	}
	a.resized = false
	a.lastFrame = time.Now()
}

func (a *App) run(in input, posted []func(*Frame)) {
	f := &a.frame
	scale, compact := a.fit(in.touch)
	reflowed := compact != f.Compact
	f.Compact = compact
	f.begin(in, a.width, a.height, scale)
	if reflowed && in.pressed[Left] {
		f.voidPress() // it was aimed at the other layout
	}
	for _, do := range posted {
		do(f)
	}
	f.Fill(f.Bounds, Backdrop)
	if in.closing {
		a.close()
	}
	if screen := a.top(); screen != nil {
		screen.Frame(f)
	}
	if f.in.dropped != nil {
		f.Warn("This screen has no use for a file")
	}
	if a.picker != nil {
		a.picker.frame(f)
	}
	a.closing.Show(f)
	a.notice.frame(f)
	f.end()
}

// showEditor tells the system's text input of the fields, unless a tap that may have
// been on one is yet to be read.
func (a *App) showEditor() {
	if len(a.reader.gestures.queue) == 0 {
		a.reader.editor.Show(a.frame.textBoxes())
	}
}

// report tells whoever is watching what is on the screen.
func (a *App) report() {
	if a.watch == nil {
		return
	}
	m := a.frame.screenMap()
	m.Painted = a.painter.frames
	if data, err := json.Marshal(m); err == nil {
		a.watch(data)
	}
}

func (l loop) Draw(screen *ebiten.Image) { l.painter.paint(screen) }

// DrawFinalScreen copies the window's picture, where Ebiten would blend it. Under software GL
// that is a good part of what a frame costs.
func (l loop) DrawFinalScreen(screen ebiten.FinalScreen, picture *ebiten.Image, place ebiten.GeoM) {
	screen.DrawImage(picture, &ebiten.DrawImageOptions{GeoM: place, Blend: ebiten.BlendCopy})
}

func (l loop) Layout(int, int) (int, int) { panic("ui: Ebiten calls LayoutF instead") }

func (l loop) LayoutF(w, h float64) (float64, float64) {
	l.device = deviceScale()
	w, h = max(1, math.Round(w*l.device)), max(1, math.Round(h*l.device))
	if w != l.width || h != l.height {
		l.width = w
		l.height = h
		l.resized = true
	}
	return w, h
}
