package army

import (
	"slices"
	"strconv"
	"strings"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/army"
	"github.com/kommandant/kommandant/internal/army/card"
	"github.com/kommandant/kommandant/internal/support/enum"
	"github.com/kommandant/kommandant/internal/support/escape"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

const (
	controlHeight = 27
	maxCost       = 999
	maxUnit       = 50
)

var baseSizes = []int{30, 40, 50, 80, 120}

func (s *Screen) profile() *sim.Profile { return s.selected.Members[s.member].Profile }

// edit replaces the profile on show with a changed copy. Stats that the user has
// set are no longer a guess.
func (s *Screen) edit(change func(*sim.Profile)) {
	p := *s.profile()
	p.Weapons, p.Spells, p.StandIn = slices.Clone(p.Weapons), slices.Clone(p.Spells), false
	change(&p)
	s.beforeEdit()
	s.selected.Members[s.member].Profile = &p
}

func (s *Screen) cardPanel(f *ui.Frame, r ui.Rect) {
	e := s.selected
	if e == nil {
		f.Paragraph(&r, f.Advice("Click an entry to see its card and change its stats."), ui.Body.In(ui.Muted))
		return
	}
	s.member = min(s.member, len(e.Members)-1)
	s.cardName(f, r.Row(ui.RowHeight))
	if s.usesOwnCards() && !e.StandIn() {
		foot := r.CutBottom(ui.Target(28))
		r.CutBottom(ui.Gap)
		f.Tip(foot, "Saves this card among your corrections to the catalog.")
		if f.Button(foot, "Use these stats in every list") {
			s.correct(f)
		}
	}
	f.Scroll(r, &s.cardScroll, func(area *ui.Rect) {
		s.guesses(f, area)
		s.purchase(f, area)
		if len(e.Members) > 1 {
			var names []string
			for _, m := range e.Members {
				names = append(names, strconv.Itoa(m.Count)+" × "+m.Profile.Name)
			}
			f.Select(labelled(f, cells(area, 1)[0], "Profile"), &s.member, names...)
		}
		s.typeAndBase(f, area)
		s.stats(f, area)
		s.traits(f, area)
		s.rules(f, area)
	})
}

func (s *Screen) cardName(f *ui.Frame, r ui.Rect) {
	if !f.Focused(&s.modelName) {
		s.modelName = ui.Field{Text: s.profile().Name, Hint: "Model name", Limit: sim.MaxNameLength}
	}
	if name := &s.modelName; f.Field(r, name) && escape.Line(name.Text) != "" {
		standIn := s.profile().StandIn
		s.edit(func(p *sim.Profile) { p.Name, p.StandIn = escape.Line(name.Text), standIn })
		s.selected.Name = s.selected.Members[0].Profile.Name
	}
}

const captionHeight = 17

// labelled paints a caption at the top of r, and returns the room for its control.
func labelled(f *ui.Frame, r ui.Rect, caption string) ui.Rect {
	f.Label(r.CutTop(captionHeight).Pad(2, 0), strings.ToUpper(caption), ui.Caption)
	f.Name(r, caption+" box")
	return r
}

// cells cuts a row of n labelled controls off an area, or two to a row if fingers need the room.
func cells(area *ui.Rect, n int) (all []ui.Rect) {
	across := n
	if numberWidth := 3 * ui.Target(0); area.W < float64(n)*numberWidth {
		across = 2
	}
	for len(all) < n {
		all = append(all, area.Row(ui.Target(controlHeight)+captionHeight).Columns(across, ui.Gap)...)
	}
	return all[:n]
}

func (s *Screen) purchase(f *ui.Frame, area *ui.Rect) {
	e, row := s.selected, cells(area, 4)
	if n := e.Points; f.Number(labelled(f, row[0], "Points"), &n, 0, maxCost) {
		s.beforeEdit()
		e.Points = n
	}
	if n := e.Models(); f.Number(labelled(f, row[1], "Models"), &n, len(e.Members), max(maxUnit, n)) {
		s.beforeEdit()
		e.Resize(n)
	}
	wide := ui.Between(ui.Point{X: row[2].X, Y: row[2].Y}, ui.Point{X: row[3].Right(), Y: row[3].Bottom()})
	if e.Type() == sim.Caster {
		if n := e.BattlegroupPoints; f.Number(labelled(f, wide, "Battlegroup points"), &n, 0, maxCost) {
			s.beforeEdit()
			e.BattlegroupPoints = n
		}
		return
	}
	parents, names := []*army.Entry{nil}, []string{"Nobody"}
	if e.Type().Serves() {
		parents, names = nil, nil
	}
	for _, o := range s.list.Entries {
		takes := o.Type().Leads() && e.Type() != sim.Trooper || o.Type() == sim.Trooper && e.Type() == sim.Trooper
		if o == e.Under || o != e && o.Under == nil && takes {
			parents, names = append(parents, o), append(names, o.Name)
		}
	}
	if i := slices.Index(parents, e.Under); f.Select(labelled(f, wide, "Under"), &i, names...) {
		s.beforeEdit()
		s.list.Move(e, parents[i])
	}
}

// pick is a choice among the values of an enumeration.
func pick[T enum.Value](f *ui.Frame, r ui.Rect, value *T) bool {
	i := int(*value)
	changed := f.Select(r, &i, enum.Names[T]()...)
	*value = T(i)
	return changed
}

func (s *Screen) typeAndBase(f *ui.Frame, area *ui.Rect) {
	p, row := s.profile(), cells(area, 4)
	if t := p.Type; pick(f, labelled(f, row[0], "Type"), &t) {
		s.setType(t)
	}
	var sizes []string
	for _, mm := range baseSizes {
		sizes = append(sizes, millimetres(mm))
	}
	if i := slices.Index(baseSizes, int(p.Base/geometry.Millimetre)); f.Select(labelled(f, row[1], "Base"), &i, sizes...) {
		s.setBase(baseSizes[i])
	}
	if f.Button(labelled(f, row[2], "Boxes"), trackWords(p)) {
		s.dialog = newTrackForm(s).frame
	}
	if r := p.Resource; p.Type.Leads() && pick(f, labelled(f, row[3], "Resource"), &r) {
		s.edit(func(p *sim.Profile) { p.Resource = r })
	}
}

func (s *Screen) stats(f *ui.Frame, area *ui.Rect) {
	p, last := s.profile(), sim.CMD
	if p.Type.Leads() {
		last = sim.Power
	} else if p.Type == sim.Warbeast {
		last = sim.Threshold
	}
	var row []ui.Rect
	for stat := sim.SPD; stat <= last; stat++ {
		if len(row) == 0 {
			row = cells(area, 4)
		}
		name := stat.String()
		if stat == sim.Power && p.Type.Leads() {
			name = p.Resource.String()
		} else if stat == sim.Power {
			name = sim.Fury.String()
		}
		if n := int(p.Stats[stat]); f.Number(labelled(f, row[0], strings.ToUpper(name)), &n, 0, sim.MaxStat) {
			s.edit(func(p *sim.Profile) { p.Stats[stat] = int8(n) })
		}
		row = row[1:]
	}
}

// chips shows each value of a set as a button that is on or off.
func chips[T enum.Value](f *ui.Frame, area *ui.Rect, set *sim.Set[T]) (changed bool) {
	flow := ui.Flow{Area: area, Height: 22}
	for _, v := range enum.All[T]() {
		label := card.Word(v)
		if f.Button(flow.Next(f.Width(label, ui.Small.Strong())+18), label, ui.Primary.If(set.Has(v))) {
			*set, changed = *set^sim.SetOf(v), true
		}
	}
	area.CutTop(ui.Gap)
	return changed
}

func (s *Screen) traits(f *ui.Frame, area *ui.Rect) {
	area.CutTop(4)
	if traits := s.profile().Traits; chips(f, area, &traits) {
		s.edit(func(p *sim.Profile) { p.Traits = traits })
	}
}

// rules lists the weapons, spells and abilities. A click edits a weapon or a spell.
func (s *Screen) rules(f *ui.Frame, area *ui.Rect) {
	p := s.profile()
	head := area.CutTop(ui.Target(26))
	if f.Button(head.CutRight(84), "Add spell", ui.Disabled.If(len(p.Spells) == sim.MaxSpells)) {
		s.dialog = newSpellForm(s, len(p.Spells)).frame
	}
	head.CutRight(4)
	if f.Button(head.CutRight(96), "Add weapon", ui.Disabled.If(len(p.Weapons) == sim.MaxWeapons)) {
		s.dialog = newWeaponForm(s, len(p.Weapons)).frame
	}
	if f.Compact {
		head = area.CutTop(24)
	}
	head.CutLeft(f.Label(head, "The referee applies this", ui.Small.In(ui.Good)) + ui.Padding)
	f.Label(head, "The rest is by hand", ui.Small)
	area.CutTop(4)
	namesakes := map[string]int{}
	for _, rule := range card.RulesOn(s.list.Equipped(p)) {
		width := area.W - 2*ui.Gap
		height := ui.Body.LineHeight() + ui.Gap
		for _, words := range []string{rule.Applied, rule.Text} {
			if words != "" {
				height += f.Height(words, ui.Small, width)
			}
		}
		r := area.CutTop(ui.Target(height))
		i := writtenAt(p, rule.Name, namesakes[rule.Name])
		namesakes[rule.Name]++
		if spell := i - len(p.Weapons); i >= 0 && spell < 0 && f.Item(r, false) {
			s.dialog = newWeaponForm(s, i).frame
		} else if spell >= 0 && spell < len(p.Spells) && f.Item(r, false) {
			s.dialog = newSpellForm(s, spell).frame
		}
		r = r.Pad(ui.Gap, ui.Gap/2)
		f.Label(r.CutTop(ui.Body.LineHeight()), rule.Name, ui.Body.Strong())
		if rule.Applied != "" {
			f.Paragraph(&r, rule.Applied, ui.Small.In(ui.Good))
		}
		if rule.Text != "" {
			f.Paragraph(&r, rule.Text, ui.Small)
		}
	}
}

// writtenAt returns the place among a card's weapons, spells and abilities of the one that has
// a name, after so many others of that name. It is -1 for a weapon that a rule adds.
func writtenAt(p *sim.Profile, name string, after int) int {
	for i, rule := range card.RulesOn(p) {
		if rule.Name == name && after == 0 {
			return i
		} else if rule.Name == name {
			after--
		}
	}
	return -1
}
