package play

import (
	"fmt"
	"slices"

	"github.com/kommandant/kommandant/internal/canvas/palette"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/render/internal/scene"
	"github.com/kommandant/kommandant/render/window/internal/panel/settings"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// settingsDialog lists the game's settings.
func (s *Screen) settingsDialog() ui.Dialog {
	list := slices.DeleteFunc(s.state.Rules.List(), func(setting sim.Setting) bool { return setting.Value == "" })
	changed := map[string]bool{}
	for _, setting := range s.state.Rules.Changed() {
		changed[setting.Name] = true
	}
	line := func(f *ui.Frame, area *ui.Rect, setting sim.Setting) {
		style := ui.Body
		if changed[setting.Name] {
			style = style.In(ui.Warning)
		}
		row := *area
		value := row.CutRight(110)
		f.Label(value.CutTop(style.LineHeight()), settings.Word(setting, setting.Value), style.Strong().Right())
		area.CutTop(f.Paragraph(&row, setting.Help, style).H + 3)
	}
	return func(f *ui.Frame) bool {
		return f.Popup("This game’s settings", 760, func(body *ui.Rect) {
			for _, setting := range list {
				line(f, body, setting)
			}
			if path := s.client.Path(); path != "" {
				f.Paragraph(body, "Saved as "+path, ui.Small)
			}
		})
	}
}

// resultDialog is shown at the end of the game.
func (s *Screen) resultDialog(f *ui.Frame) (closed bool) {
	state, seats := s.state, scene.Contenders(s.state)
	return state.Phase != sim.Over || f.Popup("The game is over", 560, func(body *ui.Rect) {
		c := ui.Ink
		if winner, alone := state.Winners.Only(); alone {
			c = palette.Seat(winner)
		}
		f.Paragraph(body, narrate.Outcome(state), ui.Title.In(c).Centered())
		body.CutTop(ui.Padding)
		for seat := range seats.All() {
			row, p := body.CutTop(44).Pad(0, 3), &state.Players[seat]
			f.Rounded(row, ui.Corner, ui.Sunken)
			if state.Winners.Has(seat) {
				f.Outline(row, ui.Corner, 1.5, palette.Seat(seat))
			}
			row = row.Pad(ui.Padding, 0)
			f.Label(row.CutRight(40), fmt.Sprint(p.Points), ui.Title.In(palette.Seat(seat)).Right())
			f.Label(row.CutLeft(170), narrate.Glyph(seat)+"  "+narrate.Player(state, seat), ui.Heading.In(palette.Seat(seat)))
			f.Label(row, p.Army+" · "+armySummary(state, seat), ui.Small)
		}
		last := cmdReplay
		if !s.can(last) {
			last = cmdSaveCopy
		}
		body.CutTop(ui.Gap)
		switch f.Buttons(body, "See the table", "Leave", s.commands[last].name) {
		case 0:
			closed = true
		case 1:
			s.leave(f)
		case 2:
			s.run(f, last)
		}
	}) || closed
}
