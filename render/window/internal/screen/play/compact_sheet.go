package play

import (
	"fmt"
	"slices"

	"github.com/kommandant/kommandant/render/internal/scene"
	"github.com/kommandant/kommandant/render/window/internal/panel/card"
	"github.com/kommandant/kommandant/render/window/internal/plan"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// sheet is which page of a compact screen shows.
type sheet struct {
	ui.Pages
	// Of this frame.
	parts     ui.Split
	addonTabs []ui.Tab
	// task is what last opened the Turn page by itself, and back the page to return to afterwards.
	task, back string
}

const turnPage, cardPage, logPage = "Turn", "Card", "Log"

// Page gives an addon a page of a compact screen's sheet, with a label on its tab.
// It returns the page's room, and whether it is open.
func (v *View) Page(name, label string) (room ui.Rect, open bool) {
	v.sheet.addonTabs = append(v.sheet.addonTabs, ui.Tab{Page: name, Label: label})
	return v.sheet.parts.Page, v.sheet.Open == name
}

// pressingTask names whatever on the Turn page the player must see now, if anything.
func (s *Screen) pressingTask() string {
	_, hasPanel := s.modePanel()
	state := s.state
	switch {
	case state.Question != nil && s.client.Seats().Has(state.ToAct()):
		return fmt.Sprint("question ", len(s.client.Record().Steps()))
	case s.myTurn() && state.Phase > sim.RollingOff && state.Phase < sim.Playing:
		return state.Phase.String()
	case len(s.wanted(s.known.passing)) > 0 && in[selecting](s):
		return fmt.Sprint("offers ", len(s.client.Record().Steps()))
	case hasPanel && !in[*placingByRule](s): // which needs the table more
		return fmt.Sprintf("%T", s.mode)
	}
	return ""
}

// steerSheet opens the Turn page for a task, and puts it away afterwards.
func (s *Screen) steerSheet() {
	sh := &s.sheet
	sh.addonTabs = nil
	task := s.pressingTask()
	switch {
	case task == sh.task:
	case task != "":
		if sh.task == "" {
			sh.back = sh.Open
		}
		sh.Open, sh.task = turnPage, task
		s.panels.task = ui.Scroll{}
	case sh.Open == turnPage:
		sh.Open, sh.task = sh.back, ""
	default:
		sh.task = ""
	}
}

// tabs marks the pages that have something to decide or to catch up on.
func (s *Screen) tabs(f *ui.Frame, r ui.Rect) {
	tab := func(page string, marked bool) ui.Tab {
		if marked {
			return ui.Tab{Page: page, Label: page + " ●"}
		}
		return ui.Tab{Page: page, Label: page}
	}
	chores := slices.ContainsFunc(s.known.chores, func(c plan.Chore) bool { return c.Offers != nil })
	own := []ui.Tab{tab(turnPage, chores || s.sheet.task != "" || len(s.wanted(s.known.parting)) > 0), tab(cardPage, false), tab(logPage, s.recap.open)}
	f.Tabs(r, &s.sheet.Pages, append(own, s.sheet.addonTabs...)...)
}

func (s *Screen) sheetPage(f *ui.Frame) {
	room := s.sheet.parts.Page
	switch s.sheet.Open {
	case turnPage:
		f.Scroll(f.Panel(room), &s.panels.task, func(area *ui.Rect) { s.turnPage(f, area) })
	case cardPage:
		s.cardPanel(f, room)
	case logPage:
		side := s.view.Side
		s.recapPanel(f, &side)
		s.drawLog(f, side)
	}
}

// turnPage has the task in hand and, unless that is pressing, how the turn and the players stand.
func (s *Screen) turnPage(f *ui.Frame, r *ui.Rect) {
	s.task(f, r)
	if s.sheet.task != "" {
		return
	}
	if len(s.known.outlook) > 0 {
		f.Section(r, "If you end your turn now")
		for _, remark := range s.known.outlook {
			f.Paragraph(r, remark.Text, ui.Small.In(tones[remark.Tone]))
		}
		r.CutTop(ui.Gap)
	}
	if s.state.Phase == sim.Playing {
		s.roster(f, r)
	}
	f.Paragraph(r, killboxWords(s.state), ui.Small.In(ui.Bad))
	for seat := range scene.Contenders(s.state).All() {
		r.CutTop(ui.TightGap)
		s.seatPanel(f, r.CutTop(seatHeight), seat)
	}
}

// largeBoxes is the dialog in which a finger marks and clears a model's boxes.
func (s *Screen) largeBoxes(id sim.ModelID) ui.Dialog {
	return func(f *ui.Frame) bool {
		m := s.standing(id)
		return m == nil || f.Popup(s.name(m), 340, func(area *ui.Rect) {
			if a, clicked := card.LargeBoxes(f, area, m); clicked {
				s.act(a)
			}
		})
	}
}
