package play

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/render/window/internal/plan"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// pace is the kind of move that the player has asked for.
type pace uint8

const (
	anyPace pace = iota // whatever gets there
	advancing
	running
	charging
)

var paceVerbs = [...]sim.Verb{anyPace: sim.Move, advancing: sim.Move, running: sim.Run, charging: sim.Charge}

// snapRange is how near on the screen a base draws another into contact, in points.
const snapRange = 7

// moving is the mode in which models follow the pointer.
type moving struct {
	hand
	pace pace
	grip geometry.Point // from the pointer to the centre of the held model
	// loose is set if they follow the pointer until a click, with no button held.
	loose bool
}

// mayMove reports whether this screen may pick m up.
func (s *Screen) mayMove(m *sim.Model) bool {
	state := s.state
	switch {
	case m == nil || s.seat() == sim.NoSeat || state.Phase == sim.Over:
		return false
	case state.Phase < sim.Playing:
		return s.myTurn() && m.Seat == state.Turn && m.DeploysIn() == state.Phase
	case !m.OnTable():
		return s.myTurn()
	}
	return !s.fullReferee() || s.myTurn() && m.Seat == s.state.Turn
}

// moveVerb returns how m moves when it is picked up now.
func (s *Screen) moveVerb(m *sim.Model, p pace) sim.Verb {
	switch {
	case s.state.Phase < sim.Playing:
		return sim.Deploy
	case !m.OnTable():
		return sim.Ambush
	}
	return paceVerbs[p]
}

// pickUp starts to move a model and its company. It returns nil if this screen may not.
func (s *Screen) pickUp(m *sim.Model, invert bool, p pace) *moving {
	if !s.mayMove(m) {
		return nil
	}
	move := &moving{pace: p}
	move.movers = s.company(m, invert)
	move.request = plan.Request{Verb: s.moveVerb(m, p), Strict: p != anyPace}
	s.enter(move)
	return move
}

// pace returns the pace that has been asked for, if models are being moved.
func (s *Screen) pace() pace {
	if move, ok := s.mode.(*moving); ok {
		return move.pace
	}
	return anyPace
}

// setPace has the selected model follow the pointer at a pace, until a click. During a
// drag it changes the pace of that drag. Asking for the same pace again puts the model back.
func (s *Screen) setPace(p pace) {
	before, wasMoving := s.mode.(*moving)
	if s.pace() == p {
		s.leaveMode()
		return
	}
	move := s.pickUp(s.selection(), false, p)
	move.loose = true
	if wasMoving {
		move.movers = before.movers
		move.grip = before.grip
		move.loose = before.loose
	}
}

func (m *moving) point(s *Screen, f *ui.Frame, p pointer) {
	m.redraft(s)
	m.follow(s, p)
	m.replan(s, m.pace == charging)
	f.Cursor(ebiten.CursorShapeMove)
	switch {
	case p.bothButtons && !m.loose:
		m.pinWaypoint()
	case p.secondary && m.loose:
		s.leaveMode()
	case p.over && p.released && (m.loose || p.moved):
		if !m.drop(s, f) && !m.loose {
			s.leaveMode()
		}
	case !m.loose && !p.down:
		s.leaveMode()
	}
}

// follow makes the request that the pointer stands for. On an enemy, that is a charge.
func (m *moving) follow(s *Screen, p pointer) {
	r := &m.request
	r.To = p.at.Add(m.grip)
	r.Snap = s.board.Span(snapRange)
	if p.free {
		r.Snap = -geometry.MaxExtent
	}
	if r.Verb != sim.Move && r.Verb != sim.Charge {
		return
	}
	r.Verb, r.Target = paceVerbs[m.pace], sim.NoModel
	held := m.held()
	wanted := m.pace == charging || m.pace == anyPace && len(r.Via) == 0 && m.draft.From.CanMove(held, sim.Charge)
	if wanted && s.fullReferee() && p.model != nil && plan.IsFoe(s.state, held.Seat, p.model) {
		r.Verb, r.Target = sim.Charge, p.model.ID
	}
}

func (m *moving) pinWaypoint() {
	if m.plan.Why == nil && len(m.plan.Legs) > 0 {
		m.request.Via = slices.Clone(m.plan.Legs[0].Path[1:])
	}
}

func (m *moving) liftWaypoint() { m.request.Via = withoutLast(m.request.Via) }

func withoutLast(path []geometry.Point) []geometry.Point { return path[:max(0, len(path)-1)] }

func (m *moving) nextFormation() { m.request.Formation = m.request.Formation.Next() }

func (m *moving) hint(*Screen) string {
	putDown := "Release to put it down"
	if m.loose {
		putDown = "Click to put it down"
	}
	switch {
	case len(m.plan.Legs) > 0 && m.verb() == sim.Charge:
		return putDown + " and charge · A or R to advance or run instead · Esc cancels"
	case m.request.Verb == sim.Charge && m.request.Target != sim.NoModel:
		return "It cannot charge that model from here · Esc cancels"
	case m.request.Verb == sim.Charge:
		return "Put it on an enemy to charge · Esc cancels"
	case len(m.movers) > 1:
		return putDown + " · F changes formation · Q and E turn · Esc cancels"
	case m.request.Verb == sim.Move || m.request.Verb == sim.Run:
		return putDown + " · Space pins a waypoint · Q and E turn · Esc cancels"
	}
	return putDown + " · Q and E turn · Esc cancels"
}
