package tools

import (
	"math"
	"strings"

	"github.com/kommandant/kommandant/render/window/internal/ui"
)

// Button is a place on the toolbar. Its Name also picks its icon.
type Button struct {
	Name, About string
	Key         rune
	On, Off     bool // lit, or of no use now
	Do          func()
}

func keyName(key rune) string { return strings.ToUpper(string(key)) }

func (k *Kit) toolbar(f *ui.Frame, v *View) {
	var buttons []Button
	for t := range toolCount {
		s := &specs[t]
		if k.offers(v, t) {
			on := k.hand != nil && k.hand.tool == t || s.grip == onModel && k.showing(t)
			buttons = append(buttons, Button{Name: s.name, About: s.about, Key: s.key, On: on, Do: func() { k.choose(v, t, selected(v)) }})
		}
	}
	buttons = append(buttons, Button{Name: "Clear", About: "Take all measurements off", Key: 'x', Off: len(k.pins)+len(k.ghosts) == 0, Do: k.clear})
	buttons = append(buttons, v.Buttons...)
	buttons = append(buttons, Button{Name: "Keys", About: "List all the keys", Key: '?', Do: func() { k.help = true }})

	r := v.Toolbar
	height := math.Floor(min(44, r.H/float64(len(buttons))))
	r = r.Centered(r.W, height*float64(len(buttons)))
	for _, b := range buttons {
		cell, ink := r.CutTop(height).Pad(0, 1), ui.Muted
		switch {
		case b.Off:
			ink = ui.Fade(ui.Faint, 0.6)
		case b.On:
			ink = ui.Accent
		case f.Hovered(cell):
			ink = ui.Ink
		}
		if !b.Off && f.Item(cell, b.On) {
			b.Do()
		}
		f.Name(cell, b.Name)
		if b.Key != 0 {
			b.About += " (" + keyName(b.Key) + ")"
		}
		f.Tip(cell, b.About)
		inner := cell.Centered(cell.W, 33)
		f.Label(inner.CutBottom(13), b.Name, ui.Small.Sized(10).In(ink).Centered())
		icon(pen{f, inner.Center(), ink}, b.Name)
	}
}
