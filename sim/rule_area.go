package sim

import (
	"cmp"
	"slices"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/cardrule"
)

// areaFavours reports whether a mark's area has an effect of a kind on m.
func (s *State) areaFavours(k *Mark, op cardrule.Op, m *Model) bool {
	sites := s.sites(op)
	var sc scope
	for i := range sites {
		if sites[i].rule.id == k.rule && s.applies(&sites[i], bearing{Model: k.Model, Mark: k.serial, Marker: k.By}, m, &sc) {
			return true
		}
	}
	return false
}

// seesThroughArea reports whether a piece of terrain is an area that a rule lets m see through.
func (s *State) seesThroughArea(m *Model, t *Terrain) bool {
	for i := 0; i < len(s.Marks) && len(s.sites(cardrule.SeesThroughArea)) > 0; i++ {
		if k := &s.Marks[i]; k.Area != nil && *k.Area == *t && s.areaFavours(k, cardrule.SeesThroughArea, m) {
			return true
		}
	}
	return false
}

// freeStretch returns the part of a way on which m is in an area that a rule lets it cross freely.
func (s *State) freeStretch(m *Model, way geometry.Segment) (geometry.Stretch, bool) {
	for i := 0; i < len(s.Marks) && len(s.sites(cardrule.CrossesArea)) > 0; i++ {
		if k := &s.Marks[i]; k.Area != nil && s.areaFavours(k, cardrule.CrossesArea, m) {
			if inside, crosses := k.Area.Shape.Sweep(way, m.Base.Radius); crosses {
				return inside, true
			}
		}
	}
	return geometry.Stretch{}, false
}

// without returns what is left of some stretches outside another.
func without(stretches []geometry.Stretch, cut geometry.Stretch) []geometry.Stretch {
	for i := range stretches {
		whole := stretches[i]
		stretches[i].To = min(whole.To, cut.From)
		stretches = append(stretches, geometry.Stretch{From: max(whole.From, cut.To), To: whole.To})
	}
	return slices.DeleteFunc(stretches, func(part geometry.Stretch) bool { return part.To <= part.From })
}

// wallDepth is the thickness of a wall template.
const wallDepth = 3 * geometry.Inch / 4

func (s *State) planArea(st *step, e *cardrule.Effect, p *pick) (geometry.Shape, error) {
	sc := s.scopeOf(st)
	at, size, reach := p.Path[0], s.length(&e.Amount, &sc), s.length(&e.Second, &sc)
	shape := s.discAt(at, size)
	origin := s.originFor(&e.Second, sc.self)
	allowed := geometry.Circle{Center: origin.Base.Center, Radius: origin.Base.Radius + reach}
	inside := allowed.Contains(shape.Bounds())
	if e.How.Has(cardrule.AsWall) {
		// Unless it is turned, a wall lies across the line from its maker.
		facing := (&Action{Facing: p.Facing, Faces: p.Faces}).facingOr(sc.self.Base.Center.BearingTo(at))
		shape = geometry.Rect(at, min(size, s.Rules.TableSize), wallDepth, facing)
		inside = true
		for _, corner := range shape.Corners() {
			inside = inside && allowed.Contains(geometry.Circle{Center: corner})
		}
	}
	switch {
	case !inside:
		return shape, refuseAlong(geometry.Segment{From: allowed.Center, To: at},
			"%s must lie completely within %v of %v", sc.rule.Name, reach, origin.Recruit)
	case e.How.Has(cardrule.CentreInSight) && !s.seesPast(s.ignoredBy(sc.self).With(interveningBases), sc.self, pointAsModel(at)):
		return shape, refuseAlong(geometry.Segment{From: allowed.Center, To: at}, "%v cannot see the centre of its %s", sc.self.Recruit, sc.rule.Name)
	case e.How.Has(cardrule.CentreInSight) && !cmp.Or(s.weaponOfRule(&sc), &bareHands).covers(sc.self, pointAsModel(at)):
		return shape, refuse("%s must lie on the side of the weapon that makes it", sc.rule.Name)
	case s.hasRoomFor(e, &shape):
		return shape, nil
	case e.Builds() && !e.How.Has(cardrule.ClearOfBases):
		return shape, refuse("%s may overlap no base", sc.rule.Name)
	default:
		return shape, refuse("%s may touch no base, wall or obstruction", sc.rule.Name)
	}
}

