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
	buttons = append(buttons, Button{Name: "Clear", About: "Take all measurements off", Key: 'x', Off: len(k.pins)+len(k.ghosts) == 0 && k.hand == nil, Do: k.clear})
	buttons = append(buttons, v.Buttons...)
	help := Button{Name: "Keys", About: "List all the keys", Key: '?', Do: func() { k.help = true }}
	if f.Touch {
		help.Name, help.About = "Help", "List the gestures"
	}
	buttons = append(buttons, help)

	for i, cell := range toolbarCells(f, v.Toolbar, len(buttons)) {
		b, ink := buttons[i], ui.Muted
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
		if b.Key != 0 && !f.Touch {
			b.About += " (" + keyName(b.Key) + ")"
		}
		f.Tip(cell, b.About)
		inner := cell.Centered(cell.W, 33)
		f.Label(inner.CutBottom(13), b.Name, ui.Small.Sized(10).In(ink).Centered())
		icon(pen{f, inner.Center(), ink}, b.Name)
	}
}

// toolbarCells lays n buttons out in a column, or in a grid on a compact screen.
func toolbarCells(f *ui.Frame, r ui.Rect, n int) (cells []ui.Rect) {
	switch {
	case r.Empty():
	case f.Compact:
		const leastWidth = 52
		for len(cells) < n {
			cells = append(cells, r.CutTop(ui.FingerSize+4).Columns(max(1, int(r.W/leastWidth)), 0)...)
		}
		cells = cells[:n]
	default:
		height := math.Floor(min(44, r.H/float64(n)))
		r = r.Centered(r.W, height*float64(n))
		for range n {
			cells = append(cells, r.CutTop(height).Pad(0, 1))
		}
	}
	return cells
}
