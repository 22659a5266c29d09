package ui

import (
	"regexp"
	"slices"
	"strings"
)

const (
	// FingerSize is the least that a target measures in a compact layout, in points.
	FingerSize = 44.0
	// LeastText is the smallest text there.
	LeastText = 12
	// narrowWidth is the width under which there is room for only one column.
	narrowWidth = 640
)

// The sizes that grow for fingers, in points. They are set as each frame begins.
var (
	RowHeight   float64 // of a control
	BarHeight   float64
	ModalChrome float64 // how much of a modal's height is not its body

	leastTarget, modalMargin float64
)

func init() { setSizes(false) }

func setSizes(compact bool) {
	leastTarget, modalMargin, BarHeight = 0, 20, 48
	if compact {
		leastTarget, modalMargin, BarHeight = FingerSize, Padding, FingerSize+Gap
	}
	RowHeight = Target(32)
	ModalChrome = 2*modalMargin + Target(modalHead) + Gap
}

// Target returns a height or width for something to click: size, or more if a finger needs it.
func Target(size float64) float64 { return max(size, leastTarget) }

// Narrow reports whether there is room for only one column, as on a phone held upright.
func (f *Frame) Narrow() bool { return f.Bounds.W < narrowWidth }

var (
	aboutKeys = regexp.MustCompile(`\b(Esc|Tab|Space|Enter|Shift|Ctrl|wheel)\b|^[A-Z?←↑] `)
	keyAside  = regexp.MustCompile(` \((Tab|Esc|Space|[A-Z?])\)| or (press )?(Enter|Esc)\b|: Enter goes.*`)
	tapWords  = strings.NewReplacer(
		"Right-click", "Touch and hold", "right-click", "touch and hold", "Click", "Tap", "click", "tap", "press Enter", "confirm",
		"Point at", "Tap", " on the right", " under Turn",
		"Drag terrain from the right into", "Under Turn, pick terrain for", "Drag your models from the right into", "Under Turn, pick models for",
	)
)

// Advice returns words about the mouse and keys as they apply to the device in use. For a finger
// it speaks of taps, and leaves out whatever is about keys after the first " · ".
func (f *Frame) Advice(words string) string {
	if !f.Touch {
		return KeyNames(words)
	}
	parts := strings.Split(tapWords.Replace(keyAside.ReplaceAllString(words, "")), " · ")
	return strings.Join(slices.Concat(parts[:1], slices.DeleteFunc(parts[1:], aboutKeys.MatchString)), " · ")
}
