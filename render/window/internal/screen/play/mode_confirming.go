package play

import (
	"github.com/kommandant/kommandant/render/window/internal/plan"
	"github.com/kommandant/kommandant/render/window/internal/ui"
)

// confirming is the mode in which a request waits on the player's word. The question is
// in the task panel, so that the table which it is about stays in view.
type confirming struct {
	cautions []plan.Caution // the gravest first
	request  request
}

func (c *confirming) gameChanged(s *Screen) { s.leaveMode() }

func (c *confirming) goAhead(s *Screen, _ *ui.Frame) {
	s.leaveMode()
	s.dispatch(c.request)
}

// decline goes back to the model that the warning was about.
func (c *confirming) decline(s *Screen) {
	s.leaveMode()
	if models := c.cautions[0].Models; len(models) > 0 {
		s.selectModel(models[0])
	}
}

func (c *confirming) point(s *Screen, _ *ui.Frame, p pointer) {
	if p.click || p.drag || p.secondary {
		c.decline(s)
	}
}

func (c *confirming) draw(s *Screen, f *ui.Frame) {
	if c.request.moves != nil {
		s.drawLegs(c.request.moves)
	}
	for _, caution := range c.cautions {
		for _, id := range caution.Models {
			if m := s.standing(id); m != nil {
				s.light(m, ui.Warning)
			}
		}
	}
	f.Float(ui.Rect{}, func() { f.Outline(s.board.Area, ui.Corner, 2, ui.Warning) })
}

func (c *confirming) hint(*Screen) string {
	return c.cautions[0].Title + " · answer on the right: Enter goes ahead, and Esc goes back"
}

func (c *confirming) panel(s *Screen, f *ui.Frame, r *ui.Rect) {
	optional := false
	for _, caution := range c.cautions {
		f.Paragraph(r, caution.Title, ui.Heading.In(ui.Warning))
		f.Paragraph(r, caution.Text, ui.Body)
		r.CutTop(ui.Gap)
		if c.request.undos == 0 {
			s.offerButtons(f, r, s.wanted(caution.Offers))
		}
		optional = optional || caution.Reminder
	}
	if optional {
		f.Toggle(r.CutTop(ui.Target(26)), "No more reminders", &s.noReminders)
		r.CutTop(4)
	}
	row := r.CutTop(ui.RowHeight)
	if f.Button(row.Column(76), "Go back") {
		c.decline(s)
	}
	if f.Button(row, c.cautions[0].Yes, ui.Primary) {
		c.goAhead(s, f)
	}
}
