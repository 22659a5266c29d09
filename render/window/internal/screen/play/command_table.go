package play

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/table"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// commandID names a command. Those with keys are listed for the player in this order.
type commandID uint8

const (
	cmdAdvance commandID = iota
	cmdRun
	cmdCharge
	cmdPinWaypoint
	cmdLiftWaypoint
	cmdFormation
	cmdStepLeft
	cmdStepRight
	cmdStepUp
	cmdStepDown
	cmdTurnLeft
	cmdTurnRight
	cmdAim
	cmdEndActivation
	cmdNextModel
	cmdGoAhead
	cmdCancel
	cmdUndo
	cmdEndTurn
	cmdMark
	cmdRepeatMark
	cmdWholeCard
	cmdPlayBack
	cmdFrame
	cmdZoomIn
	cmdZoomOut
	cmdFollow
	cmdOwnCorner

	cmdStandingOrders
	cmdRealDice
	cmdReminders
	cmdSlowBots
	cmdUsualBots
	cmdFastBots
	cmdInstantBots
	cmdSettings
	cmdSaveCopy
	cmdReplay
	cmdCallTime
	cmdFightingRetreat
	cmdFullRetreat
	cmdConcede
	cmdLeave

	commandCount
)

func keys(chords ...ui.Chord) []ui.Chord { return chords }

