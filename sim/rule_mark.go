package sim

import (
	"cmp"
	"slices"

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
	if k.Builds() {
		s.raise(k)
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
	if k.Builds() {
		s.raze(k)
	}
	if k.rule != 0 {
		s.noteMarks()
	}
}

// outlastsItsModel reports whether the rule that a mark carries keeps it on a model that has left play.
func (s *State) outlastsItsModel(k *Mark) bool {
	return slices.ContainsFunc(s.sites(cardrule.MarkOutlasts), func(at site) bool { return at.rule.id == k.rule })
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
		maker = s.Model(s.head(maker))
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

// renewMarks turns the marks that last through the next turn of the passed seats' models
// into marks for this turn.
func (g *Game) renewMarks(passed Set[Seat]) {
	s := &g.state
	g.renew(func(k *Mark) bool { return k.Lasts == ThroughNextTurn && passed.Has(s.Model(k.Model).Seat) }, func(k *Mark) { k.Lasts = ForTurn })
}

func (s *State) keepsUpOn(caster, m *Model) bool {
	for i := range s.Marks {
		if k := &s.Marks[i]; k.Lasts == WhileUpkept && s.actAsOne(caster, k.By) && k.Area == nil && s.Covers(k, m) {
			return true
		}
	}
	return false
}

// endMark ends the mark from which a call comes, and those that its spell made with it.
func (g *Game) endMark(c *call) {
	s := &g.state
	if mark := s.markOfSerial(c.Bearing.Mark); mark != nil {
		ended := *mark
		g.expire(func(k *Mark) bool {
			sameSpell := k.Model == ended.Model && k.By == ended.By && k.Name == ended.Name && k.Area == nil && ended.Area == nil
			return k.serial == ended.serial || sameSpell && k.isMagic()
		}, ByRule)
	}
}

func (g *Game) dispel(m *Model, by Seat, how cardrule.How) {
	s := &g.state
	g.expire(func(k *Mark) bool {
		return k.Area == nil && s.Covers(k, m) && k.canBeDispelled(how) && (!how.Has(cardrule.Hostile) || s.Opposes(k.Seat, by))
	}, ByRule)
}
