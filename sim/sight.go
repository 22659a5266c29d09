package sim

import (
	"github.com/kommandant/kommandant/geometry"
)

// forestDepth is how much of a forest a line of sight may cross.
const forestDepth = 3 * geometry.Inch

// Sees reports whether m has line of sight to a target.
func (s *State) Sees(m, target *Model) bool {
	var room blockerRoom
	axis := geometry.Segment{From: m.Base.Center, To: target.Base.Center}
	view := s.view(&room, m, target, axis, max(m.Base.Radius, target.Base.Radius))
	return view.Clear()
}

// blockerRoom is memory for a view, which is enough in all but a throng.
type blockerRoom struct {
	bases   [8]geometry.Circle
	screens [4]geometry.Screen
}

// view returns m's view of a target, past all that could block it within d of a way.
func (s *State) view(room *blockerRoom, m, target *Model, way geometry.Segment, d geometry.Length) geometry.View {
	box := s.along(way, d)
	bases := room.bases[:0]
	screens := room.screens[:0]
	for o := range s.near(box, AllSeats) {
		if o.ID != m.ID && o.hides(target) && way.Within(o.Base.Center, d+o.Base.Radius) {
			bases = append(bases, o.Base)
		}
	}
	for t := range s.terrainNear(box, screening) {
		if screen, ok := t.screen(target); ok {
			screens = append(screens, screen)
		}
	}
	return geometry.View{From: m.Base, To: target.Base, Facing: m.Facing, Bases: bases, Screens: screens}
}

// faces reports whether p is in m's front half, by more than the grid could change.
func (m *Model) faces(p geometry.Point) bool {
	return !m.Base.Behind(m.Facing, geometry.Circle{Center: p, Radius: -2 * geometry.Grid})
}

// hides reports whether m's base blocks lines of sight to a target.
func (m *Model) hides(target *Model) bool {
	return m.ID != target.ID && m.Base.Radius >= target.Base.Radius && !m.Conditions.Has(KnockedDown)
}

// screen returns how t blocks lines of sight to a target, if it does.
func (t *Terrain) screen(target *Model) (geometry.Screen, bool) {
	switch t.Kind {
	case Obstruction:
		return geometry.Screen{Shape: &t.Shape}, true
	case Forest:
		return geometry.Screen{Shape: &t.Shape, Depth: forestDepth}, !target.huge()
	case Cloud:
		return geometry.Screen{Shape: &t.Shape, Depth: unlimited}, true
	default:
		return geometry.Screen{}, false
	}
}

func (s *State) checkSight(m, target *Model, options Set[Option]) error {
	if options.Has(WaiveSight) || s.Sees(m, target) {
		return nil
	}
	line := m.Base.Span(target.Base)
	if !m.Base.WithinFront(m.Facing, target.Base, m.Base.Gap(target.Base)+target.Profile.Base) {
		return refuseAlong(line, "%v cannot see %v: it faces %v, and %[2]v is behind it at %[4]v",
			m.Recruit, target.Recruit, m.Facing, m.Base.Center.BearingTo(target.Base.Center))
	}
	return refuseAlong(line, "%v cannot see %v: every line is blocked%s", m.Recruit, target.Recruit, s.blockedBy(m, target))
}

// blockedBy names what stands squarely between two models.
func (s *State) blockedBy(m, target *Model) string {
	axis := geometry.Segment{From: m.Base.Center, To: target.Base.Center}
	for o := range s.Standing() {
		if o.ID != m.ID && o.hides(target) && axis.Within(o.Base.Center, o.Base.Radius) {
			return ", the straight one by " + o.Name()
		}
	}
	for i := range s.Terrain {
		t := &s.Terrain[i]
		if screen, ok := t.screen(target); ok && t.Shape.Blocks(axis, 1) {
			alone := geometry.View{From: m.Base, To: target.Base, Facing: m.Facing, Screens: []geometry.Screen{screen}}
			if !alone.Clear() {
				return " by " + obstacle{terrain: t}.String()
			}
		}
	}
	return ""
}
