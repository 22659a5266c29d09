package replay

import (
	"github.com/kommandant/kommandant/render/window/internal/ui"
)

// expertButton opens a replay of the turn on show, as the expert bot would have played it.
func (s *Screen) expertButton(f *ui.Frame, r ui.Rect) {
	reel := s.reel
	turn := reel.Turns[reel.TurnAt(s.moment)]
	f.Tip(r, "Watch this turn as the Expert bot would have played it, on other dice. This game stays as it is.")
	if !f.Button(r, "Expert’s turn", ui.Disabled.If(turn.Round == 0 || s.thinking)) {
		return
	}
	s.playing = false
	s.thinking = true
	f.Go(func() func(*ui.Frame) {
		played, err := reel.ExpertsTurn(turn)
		return func(f *ui.Frame) {
			s.thinking = false
			if s.closed || f.Failed(err) {
				return
			}
			shown := New(Options{Record: played, Moment: &turn.From, Play: s.Play})
			shown.imagined = true
			shown.toggle()
			f.Push(shown)
		}
	})
}