func pointAsModel(at geometry.Point) *Model {
	return &Model{ID: 1, Profile: &Profile{Base: smallBase}, Base: geometry.Circle{Center: at, Radius: geometry.Grid}}
}

// Scenery returns the terrain that no mark has made.
func (s *State) Scenery() []Terrain {
	return slices.DeleteFunc(slices.Clone(s.Terrain), func(t Terrain) bool {
		return slices.ContainsFunc(s.Marks, func(k Mark) bool { return k.Area != nil && *k.Area == t })
	})
}

// makeArea leaves terrain on the table for as long as a mark on its maker lasts.
func (g *Game) makeArea(st *step, e *cardrule.Effect, on ModelID, shape geometry.Shape) {
	s := &g.state
	k := s.markFrom(st.call, e)
	k.Area = &Terrain{Kind: TerrainKind(e.Word), Shape: shape, Owner: k.Seat}
	if k.Area.check(s.Rules) != nil || len(s.Terrain) >= MaxTerrain || k.Area.Kind.Solid() && !s.hasRoomFor(e, &shape) {
		return
	}
	switch {
	case e.Builds():
		k.Model = g.spareModel(st, e.Rule, cardrule.Key(e.Rule.Name))
	case e.How.Has(cardrule.Following):
		k.Model = on
	case k.Lasts == WhileUpkept:
		k.Model = s.head(s.Model(st.call.Bearing.Model))
	default:
		k.Model = st.call.Bearing.Model
	}
	if k.Model != NoModel {
		g.putMark(k, ByRule)
	}
}

func (s *State) follows(k *Mark) bool {
	return k.Area != nil && k.rule != 0 && s.book != nil && s.book.rules[k.rule-1].follows
}

// bringAreasAlong centres the areas that follow m on where it now stands.
func (g *Game) bringAreasAlong(m *Model) {
	s := &g.state
	g.renew(func(k *Mark) bool { return k.Model == m.ID && s.follows(k) }, func(k *Mark) {
		area := *k.Area
		area.Shape = s.discAt(m.Base.Center, 2*area.Shape.Bounds().Radius)
		k.Area = &area
	})
}

// discAt returns a round area, no larger than a piece of terrain can be.
func (s *State) discAt(at geometry.Point, diameter geometry.Length) geometry.Shape {
	diameter = min(diameter, s.Rules.TableSize) / geometry.Grid * geometry.Grid
	return geometry.Disc(geometry.Circle{Center: s.Rules.Table().Clamp(at), Radius: diameter / 2})
}

// isClear reports whether a shape touches no base, wall or obstruction.
func (s *State) isClear(shape *geometry.Shape) bool {
	for m := range s.Standing() {
		if shape.Within(m.Base, 0) {
			return false
		}
	}
	return !slices.ContainsFunc(s.Terrain, func(t Terrain) bool { return t.Kind.Solid() && shape.WithinShape(&t.Shape, 0) })
}

// inArea reports whether m is in an area that the scope's bearer made by its rule.
func (s *State) inArea(m *Model, completely bool, sc *scope) bool {
	for i := range s.Marks {
		k := &s.Marks[i]
		if k.Area != nil && sc.isOwn(k) && k.Area.Shape.Within(m.Base, 0) && (!completely || k.Area.Shape.Contains(m.Base)) {
			return true
		}
	}
	return false
}

// endAreas ends the areas of some kind that lie within a distance of a model.
func (g *Game) endAreas(m *Model, within geometry.Length, how cardrule.How) {
	g.expire(func(k *Mark) bool {
		if k.Area == nil || !k.Area.Shape.Within(m.Base, within) {
			return false
		}
		if how.Has(cardrule.AsWall) {
			return !k.Area.Shape.Round()
		}
		return k.canBeDispelled(how) && (!how.Has(cardrule.Hostile) || g.state.Opposes(k.Seat, m.Seat))
	}, ByRule)
}
