package play

import (
	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/render/window/internal/board"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// A finger has no hover, hides what it is on, and slips as it is lifted. So whatever a mode
// carries follows a cursor, which stays when the finger has gone. The mode takes that cursor for
// a mouse with its button held, and sees the button come up only when the player confirms.

// cursor is where a finger has left what it carries: the draft.
type cursor struct {
	active    bool
	at        geometry.Point
	exact     bool // it has been nudged there, so nothing snaps
	confirmed bool
	drag      *cursorDrag
}

// cursorDrag is a finger that is moving the cursor.
type cursorDrag struct {
	offset ui.Point // from the finger to the cursor
	// rises is set if the finger landed on the draft, which then rises clear of it as it travels.
	rises  bool
	before *cursor // to go back to; nil if the drag began the draft
}

// follow returns where the cursor is on the screen.
func (d *cursorDrag) follow(f *ui.Frame) ui.Point {
	if d.rises {
		from, _ := f.Dragged(ui.Left)
		d.offset.Y = min(d.offset.Y, -min(gripBelow, f.Pointer.Sub(from).Norm()))
	}
	return f.Pointer.Add(d.offset)
}

// draftHabits are how the player likes drafts to behave.
type draftHabits struct{ noSnapping, fineTurns bool }

// gripBelow is how far under the cursor the finger holds it, in points.
const gripBelow = 56

// pointByFinger hands a finger's doings to the mode.
func (s *Screen) pointByFinger(f *ui.Frame, p pointer) {
	if c, ok := s.mode.(carrier); ok {
		s.carry(f, c, p)
		return
	}
	s.cursor = cursor{}
	grabbed := s.standing(p.from.model)
	_, onOffer := s.moveOnOffer(grabbed)
	movable := onOffer || s.mayMove(grabbed)
	switch {
	case !p.drag || in[boxing](s) || in[picking](s):
		s.mode.point(s, f, p)
	case in[*confirming](s) || in[*playingBack](s) || !movable && !s.mayLiftPiece(p.from.at):
		s.press = nil
		s.board.Pan(f)
	default:
		if movable {
			p.from.at = grabbed.Base.Center // it may have been grabbed from some way off
		} else {
			p.from.model = sim.NoModel
		}
		p.down, p.released = true, false
		s.beginDrag(f, p)
		if c, ok := s.mode.(carrier); ok {
			s.cursor = cursor{active: true, drag: &cursorDrag{rises: true}}
			s.carry(f, c, pointer{})
		}
	}
}

// carry moves the cursor, and shows it to the mode as the pointer.
func (s *Screen) carry(f *ui.Frame, mode carrier, finger pointer) {
	c := &s.cursor
	if !c.active {
		*c = cursor{active: true, at: mode.startingPoint(s)}
		s.board.Reveal(c.at)
	}
	switch {
	case c.drag != nil && f.Cancelled() && c.drag.before == nil:
		s.leaveMode()
		return
	case c.drag != nil && f.Cancelled():
		*c = *c.drag.before
	case c.drag == nil && finger.drag:
		s.press = nil
		s.gripOrPan(f, mode)
	case finger.click:
		*c = cursor{active: true, at: mode.tapped(s, finger)}
	}
	if c.drag != nil && (f.Down(ui.Left) || f.Released(ui.Left)) {
		c.at = s.state.Rules.Table().Clamp(s.board.ToTable(c.drag.follow(f)))
	}
	if !f.Down(ui.Left) {
		c.drag = nil
	}
	p := pointer{
		at: c.at, over: true, moved: true, free: c.exact || s.habits.noSnapping,
		down: !c.confirmed, released: c.confirmed, click: c.confirmed,
	}
	if !c.exact {
		const reach = 6 // points
		p.model = s.board.ModelNear(s.state, c.at, reach)
	}
	c.confirmed = false
	mode.point(s, f, p)
}

// gripOrPan takes the draft up again if a drag began on it or on its grip.
func (s *Screen) gripOrPan(f *ui.Frame, mode carrier) {
	from, _ := f.Dragged(ui.Left)
	at := s.board.At(mode.restingPoint(s))
	drag := &cursorDrag{before: new(s.cursor)}
	switch {
	case from.Sub(at.Add(ui.Point{Y: gripBelow})).Norm() <= gripBelow/2+4:
		drag.offset = at.Sub(from)
	case from.Sub(at).Norm() <= gripBelow/2+4:
		drag.rises = true
	default:
		s.board.Pan(f)
		return
	}
	s.cursor = cursor{active: true, drag: drag}
}

// nudgeDraft moves the draft a tenth of an inch toward a side of the screen.
func (s *Screen) nudgeDraft(mode carrier, right, up geometry.Length) {
	const tenth = geometry.Inch / 10
	from := mode.restingPoint(s)
	if m, ok := mode.(*moving); ok && m.verb() == sim.Charge && len(m.plan.Legs) > 0 {
		if len(m.movers) > 1 {
			return // each trooper has its own lane
		}
		m.pace, m.request.Verb, m.request.Strict = charging, sim.Charge, true // or a short one would become an advance
	}
	s.cursor = cursor{active: true, at: from.Add(s.board.Direction(right*tenth, up*tenth)), exact: true}
}

// pointsAtBoard reports whether what a mode carries is over the board, and so is to be shown.
func (s *Screen) pointsAtBoard(f *ui.Frame) bool { return s.cursor.active || f.Hovered(s.board.Area) }

// drafting returns the mode whose draft waits for the player's word, or nil.
func (s *Screen) drafting() carrier {
	if mode, ok := s.mode.(carrier); ok && s.cursor.active {
		return mode
	}
	return nil
}

// drawGrip shows where to take hold of the draft without hiding it.
func (s *Screen) drawGrip(f *ui.Frame) {
	mode := s.drafting()
	if mode == nil || s.cursor.drag != nil {
		return
	}
	at := s.board.At(mode.restingPoint(s))
	grip := at.Add(ui.Point{Y: gripBelow})
	f.Clip(s.board.Area, func() {
		f.Line(1, ui.Fade(ui.Ink, 0.6), at.Add(ui.Point{Y: gripBelow / 3}), grip)
		f.Disc(grip, 16, ui.Fade(ui.Sunken, 0.7))
		f.Ring(grip, 16, 1.5, ui.Ink)
		f.Line(1.5, ui.Ink, grip.Add(ui.Point{X: -7}), grip.Add(ui.Point{X: 7}))
		f.Line(1.5, ui.Ink, grip.Add(ui.Point{Y: -7}), grip.Add(ui.Point{Y: 7}))
		f.Name(ui.Around(grip, board.FingerReach), "grip")
	})
}
