package play

import (
	"math"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/render/window/internal/plan"
	"github.com/kommandant/kommandant/render/window/internal/ui"
)

// maxRemarks keeps a callout from covering the table.
const maxRemarks = 5

// callout puts words beside something on the table.
func (s *Screen) callout(f *ui.Frame, beside geometry.Circle, headline string, remarks []plan.Remark) {
	remarks = remarks[:min(len(remarks), maxRemarks)]
	width, height := f.Width(headline, ui.Body.Strong())+1, 20.0
	for _, r := range remarks {
		width = max(width, min(260, f.Width(r.Text, ui.Small)+1))
	}
	for _, r := range remarks {
		height += f.Height(r.Text, ui.Small, width)
	}
	box := s.clearing(beside, width+20, height+12)
	at := s.board.At(beside.Center)
	nearest := ui.Point{X: max(box.X, min(box.Right(), at.X)), Y: max(box.Y, min(box.Bottom(), at.Y))}
	f.Float(ui.Rect{}, func() {
		if way, edge := nearest.Sub(at), beside.Radius.Inches()*s.board.Scale()+6; way.Norm() > edge {
			f.Line(1, ui.Fade(ui.Ink, 0.5), at.Add(way.Mul(edge/way.Norm())), nearest)
		}
		f.Rounded(box, ui.Corner, ui.Fade(ui.Sunken, 0.88))
		f.Name(box, "callout")
		inner := box.Pad(10, 6)
		f.Label(inner.CutTop(20), headline, ui.Body.Strong())
		for _, r := range remarks {
			f.Paragraph(&inner, r.Text, ui.Small.In(tones[r.Tone]))
		}
	})
}

// A callout is tried on each side of its subject, at each of several distances.
const (
	calloutSides, calloutRings = 16, 8
	calloutStep                = 40 // points between the rings
)

// clearing returns the nearest box beside a circle that hides no model, or else the one
// that hides the fewest. It keeps the place that it had unless another is clearly better,
// or it would jump about.
func (s *Screen) clearing(beside geometry.Circle, w, h float64) (best ui.Rect) {
	// In rings: hiding a model costs more than the farthest ring, and a move costs two.
	const perModel, perMove = 2 * calloutRings, 2
	at, bases := s.board.At(beside.Center), s.basesOnScreen(beside)
	least, had := math.Inf(1), s.panels.calloutPlace
	for place := range calloutSides * calloutRings {
		ring, side := place/calloutSides, place%calloutSides
		room := beside.Radius.Inches()*s.board.Scale() + calloutStep*float64(ring+1)
		sin, cos := math.Sincos(2 * math.Pi * float64(side) / calloutSides)
		center := at.Add(ui.Point{X: sin * (room + w/2), Y: -cos * (room + h/2)})
		box := ui.Rect{X: center.X - w/2, Y: center.Y - h/2, W: w, H: h}.Within(s.board.Area)
		cost := float64(ring)
		if place != had {
			cost += perMove
		}
		for _, base := range bases {
			if !box.Intersect(base).Empty() {
				cost += perModel
			}
		}
		if cost < least {
			best, least = box, cost
			s.panels.calloutPlace = place
		}
	}
	return best
}

// basesOnScreen returns where each model and ghost is, and a circle besides.
func (s *Screen) basesOnScreen(also geometry.Circle) []ui.Rect {
	area := func(c geometry.Circle) ui.Rect {
		return ui.Around(s.board.At(c.Center), c.Radius.Inches()*s.board.Scale()+2)
	}
	bases := []ui.Rect{area(also)}
	for m := range s.state.Standing() {
		bases = append(bases, area(m.Base))
	}
	for _, g := range s.view.Layers.Ghosts {
		bases = append(bases, area(g.Model.Base))
	}
	return bases
}
