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
	f.Float(ui.Rect{}, func() {
		f.Rounded(box, ui.Corner, ui.Fade(ui.Sunken, 0.88))
		inner := box.Pad(10, 6)
		f.Label(inner.CutTop(20), headline, ui.Body.Strong())
		for _, r := range remarks {
			f.Paragraph(&inner, r.Text, ui.Small.In(tones[r.Tone]))
		}
	})
}

// clearing returns the box beside a circle that hides the fewest models. It keeps to
// the side that it had unless another is clearly better, or it would jump about.
func (s *Screen) clearing(beside geometry.Circle, w, h float64) (best ui.Rect) {
	const sides, loyalty = 8, 2.5
	at, room := s.board.At(beside.Center), beside.Radius.Inches()*s.board.Scale()+40
	least, had := math.Inf(1), s.panels.calloutSide
	for side := range sides {
		sin, cos := math.Sincos(2 * math.Pi * float64(side) / sides)
		center := at.Add(ui.Point{X: sin*room + math.Round(sin)*w/2, Y: -cos*room - math.Round(cos)*h/2})
		box := ui.Rect{X: center.X - w/2, Y: center.Y - h/2, W: w, H: h}.Within(s.board.Area)
		cost := s.hidden(box.Inset(-10), at)
		if side == had {
			cost -= loyalty
		}
		if cost < least {
			best = box
			least = cost
			s.panels.calloutSide = side
		}
	}
	return best
}

// hidden weighs what a box would cover.
func (s *Screen) hidden(box ui.Rect, subject ui.Point) (cost float64) {
	weigh := func(p ui.Point, weight float64) {
		if box.Contains(p) {
			cost += weight
		}
	}
	weigh(subject, 100)
	for m := range s.state.Standing() {
		weigh(s.board.At(m.Base.Center), 1)
		if m.ID == s.selected {
			weigh(s.board.At(m.Base.Center).Add(subject).Mul(0.5), 3)
		}
	}
	for _, g := range s.view.Layers.Ghosts {
		weigh(s.board.At(g.Model.Base.Center), 4)
	}
	return cost
}
