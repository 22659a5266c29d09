package army

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/kommandant/kommandant/internal/army"
	"github.com/kommandant/kommandant/internal/army/card"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/internal/support/enum"
	"github.com/kommandant/kommandant/render/window/internal/platform"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

const entryRow = 28

func (s *Screen) listPanel(f *ui.Frame, r ui.Rect) {
	if len(s.others) > 1 {
		s.listPicker(f, r.Row(ui.RowHeight))
	}
	if f.Field(r.Row(ui.RowHeight), &s.name) {
		s.unsaved = true
		s.changed = true
		s.pasted = nil
	}
	if about := detail(s.list.Faction, s.list.About); about != "" {
		f.Label(r.CutTop(16), about, ui.Small)
	}
	s.total(f, &r)
	s.getCardsBanner(f, &r)
	f.Scroll(r, &s.listScroll, func(area *ui.Rect) {
		if len(s.list.Entries) == 0 {
			advice := ui.KeyNames("Paste a list with Ctrl+V, drop a file here, pick a sample, or add cards from the catalog.")
			if f.Touch {
				advice = "Under “" + sourcesPage + "”, paste a list, pick a sample, or add cards from the catalog."
			}
			f.Paragraph(area, advice, ui.Body.In(ui.Muted))
		}
		for _, e := range slices.Clone(s.list.Entries) {
			s.entryRow(f, area.CutTop(ui.Target(entryRow)), e)
		}
		if s.list.OtherPoints > 0 && removable(f, area.CutTop(ui.Target(entryRow)), "Command cards", "", strconv.Itoa(s.list.OtherPoints), ui.Muted) {
			s.beforeEdit()
			s.list.OtherPoints = 0
		}
		area.CutTop(ui.Gap)
		row := area.Row(ui.Target(26))
		if own := row.CutLeft(150); f.Button(own, "Add your own model") {
			s.menu.OpenBelow(own, s.ownModels()...)
		}
		s.notes(f, area)
	})
	s.listKeys(f)
}

func (s *Screen) listPicker(f *ui.Frame, r ui.Rect) {
	var labels []string
	for i, l := range s.others {
		labels = append(labels, fmt.Sprintf("List %d: %s", i+1, l.Name))
	}
	pick := f.Choice
	if len(labels) > 2 {
		pick = f.Select
	}
	if chosen := s.picked; pick(r, &chosen, labels...) {
		pasted := s.pasted
		s.replace(s.others[chosen], s.others)
		s.pasted = pasted
		s.unsaved = true
	}
}

func (s *Screen) total(f *ui.Frame, r *ui.Rect) {
	points := s.list.Points()
	colour := ui.Good
	verdict := "within the limit"
	switch {
	case points > s.Limit:
		colour, verdict = ui.Bad, fmt.Sprintf("%d over", points-s.Limit)
	case points < s.Limit:
		colour, verdict = ui.Accent, fmt.Sprintf("%d to spend", s.Limit-points)
	}
	row := r.CutTop(30)
	row.CutLeft(f.Label(row, fmt.Sprintf("%d of %d points", points, s.Limit), ui.Heading.Sized(19)) + ui.Padding)
	row.CutLeft(f.Label(row, verdict, ui.Body.Strong().In(colour)) + ui.Gap)
	f.Label(row, models(s.list.Models()), ui.Small.Right())
	bar := r.Row(6)
	f.Rounded(bar, 3, ui.Raised)
	f.Rounded(bar.CutLeft(bar.W*min(1, float64(points)/float64(max(1, s.Limit)))), 3, colour)
	for _, e := range s.list.Entries {
		if e.BattlegroupPoints > 0 {
			f.Label(r.CutTop(18), fmt.Sprintf("%d of %d battlegroup points spent, on top: %s", s.list.BattlegroupSpent(e), e.BattlegroupPoints, e.Name), ui.Small)
		}
	}
	r.CutTop(ui.Gap)
}

