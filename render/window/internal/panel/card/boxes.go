package card

import (
	"fmt"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/kommandant/kommandant/render/window/internal/plan"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// Boxes paints a model's grid, spiral or track. If a box is clicked it returns the
// override that marks or clears it, with no seat.
func Boxes(f *ui.Frame, r *ui.Rect, m *sim.Model) (a sim.Action, clicked bool) {
	r.CutTop(6)
	b := boxes{f: f, m: m}
	if grid := m.Profile.Grid; grid == nil {
		b.track(r, 12)
	} else if m.Profile.HasWeb() {
		b.web(r, grid)
	} else if _, spiral := grid.Aspects(); spiral {
		b.spiral(r, grid)
	} else {
		b.grid(r, grid)
	}
	return b.action, b.action.Model != sim.NoModel
}

type boxes struct {
	f      *ui.Frame
	m      *sim.Model
	action sim.Action
}

var (
	intact  = ui.Mix(ui.Raised, ui.Ink, 0.2)
	aspects = map[sim.System]ui.Color{
		sim.Mind: ui.Mix(ui.Raised, ui.Accent, 0.7), sim.Body: ui.Mix(ui.Raised, ui.Warning, 0.7), sim.Spirit: ui.Mix(ui.Raised, ui.Ink, 0.75),
	}
)

func systemName(s sim.System) string {
	if s == sim.LeftArm || s == sim.RightArm {
		return plan.Capital(s.String()) + " arm"
	}
	return plan.Capital(s.String())
}

// box paints one box, crossed out if it is marked, and reports whether it was clicked.
func (b *boxes) box(r ui.Rect, radius float64, c ui.Color, marked bool, name string) bool {
	f := b.f
	if marked {
		c = ui.Mix(ui.Sunken, ui.Bad, 0.3)
	}
	if f.Hovered(r) {
		c = ui.Mix(c, ui.Ink, 0.3)
		f.Cursor(ebiten.CursorShapePointer)
	}
	f.Rounded(r, radius, c)
	in := r.Inset(r.W / 4)
	if marked {
		f.Line(1.3, ui.Bad, ui.Point{X: in.X, Y: in.Y}, ui.Point{X: in.Right(), Y: in.Bottom()})
		f.Line(1.3, ui.Bad, ui.Point{X: in.Right(), Y: in.Y}, ui.Point{X: in.X, Y: in.Bottom()})
	}
	f.Name(r, name)
	return r.W >= ui.Target(r.W) && f.Clicked(r, ui.Left) // a finger needs [LargeBoxes]
}

func (b *boxes) toggle(r ui.Rect, radius float64, c ui.Color, at sim.Box) {
	if b.box(r, radius, c, b.m.Marked.Has(at), fmt.Sprintf("box %d,%d", at.Column+1, at.Row+1)) {
		b.action = sim.Action{Verb: sim.ToggleBox, Model: b.m.ID, Box: at}
	}
}

func (b *boxes) count(r *ui.Rect) {
	b.f.Label(r.CutTop(18), fmt.Sprintf("%d of %d boxes", b.m.BoxesLeft(), b.m.Profile.Boxes), ui.Small.In(ui.Ink))
}

// track marks from the right, so that what is left reads as a bar.
func (b *boxes) track(r *ui.Rect, pitch float64) {
	b.count(r)
	var row ui.Rect
	for i := range b.m.Profile.Boxes {
		if row.W < pitch {
			row = r.CutTop(pitch + 2)
		}
		left := b.m.BoxesLeft()
		if !b.box(row.CutLeft(pitch).Pad(0.75, 1), 2, ui.Mix(ui.Raised, ui.Good, 0.6), i >= left, fmt.Sprint("box ", i+1)) {
			continue
		}
		b.action = (sim.Action{Verb: sim.Damage, Model: b.m.ID, N: left - i})
		if i >= left {
			b.action.Verb, b.action.N = sim.Heal, i+1-left
		}
	}
}

func (b *boxes) grid(r *ui.Rect, grid *sim.Grid) {
	const pitch = 17
	rows := grid.Rows()
	area := r.CutTop(float64(len(rows))*pitch + 14)
	cells := area.Column(sim.GridColumns*pitch + 4)
	var systems sim.Set[sim.System]
	for column := range sim.GridColumns {
		file := cells.CutLeft(pitch)
		b.f.Label(file.CutTop(14), fmt.Sprint(column+1), ui.Caption.Sized(9).Centered())
		for row := range rows {
			at, cell := sim.Box{Column: column, Row: row}, file.CutTop(pitch).Inset(1)
			if system, ok := grid.System(at); ok {
				b.toggle(cell, 3, intact, at)
				if system != sim.Hull {
					systems = systems.With(system)
					b.f.Label(cell, rows[row][column:column+1], ui.Caption.Sized(10).In(ui.Ink).Centered())
				}
			}
		}
	}
	b.legend(area, systems)
}

// spiral winds the six branches inwards, as on the printed card.
func (b *boxes) spiral(r *ui.Rect, grid *sim.Grid) {
	rows := len(grid.Rows())
	const core, reach = 12, 54
	step := (reach - core) / float64(max(4, rows-1))
	area := r.CutTop(2*reach + 26)
	center := area.Column(area.H).Center()
	place := func(column int, row float64) ui.Point {
		radius := reach - row*step
		sin, cos := math.Sincos(float64(column)*math.Pi/3 + 1.1*math.Log(reach/radius))
		return center.Add(ui.Point{X: sin, Y: -cos}.Mul(radius))
	}
	for column := range sim.GridColumns {
		b.f.Label(ui.Around(place(column, -10/step), 6), fmt.Sprint(column+1), ui.Caption.Sized(9).Centered())
		for row := range rows {
			at := sim.Box{Column: column, Row: row}
			if system, ok := grid.System(at); ok {
				b.toggle(ui.Around(place(column, float64(row)), min(5.5, 0.7*step)), 6, aspects[system], at)
			}
		}
	}
	b.legend(area, sim.SetOf(sim.Mind, sim.Body, sim.Spirit))
}

// web lays a horror's boxes in three rings, the first to be marked outermost.
func (b *boxes) web(r *ui.Rect, grid *sim.Grid) {
	const reach, pitch = 50, 17
	area := r.CutTop(2*reach + 18)
	center := area.Column(area.H).Center()
	for ring, aspect := range [...]sim.System{sim.Mind, sim.Body, sim.Spirit} {
		var cells []sim.Box
		for row := range grid.Rows() {
			for column := range sim.GridColumns {
				if system, ok := grid.System(sim.Box{Column: column, Row: row}); ok && system == aspect {
					cells = append(cells, sim.Box{Column: column, Row: row})
				}
			}
		}
		radius := float64(reach - ring*pitch)
		for i, cell := range cells {
			sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(len(cells)))
			size := min(6, 0.9*math.Pi*radius/float64(len(cells)))
			b.toggle(ui.Around(center.Add(ui.Point{X: sin, Y: -cos}.Mul(radius)), size), 6, aspects[aspect], cell)
		}
	}
	b.legend(area, sim.SetOf(sim.OuterRing, sim.MiddleRing))
}

func (b *boxes) legend(r ui.Rect, systems sim.Set[sim.System]) {
	b.count(&r)
	for system := range systems.All() {
		name, style := systemName(system), ui.Small.Sized(11)
		if c, ok := aspects[system]; ok {
			first := 2*int(system-sim.Mind) + 1
			name, style.Color = fmt.Sprintf("%s %d–%d", name, first, first+1), ui.Mix(c, ui.Ink, 0.3)
		}
		if b.m.Crippled.Has(system) {
			name, style.Color = "✗ "+name, ui.Bad
		}
		b.f.Label(r.CutTop(15), name, style)
	}
}
