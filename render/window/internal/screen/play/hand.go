package play

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/table"
	"github.com/kommandant/kommandant/render/window/internal/board"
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

var paces = [...]struct {
	name, about string
	verb        sim.Verb
}{
	anyPace:   {verb: sim.Move},
	advancing: {"Advance", "Up to SPD, and it may still attack (A)", sim.Move},
	running:   {"Run", "Up to twice SPD, which ends its activation (R)", sim.Run},
	charging:  {"Charge", "Up to SPD + 3″, straight at an enemy (S)", sim.Charge},
}

// snapRange is how near on the screen a base draws another into contact, in points.
const snapRange = 7

// hand is the models that are being moved.
type hand struct {
	movers []sim.ModelID
	grip   geometry.Point // from the pointer to the centre of the first
	// loose is set if they follow the pointer until a click, with no button held.
	loose bool
	// turning is set if the pointer sets the facing, and the place stays.
	turning bool
	recruit *sim.Recruit // the first, if it is yet to be added to the game

	request, planned plan.Request
	draft            *plan.Draft // nil when the game has changed
	plan             plan.Plan
}

// ghost returns the held model where it would be put down, or nil.
func (h *hand) ghost() *sim.Model {
	if h == nil || h.draft == nil {
		return nil
	}
	if len(h.plan.Legs) > 0 {
		return h.plan.After.Model(h.plan.Legs[0].Action.Model)
	}
	return h.draft.From.Model(h.movers[0]).StandingAt(h.request.To)
}

// verb returns how this screen would move a model now, if it may pick it up.
func (s *Screen) verb(m *sim.Model) (sim.Verb, bool) {
	switch state := s.state; {
	case s.seat() == sim.NoSeat || state.Phase == sim.Over:
		return sim.Move, false
	case state.Phase < sim.Playing:
		return sim.Deploy, s.myTurn() && m.Seat == state.Turn && m.DeploysIn() == state.Phase
	case !m.OnTable():
		return sim.Ambush, s.myTurn()
	case !s.full():
		return sim.Move, true
	}
	return paces[s.pace].verb, s.myTurn() && m.Seat == s.state.Turn
}

// company returns the models that move with m, itself first: those selected with it,
// or its unit if that has yet to move. Contrary makes the other choice for a unit.
func (s *Screen) company(m *sim.Model, contrary bool) []sim.ModelID {
	ids := []sim.ModelID{m.ID}
	if slices.Contains(s.party, m.ID) && !contrary {
		return append(ids, slices.DeleteFunc(slices.Clone(s.party), func(id sim.ModelID) bool { return id == m.ID })...)
	}
	together, mates := true, ids
	for mate := range s.state.Group(m) {
		together = together && (!mate.OnTable() || s.state.CanMove(mate, sim.Move))
		if mate.ID != m.ID && mate.Status == m.Status {
			mates = append(mates, mate.ID)
		}
	}
	if m.OnTable() && (s.state.Phase != sim.Playing || !s.full()) {
		together = s.state.Leader(m).ID == m.ID // there is no "yet to move" to go by
	}
	if together != contrary {
		return mates
	}
	return ids
}

func (s *Screen) draft(movers ...sim.ModelID) *plan.Draft {
	return plan.Pick(s.state, s.known.last, s.seat(), movers...)
}

// pickUp starts to move a model and its company, if this screen may.
func (s *Screen) pickUp(m *sim.Model, contrary bool) *hand {
	if verb, ok := s.verb(m); ok {
		s.hand = &hand{movers: s.company(m, contrary), request: plan.Request{Verb: verb, Strict: s.pace != anyPace}}
	}
	return s.hand
}

// setPace has the selected model follow the pointer at a pace, until a click.
func (s *Screen) setPace(p pace) {
	held := s.hand
	s.putDown()
	if s.pace == p {
		s.pace = anyPace
		return
	}
	s.pace, s.attack = p, attack{}
	if m := s.selection(); m != nil && s.pickUp(m, false) != nil {
		s.hand.loose = true
		if held != nil {
			s.hand.movers = held.movers
			s.hand.grip = held.grip
			s.hand.loose = held.loose
		}
	}
}

// putDown lets go of whatever is held, with no effect.
func (s *Screen) putDown() {
	if s.hand != nil {
		s.client.Signal(table.Signal{Kind: table.DragEnd, Seat: s.seat(), Model: s.hand.movers[0]})
	}
	s.hand = nil
	s.piece = nil
	s.aiming = nil
	s.gesture = gesture{}
}