func (s *Screen) entryRow(f *ui.Frame, r ui.Rect, e *army.Entry) {
	clicked := f.Item(r, e == s.selected)
	if e.Under != nil {
		at := r.CutLeft(18).Center()
		f.Line(1, ui.Faint, at.Add(ui.Point{X: 4, Y: -9}), at.Add(ui.Point{X: 4}), at.Add(ui.Point{X: 11}))
	}
	name, colour := e.Name, ui.Faint
	if e.Models() > 1 {
		name += fmt.Sprintf(" ×%d", e.Models())
	}
	if e.StandIn() || e.Guessed() != 0 {
		colour = ui.Warning
	}
	if removable(f, r, name, trust(e), cost(e), colour) {
		s.remove(e)
	} else if clicked {
		s.choose(e)
		s.page = cardPage
	}
}

// removable paints a row of the list, and reports whether its cross was clicked.
func removable(f *ui.Frame, r ui.Rect, name, flag, cost string, colour ui.Color) bool {
	cross := r.CutRight(r.H).Centered(ui.Target(r.H-4), ui.Target(r.H-4))
	f.Name(cross, "Remove "+name)
	f.Label(r.CutRight(36).Pad(4, 0), cost, ui.Body.Strong().Right())
	r.CutRight(f.Label(r, flag, ui.Small.Sized(11).In(colour).Right()))
	f.Label(r.Pad(ui.Gap, 0), name, ui.Body)
	return f.Button(cross, "×", ui.Quiet)
}

func (s *Screen) remove(e *army.Entry) {
	s.beforeEdit()
	at := slices.Index(s.list.Entries, e)
	s.list.Remove(e)
	if !slices.Contains(s.list.Entries, s.selected) {
		s.chooseAt(at)
	}
}

func (s *Screen) chooseAt(i int) {
	s.choose(nil)
	if len(s.list.Entries) > 0 {
		s.choose(s.list.Entries[max(0, min(i, len(s.list.Entries)-1))])
	}
}

func (s *Screen) listKeys(f *ui.Frame) {
	at := slices.Index(s.list.Entries, s.selected)
	switch {
	case f.Key(ebiten.KeyArrowDown):
		s.chooseAt(at + 1)
	case f.Key(ebiten.KeyArrowUp):
		s.chooseAt(at - 1)
	case at >= 0 && (f.Key(ebiten.KeyDelete) || platform.Mac && f.Key(ebiten.KeyBackspace)): // which a Mac calls Delete
		s.remove(s.selected)
	}
}

func (s *Screen) ownModels() []ui.MenuItem {
	var items []ui.MenuItem
	usualCost := map[sim.Type]int{sim.Solo: 4, sim.Junior: 4, sim.Warjack: 12, sim.Warbeast: 12, sim.Horror: 12, sim.Trooper: 8}
	for _, t := range enum.All[sim.Type]() {
		items = append(items, ui.MenuItem{Label: "New " + t.String(), Do: func() {
			e := army.NewEntry("New "+t.String(), t, usualCost[t])
			if t == sim.Trooper {
				e.Resize(6)
			}
			s.add(e)
		}})
	}
	return items
}

// notes shows what reading the list found, so that no line is lost in silence.
func (s *Screen) notes(f *ui.Frame, area *ui.Rect) {
	if len(s.list.Notes) == 0 {
		return
	}
	area.CutTop(ui.Gap)
	heading := "Notes"
	if s.list.Format != "" {
		heading = "As read from " + s.list.Format
	}
	f.Section(area, heading)
	for _, warnings := range []bool{true, false} {
		for _, n := range s.list.Notes {
			style := ui.Small
			if n.Warning == warnings {
				if warnings {
					style = style.In(ui.Warning)
				}
				f.Paragraph(area, n.String(), style)
				area.CutTop(3)
			}
		}
	}
}

func detail(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " · ")
}

func models(n int) string { return narrate.Count(n, "model") }

func kind(e *army.Entry) string {
	if e.Models() == 1 {
		return e.Type().String()
	}
	return detail(e.Type().String(), models(e.Models()))
}

func trust(e *army.Entry) string {
	switch {
	case e.StandIn():
		return "stand-in"
	case e.Guessed() != 0:
		return strings.Join(card.Names(e.Guessed()), ", ") + " guessed"
	case e.Members[0].Profile.Outdated:
		return "out of date"
	}
	return ""
}

func cost(e *army.Entry) string {
	if e.BattlegroupPoints > 0 && e.Points == 0 {
		return "+" + strconv.Itoa(e.BattlegroupPoints)
	}
	return strconv.Itoa(e.Points)
}
