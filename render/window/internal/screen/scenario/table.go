package scenario

import (
	"fmt"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/render/internal/scene"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// Sizes of a handle, in points: as it is drawn, and as it is hit.
const (
	handleRadius = 5
	handleReach  = 10
)

// picture is the table as last drawn, kept for as long as nothing that decides it changes.
type picture struct {
	rules  sim.Settings
	round  int
	shapes []canvas.Shape
}

// table shows the scenario in a square, where its pieces are picked and dragged.
func (s *Screen) table(f *ui.Frame, r ui.Rect) {
	view := ui.Projection{Origin: ui.Point{X: r.X, Y: r.Bottom()}, Scale: r.W / s.side()}
	s.point(f, r, view)
	if s.picture.rules != s.rules || s.picture.round != s.round {
		s.picture = picture{s.rules, s.round, scene.Plan(&s.rules, s.round)}
	}
	f.Clip(r, func() { f.Shapes(view, s.picture.shapes...) })
	f.Landmark(view.At(canvas.Point{}), "south-west corner")
	f.Landmark(view.At(canvas.Point{X: s.side(), Y: s.side()}), "north-east corner")
	if it, ok := s.selection(); ok {
		f.Clip(r.Inset(-handleReach), func() { showSelected(f, view, &it) })
	}
}

func (s *Screen) side() float64 { return s.rules.TableSize.Inches() }

func showSelected(f *ui.Frame, view ui.Projection, it *item) {
	shape := it.shape()
	f.Shapes(view, canvas.Outline(&shape).Edged(ui.Accent, 2.5))
	for _, h := range it.handles() {
		at := view.At(h.at)
		if h.action == turning {
			f.Line(1.5, ui.Accent, view.At(it.local(it.width/2, 0)), at)
			f.Disc(at, handleRadius+1, ui.Accent)
			continue
		}
		f.Fill(ui.Around(at, handleRadius), ui.Ink)
		f.Outline(ui.Around(at, handleRadius), 0, 1.5, ui.Accent)
	}
}

// point reads the pointer: a press picks a piece or one of its handles, and a drag changes it.
func (s *Screen) point(f *ui.Frame, r ui.Rect, view ui.Projection) {
	p := canvas.Point{X: (f.Pointer.X - view.Origin.X) / view.Scale, Y: (view.Origin.Y - f.Pointer.Y) / view.Scale}
	reach := r.Inset(-handleReach)
	index, grip := s.under(p, handleReach/view.Scale)
	if f.Hovered(reach) && index != none {
		f.Cursor(ebiten.CursorShapePointer)
	}
	if f.Pressed(reach, ui.Left) {
		f.Focus(nil)
		s.pick(index)
		if it, ok := s.selection(); ok {
			s.drag = &drag{grip: grip, was: it, from: p}
		}
	}
	if _, moved := f.Dragged(ui.Left); moved && s.drag != nil {
		s.replace(s.drag.to(p, s.side(), f.Shift()))
	}
	if !f.Down(ui.Left) {
		s.drag = nil
	}
}

// under returns the piece at a point and how it would be held there. The selected piece's
// handles come first, but not so far in that a small zone could not be moved.
func (s *Screen) under(p canvas.Point, reach float64) (int, grip) {
	if it, ok := s.selection(); ok {
		for _, h := range it.handles() {
			if d := h.at.Distance(p); d <= reach && d < it.at.Distance(p) {
				return s.selected, h.grip
			}
		}
	}
	return piecesOf(&s.rules).at(p), grip{action: moving}
}

// rounds chooses the round whose killbox is shown.
func (s *Screen) rounds(f *ui.Frame, r ui.Rect) {
	const maxButtons = 10
	s.round = min(s.round, s.rules.Rounds)
	depth := "no killbox"
	if killbox := s.rules.Killbox(s.round); killbox > 0 {
		depth = fmt.Sprintf("killbox %s″", killbox.Decimal())
	}
	f.Label(r.Column(44), "Round", ui.Body.In(ui.Muted))
	f.Label(r.CutRight(100), depth, ui.Body.In(ui.Bad).Right())
	if s.rules.Rounds > maxButtons {
		f.Number(r.Column(160), &s.round, 1, s.rules.Rounds)
		return
	}
	for i, cell := range r.Columns(s.rules.Rounds, 4) {
		f.Name(cell, fmt.Sprint("round ", i+1))
		if f.Button(cell, strconv.Itoa(i+1), ui.Primary.If(i+1 == s.round)) {
			s.round = i + 1
		}
	}
}
