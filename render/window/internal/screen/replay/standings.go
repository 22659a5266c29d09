package replay

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/kommandant/kommandant/internal/canvas/palette"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/internal/replay"
	"github.com/kommandant/kommandant/render/internal/scene"
	"github.com/kommandant/kommandant/render/window/internal/panel/card"
	"github.com/kommandant/kommandant/render/window/internal/plan"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// standings is the left column: the players as they stand and the turning points,
// or the card of the model that is pointed at or selected.
func (s *Screen) standings(f *ui.Frame, r ui.Rect) {
	if m := s.state.Model(cmp.Or(s.pointed, s.selected)); m != nil {
		s.modelCard(f, r, m)
		return
	}
	luck := s.reel.Luck(s.moment)
	f.Scroll(r, &s.left, func(area *ui.Rect) {
		for seat := range scene.Contenders(s.state).All() {
			s.player(f, area.CutTop(76), seat, luck[seat])
			area.CutTop(6)
		}
		s.turningPoints(f, area)
	})
}

func (s *Screen) modelCard(f *ui.Frame, r ui.Rect, m *sim.Model) {
	seats := slices.Collect(scene.Contenders(s.state).All())
	for i, cell := range f.Panel(r.Row(44)).Columns(len(seats), 0) {
		seat := seats[i]
		points := fmt.Sprintf("%s %d", narrate.Glyph(seat), s.state.Players[seat].Points)
		f.Label(cell, points, ui.Heading.In(palette.Seat(seat)).Centered())
	}
	f.Scroll(f.Panel(r), &s.glance, func(area *ui.Rect) {
		card.Head(f, area, &s.board, s.state, m)
		area.CutTop(4)
		card.Weapons(f, area, s.state, m)
		card.Boxes(f, area, m)
		for _, rule := range card.Rules(s.state, m) {
			rule.Paint(f, area)
		}
	})
}

func (s *Screen) player(f *ui.Frame, r ui.Rect, seat sim.Seat, luck replay.Luck) {
	state, colour := s.state, palette.Seat(seat)
	f.Panel(r)
	if state.Winners.Has(seat) || state.Turn == seat && state.Phase != sim.Over && state.Phase != sim.RollingOff {
		f.Outline(r, ui.Corner, 1.5, colour)
	}
	r = r.Pad(ui.Padding, ui.Gap)
	top := r.CutTop(22)
	f.Label(top.CutRight(50), fmt.Sprintf("%d / %d", state.Players[seat].Points, state.Rules.PointsToWin), ui.Heading.In(colour).Right())
	f.Tip(top, state.Players[seat].Army)
	top.CutLeft(f.Label(top, narrate.Glyph(seat)+" "+narrate.Player(state, seat), ui.Heading.In(colour)) + ui.Gap)
	f.Label(top, cmp.Or(plan.Faction(state, seat), state.Players[seat].Army), ui.Small)

	middle := r.CutTop(19)
	if state.Winners.Has(seat) {
		f.Label(middle.CutRight(56), "Winner", ui.Small.Strong().In(ui.Ink).Right())
	} else if chance, known := s.chances.At(s.moment); known && state.Phase != sim.Over {
		cell := middle.CutRight(56)
		f.Label(cell, "≈ "+percent(chance.Wins[seat]), ui.Small.Strong().In(ui.Ink).Right())
		f.Tip(cell, "The estimated chance to win, as this turn began")
	}
	f.Label(middle, narrate.Strength(state, seat), ui.Small)

	words, style := "Dice: "+luck.Verdict(), ui.Small
	if luck.Dice > 0 {
		words += fmt.Sprintf(" · %.1f a die", luck.Mean())
		f.Tip(r, fmt.Sprintf("%d attack dice so far, with a mean of %.2f against 3.5. They gave %s and %d damage, where fair dice would give %.1f and %.0f.",
			luck.Dice, luck.Mean(), narrate.Count(luck.Hits, "hit"), luck.Damage, luck.HitsDue, luck.DamageDue))
	}
	if luck.Deviations() >= 1 {
		style = style.In(ui.Good)
	} else if luck.Deviations() <= -1 {
		style = style.In(ui.Bad)
	}
	f.Label(r, words, style)
}

func (s *Screen) turningPoints(f *ui.Frame, area *ui.Rect) {
	swings := s.reel.Swings(s.chances)
	if len(swings) == 0 {
		return
	}
	f.Label(area.CutTop(26).Pad(ui.Gap, 0), "TURNING POINTS", ui.Caption)
	for i, swing := range swings {
		const numberWidth, restHeight = 16, 24
		row := area.CutTop(ui.Target(f.Height(swing.Cause.Headline, ui.Body, area.W-2*ui.Gap-numberWidth) + restHeight))
		if f.Item(row, s.moment == swing.Cause.Moment) {
			s.seek(swing.Cause.Moment)
		}
		row = row.Pad(ui.Gap, 3)
		f.Label(row.CutLeft(numberWidth), fmt.Sprint(i+1), ui.Body.Strong())
		f.Paragraph(&row, swing.Cause.Headline, ui.Body)
		f.Label(row, fmt.Sprintf("Round %d · %s: %s → %s", swing.Turn.Round, narrate.Player(s.Record.State(), swing.Seat),
			percent(swing.From), percent(swing.To)), ui.Small.In(palette.Seat(swing.Seat)))
	}
}
