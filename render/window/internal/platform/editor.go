package platform

import "github.com/hajimehoshi/ebiten/v2"

// Typing is a text and its selection.
type Typing struct {
	Text          string
	Caret, Anchor int // in bytes; what lies between is selected
}

// Box is an area of the window, in the display's own points.
type Box struct{ X, Y, W, H float64 }

// TextBox is a field, as the system's text input needs to know it.
type TextBox struct {
	Typing
	Area, CaretArea Box
	Density         float64 // pixels to a point
	Hint            string
	Lines, Digits   bool // it holds many lines, or a number
}

// EditorNews is what the system's text input has done since it was last asked.
type EditorNews struct {
	Edit       *Typing      // the field as it is now, if that has changed
	Unfinished string       // what an input method has yet to commit, for the window to show
	Composing  bool         // the keys that have been pressed were the input method's
	Keys       []ebiten.Key // pressed where the window could not see them
	Shift      bool         // was held with those
	Left       bool         // the user has left the field
}
