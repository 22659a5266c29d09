package play

import (
	"cmp"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/canvas/palette"
	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/render/window/internal/plan"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// viewing is how the player wants to see the table.
type viewing struct {
	stayPut   bool // do not follow other players' actions
	ownCorner bool // turn the table so that their corner is nearest
	reframe   bool // a turn of theirs has begun, or the screen has just opened
}

// placeBoard gives the board its area, and points it where the player wants.
func (s *Screen) placeBoard(f *ui.Frame) {
	s.board.Fit(s.stage, s.state.Rules.TableSize)
	var corner geometry.Point
	if s.viewing.ownCorner {
		corner = s.state.Rules.DeployArea(s.viewer(), sim.Deploying).Corner
	}
	s.board.TurnToward(corner)
	if s.viewing.reframe {
		s.board.Frame(s.state, s.seat())
		if f.Compact {
			s.fillStage()
		}
		s.viewing.reframe = false
	}
	s.board.Place(f, s.stage, s.state)
}

// resizeStage gives the board the room that the addons have left it, but not under a finger.
func (s *Screen) resizeStage(f *ui.Frame) {
	if s.stage == s.view.Stage || f.Touch && f.Down(ui.Left) {
		return
	}
	turned := s.stage.W != s.view.Stage.W
	s.stage = s.view.Stage
	s.viewing.reframe = s.board.Zoomed() && !f.Compact || turned && f.Compact
	if f.Compact {
		s.board.Fit(s.stage, s.state.Rules.TableSize)
		s.keepInView()
	}
	f.Wake()
}

// viewer returns the seat from which the table is seen. At a shared screen that changes
// with the turn, and not for a question in the middle of one.
func (s *Screen) viewer() sim.Seat {
	if s.client.Seats().Has(s.state.Turn) {
		return s.state.Turn
	}
	return s.seat()
}

// follow keeps another player's action in view, unless this one is busy on the table.
func (s *Screen) follow(step *record.Step) {
	a, now := &step.Action, s.client.State()
	if s.viewing.stayPut || s.client.Seats().Has(a.Seat) || !in[selecting](s) {
		return
	}
	s.board.FollowAction(now, a)
}

// viewButtons cuts the buttons that set the view off the right of r.
func (s *Screen) viewButtons(f *ui.Frame, r *ui.Rect) {
	const size = 26
	for _, b := range [...]struct {
		sign string
		id   commandID
	}{{"↻", cmdOwnCorner}, {"→", cmdFollow}, {"□", cmdFrame}, {"+", cmdZoomIn}, {"−", cmdZoomOut}} {
		cell, c := r.CutRight(size+2).Centered(size, size), &s.commands[b.id]
		f.Name(cell, c.name)
		f.Tip(cell, cmp.Or(c.about, c.name))
		if f.Button(cell, b.sign, ui.Quiet, ui.Primary.If(s.isOn(b.id)), ui.Disabled.If(!s.can(b.id))) {
			s.run(f, b.id)
		}
	}
}

// pointToWaitingModels puts an arrow on the edge of the board for each model out of view that
// has yet to activate. A click on it brings the model into view.
func (s *Screen) pointToWaitingModels(f *ui.Frame) {
	if !s.board.Zoomed() || !s.myTurn() || s.state.Phase != sim.Playing || !in[selecting](s) {
		return
	}
	const radius = 9
	for _, m := range plan.Unactivated(s.state) {
		at := s.board.At(m.Base.Center)
		if s.board.Area.Contains(at) {
			continue
		}
		arrow := ui.Around(at, radius).Within(s.board.Area.Inset(3))
		way := at.Sub(arrow.Center())
		way = way.Mul(radius / way.Norm())
		across, middle := ui.Point{X: -way.Y, Y: way.X}.Mul(0.5), arrow.Center()
		arrow = arrow.Centered(ui.Target(arrow.W), ui.Target(arrow.H))
		f.Float(arrow, func() {
			f.Disc(middle, radius+1, ui.Sunken)
			f.Polygon(palette.Seat(m.Seat), middle.Add(way.Mul(0.8)), middle.Sub(way.Mul(0.5)).Add(across), middle.Sub(way.Mul(0.5)).Sub(across))
			f.Name(arrow, "toward "+m.Name())
			f.Tip(arrow, plan.GroupName(s.state, m)+" has yet to activate")
			if f.Clicked(arrow, ui.Left) {
				s.switchTo(m)
				s.board.Reveal(m.Base.Center)
			}
		})
	}
}
