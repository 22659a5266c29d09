package ui

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"
)

// Field is text that the user can edit. Set Text freely between frames.
type Field struct {
	Text  string
	Hint  string // shown while it is empty, and its name on the screen's map
	Lines bool   // it holds many lines, and Enter starts a new one
	Limit int    // in characters; 0 is 200

	// Entered is set in the frame in which Enter is pressed in a field of one line.
	Entered bool

	caret, anchor int // in bytes; what lies between is selected
	shift         float64
	scroll        Scroll
	digits        bool // it wants the keyboard for numbers
}

// Focus gives a field the keys, with all its text selected. Nil takes them back.
func (f *Frame) Focus(field *Field) {
	f.focus, f.focusSeen = field, true
	f.focusGiven = true
	if field != nil {
		field.anchor, field.caret = 0, len(field.Text)
	}
}

// Focused reports whether a field has the keys.
func (f *Frame) Focused(field *Field) bool { return f.focus == field }

func (f *Frame) moveFocus() {
	if i := slices.Index(f.fields, f.focus); f.tab != 0 && i >= 0 {
		f.Focus(f.fields[(i+f.tab+len(f.fields))%len(f.fields)])
	}
	f.tab = 0
	if !f.focusSeen {
		f.focus = nil
	}
}

// Field shows a field, and reports whether its text was changed.
func (f *Frame) Field(r Rect, t *Field) bool {
	was, caret := t.Text, t.caret
	t.Entered, t.caret, t.anchor = false, t.boundary(t.caret), t.boundary(t.anchor)
	if f.layer >= f.keyed {
		f.fields = append(f.fields, t)
	}
	if f.edited == t && f.in.edit != nil {
		f.takeEdit(t, *f.in.edit)
	}
	if f.Picked(r) {
		f.focus = t
	} else if f.focus == t && f.leavesField() {
		f.focus = nil
	}
	edge := Border
	if f.focus == t {
		f.focusSeen, edge = true, Accent
		f.edit(t)
	}
	if f.Hovered(r) {
		f.Cursor(ebiten.CursorShapeText)
	}
	f.Rounded(r, Corner, Sunken)
	f.Outline(r, Corner, 1, edge)
	f.nameTarget(r, t.Hint, false)
	f.name(r, t.Text, false)
	caretArea := f.fieldText(r, t, t.caret != caret || t.Text != was)
	f.typable = append(f.typable, typable{field: t, area: r.Intersect(f.clip), caret: caretArea, layer: f.layer})
	return t.Text != was
}

// fieldText paints what is in a field, and returns where the caret is.
func (f *Frame) fieldText(r Rect, t *Field, moved bool) (caret Rect) {
	height := Body.LineHeight()
	inner := r.Centered(r.W-18, height)
	if t.Lines {
		inner = r.Pad(9, 7)
	}
	hint := inner
	if t.Text == "" && t.Lines {
		f.Paragraph(&hint, t.Hint, Body.In(Faint))
	} else if t.Text == "" {
		f.Label(hint, t.Hint, Body.In(Faint))
	}
	lines := strings.Split(t.Text, "\n")
	starts := make([]int, len(lines))
	for i := 1; i < len(lines); i++ {
		starts[i] = starts[i-1] + len(lines[i-1]) + 1
	}
	if f.focus != t {
		t.shift = 0
	} else if text := (Rect{r.X, r.Y, r.W - 9 - barWidth, r.H}); f.Picked(text) || !f.Touch && f.Held(text, Left) {
		row := max(0, min(len(lines)-1, int((f.Pointer.Y-inner.Y+t.scroll.Offset)/height)))
		t.caret = starts[row] + f.fitting(lines[row], Body, max(0, f.Pointer.X-inner.X+t.shift+3))
		if f.Picked(text) && !f.Shift() {
			t.anchor = t.caret
		}
	}
	if f.DoubleClicked(r) {
		t.anchor, t.caret = t.lineStart(t.caret), t.lineEnd(t.caret)
	}
	x := f.Width(t.Text[t.lineStart(t.caret):t.caret], Body)
	if moved {
		y := height * float64(strings.Count(t.Text[:t.caret], "\n"))
		t.shift = max(min(t.shift, x), x-inner.W+barWidth)
		t.scroll.Offset, t.scroll.height = max(min(t.scroll.Offset, y), y+height-inner.H), height*float64(len(lines))
	}
	f.List(inner, &t.scroll, len(lines), height, func(i int, row Rect) {
		line, start := lines[i], starts[i]
		row.X -= t.shift
		if f.focus == t {
			across := func(at int) float64 { return f.Width(line[:max(0, min(len(line), at-start))], Body) }
			from, to := t.selection()
			f.Fill(Rect{row.X + across(from), row.Y, across(to) - across(from), row.H}, Fade(Accent, 0.4))
			if start <= t.caret && t.caret <= start+len(line) {
				caret = Rect{row.X + x, row.Y, 1.2, row.H}
			}
		}
		f.write(row, line, Body)
	})
	f.Clip(inner, func() { f.paintCaret(caret) })
	return caret
}

