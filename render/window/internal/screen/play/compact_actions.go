package play

import (
	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// actionBar is the two rows at the foot of a compact screen. They are as tall whatever they
// hold, so that the table does not move under a finger.
func (s *Screen) actionBar(f *ui.Frame, upper, lower ui.Rect) {
	if mode := s.drafting(); mode != nil {
		s.nudgeButtons(f, upper, mode)
		s.draftButtons(f, lower, mode)
		return
	}
	s.tabs(f, upper)
	switch mode := s.mode.(type) {
	case selecting:
		s.turnButtons(f, lower)
	case picking, boxing:
		if f.Button(lower, "Done selecting", ui.Primary) {
			s.leaveMode()
		}
	case *confirming:
		s.modeButtons(f, lower, mode.cautions[0].Yes)
	case *attacking:
		s.modeButtons(f, lower, "Attack")
	default:
		s.modeButtons(f, lower, s.commands[cmdGoAhead].name)
	}
}

const sideButtonWidth = 72

func cutButton(r *ui.Rect) ui.Rect {
	button := r.CutLeft(sideButtonWidth)
	r.CutLeft(ui.TightGap)
	return button
}

// modeButtons leave the mode, or go ahead with it.
func (s *Screen) modeButtons(f *ui.Frame, r ui.Rect, goAhead string) {
	if !s.can(cmdGoAhead) {
		s.commandButton(f, r, cmdCancel)
		return
	}
	s.commandButton(f, cutButton(&r), cmdCancel)
	if f.Button(r, goAhead, ui.Primary) {
		s.run(f, cmdGoAhead)
	}
}

// turnButtons are for when nothing has been begun.
func (s *Screen) turnButtons(f *ui.Frame, r ui.Rect) {
	m := s.selection()
	if s.myTurn() && s.state.Phase == sim.Playing {
		next := cutButton(&r)
		f.Tip(next, s.commands[cmdNextModel].about)
		if f.RepeatButton(next, "Next") {
			s.run(f, cmdNextModel)
		}
	}
	if s.mayMove(m) {
		move := cutButton(&r)
		f.Tip(move, "Take it up where it stands, to nudge or turn it")
		if f.Button(move, "Move") {
			s.takeUp(f, m)
		}
	}
	if more := cutButton(&r); f.Button(more, "More…") {
		p := pointer{at: s.board.ToTable(s.board.Area.Center()), model: m}
		several := ui.MenuItem{Label: "Select several", Do: func() { s.enter(picking{}) }}
		s.menu.OpenBelow(more, append([]ui.MenuItem{several}, s.contextMenu(f, p)...)...)
	}
	s.endButton(f, r)
}

// takeUp makes a draft of a model just as it stands, and by the way that it came.
func (s *Screen) takeUp(f *ui.Frame, m *sim.Model) {
	spot := s.onTheSpot(m)
	move := s.pickUp(m, false, anyPace)
	move.loose = true
	move.request.Via = spot.Via
	move.request.Facing, move.request.Faces = m.Facing, true
	s.cursor = cursor{active: f.Touch, at: m.Base.Center, exact: true}
}

func (s *Screen) nudgeButtons(f *ui.Frame, r ui.Rect, mode carrier) {
	cells := r.Columns(6, ui.TightGap)
	for i, b := range [...]struct {
		sign, name string
		right, up  geometry.Length
	}{{"←", "left", -1, 0}, {"↑", "up", 0, 1}, {"↓", "down", 0, -1}, {"→", "right", 1, 0}} {
		f.Name(cells[i], "Nudge "+b.name)
		if f.RepeatButton(cells[i], b.sign) {
			s.nudgeDraft(mode, b.right, b.up)
		}
	}
	step := geometry.Degrees(15)
	if s.habits.fineTurns {
		step = geometry.Degrees(1)
	}
	for i, b := range [...]struct {
		sign string
		id   commandID
		by   geometry.Bearing
	}{{"↺", cmdTurnLeft, -step}, {"↻", cmdTurnRight, step}} {
		cell := cells[4+i]
		f.Name(cell, s.commands[b.id].name)
		if f.RepeatButton(cell, b.sign, ui.Disabled.If(!s.can(b.id))) {
			s.turnThrough(f, b.by)
		}
	}
}

func (s *Screen) draftButtons(f *ui.Frame, r ui.Rect, mode carrier) {
	s.commandButton(f, cutButton(&r), cmdCancel)
	if options := cutButton(&r); f.Button(options, "Options") {
		s.menu.OpenBelow(options, s.draftMenu(f)...)
	}
	objection := mode.objection(s)
	if objection != nil {
		f.Tip(r, s.reason(objection))
	}
	if f.Button(r, "Confirm", ui.Primary, ui.Disabled.If(objection != nil || s.client.Busy())) {
		s.cursor.confirmed = true
	}
}

// draftMenu has what the keys do during a drag.
func (s *Screen) draftMenu(f *ui.Frame) []ui.MenuItem {
	toggle := func(label string, on *bool) ui.MenuItem {
		return ui.MenuItem{Label: label, Ticked: *on, Do: func() { *on = !*on }}
	}
	fineTurns := toggle("Turn by single degrees", &s.habits.fineTurns)
	noSnapping := toggle("No snapping to bases", &s.habits.noSnapping)
	if r, ok := s.mode.(*placingByRule); ok && (r.offer.Moves() || r.offer.Charges()) {
		return append(s.menuItems(f, cmdPinWaypoint, cmdLiftWaypoint), noSnapping, fineTurns)
	}
	move, ok := s.mode.(*moving)
	if !ok {
		return []ui.MenuItem{fineTurns}
	}
	items := s.menuItems(f, cmdAdvance, cmdRun, cmdCharge, cmdPinWaypoint)
	if len(move.request.Via) > 0 {
		items = append(items, s.menuItems(f, cmdLiftWaypoint)...)
	}
	with := func(label string, movers []sim.ModelID) ui.MenuItem {
		return ui.MenuItem{Label: label, Do: func() { move.movers, move.draft = movers, nil }}
	}
	held := s.state.Model(move.movers[0])
	switch {
	case len(move.movers) > 1:
		items = append(items, s.menuItems(f, cmdFormation)...)
		items = append(items, with("Only this model", move.movers[:1]))
	case held != nil && held.Recruit.Unit != "":
		items = append(items, with("Its whole unit", s.company(held, !s.movesAsUnit(held))))
	}
	return append(items, noSnapping, fineTurns)
}
