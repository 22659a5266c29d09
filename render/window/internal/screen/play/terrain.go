package play

import (
	"cmp"
	"fmt"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/render/window/internal/board"
	"github.com/kommandant/kommandant/render/window/internal/plan"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// piece is terrain in hand.
type piece struct {
	kind         sim.TerrainKind
	round        bool
	width, depth geometry.Length
	facing       geometry.Bearing
	at, grip     geometry.Point
	replaces     int // the piece that was picked up, from 1
	loose        bool
}

// usualPieces are the sizes in which each kind is offered, in inches. With no depth it is round.
var usualPieces = [...][2]float64{
	sim.Forest: {5, 0}, sim.Hill: {6, 0}, sim.Rubble: {4, 0}, sim.Water: {4, 0},
	sim.Trench: {5, 3}, sim.Wall: {4, 0.75}, sim.Obstruction: {4, 3}, sim.Cloud: {3, 0},
}

func (s *Screen) takePiece(kind sim.TerrainKind) {
	size, most := usualPieces[kind], s.state.Rules.TerrainSize
	s.putDown()
	s.piece = &piece{
		kind: kind, round: size[1] == 0, loose: true,
		width: min(most, geometry.Inches(size[0])), depth: min(most, geometry.Inches(cmp.Or(size[1], size[0]))),
	}
}

// pickUpPiece lifts the player's own piece at a point, in set-up.
func (s *Screen) pickUpPiece(at geometry.Point) bool {
	n := s.pieceAt(at)
	if s.state.Phase != sim.PlacingTerrain || !plan.Allowed(s.state, sim.Action{Verb: sim.RemoveTerrain, Seat: s.seat(), N: n}) {
		return false
	}
	s.liftPiece(n, at)
	return true
}

func (s *Screen) liftPiece(n int, at geometry.Point) {
	t := &s.state.Terrain[n-1]
	s.piece = &piece{kind: t.Kind, round: t.Shape.Round(), facing: t.Shape.Facing(), grip: t.Shape.Center().Sub(at), replaces: n}
	s.piece.width, s.piece.depth = t.Shape.Size()
}

// pieceAt returns the number of the topmost piece at a point, or 0.
func (s *Screen) pieceAt(at geometry.Point) int {
	n := len(s.state.Terrain)
	for n > 0 && !s.state.Terrain[n-1].Shape.ContainsPoint(at) {
		n--
	}
	return n
}

func (p *piece) terrain() sim.Terrain {
	if p.round {
		return sim.Terrain{Kind: p.kind, Shape: geometry.Disc(geometry.Circle{Center: p.at, Radius: p.width / 2})}
	}
	return sim.Terrain{Kind: p.kind, Shape: geometry.Rect(p.at, p.width, p.depth, p.facing)}
}

// actions returns what puts the piece down, and the referee's refusal.
func (p *piece) actions(s *sim.State, seat sim.Seat) (actions []sim.Action, err error) {
	if p.replaces > 0 {
		actions = []sim.Action{{Verb: sim.RemoveTerrain, Seat: seat, N: p.replaces}}
	}
	actions = append(actions, sim.Action{Verb: sim.PlaceTerrain, Seat: seat, Terrain: new(p.terrain())})
	for _, a := range actions {
		t, err := s.Try(a)
		if err != nil {
			return nil, err
		}
		s = t.State
	}
	return actions, nil
}

func (s *Screen) carryPiece(f *ui.Frame) {
	p := s.piece
	p.at, p.facing = s.state.Rules.Table().Clamp(s.board.ToTable(f.Pointer).Add(p.grip)).Snap(), p.facing.Turn(board.TurnKeys(f))
	switch over := f.Hovered(s.board.Area); {
	case clickedStill(f, s.board.Area, ui.Right), !p.loose && !f.Down(ui.Left) && (!over || !f.Released(ui.Left)):
		s.putDown()
	case over && f.Released(ui.Left):
		actions, err := p.actions(s.state, s.seat())
		s.refuseFor(f, err)
		if err == nil || !p.loose {
			s.putDown()
			s.submit(actions...)
		}
	}
}

func (s *Screen) terrainPanel(f *ui.Frame, r *ui.Rect) {
	left := s.state.TerrainToPlace(s.state.Turn)
	if s.state.Phase == sim.PlacingTerrain {
		f.Section(r, fmt.Sprintf("Terrain: %d left to place", left))
	}
	var cells []ui.Rect
	for i := range usualPieces {
		kind := sim.TerrainKind(i)
		if i%2 == 0 {
			cells = r.CutTop(30).Pad(0, 2).Columns(2, 4)
		}
		off := s.state.Phase == sim.PlacingTerrain && left == 0
		f.Button(cells[i%2], plan.Capital(kind.String()), ui.Primary.If(s.piece != nil && s.piece.kind == kind), ui.Disabled.If(off))
		if f.Pressed(cells[i%2], ui.Left) && !off {
			s.takePiece(kind)
		}
		f.Tip(cells[i%2], terrainRules[kind])
	}
	if p := s.piece; p != nil && p.loose {
		r.CutTop(4)
		f.Toggle(r.CutTop(26), "Round", &p.round)
		s.sizeRow(f, r, "Width", &p.width)
		if !p.round {
			s.sizeRow(f, r, "Depth", &p.depth)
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
	row, share := r.CutTop(26), size.Inches()/most.Inches()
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
