package play

import (
	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// pointer is what the mouse is doing in one frame, in the table's terms. Modes read
// it here and nowhere else.
type pointer struct {
	at    geometry.Point
	over  bool       // the board, with nothing in between
	model *sim.Model // under it, or nil

	// Of a press that began on the board, in the present mode.
	from  press
	click bool // it has just ended where it began
	drag  bool // it has left that spot

	// Of the main button, wherever it went down: a drag may begin on a panel.
	down, released, moved bool

	secondary    bool // a right-click on the board, or a long press
	bothButtons  bool // the right button has just gone down while the left is held
	adds, single bool // Shift adds to the selection; Ctrl takes a trooper from its unit, or the reverse
	free         bool // Alt turns snapping off
}

// press is what a press on the board began on.
type press struct {
	at     geometry.Point
	model  sim.ModelID
	handle bool // the selected model's facing handle
}

// point hands this frame's pointer to the mode.
func (s *Screen) point(f *ui.Frame) {
	p := s.readPointer(f)
	if p.model == nil || p.model.ID != s.justAttacked {
		s.justAttacked = sim.NoModel
	}
	switch {
	case s.view.TookPointer:
		s.press = nil
	case f.Touch:
		s.pointByFinger(f, p)
	default:
		s.cursor = cursor{}
		s.mode.point(s, f, p)
	}
}

func (s *Screen) readPointer(f *ui.Frame) pointer {
	area := s.board.Area
	p := pointer{
		at: s.board.ToTable(f.Pointer), over: f.Hovered(area), model: s.view.Pointed,
		down: f.Down(ui.Left), released: f.Released(ui.Left),
		adds: f.Shift(), single: f.Ctrl(), free: f.Alt(),
	}
	_, p.moved = f.Dragged(ui.Left)
	p.secondary = s.drafting() == nil && !s.view.TookPointer && f.Secondary(area)
	p.bothButtons = f.Pressed(area, ui.Right) && p.down

	if f.Pressed(area, ui.Left) {
		s.press = &press{at: p.at, handle: s.onHandle(f)}
		if p.model != nil {
			s.press.model = p.model.ID
		}
	}
	if s.press != nil {
		p.from = *s.press
		p.drag = p.moved && (p.down || p.released)
		p.click = p.released && !p.moved
	}
	if !p.down {
		s.press = nil
	}
	return p
}