func (f *Frame) edit(t *Field) {
	if text, ok := f.takePaste(); ok {
		f.insert(t, text)
	}
	if len(f.in.chars) > 0 && (!f.in.ctrl || f.in.alt) {
		f.insert(t, string(f.in.chars))
	}
	f.in.chars = nil
	from, to := t.selection()
	switch {
	case f.takeShortcut('a'):
		f.Focus(t)
	case f.takeShortcut('c') && from < to:
		f.Copy(t.Text[from:to])
	case f.takeShortcut('x') && from < to:
		f.Copy(t.Text[from:to])
		t.replace("")
	case f.takeKey(ebiten.KeyTab):
		f.tab = 1
		if f.Shift() {
			f.tab = -1
		}
	case f.takeKey(ebiten.KeyEscape):
		f.focus = nil
		if t.Text == "" && f.layer >= modalBand {
			f.in.keys = []ebiten.Key{ebiten.KeyEscape} // with nothing typed to lose, it closes the modal too
			return
		}
	case f.takeKey(ebiten.KeyEnter):
		t.Entered = !t.Lines
		if t.Lines {
			f.insert(t, "\n")
		}
	}
	for _, key := range f.in.keys {
		t.press(key, f.Shift())
	}
	f.in.keys = nil
}

func (f *Frame) insert(t *Field, text string) {
	if !t.insert(text) {
		f.notify(fmt.Sprintf("This field holds %d characters, so the rest is left out", t.limit()), Warning)
	}
}

func (t *Field) limit() int { return cmp.Or(t.Limit, 200) }

// insert types text over the selection, and reports whether all of it fitted.
// It reads no more than that, as a clipboard may hold anything.
func (t *Field) insert(text string) bool {
	if !t.Lines {
		text = strings.Trim(text, "\r\n")
	}
	t.replace("")
	var typed []rune
	room := max(0, t.limit()-utf8.RuneCountInString(t.Text))
	for i, r := range text {
		switch {
		case r == '\n' && strings.HasSuffix(text[:i], "\r"):
		case (r == '\r' || r == '\n') && t.Lines:
			typed = append(typed, '\n')
		case r == '\r' || r == '\n':
			typed = append(typed, ' ')
		case r == '\t' || !unicode.IsControl(r):
			typed = append(typed, r)
		}
		if len(typed) > room {
			break
		}
	}
	t.replace(string(typed[:min(room, len(typed))]))
	return len(typed) <= room
}

// press applies a key that moves the caret or deletes.
func (t *Field) press(key ebiten.Key, selecting bool) {
	start, end := t.lineStart(t.caret), t.lineEnd(t.caret)
	switch key {
	case ebiten.KeyBackspace, ebiten.KeyDelete:
		if t.caret == t.anchor && key == ebiten.KeyDelete {
			t.caret = after(t.Text, t.caret)
		} else if t.caret == t.anchor {
			t.caret = t.boundary(t.caret - 1)
		}
		t.replace("")
	case ebiten.KeyArrowLeft:
		t.caret = t.boundary(t.caret - 1)
	case ebiten.KeyArrowRight:
		t.caret = after(t.Text, t.caret)
	case ebiten.KeyHome:
		t.caret = start
	case ebiten.KeyEnd:
		t.caret = end
	case ebiten.KeyArrowUp:
		t.caret = t.boundary(min(start-1, t.lineStart(max(0, start-1))+t.caret-start))
	case ebiten.KeyArrowDown:
		t.caret = t.boundary(min(t.lineEnd(min(len(t.Text), end+1)), end+1+t.caret-start))
	default:
		return
	}
	if !selecting {
		t.anchor = t.caret
	}
}

func (t *Field) selection() (from, to int) { return min(t.caret, t.anchor), max(t.caret, t.anchor) }

func (t *Field) replace(with string) {
	from, to := t.selection()
	t.Text = t.Text[:from] + with + t.Text[to:]
	t.caret, t.anchor = from+len(with), from+len(with)
}

// boundary returns the start of the character that holds byte i.
func (t *Field) boundary(i int) int {
	i = max(0, min(i, len(t.Text)))
	for i > 0 && i < len(t.Text) && !utf8.RuneStart(t.Text[i]) {
		i--
	}
	return i
}

func (t *Field) lineStart(i int) int { return strings.LastIndexByte(t.Text[:i], '\n') + 1 }

func (t *Field) lineEnd(i int) int {
	line, _, _ := strings.Cut(t.Text[i:], "\n")
	return i + len(line)
}

// after returns where the character at byte i ends.
func after(text string, i int) int {
	_, size := utf8.DecodeRuneInString(text[i:])
	return i + size
}
