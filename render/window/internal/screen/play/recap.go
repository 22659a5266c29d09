package play

import (
	"slices"
	"time"

	"github.com/kommandant/kommandant/internal/canvas/palette"
	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/internal/replay"
	"github.com/kommandant/kommandant/render/window/internal/board/motion"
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
	s.choose(sim.NoModel)
	s.enter(&playingBack{state: r.StateAt(s.recap.From), steps: r.Steps()[s.recap.From:]})
}

func (b *playingBack) gameChanged(s *Screen) { s.rest() }

func (b *playingBack) point(s *Screen, f *ui.Frame, p pointer) {
	f.Wake()
	switch {
	case p.click, len(b.steps) == 0 && f.Now.After(b.due):
		s.rest()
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
	switch m := b.state.Model(step.Action.Model); {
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
