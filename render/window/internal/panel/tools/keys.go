package tools

import "github.com/kommandant/kommandant/render/window/internal/ui"

// listKeys shows the screen's keys beside the kit's, and reports whether the list was closed.
func listKeys(f *ui.Frame, v *View) (closed bool) {
	if f.Touch {
		return listGestures(f)
	}
	own := []ui.Binding{{Press: "1 … 9, 0", Does: "A range ring: 0 is 10″, and 1 then 2 is 12″"}}
	for t := range toolCount {
		if s := &specs[t]; s.key != 0 && (t != ping || v.Gesture != nil) {
			own = append(own, ui.Binding{Press: keyName(s.key), Does: s.about})
		}
	}
	own = append(own, ui.Binding{Press: "Shift+click", Does: "Keep the tool in hand, and earlier rulers"}, ui.Binding{Press: "X", Does: "Take all measurements off"})
	for _, b := range v.Buttons {
		own = append(own, ui.Binding{Press: keyName(b.Key), Does: b.About})
	}
	const line = 24
	height := ui.ModalChrome + 24 + line*float64(max(len(own), len(v.Keys)))
	return f.Modal("Keys", 1100, height, func(body ui.Rect) {
		for i, r := range body.Columns(2, 24) {
			f.Section(&r, [...]string{"This screen", "Tools, for the model under the pointer or the selected one"}[i])
			keys, widest := [...][]ui.Binding{v.Keys, own}[i], 0.0
			for _, key := range keys {
				widest = max(widest, f.Width(ui.KeyNames(key.Press), ui.Body.Strong()))
			}
			for _, key := range keys {
				row := r.CutTop(line)
				f.Label(row.CutLeft(widest+16), ui.KeyNames(key.Press), ui.Body.Strong())
				f.Label(row, key.Does, ui.Body.In(ui.Muted))
			}
		}
		closed = f.Typed('?')
	}) || closed
}

var gestures = []ui.Binding{
	{Press: "Tap", Does: "Select the nearest model, or aim at an enemy."},
	{Press: "Drag a model", Does: "Leave a draft of its move, to nudge, turn and confirm. A second finger cancels the drag."},
	{Press: "Drag the ground", Does: "Pan the table."},
	{Press: "Pinch", Does: "Zoom and pan."},
	{Press: "Touch and hold", Does: "On a model or the table, open its overrides. On a button, read what it does."},
}

func listGestures(f *ui.Frame) (closed bool) {
	return f.Popup("Gestures", 480, func(area *ui.Rect) {
		for _, g := range gestures {
			f.Paragraph(area, g.Press, ui.Body.Strong())
			f.Paragraph(area, g.Does, ui.Body.In(ui.Muted))
			area.CutTop(ui.Gap)
		}
	})
}
