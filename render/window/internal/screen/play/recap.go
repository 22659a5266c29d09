package play

import (
	"github.com/kommandant/kommandant/internal/canvas/palette"
	"github.com/kommandant/kommandant/internal/replay"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// recapBox is the recap at the head of the log, from when a player's turn comes until
// they close it or begin to activate.
type recapBox struct {
	replay.Recap
	open   bool
	scroll ui.Scroll
}

// openRecap makes the recap, if the turn is this screen's and has only just begun.
func (s *Screen) openRecap() {
	s.recap = recapBox{}
	if s.client.Seats().Has(s.state.Turn) && s.state.Phase == sim.Playing {
		s.recap.Recap, s.recap.open = replay.RecapFor(s.client.Record(), s.state.Turn)
	}
}

// recapPanel cuts the recap off the top of the log's room, while it is open.
func (s *Screen) recapPanel(f *ui.Frame, side *ui.Rect) {
	box := &s.recap
	box.open = box.open && s.state.Active == sim.NoModel
	button, head := ui.Target(26), ui.Target(22)
	chrome := 2*ui.Padding + head + button + ui.Gap
	if !box.open || side.H < chrome {
		return
	}
	panel := side.Row(min(side.H, chrome+box.scroll.Height()))
	if side.H < leastLog {
		panel.H += side.H + ui.Gap
		side.H = 0
	}
	r := f.Panel(panel)
	f.Outline(panel, ui.Corner+2, 1, palette.Seat(s.state.Turn))
	cross := ui.Rect{X: r.Right() - head, Y: r.Y - 4, W: head, H: head}
	f.Name(cross, "Close the recap")
	box.open = !f.Button(cross, "×", ui.Quiet)
	f.Section(&r, "Since your last turn")
	r.CutTop(head - 22)
	s.commandButton(f, r.CutBottom(button), cmdPlayBack)
	r.CutBottom(ui.Gap)
	f.Scroll(r, &box.scroll, func(area *ui.Rect) {
		write := func(lines []string, c ui.Color) {
			for _, line := range lines {
				f.Paragraph(area, line, ui.Small.In(c))
				area.CutTop(2)
			}
		}
		if len(box.Lost) == 0 {
			write([]string{"You lost nothing"}, ui.Muted)
		}
		write(box.Lost, ui.Bad)
		if len(box.Scored) == 0 {
			write([]string{"Nobody scored"}, ui.Muted)
		}
		write(box.Scored, ui.Good)
		write(box.Under, ui.Warning)
		write(box.Hurt, ui.Ink)
	})
}