func commandTable() [commandCount]command {
	const turnAbout = "Turn 15°; with Shift, 1°"
	return [commandCount]command{
		cmdAdvance: paceCommand("Advance", "Advance with the next click, and keep the attacks", 'a', advancing),
		cmdRun:     paceCommand("Run", "Run with the next click, which ends the activation", 'r', running),
		cmdCharge:  paceCommand("Charge", "Charge with the next click, straight at an enemy", 's', charging),
		cmdPinWaypoint: pathCommand("Pin a waypoint", "While dragging, pin a waypoint", pathMode.pinWaypoint,
			ui.Special(ebiten.KeySpace), ui.Letter('w')),
		cmdLiftWaypoint: pathCommand("Lift the waypoint", "While dragging, lift the last waypoint", pathMode.liftWaypoint,
			ui.Special(ebiten.KeyBackspace)),
		cmdFormation: {
			name: "Formation", about: "While dragging several, change formation", keys: keys(ui.Letter('f')),
			can: in[*moving], run: func(s *Screen, _ *ui.Frame) { s.mode.(*moving).nextFormation() },
		},
		cmdStepLeft:  stepCommand("Step left", ebiten.KeyArrowLeft, -1, 0),
		cmdStepRight: stepCommand("Step right", ebiten.KeyArrowRight, 1, 0),
		cmdStepUp:    stepCommand("Step up", ebiten.KeyArrowUp, 0, 1),
		cmdStepDown:  stepCommand("Step down", ebiten.KeyArrowDown, 0, -1),
		cmdTurnLeft: {
			name: "Turn left", about: turnAbout, keys: keys(ui.Letter('q')),
			can: (*Screen).canTurn, run: func(s *Screen, f *ui.Frame) { s.turnBy(f, -1) },
		},
		cmdTurnRight: {
			name: "Turn right", about: turnAbout, keys: keys(ui.Letter('e')),
			can: (*Screen).canTurn, run: func(s *Screen, f *ui.Frame) { s.turnBy(f, 1) },
		},
		cmdAim: {
			name: "Aim", about: "Stand still, to shoot better",
			can: func(s *Screen) bool { return len(s.aims()) > 0 },
			run: func(s *Screen, _ *ui.Frame) { s.submit(s.aims()...) },
		},
		cmdEndActivation: {
			name: "End activation", about: "This model and its unit do no more in this turn",
			can: func(s *Screen) bool { return s.activatesSelection() && !s.selection().Act.Done },
			run: func(s *Screen, _ *ui.Frame) { s.act(sim.Action{Verb: sim.Done, Model: s.selected}) },
		},
		cmdNextModel: {
			name: "Next model", about: "Select the next model that has yet to activate", keys: keys(ui.Special(ebiten.KeyTab)),
			can: func(s *Screen) bool { return s.hand() == nil },
			run: func(s *Screen, _ *ui.Frame) { s.selectNext() },
		},
		cmdGoAhead: {
			name: "Go ahead", about: "Make the attack or the mark, or go ahead after a warning", keys: keys(ui.Special(ebiten.KeyEnter)),
			can: in[readyMode],
			run: func(s *Screen, f *ui.Frame) { s.mode.(readyMode).goAhead(s, f) },
		},
		cmdCancel: {
			name: "Cancel", about: "Put down, cancel or deselect", keys: keys(ui.Special(ebiten.KeyEscape)),
			run: func(s *Screen, _ *ui.Frame) { s.back() },
		},
		cmdUndo: {
			name: "Undo", about: "Take back the last action", keys: keys(ui.Letter('z').WithCtrl()),
			can: func(s *Screen) bool { return s.client.UndoCost() != table.CannotUndo },
			run: func(s *Screen, _ *ui.Frame) { s.undo() },
		},
		cmdEndTurn: {
			name: "End turn", about: "End the turn", keys: keys(ui.Special(ebiten.KeyEnter).WithCtrl()),
			can: (*Screen).canEnd, run: func(s *Screen, _ *ui.Frame) { s.end() },
		},
		cmdMark: {
			name: "Mark", about: "Play a rule by hand, as a mark on one model or many", keys: keys(ui.Letter('h')),
			can: (*Screen).canMark, run: func(s *Screen, _ *ui.Frame) { s.beginMark(s.subject(), "") },
		},
		cmdRepeatMark: {
			name: "Mark again", about: "Put the last mark on this model too", keys: keys(ui.Letter('d')),
			can: func(s *Screen) bool { return s.canMark() && s.lastMark != nil },
			run: func(s *Screen, _ *ui.Frame) { s.repeatMark(s.subject()) },
		},
		cmdWholeCard: {
			name: "Read the whole card", about: "Read all of a model’s card at once", keys: keys(ui.Letter('c')),
			can: func(s *Screen) bool { return s.subject() != nil && s.hand() == nil },
			run: func(s *Screen, _ *ui.Frame) { s.dialog = s.wholeCard(s.subject().ID) },
		},
		cmdPlayBack: {
			name: "Play those turns back", about: "Watch the turns since your last again",
			can: func(s *Screen) bool { return s.recap.From > 0 && s.recap.From < len(s.client.Record().Steps()) },
			on:  in[*playingBack],
			run: func(s *Screen, _ *ui.Frame) { s.togglePlayBack() },
		},
		cmdFrame: {
			name: "Frame the fight", about: "Go between the whole table and the fight", keys: keys(ui.Special(ebiten.KeyHome)),
			run: func(s *Screen, _ *ui.Frame) { s.board.Toggle(s.state, s.seat()) },
			on:  func(s *Screen) bool { return s.board.Zoomed() },
		},
		cmdZoomIn:  {name: "Zoom in", run: func(s *Screen, _ *ui.Frame) { s.board.Zoom(1, s.board.Area.Center()) }},
		cmdZoomOut: {name: "Zoom out", run: func(s *Screen, _ *ui.Frame) { s.board.Zoom(-1, s.board.Area.Center()) }},
		cmdFollow: {
			name: "Follow whoever acts", about: "Keep other players’ actions in view",
			on:  func(s *Screen) bool { return !s.viewing.stayPut },
			run: func(s *Screen, _ *ui.Frame) { s.viewing.stayPut = !s.viewing.stayPut },
		},
		cmdOwnCorner: {
			name: "My corner nearest", about: "Turn the table so that your corner is at the bottom left",
			can: func(s *Screen) bool { return s.seat() != sim.NoSeat },
			on:  func(s *Screen) bool { return s.viewing.ownCorner },
			run: func(s *Screen, _ *ui.Frame) { s.viewing.ownCorner = !s.viewing.ownCorner },
		},

		cmdStandingOrders: {name: "Standing orders…", can: (*Screen).seated, run: func(s *Screen, _ *ui.Frame) { s.dialog = s.ordersDialog }},
		cmdRealDice:       {name: "Enter real dice…", can: (*Screen).seated, run: func(s *Screen, _ *ui.Frame) { s.dialog = s.realDice() }},
		cmdReminders: {
			name: "Remind me of unspent points and unused models",
			can:  func(s *Screen) bool { return s.seated() && s.fullReferee() },
			on:   func(s *Screen) bool { return !s.noReminders },
			run:  func(s *Screen, _ *ui.Frame) { s.noReminders = !s.noReminders },
		},
		cmdSlowBots:    botSpeedCommand("Slow", 3*BotPace),
		cmdUsualBots:   botSpeedCommand("Usual", BotPace),
		cmdFastBots:    botSpeedCommand("Fast", BotPace/4),
		cmdInstantBots: botSpeedCommand("At once", 0),
		cmdSettings:    {name: "This game’s settings…", run: func(s *Screen, _ *ui.Frame) { s.dialog = s.settingsDialog() }},
		cmdSaveCopy:    {name: "Save a copy", run: (*Screen).saveCopy},
		cmdReplay: {
			name: "Watch the replay",
			can:  func(s *Screen) bool { return s.Replay != nil },
			run:  func(s *Screen, f *ui.Frame) { s.Replay(f, s.client.Record()) },
		},
		cmdCallTime: endingCommand("Make this round the last", sim.Action{Verb: sim.CallTime}, (*Screen).canCallTime,
			"All the players must agree. The most points then win when this round ends."),
		cmdFightingRetreat: endingCommand("Fighting Retreat", sim.Action{Verb: sim.Retreat}, (*Screen).canRetreat,
			"NAME gives up the game, and each model must leave the field for itself."),
		cmdFullRetreat: endingCommand("Full Retreat", sim.Action{Verb: sim.Retreat, Yes: true}, (*Screen).canRetreat,
			"NAME gives up the game, and one roll decides whether the whole army gets away or is lost."),
		cmdConcede: endingCommand("Concede", sim.Action{Verb: sim.Concede}, (*Screen).canConcede,
			"NAME’s models leave the table. Nobody scores for them, and NAME cannot win."),
		cmdLeave: {name: "Leave the table", run: (*Screen).leave},
	}
}

