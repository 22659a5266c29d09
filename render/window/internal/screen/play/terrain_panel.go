package play

import (
	"fmt"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/render/window/internal/plan"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// terrainPanel is the palette of terrain, with the size of the piece in hand.
func (s *Screen) terrainPanel(f *ui.Frame, r *ui.Rect) {
	held, holding := s.mode.(*placingTerrain)
	left := s.state.TerrainToPlace(s.state.Turn)
	if s.state.Phase == sim.PlacingTerrain {
		f.Section(r, fmt.Sprintf("Terrain: %d left to place", left))
	}
	var cells []ui.Rect
	for i := range usualPieces {
		kind := sim.TerrainKind(i)
		if i%2 == 0 {
			cells = r.CutTop(ui.Target(26)+4).Pad(0, 2).Columns(2, 4)
		}
		off := s.state.Phase == sim.PlacingTerrain && left == 0
		f.Button(cells[i%2], plan.Capital(kind.String()), ui.Primary.If(holding && held.kind == kind), ui.Disabled.If(off))
		if f.Picked(cells[i%2]) && !off {
			s.takePiece(kind)
		}
		f.Tip(cells[i%2], terrainRules[kind])
	}
	if holding && held.loose {
		r.CutTop(4)
		f.Toggle(r.CutTop(ui.Target(26)), "Round", &held.round)
		s.sizeRow(f, r, "Width", &held.width)
		if !held.round {
			s.sizeRow(f, r, "Depth", &held.depth)
		}
	}
	if left > 0 {
		s.arrangeButton(f, r)
	}
}

func (s *Screen) sizeRow(f *ui.Frame, r *ui.Rect, name string, size *geometry.Length) {
	const step = geometry.Inch / 4
	most := s.state.Rules.TerrainSize
	if s.state.Phase != sim.PlacingTerrain {
		most = s.state.Rules.TableSize / 4
	}
	row, share := r.CutTop(ui.Target(26)), size.Inches()/most.Inches()
	f.Label(row.CutLeft(92), fmt.Sprintf("%s %s″", name, size.Decimal()), ui.Small.In(ui.Ink))
	if f.Slider(row, &share) {
		*size = max(step, geometry.Length(share*float64(most))/step*step)
	}
}

var terrainRules = [...]string{
	sim.Forest:      "Rough. Blocks sight beyond 3″, and conceals.",
	sim.Hill:        "+2 DEF against shots and spells from below.",
	sim.Rubble:      "Rough. Gives cover.",
	sim.Water:       "Rough.",
	sim.Trench:      "Gives cover.",
	sim.Wall:        "Gives cover within 1″. Stops most charges.",
	sim.Obstruction: "Impassable. Blocks sight, and gives cover within 1″.",
	sim.Cloud:       "Blocks sight through it, and conceals.",
}
