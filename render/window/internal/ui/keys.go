package ui

import (
	"slices"
	"strings"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/kommandant/kommandant/render/window/internal/platform"
)

// Shift reports whether Shift is held.
func (f *Frame) Shift() bool { return f.in.shift }

// Ctrl reports whether Ctrl or Command is held.
func (f *Frame) Ctrl() bool { return f.in.ctrl }

// Alt reports whether Alt is held.
func (f *Frame) Alt() bool { return f.in.alt }

// HasKeys reports whether keys are for the caller: no field is being typed in,
// and no modal or menu is over it.
func (f *Frame) HasKeys() bool { return f.focus == nil && f.layer >= f.keyed }

// Key takes a press of a key that has no letter, such as Escape or an arrow.
// Each press is given to the first that asks for it.
func (f *Frame) Key(k ebiten.Key) bool { return f.HasKeys() && f.takeKey(k) }

func (f *Frame) takeKey(k ebiten.Key) bool {
	return take(&f.in.keys, func(p ebiten.Key) bool { return p == k || k == ebiten.KeyEnter && p == ebiten.KeyNumpadEnter })
}

// Typed takes a character, in either case, wherever the user's layout has it.
// On a layout without Latin letters, they are where a US keyboard has them.
func (f *Frame) Typed(char rune) bool {
	if !f.HasKeys() || f.in.ctrl && !f.in.alt { // AltGr reads as both
		return false
	}
	if take(&f.in.chars, func(c rune) bool { return unicode.ToLower(c) == unicode.ToLower(char) }) {
		return true
	}
	foreign := slices.ContainsFunc(f.in.chars, func(c rune) bool { return unicode.IsLetter(c) && !unicode.Is(unicode.Latin, c) })
	return foreign && f.takeLetter(char)
}

// Shortcut takes Ctrl, or Command, with a letter.
func (f *Frame) Shortcut(letter rune) bool { return f.HasKeys() && f.takeShortcut(letter) }

func (f *Frame) takeShortcut(letter rune) bool {
	if take(&f.in.shortcuts, func(pressed rune) bool { return pressed == letter }) {
		return true
	}
	return f.in.ctrl && !f.in.alt && f.takeLetter(letter)
}

func (f *Frame) takeLetter(letter rune) bool {
	return take(&f.in.keys, func(k ebiten.Key) bool {
		name := ebiten.KeyName(k)
		if len(name) != 1 {
			name = k.String()
		}
		return strings.EqualFold(name, string(letter))
	})
}

func take[T any](from *[]T, wanted func(T) bool) bool {
	i := slices.IndexFunc(*from, wanted)
	if i >= 0 {
		*from = slices.Concat((*from)[:i], (*from)[i+1:])
	}
	return i >= 0
}

// Binding is a line in a list of keys: something to press, and what it does.
type Binding struct{ Press, Does string }

var macKeys = strings.NewReplacer("Ctrl", "Cmd", "Alt", "Option")

// KeyNames returns words about Ctrl and Alt with the names that this keyboard has for them.
func KeyNames(words string) string {
	if platform.Mac {
		return macKeys.Replace(words)
	}
	return words
}
