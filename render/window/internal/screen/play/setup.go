package play

import (
	"fmt"
	"math/rand/v2"

	"github.com/kommandant/kommandant/render/window/internal/plan"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot"
)

// reserves returns the first model of each group that can be brought on now.
func reserves(s *sim.State) (firsts []*sim.Model) {
	listed := map[sim.ModelID]bool{}
	for i := range s.Models {
		m := &s.Models[i]
		if (s.ToDeploy(m) || s.ToAmbush(m)) && !listed[m.Group] {
			firsts, listed[m.Group] = append(firsts, m), true
		}
	}
	return firsts
}

// reservesPanel lists the models to deploy or to ambush with, to be dragged onto the table.
func (s *Screen) reservesPanel(f *ui.Frame, r *ui.Rect) {
	firsts := reserves(s.state)
	if len(firsts) == 0 {
		return
	}
	// On a phone, a whole army would push the button out of view.
	buttonFirst := f.Compact && s.state.Phase != sim.Playing
	if buttonFirst {
		s.arrangeButton(f, r)
		r.CutTop(ui.Gap)
	}
	switch {
	case s.state.Phase == sim.Playing:
		r.CutTop(4)
		f.Section(r, "Waiting to ambush")
	case f.Touch:
		f.Section(r, "Tap to put on the table")
	default:
		f.Section(r, "Drag onto the table")
	}
	for _, m := range firsts {
		label, row := plan.GroupName(s.state, m), r.CutTop(ui.Target(26)+4).Pad(0, 2)
		if n := len(s.company(m, false)); n > 1 {
			label += fmt.Sprintf(" · unit of %d", n)
		}
		if m.MayAmbush() && s.state.Phase != sim.Playing {
			label += " · may stay to ambush"
		}
		f.Button(row, label, ui.Primary.If(s.hand() != nil && s.hand().movers[0] == m.ID))
		if f.Picked(row) && s.mayMove(m) {
			s.pickUp(m, f.Ctrl(), anyPace).loose = true
		}
	}
	if !buttonFirst {
		s.arrangeButton(f, r)
	}
}

func (s *Screen) arrangeButton(f *ui.Frame, r *ui.Rect) {
	r.CutTop(6)
	if f.Button(r.CutTop(ui.RowHeight), "Do it for me", ui.Primary) {
		s.leaveMode()
		s.submit(bot.Arrange(s.state, rand.Uint64())...)
	}
}
