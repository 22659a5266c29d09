// Package stratagems shows a campaign match's command points at the table, and
// lets the players spend them.
package stratagems

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kommandant/kommandant/internal/campaign/match"
	"github.com/kommandant/kommandant/internal/canvas/palette"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/internal/support/enum"
	"github.com/kommandant/kommandant/internal/support/escape"
	"github.com/kommandant/kommandant/internal/table"
	"github.com/kommandant/kommandant/render/window/internal/screen/play"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// Panel is a [play.Addon]. In a game of no campaign it shows nothing.
type Panel struct {
	ledger *match.Ledger
	target sim.ModelID // whose stratagems are open
	scroll ui.Scroll
}

// Frame implements [play.Addon].
func (p *Panel) Frame(f *ui.Frame, v *play.View) {
	if slices.ContainsFunc(v.Updates, func(u table.Update) bool { return u.Reset || u.Line != nil }) {
		p.read(f, v)
	}
	if p.ledger == nil {
		return
	}
	room, open := &v.Side, true
	if f.Compact {
		room = new(ui.Rect)
		*room, open = v.Page("Stratagems", "CP")
	}
	if open {
		p.purses(f, v, f.Panel(room.Row(2*ui.Padding+18+22+ui.Target(28))))
	}
	if m := v.State.Model(p.target); m != nil && p.ledger.Sheet(m.ID) != nil {
		p.offer(f, v, m)
	}
}

// purses shows each side's points, and the button for the selected unit's stratagems.
func (p *Panel) purses(f *ui.Frame, v *play.View, r ui.Rect) {
	caption := r.CutTop(18)
	f.Label(caption, "COMMAND POINTS", ui.Caption)
	f.Tip(caption, escape.Line(p.ledger.Briefing.Title)+". Each player gets one a round, and may gain at most one more.")
	for i, cell := range r.CutTop(22).Columns(len(p.ledger.Sides), 4) {
		side, force := p.ledger.Sides[i], p.ledger.Briefing.Forces[i]
		style := ui.Body.In(palette.Seat(side.Seat))
		if len(force.Agendas) > 0 {
			f.Tip(cell, escape.Line("Agendas: "+narrate.List(force.Agendas)))
		}
		cell.CutLeft(f.Label(cell, fmt.Sprintf("%s %d", narrate.Glyph(side.Seat), side.Purse.Points), style.Strong()) + 5)
		f.Label(cell, escape.Line(force.Player), style)
	}
	m, label := v.Selected, "Select your unit for its stratagems"
	mine := m != nil && v.Client.Seats().Has(m.Seat) && p.ledger.Sheet(m.ID) != nil
	if mine {
		label = "Stratagems for " + narrate.Model(v.State, m)
	}
	if f.Button(r, label, ui.Disabled.If(!mine)) {
		p.target = m.ID
	}
}

func (p *Panel) read(f *ui.Frame, v *play.View) {
	briefing, _ := match.BriefingOf(v.Client.Record()) // A damaged one is reported when the result is entered.
	if briefing == nil || len(briefing.Forces) == 0 {
		return
	}
	old := p.ledger
	p.ledger = match.Read(v.Client.Record(), briefing)
	if remarks := p.ledger.Remarks; old != nil && len(remarks) > len(old.Remarks) {
		f.Toast(escape.Line(strings.Join(remarks[len(old.Remarks):], " ")))
	}
}

func (p *Panel) offer(f *ui.Frame, v *play.View, m *sim.Model) {
	const rowHeight = 60
	all := p.ledger.Briefing.Stratagems
	title := fmt.Sprintf("Stratagems for %s · %d CP", narrate.Model(v.State, m), p.ledger.Side(m.Seat).Purse.Points)
	height := min(ui.ModalChrome+44+rowHeight*float64(len(all)), f.Bounds.H-80)
	if f.Modal(title, 640, height, func(body ui.Rect) {
		f.Label(body.Row(28), tallies(p.ledger.Sheet(m.ID)), ui.Small)
		f.List(body, &p.scroll, len(all), rowHeight, func(i int, r ui.Rect) { p.row(f, v, r, &all[i], m) })
	}) {
		p.target = sim.NoModel
	}
}

func tallies(sheet *match.Sheet) string {
	var done []string
	for _, t := range enum.All[match.Tally]() {
		if n := sheet.Tallies[t]; n > 0 {
			done = append(done, t.Words(n))
		}
	}
	if len(done) == 0 {
		return "This unit has no tallies yet."
	}
	return "So far: " + strings.Join(done, ", ") + "."
}

func (p *Panel) row(f *ui.Frame, v *play.View, r ui.Rect, s *match.Stratagem, m *sim.Model) {
	refusal, name := p.ledger.Refusal(s, m.ID), escape.Line(s.Name)
	button := r.CutRight(130).Centered(116, ui.RowHeight)
	f.Name(button, "Use "+name)
	if f.Button(button, fmt.Sprintf("Use for %d CP", s.Cost), ui.Primary, ui.Disabled.If(refusal != nil)) {
		if actions, err := p.ledger.Use(s, m.ID); !f.Failed(err) {
			v.Client.Submit(actions...)
			p.target = sim.NoModel
		}
	}
	heading := r.CutTop(20)
	heading.CutLeft(f.Label(heading, name, ui.Body.Strong()) + ui.Gap)
	if s.Epic() {
		f.Label(heading, "EPIC DEED", ui.Caption.In(ui.Warning))
	}
	f.Label(r.CutTop(16), s.Words(), ui.Small)
	if refusal != nil {
		f.Label(r.CutTop(16), escape.Line("Not now: "+refusal.Error()), ui.Small.In(ui.Faint))
	} else {
		f.Label(r.CutTop(16), escape.Line(s.Text), ui.Small)
	}
}
