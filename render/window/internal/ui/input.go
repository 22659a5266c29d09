package ui

import (
	"io/fs"
	"runtime"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/kommandant/kommandant/render/window/internal/platform"
)

// Button is a button of the mouse.
type Button = ebiten.MouseButton

// The buttons.
const (
	Left   = ebiten.MouseButtonLeft
	Middle = ebiten.MouseButtonMiddle
	Right  = ebiten.MouseButtonRight

	buttonCount = 3
)

const (
	repeatAfter  = 400 * time.Millisecond
	repeatPeriod = 45 * time.Millisecond
)

// buttons is something that holds or not for each button.
type buttons [buttonCount]bool

// input is what the user did since the last frame.
type input struct {
	pointer                 Point // in pixels
	down, pressed, released buttons
	wheel                   float64
	keys                    []ebiten.Key
	chars                   []rune
	shortcuts               []rune // letters pressed with Ctrl, from a browser
	shift, ctrl, alt        bool
	dropped                 fs.FS
	closing                 bool // the user has asked the window to close

	touch                bool // the pointer is a finger
	longPress, cancelled bool
	pinching             bool
	pinch                *Pinch
	fling                Point // the speed at which a finger was lifted, in points a second

	edit       *platform.Typing // the field in focus, as the system's text input has left it
	unfinished string           // an input method's text
	leftField  bool
}

// acts reports whether there is more to in than where the pointer is.
func (in *input) acts() bool {
	return in.pressed != buttons{} || in.released != buttons{} ||
		in.wheel != 0 || len(in.keys) > 0 || len(in.chars) > 0 || in.dropped != nil || in.closing ||
		in.longPress || in.cancelled || in.pinch != nil || in.edit != nil || in.leftField
}

func (in *input) atRest() input {
	rest := input{
		pointer: in.pointer, down: in.down, shift: in.shift, ctrl: in.ctrl, alt: in.alt,
		touch: in.touch, pinching: in.pinching, unfinished: in.unfinished,
	}
	if in.touch && !in.down[Left] && !in.pinching {
		rest.pointer = nowhere
	}
	return rest
}

type inputReader struct {
	last     input
	held     ebiten.Key
	repeatAt time.Time // zero if no key is held
	// Of the latest press: whether the window had the focus, and whether it was the
	// left button standing in for the right.
	focused, secondary bool

	gestures gestures
	touch    bool // a finger was used later than the mouse
	editor   *platform.Editor
}

// read returns the input, at so many pixels to a point, and whether any of it is new.
func (r *inputReader) read(density float64) (in input, isNew bool, err error) {
	in = input{
		keys: inpututil.AppendJustPressedKeys(nil), chars: ebiten.AppendInputChars(nil), dropped: ebiten.DroppedFiles(),
		shift: ebiten.IsKeyPressed(ebiten.KeyShift), alt: ebiten.IsKeyPressed(ebiten.KeyAlt),
		ctrl: ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyMeta), closing: ebiten.IsWindowBeingClosed(),
	}
	in.pointer.X, in.pointer.Y = ebiten.CursorPositionF()
	for b := range Button(buttonCount) {
		in.pressed[b], in.released[b] = inpututil.IsMouseButtonJustPressed(b), inpututil.IsMouseButtonJustReleased(b)
		in.down[b] = ebiten.IsMouseButtonPressed(b) && !in.released[b]
	}
	r.controlClick(&in, platform.Mac && ebiten.IsKeyPressed(ebiten.KeyControl))
	r.voidRelease(&in, ebiten.IsFocused)
	_, in.wheel = ebiten.Wheel()
	if runtime.GOOS == "js" {
		in.wheel = max(-1, min(1, in.wheel/50)) // browsers count pixels
	}
	r.repeat(&in)
	r.touch = r.gestures.active() || r.touch && in.pressed == buttons{}
	if r.touch {
		r.gestures.read(&in, time.Now(), density)
	}
	news, err := r.editor.Read()
	in.takeEditing(news)
	last := r.last
	r.last = in
	return in, in.acts() || in.pointer != last.pointer || in.down != last.down || in.pinching != last.pinching ||
		in.shift != last.shift || in.ctrl != last.ctrl || in.alt != last.alt || in.unfinished != last.unfinished, err
}

func (in *input) takeEditing(news platform.EditorNews) {
	if news.Composing {
		in.keys = nil
	}
	if news.Composing || news.Edit != nil {
		in.chars = nil // the edit has them
	}
	in.keys = append(in.keys, news.Keys...)
	in.shift = in.shift || news.Shift
	in.edit = news.Edit
	in.unfinished = news.Unfinished
	in.leftField = news.Left
}

// controlClick turns the left button into the right, if it went down with a Mac's
// Control key. Ebiten leaves that convention to the program.
func (r *inputReader) controlClick(in *input, control bool) {
	if in.pressed[Left] {
		r.secondary = control
	}
	if r.secondary {
		for _, b := range []*buttons{&in.down, &in.pressed, &in.released} {
			b[Left], b[Right] = false, b[Left] || b[Right]
		}
	}
}

// voidRelease drops the release that Ebiten makes up when another window takes the
// focus, which would put a dragged model down wherever it happened to be.
func (r *inputReader) voidRelease(in *input, focused func() bool) {
	switch {
	case in.pressed != buttons{}:
		r.focused = focused()
	case in.released != buttons{} && r.focused && !focused():
		in.released = buttons{}
	}
}

var repeating = []ebiten.Key{
	ebiten.KeyArrowLeft, ebiten.KeyArrowRight, ebiten.KeyArrowUp, ebiten.KeyArrowDown,
	ebiten.KeyBackspace, ebiten.KeyDelete, ebiten.KeyPageUp, ebiten.KeyPageDown,
}

func (r *inputReader) repeat(in *input) {
	now := time.Now()
	i := slices.IndexFunc(in.keys, func(k ebiten.Key) bool { return slices.Contains(repeating, k) })
	switch {
	case i >= 0:
		r.held, r.repeatAt = in.keys[i], now.Add(repeatAfter)
	case r.repeatAt.IsZero():
	case !ebiten.IsKeyPressed(r.held) || inpututil.IsKeyJustReleased(r.held):
		r.repeatAt = time.Time{}
	case now.After(r.repeatAt):
		in.keys, r.repeatAt = append(in.keys, r.held), now.Add(repeatPeriod)
	}
}
