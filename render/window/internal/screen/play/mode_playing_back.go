package play

import (
	"slices"
	"time"

	"github.com/kommandant/kommandant/internal/canvas/palette"
	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/render/window/internal/board/motion"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// How long a step is shown when turns are played back.
const (
	troopersStepTime = 60 * time.Millisecond
	plainStepTime    = 450 * time.Millisecond
	rolledStepTime   = 1100 * time.Millisecond
)

// playingBack is the mode in which the turns since the player's last are shown again.
// The game itself stays as it is.
type playingBack struct {
	state  *sim.State
	steps  []*record.Step // yet to be shown
	due    time.Time      // when the next is
	says   string
	motion motion.Player
}

func (s *Screen) togglePlayBack() {
	if in[*playingBack](s) {
		s.back()
		return
	}
	r := s.client.Record()
	s.selectModel(sim.NoModel)
	s.enter(&playingBack{state: r.StateAt(s.recap.From), steps: r.Steps()[s.recap.From:]})
}

func (b *playingBack) gameChanged(s *Screen) { s.leaveMode() }

func (b *playingBack) point(s *Screen, f *ui.Frame, p pointer) {
	f.Wake()
	switch {
	case p.click, len(b.steps) == 0 && f.Now.After(b.due):
		s.leaveMode()
		s.viewing.reframe = true
	case f.Now.After(b.due):
		b.showNext(s, f.Now)
	}
}

func (b *playingBack) showNext(s *Screen, now time.Time) {
	step := b.steps[0]
	b.steps = b.steps[1:]
	b.motion.Play(now, b.state, step.Events)
	for _, line := range narrate.Tell(b.state, step.Action, step.Events) {
		if line.Kind != narrate.Minor {
			b.says = narrate.Glyph(line.Seat) + " " + line.Headline
			break
		}
	}
	b.state = b.state.Clone() // the board keeps what it worked out for the last
	for _, e := range step.Events {
		_ = b.state.Apply(e) // the record has applied them before
	}
	s.board.FollowAction(b.state, &step.Action)

	stay := plainStepTime
	m := b.state.Model(step.Action.Model)
	switch {
	case slices.ContainsFunc(step.Events, func(e sim.Event) bool { return e.Rolls() || e.Kind == sim.Scored }):
		stay = rolledStepTime
	case m != nil && (m.Recruit.Unit != "" || step.Action.Path == nil):
		stay = troopersStepTime
	}
	b.due = now.Add(stay)
}

func (b *playingBack) draw(s *Screen, f *ui.Frame) {
	s.shown = b.state
	b.motion.Advance(f.Now)
	s.view.Layers.Offset = b.motion.Offset
	s.over(b.motion.Shapes(s.board.MotionView())...)
	f.Float(ui.Rect{}, func() { f.Outline(s.board.Area, ui.Corner, 2, palette.Seat(b.state.Turn)) })
}

func (b *playingBack) hint(*Screen) string {
	return "Playing back: " + b.says + " · a click or Esc stops"
}
