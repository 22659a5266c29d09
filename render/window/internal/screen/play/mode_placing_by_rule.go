package play

import (
	"reflect"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/render/internal/scene"
	"github.com/kommandant/kommandant/render/window/internal/board"
	"github.com/kommandant/kommandant/render/window/internal/plan"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// placingByRule is the mode in which a card rule's advance, charge, placing or area follows the pointer.
type placingByRule struct {
	offer plan.Offer
	grip  geometry.Point // from the pointer to the centre of the model
	// loose is set if it follows the pointer until a click, with no button held.
	loose bool

	want, planned plan.Spot
	worked        *plan.Placement // nil until the pointer has been read
}

func (r *placingByRule) gameChanged(s *Screen) { s.leaveMode() }

func (r *placingByRule) point(s *Screen, f *ui.Frame, p pointer) {
	r.want.At = p.at.Add(r.grip)
	r.want.Snap = s.board.Span(snapRange)
	if p.free {
		r.want.Snap = -geometry.MaxExtent
	}
	if r.worked == nil || !reflect.DeepEqual(r.want, r.planned) {
		r.planned, r.worked = r.want, new(plan.Place(s.state, r.offer, r.want))
	}
	f.Cursor(ebiten.CursorShapeMove)
	dropped := p.click || p.over && p.released && (p.drag || !r.loose)
	switch {
	case p.secondary:
		s.leaveMode()
	case dropped && r.worked.Err == nil:
		s.leaveMode()
		s.submit(r.worked.Action)
	case dropped:
		s.refuseFor(f, r.worked.Err)
	case !r.loose && !p.down:
		s.leaveMode()
	}
}

// turn turns the model, or the area.
func (r *placingByRule) turn(by geometry.Bearing) {
	switch {
	case r.want.Faces || r.worked == nil:
	case r.worked.Ghost != nil:
		r.want.Facing = r.worked.Ghost.Facing
	case len(r.worked.Areas) > 0:
		r.want.Facing = r.worked.Areas[0].Shape.Facing()
	}
	r.want.Facing, r.want.Faces = r.want.Facing.Turn(by), true
}

func (r *placingByRule) advances() bool { return r.offer.Prompt.Kind == sim.Advancing }

func (r *placingByRule) pinWaypoint() {
	if r.worked != nil && r.worked.Why == nil {
		r.want.Via = slices.Clone(r.worked.Action.Path)
	}
}

func (r *placingByRule) liftWaypoint() { r.want.Via = withoutLast(r.want.Via) }

func (r *placingByRule) draw(s *Screen, f *ui.Frame) {
	if around := s.standing(r.offer.Origin()); around != nil {
		s.drawRange(around, r.offer.Reach)
	}
	p := r.worked
	if p == nil || !s.pointsAtBoard(f) {
		return
	}
	beside := geometry.Circle{Center: p.End}
	for _, area := range p.Areas {
		if p.Builds {
			s.under(scene.Structure(area)...)
		} else {
			s.under(scene.Piece(area)...)
		}
		beside = area.Shape.Bounds()
	}
	if p.Path != nil {
		s.under(line(p.Path...).Edged(ui.Ink, 1.8).Dashed(3))
	}
	for _, id := range p.Strikers {
		s.light(s.state.Model(id), ui.Bad)
	}
	if p.Ghost != nil {
		ghost, c := board.Ghost{Model: p.Ghost, Opacity: 1}, ui.Good
		if p.Err != nil {
			ghost.Opacity, c = 0.5, ui.Bad
		}
		s.view.Layers.Ghosts = append(s.view.Layers.Ghosts, ghost)
		s.view.Layers.Faded = func(id sim.ModelID) bool { return id == p.Ghost.ID }
		s.light(p.Ghost, c)
		beside = p.Ghost.Base
	}
	s.callout(f, beside, p.Headline(s.state, r.offer), p.Remarks(s.state))
}

func (r *placingByRule) hint(*Screen) string {
	putDown := ": release to put it down"
	if r.loose {
		putDown = ": click the place on the table"
	}
	switch {
	case r.offer.Charges():
		return r.offer.Label + ": click the target again, or the place where the charge ends · Esc cancels"
	case r.advances():
		return r.offer.Label + putDown + " · Space pins a waypoint · Q and E turn · Esc cancels"
	}
	return r.offer.Label + putDown + " · Q and E turn · Esc cancels"
}

// stayButton spends an advance on nothing, for the sake of what follows it.
func (s *Screen) stayButton(f *ui.Frame, r *ui.Rect, o plan.Offer) {
	m := s.standing(o.Actor())
	if m == nil || o.Prompt.Kind != sim.Advancing || !f.Button(r.Row(ui.Target(26)), "Stay where it is") {
		return
	}
	a := o.Action
	a.Path, a.Facing, a.Faces = []geometry.Point{m.Base.Center}, m.Facing, true
	s.leaveMode()
	s.submit(a)
}

func (r *placingByRule) panel(s *Screen, f *ui.Frame, area *ui.Rect) {
	s.offerHead(f, area, r.offer)
	s.stayButton(f, area, r.offer)
}
