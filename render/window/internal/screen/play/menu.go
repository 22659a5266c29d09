package play

import (
	"strings"
	"time"

	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// BotPace is how long a bot lets each move be seen, unless the player asks otherwise.
const BotPace = 350 * time.Millisecond

// BotEffort is how hard an expert thinks against people. Its longest thought then takes about a second.
const BotEffort = 8

func (s *Screen) dialogItem(label string, dialog ui.Dialog) ui.MenuItem {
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
