package replay

import (
	"fmt"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/kommandant/kommandant/internal/canvas/palette"
	"github.com/kommandant/kommandant/internal/replay"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// The speeds, as powers of two.
const slowest, fastest = -2.0, 6.0

var keyList = []ui.Binding{
	{Press: "Space", Does: "Play or pause"},
	{Press: "S, F", Does: "Play slower, or faster"},
	{Press: "← →", Does: "An action back, or on"},
	{Press: "Shift+← →", Does: "An activation back, or on"},
	{Press: "↑ ↓", Does: "A turn back, or on"},
	{Press: "Home, End", Does: "The start of the game, or its end"},
	{Press: "C", Does: "Pin a comment to this moment"},
	{Press: "Wheel", Does: "Zoom the table, or step along the timeline"},
	{Press: "Right drag", Does: "Pan the table"},
	{Press: "Esc", Does: "Leave the replay"},
}

func (s *Screen) keys(f *ui.Frame) {
	s.arrows(f, -1, ebiten.KeyArrowLeft, ebiten.KeyArrowUp)
	s.arrows(f, 1, ebiten.KeyArrowRight, ebiten.KeyArrowDown)
	switch {
	case f.Key(ebiten.KeyHome):
		s.seek(0)
	case f.Key(ebiten.KeyEnd):
		s.seek(s.reel.End())
	case f.Key(ebiten.KeySpace):
		s.toggle()
	case f.Typed('f'):
		s.speed = min(s.speed*2, math.Exp2(fastest))
	case f.Typed('s'):
		s.speed = max(s.speed/2, math.Exp2(slowest))
	case f.Typed('c'):
		f.Focus(&s.comment)
	}
}

func (s *Screen) arrows(f *ui.Frame, direction int, step, turn ebiten.Key) {
	for f.Key(step) {
		if f.Shift() {
			s.jump(s.beats, direction)
		} else {
			s.seek(s.moment + direction)
		}
	}
	for f.Key(turn) {
		s.jump(s.turns, direction)
	}
}

func (s *Screen) topBar(f *ui.Frame, bar ui.Rect) {
	if f.Back(&bar) {
		f.Leave()
	}
	branch := bar.CutRight(130)
	if s.Play != nil && f.Button(branch, "Play from here", ui.Primary, ui.Disabled.If(s.state.Phase == sim.Over)) {
		s.playFromHere(f, branch)
	}
	f.Tip(branch, "Go on from this moment in a new save, with new dice. This one stays as it is.")
	bar.CutRight(ui.Gap)
	s.exportButton(f, bar.CutRight(100))
	bar.CutRight(3 * ui.Gap)
	s.pace(f, bar.CutRight(170))
	bar.CutRight(2 * ui.Gap)
	s.transport(f, bar.CutRight(340))
	bar.CutRight(2 * ui.Gap)

	f.Label(bar.CutRight(130), fmt.Sprintf("Action %d of %d", s.moment, s.reel.End()), ui.Small.Right())
	s.turnPicker(f, bar)
}

func (s *Screen) exportButton(f *ui.Frame, r ui.Rect) {
	if s.export != "" {
		f.Button(r, "Exporting…", ui.Disabled)
	} else if f.Button(r, "Export") {
		s.menu.OpenBelow(r, s.exports(f.App)...)
	}
}

func (s *Screen) turnPicker(f *ui.Frame, bar ui.Rect) {
	turn := s.reel.Turns[s.reel.TurnAt(s.moment)]
	title := turn.Title(s.state) + "  ▼"
	picker := bar.CutLeft(min(bar.W, f.Width(title, ui.Heading)+2*ui.Padding))
	if f.Item(picker, false) {
		s.menu.OpenBelow(picker, s.turnMenu()...)
	}
	f.Label(picker.Pad(ui.Gap, 0), title, ui.Heading.In(palette.Seat(turn.Seat)))
	f.Tip(picker, "Jump to a turn")
}

// turnMenu lists the rounds, each with its turns.
func (s *Screen) turnMenu() (items []ui.MenuItem) {
	item := func(t replay.Turn) ui.MenuItem {
		return ui.MenuItem{Label: t.Title(s.Record.State()), Do: func() { s.seek(t.From) }}
	}
	for i, t := range s.reel.Turns {
		if t.Round == 0 {
			items = append(items, item(t))
			continue
		}
		if i == 0 || t.Round != s.reel.Turns[i-1].Round {
			items = append(items, ui.MenuItem{Label: fmt.Sprint("Round ", t.Round)})
		}
		round := &items[len(items)-1]
		round.Sub = append(round.Sub, item(t))
	}
	return append(items, ui.MenuItem{Label: "The end", Note: "End", Do: func() { s.seek(s.reel.End()) }})
}

func (s *Screen) transport(f *ui.Frame, r ui.Rect) {
	cells := r.Columns(5, 4)
	button := func(label, name, key string, looks ...ui.Look) bool {
		area := cells[0]
		cells = cells[1:]
		f.Name(area, name)
		f.Tip(area, name+" ("+key+")")
		return f.RepeatButton(area, label, looks...)
	}
	atStart, atEnd := ui.Disabled.If(s.moment == s.reel.Start()), ui.Disabled.If(s.moment == s.reel.End())
	if button("« Turn", "A turn back", "↑", atStart) {
		s.jump(s.turns, -1)
	}
	if button("‹ Step", "An action back", "←, or with Shift an activation", atStart) {
		s.seek(s.moment - 1)
	}
	label := "▶ Play"
	if s.playing {
		label = "Pause"
	}
	if button(label, "Play or pause", "Space", ui.Primary) {
		s.toggle()
	}
	if button("Step ›", "An action on", "→, or with Shift an activation", atEnd) {
		s.seek(s.moment + 1)
	}
	if button("Turn »", "A turn on", "↓", atEnd) {
		s.jump(s.turns, 1)
	}
}

func (s *Screen) pace(f *ui.Frame, r ui.Rect) {
	f.Tip(r, "Speed (S slower, F faster)")
	label := r.CutRight(44)
	share := (math.Log2(s.speed) - slowest) / (fastest - slowest)
	f.Name(r, "Speed")
	if f.Slider(r, &share) {
		// In quarters of a doubling, so that 1× can be found again.
		s.speed = math.Exp2(math.Round(4*(slowest+share*(fastest-slowest))) / 4)
	}
	f.Label(label, fmt.Sprintf("%.2g×", s.speed), ui.Body.Right())
}
