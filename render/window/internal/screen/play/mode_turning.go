package play

import (
	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/render/window/internal/board"
	"github.com/kommandant/kommandant/render/window/internal/plan"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// turning is the mode in which a model stays where it is, and faces the pointer.
type turning struct{ hand }

func newTurning(s *Screen, m *sim.Model) *turning {
	return &turning{hand{movers: []sim.ModelID{m.ID}, request: s.onTheSpot(m)}}
}

func (t *turning) point(s *Screen, f *ui.Frame, p pointer) {
	t.redraft(s)
	t.request.Facing = t.request.To.BearingTo(p.at)
	t.replan(s, false)
	if p.down {
		return
	}
	if !p.released || !p.over || !t.drop(s, f) {
		s.leaveMode()
	}
}

func (*turning) hint(*Screen) string { return "Release to face that way · Esc cancels" }

// The facing handle's distance from its base, and how near the pointer must come, in points.
const handleDistance, handleReach = 16, 8

// handle returns where the selected model's facing handle is, if it has one.
func (s *Screen) handle() (canvas.Point, bool) {
	m := s.selection()
	if !s.mayMove(m) || s.board.ByFinger() {
		return canvas.Point{}, false
	}
	_, justMoved := s.known.last.Verb(m.ID)
	refereed := s.state.Phase == sim.Playing && s.fullReferee()
	mayTurn := !refereed || justMoved || s.state.CanMove(m, sim.Move)
	at := canvas.At(m.Base.Center).Step(m.Facing.Degrees(), m.Base.Radius.Inches()+handleDistance/s.board.Scale())
	return at, mayTurn && s.board.ModelAt(s.state, board.Snap(at)) == nil
}

func (s *Screen) onHandle(f *ui.Frame) bool {
	at, ok := s.handle()
	return ok && f.Hovered(ui.Around(s.board.ToScreen(at), handleReach))
}

// onTheSpot returns the request that leaves m just where it is, by the way that it came.
func (s *Screen) onTheSpot(m *sim.Model) plan.Request {
	r := plan.Request{Verb: s.moveVerb(m, anyPace), To: m.Base.Center, Strict: true, Exact: true, Facing: m.Facing, Faces: true}
	for _, a := range s.known.last.Actions {
		if a.Model == m.ID && a.Verb != sim.Charge {
			r.Verb, r.Via = a.Verb, a.Path[:len(a.Path)-1]
		}
	}
	return r
}

// nudge steps or turns the selected model and its company, as part of the move just
// made if there is one.
func (s *Screen) nudge(f *ui.Frame, step geometry.Point, turn geometry.Bearing) {
	m := s.selection()
	r := s.onTheSpot(m)
	r.To = r.To.Add(step)
	r.Facing = r.Facing.Turn(turn)
	r.Wheel = turn
	movers := s.company(m, false)
	d := s.draft(movers...)
	p := d.Plan(r)
	if len(p.Actions) == 0 {
		s.refuseFor(f, p.Why)
		return
	}
	if len(movers) > 1 {
		s.party = movers // so that the next step moves them all again
	}
	s.send(s.requestFor(d, p))
}

// step moves the selected model an inch, or a tenth with Shift, toward a side of the screen.
func (s *Screen) step(f *ui.Frame, right, up geometry.Length) {
	size := geometry.Inch
	if f.Shift() {
		size /= 10
	}
	s.nudge(f, s.board.Direction(right*size, up*size), 0)
}

// turnBy turns whatever is in hand, or else the selected model, by so many steps.
func (s *Screen) turnBy(f *ui.Frame, steps geometry.Bearing) {
	s.turnThrough(f, steps*board.TurnStep(f))
}

func (s *Screen) turnThrough(f *ui.Frame, by geometry.Bearing) {
	switch m := s.mode.(type) {
	case *moving:
		m.turn(by)
	case *placingByRule:
		m.turn(by)
	case *placingTerrain:
		m.facing = m.facing.Turn(by)
	default:
		s.nudge(f, geometry.Point{}, by)
	}
}
