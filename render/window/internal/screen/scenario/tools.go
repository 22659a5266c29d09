package scenario

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// tools is the row of buttons over the table.
func (s *Screen) tools(f *ui.Frame, r ui.Rect) {
	flagWidth := 2 * new(sim.DefaultSettings()).Flags()[0].Base.Radius.Inches()
	for _, tool := range []struct {
		label string
		item  item
	}{
		{"+ Round zone", item{kind: circleZone, name: "zone", width: 8, depth: 8}},
		{"+ Square zone", item{kind: rectZone, name: "zone", width: 6, depth: 6}},
		{"+ Flag", item{kind: flag, name: "flag", width: flagWidth, depth: flagWidth}},
	} {
		if f.Button(r.Column(f.ButtonWidth(tool.label)), tool.label) {
			s.add(f, tool.item)
		}
	}
	if f.Button(r.CutRight(70), "Redo", ui.Disabled.If(len(s.history.undone) == 0)) || f.Shortcut('y') {
		s.restore(s.history.redo())
	}
	r.CutRight(ui.Gap)
	if f.Button(r.CutRight(70), "Undo", ui.Disabled.If(len(s.history.earlier) == 0)) || f.Shortcut('z') {
		s.restore(s.history.undo())
	}
}

// add puts a new piece on the table, clear of the others if there is room, and selects it.
func (s *Screen) add(f *ui.Frame, it item) {
	all := piecesOf(&s.rules)
	it.owner = sim.NoSeat
	it.at = all.freePlace(it, s.side())
	index, err := all.add(it)
	if !f.Failed(err) {
		all.store(&s.rules)
		s.pick(index)
	}
}

// freePlace returns the place nearest to the centre at which a piece touches no other, or else the centre.
func (p pieces) freePlace(it item, side float64) canvas.Point {
	const pitch = 2.0
	centre := canvas.Point{X: side / 2, Y: side / 2}
	for distance := 0.0; distance < side/2-it.width/2; distance += pitch {
		for bearing := 0.0; bearing < 360; bearing += 45 {
			at := centre.Step(bearing, distance)
			it.at = canvas.Point{X: roundTo(at.X, usualStep), Y: roundTo(at.Y, usualStep)}
			if !slices.ContainsFunc(p, func(o item) bool { return new(o.shape()).WithinShape(new(it.shape()), sim.Contact) }) {
				return it.at
			}
		}
	}
	return centre
}

// repeat copies the selected piece round the table.
func (s *Screen) repeat(f *ui.Frame, symmetries []symmetry) {
	all := piecesOf(&s.rules)
	added, err := all.repeat(&s.rules, all[s.selected], symmetries)
	switch {
	case f.Failed(err):
	case added == 0:
		f.Toast("It is in every quarter already.")
	default:
		all.store(&s.rules)
	}
}

func (s *Screen) remove() {
	slices.Delete(piecesOf(&s.rules), s.selected, s.selected+1).store(&s.rules)
	s.pick(none)
}

var nudges = []struct {
	key ebiten.Key
	by  canvas.Point
}{
	{ebiten.KeyArrowUp, canvas.Point{Y: 1}}, {ebiten.KeyArrowDown, canvas.Point{Y: -1}},
	{ebiten.KeyArrowRight, canvas.Point{X: 1}}, {ebiten.KeyArrowLeft, canvas.Point{X: -1}},
}

// keys takes the keys that act on the selected piece.
func (s *Screen) keys(f *ui.Frame) {
	it, ok := s.selection()
	if !ok || !f.HasKeys() || s.drag != nil {
		return
	}
	step := usualStep
	if f.Shift() {
		step = fineStep
	}
	for _, nudge := range nudges {
		if f.Key(nudge.key) {
			it.at = it.at.Add(nudge.by.Times(step))
			it.keepOnTable(s.side())
			s.replace(it)
		}
	}
	switch {
	case f.Key(ebiten.KeyDelete) || f.Key(ebiten.KeyBackspace):
		s.remove()
	case f.Key(ebiten.KeyEscape):
		s.pick(none)
	}
}
