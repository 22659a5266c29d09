package play

import (
	"fmt"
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

func (s *Screen) mainMenu(f *ui.Frame) []ui.MenuItem {
	var items []ui.MenuItem
	playing := s.seat() != sim.NoSeat && s.state.Phase != sim.Over
	if playing {
		items = append(items, s.opens("Standing orders…", s.orders), s.opens("Enter real dice…", s.realDice()))
	}
	if !s.client.Remote() && s.client.Bots() != 0 {
		speed := func(label string, pace time.Duration) ui.MenuItem {
			return ui.MenuItem{Label: label, Do: func() { s.client.SetPace(pace) }}
		}
		items = append(items, ui.MenuItem{Label: "Bots’ speed", Sub: []ui.MenuItem{
			speed("Slow", 3*BotPace), speed("Usual", BotPace), speed("Fast", BotPace/4), speed("At once", 0),
		}})
	}
	items = append(items, s.view.Menu...)
	items = append(items, s.opens("This game’s settings…", s.rules),
		ui.MenuItem{Label: "Save a copy", Do: func() { s.saveCopy(f) }})
	if s.Replay != nil {
		items = append(items, ui.MenuItem{Label: "Watch the replay", Do: func() { s.Replay(f, s.client.Record()) }})
	}
	if playing && s.state.Phase != sim.RollingOff {
		items = append(items, s.endings()...)
	}
	return append(items, ui.MenuItem{Label: "Leave the table", Note: s.leaveNote(), Do: func() { s.leave(f) }})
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

// endings are the ways to cut the game short.
func (s *Screen) endings() (items []ui.MenuItem) {
	seat := s.seat()
	add := func(label, question string, a sim.Action) {
		a.Seat = seat
		items = append(items, ui.MenuItem{Label: label + "…", Do: func() { s.confirm(label, question, label, func() { s.client.Submit(a) }) }})
	}
	if s.state.Phase == sim.Playing && s.state.Round < s.state.LastRound {
		add("Make this round the last", "All the players must agree. The most points then win when this round ends.", sim.Action{Verb: sim.CallTime})
	}
	name := narrate.Player(s.state, seat)
	if s.state.Rules.Surrender && s.myTurn() && s.state.Phase == sim.Playing {
		add("Fighting Retreat", name+" gives up the game, and each model must leave the field for itself.", sim.Action{Verb: sim.Retreat})
		add("Full Retreat", name+" gives up the game, and one roll decides whether the whole army gets away or is lost.", sim.Action{Verb: sim.Retreat, Yes: true})
	}
	if !s.state.Players[seat].Conceded {
		add("Concede", name+"’s models leave the table. Nobody scores for them, and "+name+" cannot win.", sim.Action{Verb: sim.Concede})
	}
	return items
}

func (s *Screen) rules(f *ui.Frame) bool {
	list, changed := s.state.Rules.List(), map[string]bool{}
	for _, setting := range s.state.Rules.Changed() {
		changed[setting.Name] = true
	}
	return f.Modal("This game’s settings", 640, ui.ModalChrome+float64(len(list))*21+30, func(body ui.Rect) {
		if path := s.client.Path(); path != "" {
			f.Label(body.CutBottom(20), "Saved as "+path, ui.Small)
		}
		for _, setting := range list {
			row, style := body.CutTop(21), ui.Body
			if changed[setting.Name] {
				style = style.In(ui.Warning)
			}
			f.Label(row.CutRight(90), settings.Word(setting, setting.Value), style.Strong().Right())
			f.Label(row, setting.Help, style)
		}
	})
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