// carry has the hand follow the pointer, and puts it down on release or a click.
func (s *Screen) carry(f *ui.Frame) {
	h := s.hand
	if h.draft == nil {
		s.redraft()
	}
	s.steer(f, h)
	if !reflect.DeepEqual(h.request, h.planned) {
		s.replan(h)
	}
	over := f.Hovered(s.board.Area)
	f.Cursor(ebiten.CursorShapeMove)
	switch _, dragged := f.Dragged(ui.Left); {
	case h.loose && clickedStill(f, s.board.Area, ui.Right):
		s.putDown()
		s.pace = anyPace
	case over && f.Released(ui.Left) && (h.loose || dragged):
		s.drop(f)
	case !h.loose && !f.Down(ui.Left):
		s.putDown()
	}
}

func (s *Screen) redraft() {
	h := s.hand
	h.draft, h.planned = s.draft(h.movers...), plan.Request{Verb: sim.End}
	if h.request.Verb == sim.Place {
		from := s.state
		if h.recruit != nil {
			from = from.Clone()
			_ = from.Apply(sim.Event{Kind: sim.Added, Detail: &sim.Detail{Recruit: h.recruit}}) // it was tried when it was picked up
			h.movers[0] = sim.ModelID(len(from.Models))
		}
		h.draft = plan.Pick(from, plan.Batch{}, s.seat(), h.movers...)
	}
}

// steer reads the pointer and the keys into the hand's request.
func (s *Screen) steer(f *ui.Frame, h *hand) {
	r, at := &h.request, s.board.ToTable(f.Pointer)
	if h.turning {
		r.Facing, r.Faces = r.To.BearingTo(at), true
		return
	}
	r.To = at.Add(h.grip)
	r.Snap = s.board.Span(snapRange)
	r.Target = sim.NoModel
	if f.Alt() {
		r.Snap = -geometry.MaxExtent
	}
	if r.Verb == sim.Move || r.Verb == sim.Charge {
		r.Verb = paces[s.pace].verb
		m, foe := h.draft.From.Model(h.movers[0]), s.view.Pointed
		wanted := s.pace == charging || s.pace == anyPace && r.Via == nil && h.draft.From.CanMove(m, sim.Charge)
		if foe != nil && foe.Seat != m.Seat && wanted && s.full() {
			r.Verb, r.Target = sim.Charge, foe.ID
		}
	}
	if (f.Key(ebiten.KeySpace) || f.Typed('w') || !h.loose && f.Pressed(s.board.Area, ui.Right)) && h.plan.Why == nil && len(h.plan.Legs) > 0 {
		r.Via = slices.Clone(h.plan.Legs[0].Path[1:])
	}
	if f.Key(ebiten.KeyBackspace) && len(r.Via) > 0 {
		r.Via = r.Via[:len(r.Via)-1]
	}
	if f.Typed('f') {
		r.Formation = r.Formation.Next()
	}
	h.turn(board.TurnKeys(f))
}

func (h *hand) turn(by geometry.Bearing) {
	r := &h.request
	if by != 0 && h.draft != nil {
		if !r.Faces {
			r.Facing = h.ghost().Facing
		}
		r.Facing, r.Faces, r.Wheel = r.Facing.Turn(by), true, r.Wheel.Turn(by)
	}
}

func (s *Screen) replan(h *hand) {
	r := h.request
	h.planned, h.plan = r, h.draft.Plan(r)
	why := h.plan.Why
	if r.Verb == sim.Charge && len(h.plan.Legs) == 0 && s.pace != charging {
		r.Verb = sim.Move
		h.plan = h.draft.Plan(r)
		h.plan.Why = cmp.Or(why, h.plan.Why)
	}
	for _, l := range h.plan.Legs {
		if h.recruit == nil {
			s.client.Signal(table.Signal{Kind: table.Drag, Seat: s.seat(), Model: l.Action.Model, Path: l.Path, Facing: h.plan.After.Model(l.Action.Model).Facing})
		}
	}
}

func (s *Screen) drop(f *ui.Frame) {
	h := s.hand
	if len(h.plan.Actions) == 0 {
		s.refuseFor(f, h.plan.Why)
		if !h.loose {
			s.putDown()
		}
		return
	}
	a := &h.plan.Actions[0]
	if h.recruit != nil {
		a.Verb = sim.Add
		a.Model = sim.NoModel
		a.Recruit = h.recruit
	}
	s.putDown()
	s.choose(h.movers[0])
	s.pace, s.attack = anyPace, attack{}
	if a := &h.plan.Legs[0].Action; a.Verb == sim.Charge {
		s.choose(a.Model)
		s.attack = attack{target: a.Target}
	}
	s.commit(h.draft, h.plan)
}
