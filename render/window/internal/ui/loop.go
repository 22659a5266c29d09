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

// After a while with no input, the window looks for it less often.
const dozeAfter, doze = time.Second, 30 * time.Millisecond

// maxPasses is how often a frame is laid out again before it is shown as it is.
const maxPasses = 4

// loop keeps Ebiten's methods out of the App's own.
type loop struct{ *App }

func (l loop) Update() error {
	in, stirred := l.reader.read()
	l.mu.Lock()
	woken, posted := l.woken, l.posted
	l.woken, l.posted = false, nil
	l.mu.Unlock()
	if news, ok := l.top().(interface{ Stirred() bool }); ok {
		woken = news.Stirred() || woken
	}
	if stirred || woken || l.resized || time.Since(l.lastFrame) >= heartbeat {
		l.run(in, posted)
		// What the input changed may have been laid out already.
		l.frame.again = l.frame.again || in.acts() || len(posted) > 0
		for pass := 0; pass < maxPasses && l.frame.again; pass++ {
			l.run(in.atRest(), nil)
		}
		l.resized, l.lastFrame = false, time.Now()
		l.painter.show(l.frame.ops, l.frame.meshes)
		ebiten.SetCursorShape(l.frame.cursor)
		l.report()
	}
	if stirred || woken {
		l.lastStir = time.Now()
	} else if time.Since(l.lastStir) > dozeAfter && runtime.GOOS != "js" {
		time.Sleep(doze) // asking the system for input is most of what a still window costs
	}
	if len(l.stack) == 0 || l.ctx.Err() != nil {
		return ebiten.Termination
	}
	return nil
}

func (a *App) run(in input, posted []func(*Frame)) {
	f := &a.frame
	f.begin(in, a.width, a.height, pointSize(a.width, a.height, deviceScale()))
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

func (l loop) Layout(int, int) (int, int) { panic("ui: Ebiten calls LayoutF instead") }

func (l loop) LayoutF(w, h float64) (float64, float64) {
	device := deviceScale()
	w, h = max(1, math.Round(w*device)), max(1, math.Round(h*device))
	if w != l.width || h != l.height {
		l.width = w
		l.height = h
		l.resized = true
	}
	return w, h
}
