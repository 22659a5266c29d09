package card

import (
	"fmt"

	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// LargeBoxes is [Boxes] at a size for fingers. A spiral or a web is laid out as a grid.
func LargeBoxes(f *ui.Frame, r *ui.Rect, m *sim.Model) (a sim.Action, clicked bool) {
	const pitch = ui.FingerSize + 4
	b, grid := boxes{f: f, m: m}, m.Profile.Grid
	if grid == nil {
		b.track(r, pitch)
		return b.action, b.action.Model != sim.NoModel
	}
	b.count(r)
	numbers := r.CutTop(ui.Small.LineHeight())
	for column := range sim.GridColumns {
		f.Label(numbers.CutLeft(pitch), fmt.Sprint(column+1), ui.Small.Centered())
	}
	for row := range grid.Rows() {
		cells := r.CutTop(pitch)
		for column := range sim.GridColumns {
			at, cell := sim.Box{Column: column, Row: row}, cells.CutLeft(pitch).Inset(2)
			system, ok := grid.System(at)
			if !ok {
				continue
			}
			colour, isAspect := aspects[system]
			if !isAspect {
				colour = intact
			}
			b.toggle(cell, ui.Corner, colour, at)
			if !isAspect && system != sim.Hull {
				f.Label(cell, systemName(system)[:1], ui.Heading.Centered())
			}
		}
	}
	return b.action, b.action.Model != sim.NoModel
}
