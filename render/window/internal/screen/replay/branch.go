package replay

import (
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// playFromHere goes on from the moment, once the user has said whether they take a bot's seat.
func (s *Screen) playFromHere(f *ui.Frame, button ui.Rect) {
	s.playing = false
	items := []ui.MenuItem{{Label: "With the same people and bots", Do: func() { s.branch(f) }}}
	for seat := range s.state.SeatsInPlay().All() {
		if s.state.Players[seat].Bot != "" {
			label := "Take over from " + narrate.Glyph(seat) + " " + narrate.Player(s.state, seat)
			items = append(items, ui.MenuItem{Label: label, Note: "bot", Do: func() { s.branch(f, seat) }})
		}
	}
	if len(items) == 1 {
		s.branch(f)
	} else {
		s.menu.OpenBelow(button, items...)
	}
}

// branch opens the table on a new save, with people in those seats too.
func (s *Screen) branch(f *ui.Frame, people ...sim.Seat) {
	session, err := s.reel.Branch(s.moment, people...)
	if !f.Failed(err) {
		s.Play(f, session)
	}
}
