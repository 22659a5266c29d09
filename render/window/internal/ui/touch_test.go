package ui_test

import (
	"fmt"
	"image"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/kommandant/kommandant/render/window/internal/platform"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/render/window/internal/ui/uitest"
)

// sampler has a list of buttons over a pad that notes each gesture.
type sampler struct {
	scroll ui.Scroll
	menu   ui.Menu
	pinch  ui.Pinch
	done   []string
}

func (s *sampler) Frame(f *ui.Frame) {
	note := func(what string, happened bool) {
		if happened {
			s.done = append(s.done, what)
		}
	}
	pad := f.Bounds
	f.List(pad.CutTop(400), &s.scroll, 100, 50, func(i int, row ui.Rect) {
		name := fmt.Sprint("row ", i)
		note(name, f.Button(row, name, ui.Disabled.If(i == 2)))
		if i == 1 || i == 2 {
			f.Tip(row, "Click to explain "+name+" · Esc cancels")
		}
	})
	note("tap", f.Clicked(pad, ui.Left))
	note("cancel", f.Cancelled())
	if pinch, on := f.Pinched(pad); on && pinch.Zoom != 1 {
		s.pinch = pinch
	}
	if f.Secondary(pad) {
		s.menu.Open(f.Pointer, ui.MenuItem{Label: "Damage", Sub: []ui.MenuItem{{Label: "Three", Do: func() { note("three", true) }}}})
	}
	f.Menu(&s.menu)
}

func openSampler(t *testing.T) (*uitest.Window, *sampler) {
	s := &sampler{}
	return uitest.OpenHandheld(t, uitest.Phone, s), s
}

var onPad = image.Pt(200, 600)

func TestATapClicksThoughTheFingerWanders(t *testing.T) {
	w, s := openSampler(t)
	w.Swipe(image.Pt(100, 25), image.Pt(106, 31))
	assert.Equal(t, []string{"row 0"}, s.done)
}

func TestATapBetweenTwoFramesIsNotLost(t *testing.T) {
	s := &sampler{}
	screen := ui.NewOffscreen(uitest.Phone, s)
	screen.Handheld()
	screen.Frame()
	screen.Touch(7, platform.Landed, onPad)
	screen.Touch(7, platform.Lifted, onPad)
	screen.Frame()
	screen.Frame()
	assert.Equal(t, []string{"tap"}, s.done)
}

func TestADragScrollsAListAndClicksNothing(t *testing.T) {
	w, s := openSampler(t)
	w.Swipe(image.Pt(100, 325), image.Pt(100, 125))
	assert.InDelta(t, 200, s.scroll.Offset, 0)
	w.Swipe(image.Pt(100, 25), image.Pt(300, 25))
	assert.InDelta(t, 200, s.scroll.Offset, 0)
	assert.Empty(t, s.done)
}

func TestAListThatIsFlungCoastsUntilATouchStopsIt(t *testing.T) {
	s := &sampler{}
	screen := ui.NewOffscreen(uitest.Phone, s)
	screen.Handheld()
	screen.Frame()
	touch := func(phase platform.TouchPhase, y int) {
		screen.Wait(20 * time.Millisecond)
		screen.Touch(0, phase, image.Pt(100, y))
		screen.Frame()
	}
	touch(platform.Landed, 300)
	touch(platform.Moved, 200)
	touch(platform.Lifted, 200)
	time.Sleep(10 * time.Millisecond)
	screen.Frame()
	coasted := s.scroll.Offset
	assert.Greater(t, coasted, 100.0)
	touch(platform.Landed, 200)
	touch(platform.Lifted, 200)
	assert.InDelta(t, coasted, s.scroll.Offset, 0)
	assert.Empty(t, s.done)
}

func TestALongPressExplainsAButtonInPlaceOfClickingIt(t *testing.T) {
	w, s := openSampler(t)
	w.LongPress(w.See("row 1").Center())
	assert.Equal(t, "Tap to explain row 1", w.See("explain").Name)
	w.LongPress(w.See("row 3").Center())
	assert.False(t, w.Has("explain"))
	assert.Equal(t, []string{"row 3"}, s.done, "with nothing to explain, it is a slow tap")
	w.TapAt(w.See("row 2").Center())
	w.See("explain row 2")
}

func TestALongPressOpensAMenuWhoseLevelsAreTapped(t *testing.T) {
	w, s := openSampler(t)
	w.LongPress(onPad)
	w.Tap("Damage", "‹ Damage", "Damage", "Three")
	assert.Equal(t, []string{"three"}, s.done)
}

func TestASecondFingerCancelsThePressAndPinches(t *testing.T) {
	w, s := openSampler(t)
	w.Pinch([2]image.Point{{150, 600}, {250, 600}}, [2]image.Point{{150, 600}, {350, 600}})
	assert.Equal(t, []string{"cancel"}, s.done)
	assert.Equal(t, ui.Pinch{From: ui.Point{X: 200, Y: 600}, To: ui.Point{X: 250, Y: 600}, Zoom: 2}, s.pinch)
}

func TestATouchThatTheSystemTakesOverIsNoTap(t *testing.T) {
	w, s := openSampler(t)
	w.Touch(0, platform.Landed, onPad)
	w.Touch(0, platform.Interrupted, onPad)
	w.Tap("row 0")
	assert.Equal(t, []string{"cancel", "row 0"}, s.done)
}
