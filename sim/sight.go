package sim

import (
	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/cardrule"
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
	backArc
	allSight
)

// gaze is how a model looks: what it ignores, and for which attack or move.
type gaze struct {
	ignored Set[hindrance]
	step    *step // nil if it only looks
}

// Has reports whether h is ignored.
func (g gaze) Has(h hindrance) bool { return g.ignored.Has(h) }

// With returns a gaze that also ignores h.
func (g gaze) With(h hindrance) gaze { return gaze{g.ignored.With(h), g.step} }

// sightOps pairs each effect of a card rule on sight with what it ignores.
var sightOps = [...]struct {
	op      cardrule.Op
	ignores hindrance
}{
	{cardrule.IgnoresSight, allSight},
	{cardrule.AllRound, backArc},
	{cardrule.IgnoresClouds, clouds},
	{cardrule.IgnoresForests, forests},
	{cardrule.IgnoresStealth, stealthiness},
	{cardrule.IgnoresConcealment, concealment},
}

// ignoredBy returns what m ignores whenever it looks.
func (s *State) ignoredBy(m *Model) gaze {
	if s.book == nil && !m.Traits.Has(EyelessSight) {
		return gaze{}
	}
	return gaze{ignored: s.ignoredIn(m, &scope{attacker: m, origin: m})}
}

// gazeIn returns how m looks for the attack or the move in hand. The card rules are those of
// the attacker, whose arc node m can be.
func (s *State) gazeIn(m *Model, sc *scope) gaze { return gaze{s.ignoredIn(m, sc), sc.step} }

func (s *State) ignoredIn(m *Model, sc *scope) Set[hindrance] {
	var ignored Set[hindrance]
	if s.HasTrait(m, EyelessSight) {
		ignored = 1<<clouds | 1<<stealthiness | 1<<concealment
	}
	if s.book == nil || !s.book.altersSight {
		return ignored
	}
	for _, pair := range &sightOps {
		if s.mayHold(s.book.standing[pair.op], sc.attacker) && s.ruleGiving(pair.op, sc.attacker, sc) != "" {
			ignored = ignored.With(pair.ignores)
		}
	}
	return ignored
}

// Sees reports whether m has line of sight to a target.
func (s *State) Sees(m, target *Model) bool { return s.seesPast(s.ignoredBy(m), m, target) }

func (s *State) seesPast(ignored gaze, m, target *Model) bool {
	if ignored.Has(allSight) {
		return true
	}
	if s.book != nil && s.isShortSighted(ignored, m, target) {
		return false
	}
	axis := geometry.Segment{From: m.Base.Center, To: target.Base.Center}
	if s.nothingOn(axis, m, target) && m.faces(axis.To) {
		return true
	}
	return s.seesRound(ignored, m, target)
}

// nothingOn reports whether no base or screen of any kind is on a line between two models. That
// is so for most lines, and then no rule of sight need be asked.
func (s *State) nothingOn(line geometry.Segment, m, target *Model) bool {
	box := s.along(line, 1)
	for o := range s.near(box, AllSeats) {
		if o.ID != m.ID && o.ID != target.ID && line.Within(o.Base.Center, o.Base.Radius+1) {
			return false
		}
	}
	for t := range s.terrainNear(box, screening) {
		if t.Shape.Blocks(line, 1) {
			return false
		}
	}
	return true
}

// seesRound looks for any line of sight past what stands between two models.
func (s *State) seesRound(ignored gaze, m, target *Model) bool {
	var room blockerRoom
	axis := geometry.Segment{From: m.Base.Center, To: target.Base.Center}
	s.findBlockers(&room, ignored, m, target, axis, max(m.Base.Radius, target.Base.Radius))
	view := room.view(ignored, m, target)
	return view.Clear()
}

// blockerRoom holds what could block a view.
type blockerRoom struct {
	bases   few[geometry.Circle]
	screens few[geometry.Screen]
}

// view returns m's view of a target, past all that could block it within d of a way.
func (s *State) view(room *blockerRoom, ignored gaze, m, target *Model, way geometry.Segment, d geometry.Length) geometry.View {
	s.findBlockers(room, ignored, m, target, way, d)
	return room.view(ignored, m, target)
}