func paceCommand(name, about string, letter rune, p pace) command {
	return command{
		name: name, about: about, keys: keys(ui.Letter(letter)),
		can: func(s *Screen) bool { return s.canSetPace(p) },
		on:  func(s *Screen) bool { return s.pace() == p },
		run: func(s *Screen, _ *ui.Frame) { s.setPace(p) },
	}
}

func pathCommand(name, about string, do func(pathMode), chords ...ui.Chord) command {
	return command{
		name: name, about: about, keys: chords, can: (*Screen).canShapePath,
		run: func(s *Screen, _ *ui.Frame) { do(s.mode.(pathMode)) },
	}
}

func stepCommand(name string, key ebiten.Key, right, up geometry.Length) command {
	return command{
		name: name, about: "Step 1″; with Shift, 0.1″", keys: keys(ui.Special(key)), can: (*Screen).canNudge,
		run: func(s *Screen, f *ui.Frame) { s.step(f, right, up) },
	}
}

func botSpeedCommand(name string, pace time.Duration) command {
	return command{
		name: name,
		can:  func(s *Screen) bool { return !s.client.Remote() && s.client.Bots() != 0 },
		run:  func(s *Screen, _ *ui.Frame) { s.client.SetPace(pace) },
	}
}

func endingCommand(name string, a sim.Action, can func(*Screen) bool, question string) command {
	return command{name: name + "…", can: can, run: func(s *Screen, _ *ui.Frame) { s.cutShort(name, question, a) }}
}
