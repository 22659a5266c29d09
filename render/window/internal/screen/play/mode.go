package play

import (
	"github.com/kommandant/kommandant/internal/table"
	"github.com/kommandant/kommandant/render/window/internal/ui"
)

// mode is what the player is in the middle of. The screen is in exactly one:
//
//	selecting       nothing: a click selects, and a drag picks up
//	boxing          drawing a box round models
//	picking         tapping models to select several
//	moving          carrying models
//	turning         setting a model's facing by its handle
//	placingTerrain  carrying a piece of terrain
//	aiming          choosing the target of a spell or another option
//	aimingAtPlace   choosing its point
//	placingByRule   carrying a model or an area, as a card rule allows
//	attacking       choosing a weapon and boosts, with the odds in view
//	sweeping        the same for a trample or a sweep, which has no one target
//	marking         making a mark by hand, and choosing who gets it
//	markingSpell    choosing the target of a spell, when the referee only keeps score
//	playingBack     watching the last turns again
//	confirming      answering a warning before an action is sent
//
// A mode keeps all that it needs, so leaving it forgets all of that.
type mode interface {
	// point handles this frame's pointer on the board.
	point(s *Screen, f *ui.Frame, p pointer)
	// draw adds to the board what the mode shows.
	draw(s *Screen, f *ui.Frame)
	// hint says what to do next.
	hint(s *Screen) string
}

// A panelMode has controls of its own, in the task panel.
type panelMode interface {
	panel(s *Screen, f *ui.Frame, r *ui.Rect)
}

// A readyMode has something set up, which Enter carries out.
type readyMode interface {
	mode
	goAhead(s *Screen, f *ui.Frame)
}

// A pathMode carries a model along a path that the player can shape.
type pathMode interface {
	// pinWaypoint keeps the path as far as it goes now.
	pinWaypoint()
	liftWaypoint()
}

// A staleMode holds something that was worked out from the game, and is told when that changes.
type staleMode interface {
	gameChanged(s *Screen)
}

// enter leaves the present mode, with no effect on the game, for another.
func (s *Screen) enter(next mode) {
	if h := s.hand(); h != nil {
		s.client.Signal(table.Signal{Kind: table.DragEnd, Seat: s.seat(), Model: h.movers[0]})
	}
	s.mode = next
	s.press = nil // a button that is still held must not start something else
}

// leaveMode goes back to selecting.
func (s *Screen) leaveMode() { s.enter(selecting{}) }

// in reports whether the screen is in a mode of type M.
func in[M mode](s *Screen) bool {
	_, ok := s.mode.(M)
	return ok
}

// hand returns the models that are being moved or turned, or nil.
func (s *Screen) hand() *hand {
	switch m := s.mode.(type) {
	case *moving:
		return &m.hand
	case *turning:
		return &m.hand
	}
	return nil
}
