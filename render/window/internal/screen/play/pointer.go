package play

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/render/window/internal/board"
	"github.com/kommandant/kommandant/render/window/internal/plan"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// gesture is a press on the board that has yet to be a click or a drag.
type gesture struct {
	begun  bool
	at     geometry.Point
	model  sim.ModelID
	handle bool // it is on the selected model's facing handle
	boxing bool
}

func clickedStill(f *ui.Frame, r ui.Rect, b ui.Button) bool {
	_, moved := f.Dragged(b)
	return f.Clicked(r, b) && !moved
}

// point reads the pointer over the board.
func (s *Screen) point(f *ui.Frame) {
	area, g := s.board.Area, &s.gesture
	switch {
	case s.hand != nil:
		s.carry(f)
		return
	case s.piece != nil:
		s.carryPiece(f)
		return
	case clickedStill(f, area, ui.Right):
		s.aiming = nil
		s.menu.Open(f.Pointer.Add(ui.Point{X: 2, Y: 2}), s.contextMenu(f)...)
	case f.Pressed(area, ui.Left):
		*g = gesture{begun: true, at: s.board.ToTable(f.Pointer), handle: s.onHandle(f)}
		if s.view.Pointed != nil {
			g.model = s.view.Pointed.ID
		}
	}
	if s.view.Pointed != nil || s.onHandle(f) {
		f.Cursor(ebiten.CursorShapePointer)
	}
	_, moved := f.Dragged(ui.Left)
	switch {
	case !g.begun:
	case moved && !g.boxing:
		s.beginDrag(f)
	case f.Down(ui.Left):
	case !f.Released(ui.Left):
		*g = gesture{}
	case g.boxing:
		s.selectBox(geometry.BoxOf(g.at, s.board.ToTable(f.Pointer)))
		*g = gesture{}
	default:
		s.click(f, s.standing(g.model))
		*g = gesture{}
	}
}

// handle returns where the selected model's facing handle is, if it has one.
func (s *Screen) handle() (canvas.Point, bool) {
	m := s.selection()
	if m == nil {
		return canvas.Point{}, false
	}
	_, mine := s.verb(m)
	_, moved := s.known.last.Verb(m.ID)
	at := canvas.At(m.Base.Center).Step(m.Facing.Degrees(), m.Base.Radius.Inches()+16/s.board.Scale())
	return at, mine && s.board.ModelAt(s.state, board.Snap(at)) == nil && (moved || s.state.Phase != sim.Playing || !s.full() || s.state.CanMove(m, sim.Move))
}

func (s *Screen) onHandle(f *ui.Frame) bool {
	at, ok := s.handle()
	return ok && f.Hovered(ui.Around(s.board.ToScreen(at), 8))
}

func (s *Screen) beginDrag(f *ui.Frame) {
	g := s.gesture
	switch m := s.standing(g.model); {
	case g.handle && s.selection() != nil:
		m = s.selection()
		s.hand = &hand{movers: []sim.ModelID{m.ID}, turning: true, request: s.onTheSpot(m)}
	case m != nil:
		s.choose(m.ID)
		if s.pickUp(m, f.Ctrl()) == nil {
			s.gesture = gesture{}
			return
		}
		s.hand.grip = m.Base.Center.Sub(g.at)
	case s.pickUpPiece(g.at):
		s.carryPiece(f)
		return
	default:
		s.gesture.boxing = true
		return
	}
	s.carry(f)
}

// onTheSpot returns the request that leaves m just where it is.
func (s *Screen) onTheSpot(m *sim.Model) plan.Request {
	r := plan.Request{To: m.Base.Center, Strict: true, Exact: true, Facing: m.Facing, Faces: true}
	r.Verb, _ = s.verb(m)
	if r.Verb == sim.Charge {
		r.Verb = sim.Move
	}
	for _, a := range s.known.last.Actions {
		if a.Model == m.ID && a.Verb != sim.Charge {
			r.Verb, r.Via = a.Verb, a.Path[:len(a.Path)-1]
		}
	}
	return r
}

func (s *Screen) selectBox(box geometry.Box) {
	var party []sim.ModelID
	for m := range s.state.Standing() {
		if _, mine := s.verb(m); mine && box.ContainsPoint(m.Base.Center) {
			party = append(party, m.ID)
		}
	}
	s.choose(sim.NoModel)
	if len(party) > 0 {
		s.choose(party[0])
	}
	if len(party) > 1 {
		s.party = party
	}
}

func (s *Screen) click(f *ui.Frame, m *sim.Model) {
	s.view.Ruling = narrate.Measure{}
	switch me := s.selection(); {
	case m == nil:
		s.back()
	case s.aiming != nil:
		s.aimAt(f, m)
	case f.Shift() && me != nil && me.Seat == m.Seat && me.ID != m.ID:
		if s.party == nil {
			s.party = []sim.ModelID{me.ID}
		}
		if i := slices.Index(s.party, m.ID); i >= 0 {
			s.party = slices.Delete(s.party, i, i+1)
		} else {
			s.party = append(s.party, m.ID)
		}
	case s.commands(me) && m.ID == s.attack.target:
		s.strike(f)
	case s.leads(me) && m.Seat != me.Seat:
		s.engage(m)
	case me != nil && me.Group == m.Group && s.attack.target != sim.NoModel:
		target := s.attack.target // the next trooper most likely has the same one
		s.choose(m.ID)
		s.attack.target = target
	default:
		s.party = nil
		s.choose(m.ID)
	}
}

// leads reports whether a click on an enemy is an attack by m or its unit.
func (s *Screen) leads(m *sim.Model) bool {
	return s.commands(m) || m != nil && m.Group == s.state.Active && s.myTurn() && s.full()
}

// back takes one step out of whatever the player is doing.
func (s *Screen) back() {
	switch {
	case s.hand != nil || s.piece != nil || s.aiming != nil:
		s.putDown()
		s.pace = anyPace
	case s.attack.target != sim.NoModel:
		s.attack = attack{}
	default:
		s.choose(sim.NoModel)
	}
}

// aimAt gives the waiting offer its target.
func (s *Screen) aimAt(f *ui.Frame, target *sim.Model) {
	a, err := plan.Aim(s.state, s.aiming.Action, target)
	if err != nil {
		s.refuseFor(f, err)
		return
	}
	s.aiming = nil
	if a.Verb == sim.Cast && target.Seat != a.Seat {
		s.attack = attack{target: target.ID, key: plan.StrikeKey(a)} // it is an attack, so the odds come first
		return
	}
	s.submit(a)
}
