//go:build !js

package platform

import (
	"image"
	"strings"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2/exp/textinput"
)

// Editor connects the field in focus to the system's input method.
type Editor struct {
	composer textinput.Composer
	box      *TextBox
	news     EditorNews
}

// NewEditor returns an editor with no field.
func NewEditor() *Editor {
	e := &Editor{}
	e.composer.OnNewSession = e.session
	e.composer.OnCommit = e.commit
	e.composer.OnComposition = func(c *textinput.Composition) { e.news.Unfinished = c.Text() }
	return e
}

// around returns the text before the selection, and after it.
func (t Typing) around() (before, after string) {
	return t.Text[:min(t.Caret, t.Anchor)], t.Text[max(t.Caret, t.Anchor):]
}

func (e *Editor) session() *textinput.SessionOptions {
	if e.box == nil {
		return nil
	}
	before, after := e.box.around()
	caret := e.box.CaretArea
	pixels := func(points float64) int { return int(points * e.box.Density) }
	return &textinput.SessionOptions{
		CaretBounds:     image.Rect(pixels(caret.X), pixels(caret.Y), pixels(caret.X)+1, pixels(caret.Y+caret.H)),
		TextBeforeCaret: before, TextAfterCaret: after,
	}
}

func (e *Editor) commit(c *textinput.Commit) {
	if !strings.ContainsFunc(c.Text(), unicode.IsGraphic) {
		return // a key such as Tab, which the field reads for itself
	}
	before, after := c.SurroundingText()
	caret := len(before) + len(c.Text())
	edit := Typing{Text: before + c.Text() + after, Caret: caret, Anchor: caret}
	e.box.Typing, e.news.Edit = edit, &edit
}

// Show says which field has the focus, if any. A desktop has no use for the others.
func (e *Editor) Show(focused *TextBox, _ []TextBox) {
	if e.box != nil && (focused == nil || focused.Typing != e.box.Typing) {
		e.composer.Cancel() // its session knows the text as it was
	}
	e.box = focused
}

// Read returns the news. Call it on every tick.
func (e *Editor) Read() (EditorNews, error) {
	wasComposing := e.news.Unfinished != ""
	e.news.Edit = nil
	_, err := e.composer.Update()
	e.news.Composing = wasComposing || e.news.Unfinished != ""
	return e.news, err
}
