package ui

import (
	"errors"
	"fmt"
	"image"
	"math"
	"strings"
	"sync/atomic"

	"github.com/hajimehoshi/ebiten/v2"
)

// WindowTitle is the usual title of the window.
const WindowTitle = "Kommandant"

// ErrNoDisplay is in the error of a window that could not be opened at all.
var ErrNoDisplay = errors.New("there is no display to open a window on")

var isOpen atomic.Bool

// IsOpen reports whether this process shows a window, as one with only an [Offscreen] does
// not. Any goroutine may call it.
func IsOpen() bool { return isOpen.Load() }

// firstSize returns the window's size on a monitor, with room left for its own
// title bar and for a task bar or a menu bar.
func firstSize(monitorWidth, monitorHeight int) (w, h int) {
	const usualWidth, usualHeight, bars = 1440, 920, 90
	if monitorWidth < MinWidth/2 || monitorHeight < MinHeight/2+bars {
		return usualWidth, usualHeight // it is unknown
	}
	return min(monitorWidth, max(usualWidth, monitorWidth*3/4)), min(monitorHeight-bars, max(usualHeight, monitorHeight*5/6))
}

// pointSize returns the pixels to a point: the display's own, but more in a very
// large window and fewer in one too small for the layouts.
func pointSize(width, height, device float64) float64 {
	roomy := math.Floor(4*min(width/1600, height/900)) / 4
	return max(0.25, min(max(device, roomy), width/MinWidth, height/MinHeight))
}

// open shows the window, and runs the loop in it until that ends.
func (a *App) open() error {
	isOpen.Store(true)
	defer isOpen.Store(false)
	ebiten.SetWindowTitle(WindowTitle)
	ebiten.SetWindowIcon([]image.Image{icon(32), icon(128)})
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowSizeLimits(MinWidth/2, MinHeight/2, -1, -1)
	ebiten.SetWindowClosingHandled(true)
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	if monitor := ebiten.Monitor(); monitor != nil {
		ebiten.SetWindowSize(firstSize(monitor.Size()))
	}
	err := ebiten.RunGameWithOptions(loop{a}, &ebiten.RunGameOptions{
		X11ClassName: "Kommandant", X11InstanceName: "kommandant",
		ColorSpace: ebiten.ColorSpaceSRGB, // a Mac would take the colours for Display P3
	})
	switch {
	case err == nil || !a.lastFrame.IsZero():
		return err
	case strings.Contains(err.Error(), "no window system"):
		return ErrNoDisplay // the rest is about a framebuffer, Ebiten's last resort
	}
	return fmt.Errorf("%w (%w)", ErrNoDisplay, err)
}

// deviceScale returns the display's pixels to a point. A monitor can be unplugged.
func deviceScale() float64 {
	if monitor := ebiten.Monitor(); monitor != nil {
		return monitor.DeviceScaleFactor()
	}
	return 1
}

// leastShrinking is the smallest share of its size at which a layout is shown where a compact one could be.
const leastShrinking = 0.8

// fit returns the pixels to a point, and whether the layout is compact.
func (a *App) fit(touch bool) (scale float64, compact bool) {
	scale = pointSize(a.width, a.height, a.device)
	if a.reflows && (touch || a.handheld || scale < leastShrinking*a.device) {
		return a.device, true
	}
	return scale, false
}
