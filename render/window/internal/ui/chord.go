package ui

import (
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
)

// Chord is a key to which a command is bound, with or without Ctrl.
type Chord struct {
	letter rune // 0 for a key that has none
	key    ebiten.Key
	ctrl   bool
}

// Letter returns the chord of a letter, wherever the user's layout has it.
func Letter(letter rune) Chord { return Chord{letter: letter} }

// Special returns the chord of a key that has no letter, such as Escape.
func Special(key ebiten.Key) Chord { return Chord{key: key} }

// WithCtrl returns c with Ctrl, or Command, held.
func (c Chord) WithCtrl() Chord {
	c.ctrl = true
	return c
}

var keyLabels = map[ebiten.Key]string{
	ebiten.KeyEscape: "Esc", ebiten.KeyArrowLeft: "←", ebiten.KeyArrowRight: "→", ebiten.KeyArrowUp: "↑", ebiten.KeyArrowDown: "↓",
}

// String returns the chord as help and menus write it: "Ctrl + Z".
func (c Chord) String() string {
	name, labelled := keyLabels[c.key]
	switch {
	case c.letter != 0:
		name = strings.ToUpper(string(c.letter))
	case !labelled:
		name = c.key.String()
	}
	if c.ctrl {
		return KeyNames("Ctrl + ") + name
	}
	return name
}

// Struck takes a press of a chord.
func (f *Frame) Struck(c Chord) bool {
	switch {
	case c.letter == 0:
		return c.ctrl == f.Ctrl() && f.Key(c.key)
	case c.ctrl:
		return f.Shortcut(c.letter)
	}
	return f.Typed(c.letter)
}
