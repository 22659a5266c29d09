package play

import (
	"fmt"
	"strings"

	"github.com/kommandant/kommandant/internal/canvas/palette"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/render/internal/scene"
	"github.com/kommandant/kommandant/render/window/internal/plan"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

func (s *Screen) leftColumn(f *ui.Frame, r ui.Rect) {
	height := 48.0
	if r.H > 820 {
		height = 68
	}
	for seat := range scene.Contenders(s.state).All() {
		s.seatPanel(f, r.CutTop(height), seat)
		r.CutTop(5)
	}
	r.CutTop(3)
	if s.state.Phase == sim.Playing {
		box := r.CutBottom(min(150, s.panels.roster.Height()) + 2*ui.Gap)
		f.Scroll(box.Pad(4, ui.Gap), &s.panels.roster, func(area *ui.Rect) { s.roster(f, area) })
	}
	s.cardPanel(f, r)
}

func (s *Screen) seatPanel(f *ui.Frame, r ui.Rect, seat sim.Seat) {
	state, c := s.state, palette.Seat(seat)
	p, name := &state.Players[seat], narrate.Glyph(seat)+"  "+narrate.Player(state, seat)
	if state.Phase == sim.RollingOff {
		name, c = narrate.Entrant(state, seat), ui.Ink
	}
	if s.client.Bots().Has(seat) {
		name += " · bot"
	} else if s.client.Status().Away.Has(seat) {
		name += " · away"
	}
	f.Panel(r)
	if seat == state.Turn && state.Phase > sim.RollingOff && state.Phase < sim.Over || state.Winners.Has(seat) {
		f.Outline(r, ui.Corner+2, 1.5, c)
	}
	r = r.Pad(ui.Padding, 5)
	row := r.CutTop(21)
	f.Name(row, fmt.Sprintf("%s has %d", narrate.Colour(seat), p.Points))
	if goal := state.Rules.PointsToWin; goal > 5 || p.Points > goal {
		row.CutRight(f.Label(row, fmt.Sprintf("%d of %d", p.Points, goal), ui.Heading.In(c).Right()) + ui.Gap)
	} else {
		for point := goal; point > 0; point-- {
			at := row.CutRight(19).Center()
			f.Ring(at, 6.5, 1.2, c)
			if point <= p.Points {
				f.Disc(at, 6.5, c)
			}
		}
	}
	f.Label(row, name, ui.Heading.Sized(14).In(c))
	if r.H > 30 {
		f.Label(r.CutTop(18), p.Army, ui.Small.In(ui.Ink))
	} else {
		f.Tip(r, p.Army)
	}
	f.Label(r, standing(state, seat), ui.Small)
}

// standing sums up a seat's army.
func standing(s *sim.State, seat sim.Seat) string {
	if caster := s.Caster(seat); caster != nil && !caster.CanHeal() {
		return strings.Replace(narrate.Strength(s, seat), " · ", " · cannot heal · ", 1)
	}
	return narrate.Strength(s, seat)
}

// unactivated returns the first model of each group that has yet to activate.
func unactivated(s *sim.State) (firsts []*sim.Model) {
	listed := map[sim.ModelID]bool{s.Active: true}
	for m := range s.Army(s.Turn) {
		if s.CanActivate(m) && m.Act.Moved == sim.NoCause && !listed[m.Group] {
			firsts, listed[m.Group] = append(firsts, m), true
		}
	}
	return firsts
}

func (s *Screen) groupName(m *sim.Model) string {
	if m.Recruit.Unit == "" {
		return s.name(m)
	}
	return plan.Capital(m.Recruit.Unit)
}

func (s *Screen) roster(f *ui.Frame, r *ui.Rect) {
	waiting := unactivated(s.state)
	if len(waiting) == 0 {
		f.Section(r, "All have activated")
		return
	}
	f.Section(r, "Yet to activate")
	chips := ui.Flow{Area: r, Height: 24}
	for _, m := range waiting {
		label, chosen := s.groupName(m), s.selection() != nil && s.selection().Group == m.Group
		if m.Profile.Type == sim.Caster {
			label = "★ " + label
		}
		chip := chips.Next(f.Width(label, ui.Small.Strong()) + 16)
		if f.Button(chip, label, ui.Primary.If(chosen)) {
			s.choose(m.ID)
			s.board.Reveal(m.Base.Center)
		}
		if f.Hovered(chip) {
			s.light(m, ui.Ink)
		}
	}
}
