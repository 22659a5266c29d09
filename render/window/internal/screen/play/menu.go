package play

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/kommandant/kommandant/internal/canvas/palette"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/render/internal/scene"
	"github.com/kommandant/kommandant/render/window/internal/panel/settings"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// BotPace is how long a bot lets each move be seen, unless the player asks otherwise.
const BotPace = 350 * time.Millisecond

// BotEffort is how hard an expert thinks against people. Its longest thought then takes about a second.
const BotEffort = 8

func (s *Screen) opens(label string, dialog ui.Dialog) ui.MenuItem {
	return ui.MenuItem{Label: label, Do: func() { s.dialog = dialog }}
}

// mainMenu lists the commands that can be run now, with the addons' in the middle.
func (s *Screen) mainMenu(f *ui.Frame) []ui.MenuItem {
	items := s.menuItems(f, cmdStandingOrders, cmdRealDice, cmdReminders)
	items = appendSub(items, "Bots’ speed", s.menuItems(f, cmdSlowBots, cmdUsualBots, cmdFastBots, cmdInstantBots))
	items = append(items, s.view.Menu...)
	items = append(items, s.menuItems(f,
		cmdSettings, cmdSaveCopy, cmdReplay, cmdCallTime, cmdFightingRetreat, cmdFullRetreat, cmdConcede, cmdLeave)...)
	items[len(items)-1].Note = s.leaveNote()
	return items
}

func (s *Screen) leaveNote() string {
	switch {
	case s.client.Remote():
		return "your link brings you back"
	case s.AtStake() != "":
		return "it is not saved"
	}
	return "it is saved"
}

func (s *Screen) leave(f *ui.Frame) {
	if stake := s.AtStake(); stake != "" {
		s.dialog = ui.Confirm("Leave the table?", stake, "Stay", "Leave", (*ui.Frame).Leave)
	} else {
		f.Leave()
	}
}

func (s *Screen) saveCopy(f *ui.Frame) {
	if r := s.client.Record(); f.SaveFile("kommandant-"+f.Now.Format(time.DateOnly)+".jsonl", r.Bytes()) != "" {
		s.copied = len(r.Lines())
	}
}

// cutShort asks before an action that cuts the game short. In the question, NAME is the player.
func (s *Screen) cutShort(title, question string, a sim.Action) {
	a.Seat = s.seat()
	question = strings.ReplaceAll(question, "NAME", narrate.Player(s.state, a.Seat))
	s.dialog = ui.Confirm(title, question, "Go back", title, func(*ui.Frame) { s.client.Submit(a) })
}

// rules is the dialog that lists the game's settings.
func (s *Screen) rules() ui.Dialog {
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

// winners is the dialog at the end of the game.
func (s *Screen) winners(f *ui.Frame) (closed bool) {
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
			f.Label(row, p.Army+" · "+standing(state, seat), ui.Small)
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
