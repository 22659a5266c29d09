package play

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/cardrule"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/internal/support/enum"
	"github.com/kommandant/kommandant/render/window/internal/panel/card"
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
	reach := cmp.Or(m.CommandRange(), usualRange)
	if m.Profile.Type.Leads() {
		reach = s.state.ControlRange(m)
	}
	s.panels.task = ui.Scroll{}
	s.enter(&marking{
		name:   ui.Field{Text: name, Hint: "What the rule is called", Limit: sim.MaxNameLength},
		models: s.withParty(m), center: m.ID, inches: int(reach / geometry.Inch),
	})
}

// repeatMark puts the last mark that was made at this screen on m.
func (s *Screen) repeatMark(m *sim.Model) {
	s.submit(plan.Marks(s.state, s.seat(), *s.lastMark, s.withParty(m))...)
}

func (k *marking) gameChanged(s *Screen) {
	k.models = slices.DeleteFunc(k.models, func(id sim.ModelID) bool { return s.standing(id) == nil })
	if s.standing(k.center) == nil {
		s.rest()
	}
}

func (k *marking) point(s *Screen, _ *ui.Frame, p pointer) {
	switch i := slices.Index(k.models, p.from.model); {
	case p.secondary:
		s.rest()
	case !p.click || p.from.model == sim.NoModel:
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
	s.rest()
	s.submit(plan.Marks(s.state, s.seat(), mark, k.models)...)
}

func (k *marking) panel(s *Screen, f *ui.Frame, r *ui.Rect) {
	row := func() ui.Rect { return r.CutTop(ui.Target(26)+4).Pad(0, 2) }
	s.panelHead(f, r, "A mark, by hand")
	f.Field(row(), &k.name)
	if s.full() {
		k.libraryRows(f, r)
	}
	k.effectRows(s, f, row)
	lasts := int(k.mark.Lasts)
	f.Select(row(), &lasts, capitals(card.Durations[:])...)
	k.mark.Lasts = sim.Duration(lasts)
	k.audienceRows(s, f, row)
	r.CutTop(4)
	label := "Mark " + narrate.Count(len(k.bearers(s.state)), "model")
	if f.Button(r.CutTop(ui.RowHeight), label, ui.Primary, ui.Disabled.If(len(k.models) == 0)) {
		k.goAhead(s, f)
	}
}

// libraryRows offers the library's rules that the name could mean, and then shows the one chosen.
func (k *marking) libraryRows(f *ui.Frame, r *ui.Rect) {
	if k.name.Text != k.typed {
		k.typed, k.found = k.name.Text, plan.LibraryMarks(k.name.Text)
		k.mark.Rule, k.mark.Gives = "", false
	}
	switch {
	case k.mark.Rule != "":
		f.Paragraph(r, "The referee applies it. "+plan.RuleWords(cardrule.First(k.mark.Rule)), detailStyle.In(ui.Good))
		return
	case k.typed == "":
		f.Paragraph(r, "Type a rule’s name to find it in the library.", detailStyle)
	}
	for _, found := range k.found {
		row := r.CutTop(ui.Target(22))
		f.Tip(row, found.About)
		if f.Item(row, false) {
			k.name = ui.Field{Text: found.Name, Hint: k.name.Hint, Limit: k.name.Limit}
			k.typed = found.Name
			k.mark.Rule, k.mark.Gives, k.mark.Lasts = found.Rule, found.Gives, found.Lasts
		}
		f.Label(row.Pad(6, 0), "Apply "+found.Name, ui.Small.In(ui.Accent))
	}
}

// effectRows has a row for each change that the mark makes, and the menus that add one.
func (k *marking) effectRows(s *Screen, f *ui.Frame, row func() ui.Rect) {
	for stat := range k.stats.All() {
		r, change := row(), int(k.mark.Changes[stat])
		f.Label(r.CutLeft(90), statName(stat), ui.Small.In(ui.Ink))
		f.Number(r, &change, -sim.MaxStat, sim.MaxStat)
		k.mark.Changes[stat] = int8(change)
	}
	for trait := range k.mark.Grants.All() {
		if f.Toggle(row(), plan.Capital(trait.String()), new(true)) {
			k.mark.Grants = k.mark.Grants.Without(trait)
		}
	}
	cells := row().Columns(2, 4)
	if f.Button(cells[0], "Change a stat") {
		s.menu.OpenBelow(cells[0], k.statMenu()...)
	}
	if f.Button(cells[1], "Give a trait") {
		var items []ui.MenuItem
		for _, trait := range enum.All[sim.Trait]() {
			items = append(items, ui.MenuItem{Label: plan.Capital(trait.String()), Do: func() { k.mark.Grants = k.mark.Grants.With(trait) }})
		}
		s.menu.OpenBelow(cells[1], items...)
	}
}

func (k *marking) statMenu() (items []ui.MenuItem) {
	for _, stat := range enum.All[sim.Stat]() {
		var amounts []ui.MenuItem
		for _, change := range [...]int8{4, 3, 2, 1, -1, -2, -3, -4} {
			amounts = append(amounts, ui.MenuItem{Label: fmt.Sprintf("%+d %s", change, statName(stat)), Do: func() {
				k.stats = k.stats.With(stat)
				k.mark.Changes[stat] = change
			}})
		}
		items = appendSub(items, statName(stat), amounts)
	}
	return items
}

func (k *marking) audienceRows(s *Screen, f *ui.Frame, row func() ui.Rect) {
	r, chosen, changed := row(), int(k.audience), false
	if k.audience != thoseClicked {
		changed = f.Number(r.CutRight(2*ui.Target(24)+48), &k.inches, 0, int(s.state.Rules.TableSize/geometry.Inch))
		r.CutRight(4)
		f.Label(row(), "inches of "+s.name(s.state.Model(k.center)), ui.Small.Right())
	}
	f.Name(r, "who gets it")
	if f.Select(r, &chosen, audienceNames...) || changed {
		k.audience = audience(chosen)
		k.gather(s)
	}
	inUnit := func(id sim.ModelID) bool { return s.state.Model(id).Recruit.Unit != "" }
	if slices.ContainsFunc(k.models, inUnit) {
		f.Toggle(row(), "And their whole units", &k.mark.Unit)
	}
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
		off = append(off, s.does(k.Name, sim.Action{Verb: sim.Unmark, Model: m.ID, Mark: &sim.Mark{Name: k.Name}}))
		if all := plan.Unmarks(s.state, s.seat(), k.Name); len(all) > 1 {
			off = append(off, ui.MenuItem{Label: k.Name + ", off everyone", Do: func() { s.submit(all...) }})
		}
	}
	return appendSub(items, "Take off a mark", off)
}
