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
	const lineHeight = 21
	list := slices.DeleteFunc(s.state.Rules.List(), func(setting sim.Setting) bool { return setting.Value == "" })
	changed := map[string]bool{}
	for _, setting := range s.state.Rules.Changed() {
		changed[setting.Name] = true
	}
	var scroll ui.Scroll
	line := func(f *ui.Frame, row ui.Rect, setting sim.Setting) {
		style := ui.Body
		if changed[setting.Name] {
			style = style.In(ui.Warning)
		}
		f.Label(row.CutRight(110), settings.Word(setting, setting.Value), style.Strong().Right())
		f.Label(row, setting.Help, style)
	}
	return func(f *ui.Frame) bool {
		return f.Modal("This game’s settings", 760, ui.ModalChrome+float64(len(list))*lineHeight+30, func(body ui.Rect) {
			if path := s.client.Path(); path != "" {
				f.Label(body.CutBottom(20), "Saved as "+path, ui.Small)
			}
			f.List(body, &scroll, len(list), lineHeight, func(i int, row ui.Rect) { line(f, row, list[i]) })
		})
	}
}

// winners is the dialog at the end of the game.
func (s *Screen) winners(f *ui.Frame) (closed bool) {
	state, seats := s.state, scene.Contenders(s.state)
	return state.Phase != sim.Over || f.Modal("The game is over", 560, 224+44*float64(seats.Len()), func(body ui.Rect) {
		c := ui.Ink
		if winner, alone := state.Winners.Only(); alone {
			c = palette.Seat(winner)
		}
		f.Label(body.Row(56), narrate.Outcome(state), ui.Title.In(c).Centered())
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
		buttons := body.CutBottom(40).Columns(3, ui.Gap)
		closed = f.Button(buttons[0], "See the table")
		if f.Button(buttons[1], "Leave") {
			s.leave(f)
		}
		if s.Replay == nil {
			if f.Button(buttons[2], "Save a copy", ui.Primary) {
				s.saveCopy(f)
			}
		} else if f.Button(buttons[2], "Watch the replay", ui.Primary) {
			s.Replay(f, s.client.Record())
		}
	}) || closed
}
