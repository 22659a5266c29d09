// Package ui is the window's loop and its widgets, in immediate mode: a [Screen]
// lays itself out and reads its input in one method, and keeps its own state.
//
//	func (s *greeting) Frame(f *ui.Frame) {
//		body := f.Page("Greeting")
//		f.Field(body.Row(ui.RowHeight), &s.name)
//		if f.Button(body.Row(ui.RowHeight), "Greet", ui.Primary) {
//			f.Toast("Hello, " + s.name.Text)
//		}
//	}
//
// A frame only records what to paint. The record is compared with the last one,
// and only what differs is painted, so a still window costs next to nothing.
//
// Lengths are in points, which the loop scales to pixels. The window is never under
// [MinWidth] by [MinHeight] of them, unless the frame is Compact. That is so on a phone or
// a tablet, where nothing shrinks: the screen reflows, and [Target] makes room for fingers.
//
// A finger reads as the left button, with no hovering. See [Frame.Secondary] and [Frame.Pinched].
package ui
