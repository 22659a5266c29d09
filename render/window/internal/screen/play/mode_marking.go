package play

import (
	"cmp"
	"slices"
	"strings"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/render/window/internal/plan"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// marking is the mode in which a rule is played by hand, as a mark on any number of models.
type marking struct {
	mark  sim.Mark
	name  ui.Field
	found []plan.LibraryMark // for the name as it was typed
	typed string
	stats sim.Set[sim.Stat] // those with a row, which stays while it passes through 0

	models   []sim.ModelID // who will bear it
	audience audience
	center   sim.ModelID // of the range
	inches   int
}

// audience is a quick way to choose who gets a mark.
type audience int

const (
	thoseClicked audience = iota
	friendsInRange
	enemiesInRange
	allInRange
)

var audienceNames = []string{
	thoseClicked: "Those ringed", friendsInRange: "Friends within", enemiesInRange: "Enemies within", allInRange: "Everyone within",
}

// withParty returns m, and the others if it is one of several that are selected.
func (s *Screen) withParty(m *sim.Model) []sim.ModelID {
	if slices.Contains(s.party, m.ID) {
		return slices.Clone(s.party)
	}
	return []sim.ModelID{m.ID}
}

// beginMark starts a mark on m. The name may be empty.
func (s *Screen) beginMark(m *sim.Model, name string) {
	const usualRange = 6 * geometry.Inch
	center, reach := m, cmp.Or(m.CommandRange(), usualRange)
	if m.Profile.Type.Leads() {
		center, reach = s.state.ControlOrigin(m), s.state.ControlRange(m)
	}
	s.panels.task = ui.Scroll{}
	s.enter(&marking{
		name:   ui.Field{Text: name, Hint: "What the rule is called", Limit: sim.MaxNameLength},
		models: s.withParty(m), center: center.ID, inches: int(reach / geometry.Inch),
	})
}

// repeatMark puts the last mark that was made at this screen on m.
func (s *Screen) repeatMark(m *sim.Model) {
	s.submit(plan.Marks(s.state, s.seat(), *s.lastMark, s.withParty(m))...)
}

func (k *marking) gameChanged(s *Screen) {
	k.models = slices.DeleteFunc(k.models, func(id sim.ModelID) bool { return s.standing(id) == nil })
	if s.standing(k.center) == nil {
		s.leaveMode()
	}
}

func (k *marking) point(s *Screen, _ *ui.Frame, p pointer) {
	i := slices.Index(k.models, p.from.model)
	switch {
	case p.secondary:
		s.leaveMode()
	case !p.click || s.standing(p.from.model) == nil:
	case i >= 0:
		k.models = slices.Delete(k.models, i, i+1)
	default:
		k.models = append(k.models, p.from.model)
	}
}

func (k *marking) reach() geometry.Length { return geometry.Length(k.inches) * geometry.Inch }

// gather replaces the models with those of the audience.
func (k *marking) gather(s *Screen) {
	center := s.state.Model(k.center)
	seats := sim.AllSeats
	switch k.audience {
	case thoseClicked:
		return
	case friendsInRange:
		seats = s.state.Team(center.Seat)
	case enemiesInRange:
		seats = s.state.Enemies(center.Seat)
	case allInRange:
	}
	k.models = nil
	for _, m := range plan.Within(s.state, center, k.reach(), seats) {
		k.models = append(k.models, m.ID)
	}
}

// bearers returns the models that the mark would be on, whole units included.
func (k *marking) bearers(s *sim.State) (bearers []*sim.Model) {
	for m := range s.Standing() {
		covers := func(id sim.ModelID) bool { return s.Covers(&sim.Mark{Model: id, Unit: k.mark.Unit}, m) }
		if slices.ContainsFunc(k.models, covers) {
			bearers = append(bearers, m)
		}
	}
	return bearers
}

func (k *marking) draw(s *Screen, _ *ui.Frame) {
	if k.audience != thoseClicked {
		s.drawRange(s.state.Model(k.center), k.reach())
	}
	for _, m := range k.bearers(s.state) {
		s.light(m, ruleColour)
	}
}

func (*marking) hint(*Screen) string {
	return "Make the mark on the right · click a model to add it or leave it out · Esc cancels"
}

func (k *marking) goAhead(s *Screen, _ *ui.Frame) {
	if len(k.models) == 0 {
		return
	}
	mark := k.mark
	mark.Name = cmp.Or(strings.TrimSpace(k.name.Text), "Card rule")
	s.lastMark = &mark
	s.leaveMode()
	s.submit(plan.Marks(s.state, s.seat(), mark, k.models)...)
}

// markMenu is the part of a model's menu that puts marks on and takes them off.
func (s *Screen) markMenu(m *sim.Model) []ui.MenuItem {
	items := []ui.MenuItem{{Label: "Mark it, or change a stat…", Note: s.commands[cmdMark].keyNames(), Do: func() { s.beginMark(m, "") }}}
	if s.lastMark != nil {
		again := "Mark again: " + s.lastMark.Name
		items = append(items, ui.MenuItem{Label: again, Note: s.commands[cmdRepeatMark].keyNames(), Do: func() { s.repeatMark(m) }})
	}
	var off []ui.MenuItem
	for i := range s.state.Marks {
		k := &s.state.Marks[i]
		if !s.state.Covers(k, m) || k.Origin == sim.FromLimit {
			continue
		}
		off = append(off, s.actionItem(k.Name, sim.Action{Verb: sim.Unmark, Model: m.ID, Mark: &sim.Mark{Name: k.Name}}))
		if all := plan.Unmarks(s.state, s.seat(), k.Name); len(all) > 1 {
			off = append(off, ui.MenuItem{Label: k.Name + ", off everyone", Do: func() { s.submit(all...) }})
		}
	}
	return appendSub(items, "Take off a mark", off)
}
