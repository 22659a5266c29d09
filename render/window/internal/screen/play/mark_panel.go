package play

import (
	"fmt"
	"slices"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/cardrule"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/internal/support/enum"
	"github.com/kommandant/kommandant/render/window/internal/panel/card"
	"github.com/kommandant/kommandant/render/window/internal/plan"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

func (k *marking) panel(s *Screen, f *ui.Frame, r *ui.Rect) {
	row := func() ui.Rect { return r.CutTop(ui.Target(26)+4).Pad(0, 2) }
	s.panelHead(f, r, "A mark, by hand")
	f.Field(row(), &k.name)
	if s.fullReferee() {
		k.suggestedRuleRows(f, r)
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

// suggestedRuleRows offers the library's rules that the name could mean, and then shows the one chosen.
func (k *marking) suggestedRuleRows(f *ui.Frame, r *ui.Rect) {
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