func (s *State) findBlockers(found *blockerRoom, ignored gaze, m, target *Model, way geometry.Segment, d geometry.Length) {
	box := s.along(way, d)
	least := target.Base.Radius
	if s.book != nil {
		least = s.apparentBase(target) / 2
	}
	for o := range s.near(box, AllSeats) {
		if o.couldHide(m, target, least) && way.Within(o.Base.Center, d+o.Base.Radius) && s.hides(ignored, o, m, target) {
			found.bases.add(o.Base)
		}
	}
	for t := range s.terrainNear(box, screening) {
		if screen, ok := t.screen(ignored, target); ok && (s.book == nil || !s.seesThroughArea(m, t)) {
			found.screens.add(screen)
		}
	}
}

func (room *blockerRoom) view(ignored gaze, m, target *Model) geometry.View {
	view := geometry.View{From: m.Base, To: target.Base, Facing: m.Facing, Bases: room.bases.all(), Screens: room.screens.all()}
	if ignored.Has(backArc) {
		view.Facing = m.Base.Center.BearingTo(target.Base.Center)
	}
	return view
}

func (g gaze) scope(viewer, target *Model) scope {
	return scope{step: g.step, attacker: viewer, origin: viewer, target: target}
}

func (s *State) isShortSighted(looking gaze, m, target *Model) bool {
	sc := looking.scope(m, target)
	h, holds := s.firstHolding(s.book.standing[cardrule.ShortSight], m, &sc)
	return holds && !m.Base.Within(target.Base, h.value.length())
}

// seesThrough reports whether a card rule lets a viewer see past a base.
func (s *State) seesThrough(looking gaze, screen, viewer, target *Model) bool {
	sc := looking.scope(viewer, target)
	_, sees := s.holdsToward(cardrule.SeesThrough, viewer, screen, &sc)
	return sees || s.apparentBase(screen) < s.apparentBase(target) || s.ruleGiving(cardrule.BlocksNoSight, screen, &sc) != ""
}

// faces reports whether p is in m's front half, by more than the grid could change.
func (m *Model) faces(p geometry.Point) bool {
	return !m.Base.Behind(m.Facing, geometry.Circle{Center: p, Radius: -2 * geometry.Grid})
}

// couldHide is the quick half of the test of whether m's base blocks a viewer's sight. That takes
// a radius of at least the target's.
func (m *Model) couldHide(viewer, target *Model, least geometry.Length) bool {
	return m.ID != viewer.ID && m.ID != target.ID && m.Base.Radius >= least && !m.Conditions.Has(KnockedDown)
}

// hides is the other half: whether no rule lets the viewer see past the screen.
func (s *State) hides(ignored gaze, screen, viewer, target *Model) bool {
	switch {
	case ignored.Has(interveningBases), s.HasTrait(screen, Incorporeal), s.submerged(screen):
		return false
	case s.book != nil && s.seesThrough(ignored, screen, viewer, target):
		return false
	case s.HasTrait(screen, Stealth) && !ignored.Has(stealthiness) && !viewer.Base.Within(screen.Base, stealthRange):
		return false
	}
	trench := s.completelyIn(screen, Trench)
	return trench == nil || trench.Shape.Contains(target.Base)
}

// screen returns how t blocks lines of sight to a target, if it does.
func (t *Terrain) screen(ignored gaze, target *Model) (geometry.Screen, bool) {
	if target.consistsOf(t) {
		return geometry.Screen{}, false
	}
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

func (s *State) checkSight(ignored gaze, m, target *Model, options Set[Option]) error {
	if options.Has(WaiveSight) || s.seesPast(ignored, m, target) {
		return nil
	}
	line := m.Base.Span(target.Base)
	if !ignored.Has(backArc) && !m.Base.WithinFront(m.Facing, target.Base, m.Base.Gap(target.Base)+target.Profile.Base) {
		return refuseAlong(line, "%v cannot see %v: it faces %v, and %[2]v is behind it at %[4]v",
			m.Recruit, target.Recruit, m.Facing, m.Base.Center.BearingTo(target.Base.Center))
	}
	return refuseAlong(line, "%v cannot see %v: every line is blocked%s", m.Recruit, target.Recruit, s.blockedBy(ignored, m, target))
}

// blockedBy names what stands squarely between two models.
func (s *State) blockedBy(ignored gaze, m, target *Model) string {
	axis := geometry.Segment{From: m.Base.Center, To: target.Base.Center}
	for o := range s.near(s.along(axis, 0), AllSeats) {
		if o.couldHide(m, target, s.apparentBase(target)/2) && axis.Within(o.Base.Center, o.Base.Radius) && s.hides(ignored, o, m, target) {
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
