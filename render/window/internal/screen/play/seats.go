package play

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kommandant/kommandant/internal/canvas/palette"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/render/internal/scene"
	"github.com/kommandant/kommandant/render/window/internal/plan"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// seatPanels shows each player's standing, side by side.
func (s *Screen) seatPanels(f *ui.Frame, r ui.Rect) {
	seats := slices.Collect(scene.Contenders(s.state).All())
	for i, cell := range r.Columns(len(seats), ui.Gap) {
		s.seatPanel(f, cell, seats[i])
	}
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
	r = r.Pad(ui.Padding, 4)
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
	row.CutLeft(f.Label(row, name, ui.Heading.Sized(14).In(c)) + ui.Gap)
	f.Label(row, plan.Faction(state, seat), ui.Small)
	brief := strings.Replace(armySummary(state, seat), "Caster", "★", 1)
	r.CutRight(f.Label(r, brief, ui.Small.Sized(11).Right()) + ui.Gap)
	f.Label(r, p.Army, ui.Small.In(ui.Ink))
}

// armySummary sums up a seat's army.
func armySummary(s *sim.State, seat sim.Seat) string {
	if caster := s.Caster(seat); caster != nil && !caster.CanHeal() {
		return strings.Replace(narrate.Strength(s, seat), " · ", " · cannot heal · ", 1)
	}
	return narrate.Strength(s, seat)
}
