package army

import (
	"cmp"
	"slices"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/army/card"
	"github.com/kommandant/kommandant/internal/support/escape"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// form shows controls in a modal, with buttons to save or remove what they edit.
// It reports whether it is over.
func (s *Screen) form(f *ui.Frame, title string, content func(*ui.Rect), save, remove func(*sim.Profile)) (over bool) {
	return f.Popup(title, 540, func(body *ui.Rect) {
		content(body)
		tried := *s.profile()
		tried.Weapons, tried.Spells = slices.Clone(tried.Weapons), slices.Clone(tried.Spells)
		save(&tried)
		err := tried.Check()
		if err != nil {
			f.Paragraph(body, err.Error(), ui.Small.In(ui.Bad))
		}
		body.CutTop(ui.Gap)
		buttons := body.CutTop(ui.RowHeight)
		if f.Button(buttons.CutRight(90), "Save", ui.Primary, ui.Disabled.If(err != nil)) {
			s.edit(save)
			over = true
		}
		if remove != nil && f.Button(buttons.CutLeft(90), "Remove", ui.Danger) {
			s.edit(remove)
			over = true
		}
	}) || over
}

// put sets an element, or with the index past the last appends it.
func put[T any](all []T, i int, v T) []T { return slices.Replace(all, i, min(i+1, len(all)), v) }

func inchesBox(f *ui.Frame, r ui.Rect, l *geometry.Length, least, most int) {
	if n := int(*l / geometry.Inch); f.Number(r, &n, least, most) {
		*l = geometry.Length(n) * geometry.Inch
	}
}

type weaponForm struct {
	s     *Screen
	index int
	name  ui.Field
	sim.Weapon
	ruledROF string // the rate of fire that its rule gives, in place of a number
}

func newWeaponForm(s *Screen, i int) *weaponForm {
	w := &weaponForm{s: s, index: i, Weapon: sim.Weapon{Range: geometry.Inch, POW: 10}}
	if all := s.profile().Weapons; i < len(all) {
		w.Weapon = all[i]
	}
	for _, equipped := range s.list.Equipped(s.profile()).Weapons {
		if equipped.Name == w.Name {
			w.ruledROF = card.RuledROF(&equipped)
		}
	}
	w.name = ui.Field{Text: w.Name, Hint: "Weapon name", Limit: sim.MaxNameLength}
	return w
}

func (w *weaponForm) frame(f *ui.Frame) bool {
	var remove func(*sim.Profile)
	if w.index < len(w.s.profile().Weapons) {
		remove = func(p *sim.Profile) { p.Weapons = slices.Delete(p.Weapons, w.index, w.index+1) }
	}
	return w.s.form(f, "Weapon", func(body *ui.Rect) { w.controls(f, body) }, func(p *sim.Profile) {
		w.Name = cmp.Or(escape.Line(w.name.Text), "Weapon")
		p.Weapons = put(p.Weapons, w.index, w.Weapon)
	}, remove)
}

var reaches = []geometry.Length{geometry.Inch / 2, geometry.Inch, 2 * geometry.Inch}

func (w *weaponForm) controls(f *ui.Frame, body *ui.Rect) {
	f.Field(body.Row(ui.RowHeight), &w.name)
	first, second := cells(body, 3), cells(body, 3)
	if was := w.Kind; pick(f, labelled(f, first[0], "Kind"), &w.Kind) && w.Kind != was {
		w.Range = 10 * geometry.Inch
		w.Blast = 0
		w.ROF = 0
		w.Cost = 0
		switch w.Kind {
		case sim.Melee:
			w.Range = geometry.Inch
		case sim.Magic:
			w.Cost = 2
		default:
		}
	}
	f.Number(labelled(f, first[2], "POW"), &w.POW, 0, sim.MaxStat)
	if w.Kind == sim.Melee {
		if i := slices.Index(reaches, w.Range); f.Select(labelled(f, first[1], "Range"), &i, "0.5 in", "1 in", "2 in") {
			w.Range = reaches[i]
		}
	} else {
		inchesBox(f, labelled(f, first[1], "Range, in"), &w.Range, 1, 48)
		inchesBox(f, labelled(f, second[1], "Blast, in"), &w.Blast, 0, 12)
	}
	rof := max(1, w.ROF)
	switch {
	case w.Kind != sim.Ranged:
	case w.ruledROF != "":
		f.Label(labelled(f, second[2], "ROF"), w.ruledROF, ui.Body)
	case f.Number(labelled(f, second[2], "ROF"), &rof, 1, 20):
		w.ROF = rof
	}
	mounts := []sim.System{sim.Hull, sim.LeftArm, sim.RightArm, sim.Head}
	if w.Kind == sim.Magic {
		f.Number(labelled(f, second[0], "Cost"), &w.Cost, 0, sim.MaxStat)
	} else if i := slices.Index(mounts, w.Mount); f.Select(labelled(f, second[0], "Held by"), &i, "no system", "left arm", "right arm", "head") {
		w.Mount = mounts[i]
	}
	body.CutTop(4)
	chips(f, body, &w.Qualities)
}

type spellForm struct {
	s     *Screen
	index int
	name  ui.Field
	sim.Spell
}

func newSpellForm(s *Screen, i int) *spellForm {
	sp := &spellForm{s: s, index: i, Spell: sim.Spell{Cost: 2, Range: 6 * geometry.Inch, Affects: sim.OnFriend}}
	if all := s.profile().Spells; i < len(all) {
		sp.Spell = all[i]
	}
	sp.name = ui.Field{Text: sp.Name, Hint: "Spell name", Limit: sim.MaxNameLength}
	return sp
}

func (sp *spellForm) frame(f *ui.Frame) bool {
	var remove func(*sim.Profile)
	if sp.index < len(sp.s.profile().Spells) {
		remove = func(p *sim.Profile) { p.Spells = slices.Delete(p.Spells, sp.index, sp.index+1) }
	}
	return sp.s.form(f, "Spell, animus or feat", func(body *ui.Rect) { sp.controls(f, body) }, func(p *sim.Profile) {
		sp.Name = cmp.Or(escape.Line(sp.name.Text), "Spell")
		p.Spells = put(p.Spells, sp.index, sp.Spell)
	}, remove)
}

func (sp *spellForm) controls(f *ui.Frame, body *ui.Rect) {
	top := body.Row(ui.RowHeight)
	f.Toggle(top.CutRight(160).Pad(ui.Gap, 0), "Feat: once a game", &sp.Feat)
	f.Field(top, &sp.name)
	row := cells(body, 4)
	f.Number(labelled(f, row[0], "Cost"), &sp.Cost, 0, sim.MaxStat)
	pick(f, labelled(f, row[1], "Affects"), &sp.Affects)
	pick(f, labelled(f, row[2], "Lasts"), &sp.Lasts)
	if sp.Affects == sim.OnFriend || sp.Affects == sim.OnEnemy {
		inchesBox(f, labelled(f, row[3], "Range, in"), &sp.Range, 0, 48)
	}
	row = nil
	for _, stat := range []sim.Stat{sim.SPD, sim.STR, sim.MAT, sim.RAT, sim.DEF, sim.ARM, sim.HitBonus, sim.DamageBonus} {
		if len(row) == 0 {
			row = cells(body, 4)
		}
		if n := int(sp.Changes[stat]); f.Number(labelled(f, row[0], stat.String()+" change"), &n, -sim.MaxStat, sim.MaxStat) {
			sp.Changes[stat] = int8(n)
		}
		row = row[1:]
	}
	f.Section(body, "Grants")
	chips(f, body, &sp.Grants)
}
