package sim

import (
	"cmp"
	"slices"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/cardrule"
)

// markSerial counts a game's marks that carry a rule, from 1. Unlike a mark's place in
// [State.Marks], it stays the same when others end.
type markSerial int32

func (s *State) markOfSerial(serial markSerial) *Mark {
	for i := 0; i < len(s.Marks) && serial != 0; i++ {
		if s.Marks[i].serial == serial {
			return &s.Marks[i]
		}
	}
	return nil
}

// enterMark puts a new mark's rule in the book, and its area on the table.
func (s *State) enterMark(k *Mark) {
	k.rule, k.serial = 0, 0
	if k.Area != nil {
		s.Terrain = append(slices.Clip(s.Terrain), *k.Area)
		s.indexTerrain(len(s.Terrain) - 1)
	}
	if k.Rule == "" || !s.full() {
		return
	}
	if s.book == nil || s.book.known[k.Rule] == nil {
		s.makeBook(k.Rule)
	}
	s.lastSerial++
	k.serial = s.lastSerial
	k.rule = s.book.known[k.Rule].id
	s.noteMark(k)
}

// forgetMark undoes [State.enterMark] for a mark that has ended.
func (s *State) forgetMark(k *Mark) {
	if k.Area != nil {
		if i := slices.Index(s.Terrain, *k.Area); i >= 0 {
			s.Terrain = slices.Concat(s.Terrain[:i], s.Terrain[i+1:])
			s.indexTerrain(0)
		}
	}
	if k.rule != 0 {
		s.noteMarks()
	}
}

// Scenery returns the terrain that no mark has made.
func (s *State) Scenery() []Terrain {
	return slices.DeleteFunc(slices.Clone(s.Terrain), func(t Terrain) bool {
		return slices.ContainsFunc(s.Marks, func(k Mark) bool { return k.Area != nil && *k.Area == t })
	})
}

// markFrom returns the mark that an effect of a call makes, still to be put on a model.
func (s *State) markFrom(c *call, e *cardrule.Effect) Mark {
	rule, maker := s.ruleOf(c), s.Model(c.Bearing.Model)
	k := Mark{Name: rule.Name, Origin: c.Origin}
	if c.Bearing.Card == c.Bearing.Model {
		k.Weapon = c.Bearing.Weapon
	}
	k.Lasts = Duration(e.Lasts)
	k.Rule = rule.Text
	if e.Rule != nil {
		k.Rule = e.Rule.Text
		k.Gives = true
	}
	if k.Lasts == WhileUpkept {
		// What an upkeep's mark makes in its turn is kept up with it.
		maker = cmp.Or(s.Model(c.Bearing.Marker), maker)
	}
	k.By = maker.ID
	k.Seat = s.doer(c).Seat
	if k.Lasts == ForRound && k.Seat != s.Turn && s.clauseOf(c).Kind == cardrule.Trigger {
		k.MadeIn = SetOf(s.Turn)
	}
	return k
}

func (g *Game) markByRule(c *call, e *cardrule.Effect, m *Model) {
	k := g.state.markFrom(c, e)
	k.Model = m.ID
	k.Unit = m.Recruit.Unit != "" && (e.Op == cardrule.MarkUnit || e.Op == cardrule.GiveUnit)
	if !m.OnTable() && (!k.Unit || !g.state.groupInPlay(m)) {
		return
	}
	if k.isMagic() {
		g.makeRoomFor(&k)
	}
	g.putMark(k, ByRule)
}

// makeArea leaves terrain on the table for as long as a mark on its maker lasts.
func (g *Game) makeArea(c *call, e *cardrule.Effect, on ModelID, shape geometry.Shape) {
	s := &g.state
	k := s.markFrom(c, e)
	k.Model = c.Bearing.Model
	if e.How.Has(cardrule.Following) {
		k.Model = on
	}
	k.Area = &Terrain{Kind: TerrainKind(e.Word), Shape: shape, Owner: k.Seat}
	if k.Area.check(s.Rules) == nil && len(s.Terrain) < MaxTerrain && (!k.Area.Kind.Solid() || s.isClear(&shape)) {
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

// renew puts a changed copy in the place of each mark that is due.
func (g *Game) renew(isDue func(*Mark) bool, change func(*Mark)) {
	var due []Mark
	for i := range g.state.Marks {
		if k := &g.state.Marks[i]; isDue(k) {
			due = append(due, *k)
		}
	}
	g.expire(isDue, ByRenewal)
	for i := range due {
		change(&due[i])
		g.putMark(due[i], ByRenewal)
	}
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

// isOwn reports whether a scope's bearer made k by the scope's rule.
func (sc *scope) isOwn(k *Mark) bool {
	return k.By == sc.self.ID && k.Origin != FromLimit && cardrule.SameName(k.Name, sc.rule.Name)
}

// isMarked is for the tests of a model's marks.
func (s *State) isMarked(t *cardrule.Test, m *Model, sc *scope) bool {
	for i := range s.Marks {
		k := &s.Marks[i]
		if !s.Covers(k, m) || k.isRecord() {
			continue
		}
		var passes bool
		switch t.Check {
		case cardrule.MarkedByThis:
			passes = !k.Gives && sc.isOwn(k)
		case cardrule.MarkedByWeapon:
			passes = !k.Gives && sc.isOwn(k) && k.Weapon == sc.bearing.Weapon
		case cardrule.MarkedByUnit:
			passes = !k.Gives && k.By != NoModel && s.Model(k.By).Group == sc.self.Group && cardrule.SameName(k.Name, sc.rule.Name)
		case cardrule.UnderEnemySpell:
			passes = k.Area == nil && s.Opposes(k.Seat, sc.self.Seat) && k.canBeDispelled(0)
		default:
			passes = cardrule.SameName(k.Name, t.Name) || k.Gives && s.book != nil && cardrule.SameName(s.book.rules[k.rule-1].Name, t.Name)
		}
		if passes {
			return true
		}
	}
	return false
}

// canBeDispelled reports whether k is an upkeep or an animus, if the manners name neither.
func (k *Mark) canBeDispelled(how cardrule.How) bool {
	if !how.Has(cardrule.Upkeeps | cardrule.Animi) {
		how = cardrule.Upkeeps | cardrule.Animi
	}
	return how.Has(cardrule.Upkeeps) && k.Lasts == WhileUpkept || how.Has(cardrule.Animi) && k.Origin == FromAnimus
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

// renewMarks turns the marks that last through the next turn of the passed seats' models
// into marks for this turn.
func (g *Game) renewMarks(passed Set[Seat]) {
	s := &g.state
	g.renew(func(k *Mark) bool { return k.Lasts == ThroughNextTurn && passed.Has(s.Model(k.Model).Seat) }, func(k *Mark) { k.Lasts = ForTurn })
}

func (s *State) keepsUpOn(caster, m *Model) bool {
	for i := range s.Marks {
		if k := &s.Marks[i]; k.Lasts == WhileUpkept && k.By == caster.ID && k.Area == nil && s.Covers(k, m) {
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
