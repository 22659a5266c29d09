package play

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/render/window/internal/board"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// Keys are the screen's own keys and gestures.
var Keys = []ui.Binding{
	{Press: "Drag", Does: "Move a model, or its whole unit; onto an enemy, charge"},
	{Press: "Drag again", Does: "Change the move just made, or touch up one trooper"},
	{Press: "Ctrl + drag", Does: "One trooper alone, or else its whole unit"},
	{Press: "Alt + drag", Does: "No snapping to bases"},
	{Press: "Drag the table", Does: "Select several models; Shift + click adds one"},
	{Press: "Space or W", Does: "While dragging, pin a waypoint; Backspace lifts it"},
	{Press: "F", Does: "While dragging several, change formation"},
	{Press: "Arrows", Does: "Step 1″; with Shift, 0.1″"},
	{Press: "Q, E", Does: "Turn 15°; with Shift, 1°"},
	{Press: "A, R, S", Does: "Advance, run or charge with the next click"},
	{Press: "Click an enemy", Does: "Show the odds; click again, or Enter, to attack"},
	{Press: "Tab", Does: "The next model that has yet to activate"},
	{Press: "Right-click", Does: "Every override"},
	{Press: "Wheel, + and −", Does: "Zoom; Home goes between the whole table and the fight"},
	{Press: "Right drag", Does: "Pan, as does the middle button"},
	{Press: "Ctrl + Z", Does: "Undo"},
	{Press: "Ctrl + Enter", Does: "End the turn"},
	{Press: "Esc", Does: "Put down, cancel or deselect"},
}

func (s *Screen) keys(f *ui.Frame) {
	switch {
	case f.Key(ebiten.KeyEscape):
		s.view.Ruling = narrate.Measure{}
		s.back()
	case f.Shortcut('z'):
		s.undo()
	case f.Ctrl() && f.Key(ebiten.KeyEnter):
		if _, a := s.ending(); a != nil {
			s.act(*a)
		}
	case f.Key(ebiten.KeyHome):
		s.board.Toggle(s.state)
	case s.hand == nil && f.Key(ebiten.KeyTab):
		s.selectNext()
	}
	m := s.selection()
	if m == nil || s.piece != nil {
		return
	}
	if _, mine := s.verb(m); !mine {
		return
	}
	for p, letter := range map[pace]rune{advancing: 'a', running: 'r', charging: 's'} {
		if s.full() && s.state.Phase == sim.Playing && f.Typed(letter) {
			s.setPace(p)
		}
	}
	if s.hand == nil {
		s.nudge(f, m, arrowKeys(f), board.TurnKeys(f))
	}
}

func arrowKeys(f *ui.Frame) (step geometry.Point) {
	size := geometry.Inch
	if f.Shift() {
		size /= 10
	}
	for key, by := range map[ebiten.Key]geometry.Point{
		ebiten.KeyArrowLeft: {X: -size}, ebiten.KeyArrowRight: {X: size}, ebiten.KeyArrowDown: {Y: -size}, ebiten.KeyArrowUp: {Y: size},
	} {
		if f.Key(key) {
			step = step.Add(by)
		}
	}
	return step
}

// turnByWheel turns a piece of terrain in hand, before the camera can take the wheel.
func (s *Screen) turnByWheel(f *ui.Frame) {
	if p := s.piece; p != nil {
		p.facing = p.facing.Turn(-geometry.Bearing(f.Notches(s.board.Area)) * board.TurnStep(f))
	}
}

// nudge steps or turns a model and its company, as part of the move just made if there is one.
func (s *Screen) nudge(f *ui.Frame, m *sim.Model, step geometry.Point, turn geometry.Bearing) {
	if step == (geometry.Point{}) && turn == 0 {
		return
	}
	movers := s.company(m, false)
	r := s.onTheSpot(m)
	r.To, r.Facing, r.Wheel = r.To.Add(step), r.Facing.Turn(turn), turn
	d := s.draft(movers...)
	p := d.Plan(r)
	if len(p.Actions) == 0 {
		s.refuseFor(f, p.Why)
		return
	}
	if len(movers) > 1 {
		s.party = movers // so that the next step moves them all again
	}
	s.commit(d, p)
}

// selectNext selects the next trooper with an attack left, or else the next model to activate.
func (s *Screen) selectNext() {
	var next []*sim.Model
	for m := range s.state.Army(s.state.Turn) {
		if m.Group == s.state.Active && m.ID > s.selected && s.state.CanAttack(m) && !m.Act.Fought && !m.Act.Shot {
			next = append(next, m)
		}
	}
	waiting := unactivated(s.state)
	after := max(0, slices.IndexFunc(waiting, func(m *sim.Model) bool { return m.ID > s.selected }))
	next = slices.Concat(next, waiting[after:])
	if len(next) == 0 {
		return
	}
	target := s.attack.target
	s.choose(next[0].ID)
	if next[0].Group == s.state.Active {
		s.attack.target = target
	}
	s.board.Reveal(next[0].Base.Center)
}
