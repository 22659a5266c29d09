package play

import (
	"fmt"
	"slices"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/internal/canvas/palette"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/render/internal/scene"
	"github.com/kommandant/kommandant/render/window/internal/board"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

const scoresHeight, barButtonWidth = 24, 56

// compactLayout gives the table most of a phone's or a tablet's screen. The panels are pages of a sheet.
func (s *Screen) compactLayout(f *ui.Frame) (l layout) {
	s.steerSheet()
	split := f.Split(&s.sheet.Pages, cardPage)
	s.sheet.parts = split
	l.bar, l.stage = split.Bar, split.Stage
	l.buttons = l.bar.CutRight(2 * (barButtonWidth + ui.TightGap))
	l.seats = l.stage.CutTop(scoresHeight)
	l.hint = l.stage.CutBottom(hintHeight).Pad(ui.Gap, 0)
	if s.sheet.Open == logPage {
		l.side = split.Page
	}
	return l
}

func (s *Screen) compactPanels(f *ui.Frame, l *layout) {
	s.compactBar(f, l)
	s.scores(f, l.seats)
	s.sheetPage(f)
	s.drawBoard(f)
	s.drawGrip(f)
	s.hintLine(f, l.hint)
	s.actionBar(f, s.sheet.parts.Tabs, s.sheet.parts.Actions)
}

func (s *Screen) compactBar(f *ui.Frame, l *layout) {
	if menu := l.buttons.CutRight(barButtonWidth); f.Button(menu, "Menu") {
		view := s.menuItems(f, cmdFrame, cmdZoomIn, cmdZoomOut, cmdFollow, cmdOwnCorner)
		s.menu.OpenBelow(menu, append(appendSub(nil, "View", view), s.mainMenu(f)...)...)
	}
	l.buttons.CutRight(ui.TightGap)
	s.commandButton(f, l.buttons.CutRight(barButtonWidth), cmdUndo)

	bar, state := s.view.TopBar, s.state
	f.Label(bar.CutTop(bar.H/2), phaseName(state), ui.Small)
	switch state.Phase {
	case sim.RollingOff:
	case sim.Over:
		f.Label(bar, narrate.Outcome(state), ui.Body.Strong().In(ui.Good))
	default:
		f.Label(bar, narrate.Glyph(state.Turn)+" "+narrate.Player(state, state.Turn)+"’s turn", ui.Body.Strong().In(palette.Seat(state.Turn)))
	}
}

// scores is the players' points, on one line.
func (s *Screen) scores(f *ui.Frame, r ui.Rect) {
	seats := slices.Collect(scene.Contenders(s.state).All())
	for i, cell := range r.Pad(ui.Gap, 0).Columns(len(seats), ui.Gap) {
		seat := seats[i]
		style, points := ui.Small.In(palette.Seat(seat)), s.state.Players[seat].Points
		f.Name(cell, fmt.Sprintf("%s has %d", narrate.Colour(seat), points))
		cell.CutLeft(f.Label(cell, fmt.Sprint(narrate.Glyph(seat), " ", points), style.Strong()) + ui.TightGap)
		f.Label(cell, narrate.Player(s.state, seat), style)
	}
}

// fillStage has the table fill a compact screen, from this seat's caster to the middle, or else round its corner.
func (s *Screen) fillStage() {
	around := s.state.Rules.Center()
	if seat := s.viewer(); seat != sim.NoSeat {
		around = s.state.Rules.DeployArea(seat, sim.Deploying).Corner
		if caster := s.state.Caster(seat); caster != nil && caster.OnTable() {
			around = board.Snap(canvas.At(caster.Base.Center).Add(canvas.At(s.state.Rules.Center())).Times(0.5))
		}
	}
	s.board.Fill(around)
}

// keepInView brings back whatever the player is working on, when the sheet has risen over it.
func (s *Screen) keepInView() {
	var points []geometry.Point
	if m := s.selection(); m != nil {
		points = append(points, m.Base.Center)
	}
	if attack, ok := s.mode.(*attacking); ok && s.target(attack.target) != nil {
		points = append(points, s.target(attack.target).Base.Center)
	}
	if s.drafting() != nil {
		points = []geometry.Point{s.cursor.at}
	}
	s.board.Follow(points...)
}
