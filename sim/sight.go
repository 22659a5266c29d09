package sim

import (
	"github.com/kommandant/kommandant/geometry"
)

const (
	// forestDepth is how much of a forest a line of sight may cross.
	forestDepth = 3 * geometry.Inch
	// stealthRange is how near one must be to hit a model with Stealth, or to be screened by it.
	stealthRange = 5 * geometry.Inch
)

// hindrance is something that a model's sight or aim can ignore.
type hindrance uint8

const (
	interveningBases hindrance = iota
	clouds
	forests
	stealthiness
	concealment
)

// ignoredBy returns what m ignores whenever it looks.
func (s *State) ignoredBy(m *Model) Set[hindrance] {
	if s.HasTrait(m, EyelessSight) {
		return 1<<clouds | 1<<stealthiness | 1<<concealment
	}
	return 0
}

// Sees reports whether m has line of sight to a target.
func (s *State) Sees(m, target *Model) bool { return s.seesPast(s.ignoredBy(m), m, target) }

func (s *State) seesPast(ignored Set[hindrance], m, target *Model) bool {
	var room blockerRoom
	axis := geometry.Segment{From: m.Base.Center, To: target.Base.Center}
	view := s.view(&room, ignored, m, target, axis, max(m.Base.Radius, target.Base.Radius))
	return view.Clear()
}

// blockerRoom is memory for a view, which is enough in all but a throng.
type blockerRoom struct {
	bases   [8]geometry.Circle
	screens [4]geometry.Screen
}

// view returns m's view of a target, past all that could block it within d of a way.
func (s *State) view(room *blockerRoom, ignored Set[hindrance], m, target *Model, way geometry.Segment, d geometry.Length) geometry.View {
	box := s.along(way, d)
	bases := room.bases[:0]
	screens := room.screens[:0]
	for o := range s.near(box, AllSeats) {
		if o.couldHide(m, target) && way.Within(o.Base.Center, d+o.Base.Radius) && s.hides(ignored, o, m, target) {
			bases = append(bases, o.Base)
		}
	}
	for t := range s.terrainNear(box, screening) {
		if screen, ok := t.screen(ignored, target); ok {
			screens = append(screens, screen)
		}
	}
	return geometry.View{From: m.Base, To: target.Base, Facing: m.Facing, Bases: bases, Screens: screens}
}

// faces reports whether p is in m's front half, by more than the grid could change.
func (m *Model) faces(p geometry.Point) bool {
	return !m.Base.Behind(m.Facing, geometry.Circle{Center: p, Radius: -2 * geometry.Grid})
}

// couldHide is the quick half of the test of whether m's base blocks a viewer's sight.
func (m *Model) couldHide(viewer, target *Model) bool {
	return m.ID != viewer.ID && m.ID != target.ID && m.Base.Radius >= target.Base.Radius && !m.Conditions.Has(KnockedDown)
}

// hides is the other half: whether no rule lets the viewer see past the screen.
func (s *State) hides(ignored Set[hindrance], screen, viewer, target *Model) bool {
	switch {
	case ignored.Has(interveningBases), s.HasTrait(screen, Incorporeal), s.submerged(screen):
		return false
	case s.HasTrait(screen, Stealth) && !ignored.Has(stealthiness) && !viewer.Base.Within(screen.Base, stealthRange):
		return false
	}
	trench := s.completelyIn(screen, Trench)
	return trench == nil || trench.Shape.Contains(target.Base)
}

// screen returns how t blocks lines of sight to a target, if it does.
func (t *Terrain) screen(ignored Set[hindrance], target *Model) (geometry.Screen, bool) {
	switch t.Kind {
	case Obstruction:
		return geometry.Screen{Shape: &t.Shape}, true
	case Forest:
		return geometry.Screen{Shape: &t.Shape, Depth: forestDepth}, !target.huge() && !ignored.Has(forests)
	case Cloud:
		return geometry.Screen{Shape: &t.Shape, Depth: unlimited}, !target.huge() && !ignored.Has(clouds)
	default:
		return geometry.Screen{}, false
	}
}

func (s *State) checkSight(ignored Set[hindrance], m, target *Model, options Set[Option]) error {
	if options.Has(WaiveSight) || s.seesPast(ignored, m, target) {
		return nil
	}
	line := m.Base.Span(target.Base)
	if !m.Base.WithinFront(m.Facing, target.Base, m.Base.Gap(target.Base)+target.Profile.Base) {
		return refuseAlong(line, "%v cannot see %v: it faces %v, and %[2]v is behind it at %[4]v",
			m.Recruit, target.Recruit, m.Facing, m.Base.Center.BearingTo(target.Base.Center))
	}
	return refuseAlong(line, "%v cannot see %v: every line is blocked%s", m.Recruit, target.Recruit, s.blockedBy(ignored, m, target))
}

// blockedBy names what stands squarely between two models.
func (s *State) blockedBy(ignored Set[hindrance], m, target *Model) string {
	axis := geometry.Segment{From: m.Base.Center, To: target.Base.Center}
	for o := range s.near(s.along(axis, 0), AllSeats) {
		if o.couldHide(m, target) && axis.Within(o.Base.Center, o.Base.Radius) && s.hides(ignored, o, m, target) {
			return ", the straight one by " + o.Name()
		}
	}
	for i := range s.Terrain {
		t := &s.Terrain[i]
		if screen, ok := t.screen(ignored, target); ok && t.Shape.Blocks(axis, 1) {
			alone := geometry.View{From: m.Base, To: target.Base, Facing: m.Facing, Screens: []geometry.Screen{screen}}
			if !alone.Clear() {
				return " by " + obstacle{terrain: t}.String()
			}
		}
	}
	return ""
}
