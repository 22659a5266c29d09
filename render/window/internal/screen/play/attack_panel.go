package play

import (
	"fmt"

	"github.com/kommandant/kommandant/render/window/internal/plan"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

func (a *attacking) panel(s *Screen, f *ui.Frame, r *ui.Rect) {
	if !a.ready(s) {
		return
	}
	m, target := s.selection(), s.target(a.target)
	s.panelHead(f, r, s.name(m)+" → "+s.name(target))
	chosen, ok := a.chosen(s)
	if !ok {
		f.Paragraph(r, "It has nothing to attack with.", ui.Small)
		return
	}
	for _, k := range a.strikes(s) {
		if k.Key == chosen.Key {
			k = chosen.Strike
		}
		a.strikeRow(s, f, r, &k, k.Key == chosen.Key)
	}
	r.CutTop(4)
	if chosen.Err != nil {
		f.Paragraph(r, s.reason(chosen.Err), ui.Small.In(ui.Bad))
	}
	f.Paragraph(r, chosen.About, ui.Small.In(ui.Bad))
	for _, sum := range chosen.Sums() {
		f.Paragraph(r, sum, detailStyle)
		r.CutTop(2)
	}
	if chosen.Action.Verb != sim.Charge {
		a.boost(s, f, r, &chosen.Strike, sim.BoostHit, "Boost hit")
		a.boost(s, f, r, &chosen.Strike, sim.BoostDamage, "Boost damage")
	}
	a.named.rows(s, f, r, chosen)
	if chosen.Action.Verb == sim.Throw {
		a.throwRow(s, f, r)
	}
	if n := len(chosen.Joiners); n > 0 {
		row := r.CutTop(ui.Target(24) + 2)
		f.Number(row.CutRight(2*ui.Target(23)+46).Pad(0, 1), &a.joiners, 0, n)
		if f.Button(row.CutRight(ui.Target(36)+4).Pad(2, 1), "All") {
			a.joiners = n
		}
		f.Label(row, "Troopers who join", ui.Small.In(ui.Ink))
	}
	r.CutTop(4)
	row := r.CutTop(ui.RowHeight)
	if chosen.Action.Verb != sim.Answer { // which takes no overrides
		if more := row.CutRight(84); f.Button(more, "Override…", ui.Quiet, ui.Danger.If(a.overrides != 0 || a.bonuses != bonuses{})) {
			s.menu.OpenBelow(more, a.overrideMenu()...)
		}
		row.CutRight(4)
	}
	label := "Attack"
	if chosen.Action.Verb == sim.Charge {
		label = "Charge in"
	}
	if f.Button(row, label, ui.Primary, ui.Disabled.If(chosen.Err != nil)) {
		a.goAhead(s, f)
	}
}

// panelHead is the title of a mode's panel, with a cross that leaves the mode.
func (s *Screen) panelHead(f *ui.Frame, r *ui.Rect, title string) {
	cross := ui.Target(22)
	if f.Button(ui.Rect{X: r.Right() - cross, Y: r.Y - 2, W: cross, H: cross}, "×", ui.Quiet) {
		s.leaveMode()
	}
	head := ui.Rect{X: r.X, Y: r.Y, W: r.W - cross}
	r.CutTop(ui.Target(f.Paragraph(&head, title, ui.Body.Strong()).H + 4))
}

// throwRow says where a thrown model will go, and lets the player point at another.
func (a *attacking) throwRow(s *Screen, f *ui.Frame, r *ui.Rect) {
	label := "Throw it at a model…"
	if mark := s.standing(a.toward); mark != nil {
		label = "At " + s.name(mark)
	}
	if f.Button(r.CutTop(ui.Target(26)+2).Pad(0, 1), label, ui.Primary.If(a.pointing)) {
		a.pointing = !a.pointing
	}
}

// strikeRow has a strike's odds beside its name, or under one that is too long.
func (a *attacking) strikeRow(s *Screen, f *ui.Frame, area *ui.Rect, k *plan.Strike, chosen bool) {
	const height, margin = 21, 6
	style, chances := ui.Small.In(ui.Ink), k.Chances()
	name := area.CutTop(height)
	odds, whole := name, name
	if chances != "" && f.Width(k.Label+"  "+chances, style) > area.W-2*margin {
		odds = area.CutTop(height - 5)
		odds.Y, whole.H = odds.Y-3, whole.H+odds.H
	}
	if spare := ui.Target(whole.H) - whole.H; spare > 0 {
		whole.H += area.CutTop(spare).H
		name.Y += spare / 2
		odds.Y += spare / 2
	}
	f.Name(whole, k.Label)
	if f.Item(whole, chosen) {
		a.choose(k.Key)
	}
	if k.Err != nil {
		style.Color = ui.Faint
		if f.Hovered(whole) {
			f.Tip(whole, s.reason(k.Err))
		}
	}
	f.Label(odds.Pad(margin, 0), chances, style.Right())
	f.Label(name.Pad(margin, 0), k.Label, style)
}

// boost offers a boost with what it would add, if it can be paid for and does anything.
func (a *attacking) boost(s *Screen, f *ui.Frame, r *ui.Rect, k *plan.Strike, option sim.Option, label string) {
	on, gain := a.boosts.Has(option), ""
	if !on {
		action := k.Action
		action.Options = action.Options.With(option)
		boosted := k.With(s.state, action)
		if !k.HasOdds() || !boosted.HasOdds() || boosted.Odds == k.Odds {
			return
		}
		gain = boosted.Chances()
		if option == sim.BoostDamage {
			gain = damageGain(k.Odds, boosted.Odds)
		}
	}
	row := r.CutTop(ui.Target(24))
	row.CutRight(f.Label(row, gain, ui.Small.Sized(11.5).In(ui.Good).Right()))
	if f.Toggle(row, label, &on) {
		a.boosts ^= sim.SetOf(option)
	}
}

func damageGain(plain, boosted sim.Odds) string {
	more := boosted.MeanDamage() - plain.MeanDamage()
	if boosted.Kill() == 0 {
		return fmt.Sprintf("%+.1f dmg", more)
	}
	return fmt.Sprintf("%+.1f · kill %s", more, plan.Percent(boosted.Kill()))
}

var overrideNames = []struct {
	option sim.Option
	label  string
}{
	{sim.ExtraHitDie, "An extra die to hit"}, {sim.ExtraDamageDie, "An extra die for damage"},
	{sim.ExtraReroll, "Reroll a miss"}, {sim.WaiveRoll, "Hit automatically"},
	{sim.WaiveRange, "Waive range"}, {sim.WaiveSight, "Waive line of sight"},
}

func (a *attacking) overrideMenu() []ui.MenuItem {
	items := []ui.MenuItem{
		{Label: "Add to the hit roll", Sub: bonusMenu(&a.bonuses.hit, "to hit")},
		{Label: "Add to the damage roll", Sub: bonusMenu(&a.bonuses.damage, "damage")},
	}
	for _, o := range overrideNames {
		items = append(items, ui.MenuItem{Label: o.label, Ticked: a.overrides.Has(o.option), Do: func() { a.overrides ^= sim.SetOf(o.option) }})
	}
	return items
}

func bonusMenu(bonus *int, what string) (items []ui.MenuItem) {
	const most = 6
	for n := most; n >= -most; n-- {
		items = append(items, ui.MenuItem{Label: fmt.Sprintf("%+d %s", n, what), Ticked: n == *bonus, Do: func() { *bonus = n }})
	}
	return items
}
