package play

import (
	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// boxing is the mode in which a box is dragged round the models to select.
type boxing struct{ from geometry.Point }

func (b boxing) point(s *Screen, _ *ui.Frame, p pointer) {
	if p.down {
		return
	}
	s.leaveMode()
	if p.released {
		s.selectBox(geometry.BoxOf(b.from, p.at))
	}
}

// selectBox selects the models in a box that this screen may move. If there are none,
// it selects all the others, which can then be marked together.
func (s *Screen) selectBox(box geometry.Box) {
	var mine, others []sim.ModelID
	for m := range s.state.Standing() {
		switch {
		case !box.ContainsPoint(m.Base.Center):
		case s.mayMove(m):
			mine = append(mine, m.ID)
		default:
			others = append(others, m.ID)
		}
	}
	party := mine
	if len(party) == 0 {
		party = others
	}
	s.selectModel(sim.NoModel)
	if len(party) > 0 {
		s.selectModel(party[0])
	}
	if len(party) > 1 {
		s.party = party
	}
}

func (b boxing) draw(s *Screen, f *ui.Frame) {
	box := ui.Between(s.board.At(b.from), f.Pointer).Intersect(s.board.Area)
	f.Float(ui.Rect{}, func() {
		f.Fill(box, ui.Fade(ui.Ink, 0.1))
		f.Outline(box, 0, 1, ui.Ink)
	})
}

func (boxing) hint(*Screen) string { return "Release to select the models in the box" }

// picking is the mode in which a finger, which has no Shift, selects several models.
type picking struct{}

func (picking) point(s *Screen, _ *ui.Frame, p pointer) {
	m := s.standing(p.from.model)
	switch {
	case p.drag:
		s.enter(boxing{from: p.from.at})
	case !p.click || m == nil:
	case s.selection() == nil:
		s.selectModel(m.ID)
	case m.ID != s.selected:
		s.toggleInParty(m.ID)
	}
}

func (picking) draw(s *Screen, f *ui.Frame) { s.drawSelection(f) }

func (picking) hint(*Screen) string { return "Tap each model to select, or drag a box round them" }
