package play

import (
	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/render/internal/scene"
	"github.com/kommandant/kommandant/render/window/internal/plan"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// placingTerrain is the mode in which a piece of terrain follows the pointer.
type placingTerrain struct {
	kind         sim.TerrainKind
	round        bool
	width, depth geometry.Length
	facing       geometry.Bearing
	at, grip     geometry.Point
	replaces     int // the piece that was picked up, from 1
	// loose is set if it follows the pointer until a click, with no button held.
	loose bool
}

// usualPieces are the sizes in which each kind is offered, in inches.
var usualPieces = [...]struct {
	width, depth float64
	round        bool
}{
	sim.Forest: {5, 5, true}, sim.Hill: {6, 6, true}, sim.Rubble: {4, 4, true}, sim.Water: {4, 4, true},
	sim.Trench: {5, 3, false}, sim.Wall: {4, 0.75, false}, sim.Obstruction: {4, 3, false}, sim.Cloud: {3, 3, true},
}

// takePiece puts a new piece in hand.
func (s *Screen) takePiece(kind sim.TerrainKind) {
	usual, most := usualPieces[kind], s.state.Rules.TerrainSize
	s.enter(&placingTerrain{
		kind: kind, round: usual.round, loose: true,
		width: min(most, geometry.Inches(usual.width)), depth: min(most, geometry.Inches(usual.depth)),
	})
}

// pickUpPiece lifts the player's own piece at a point, in set-up.
func (s *Screen) pickUpPiece(at geometry.Point) bool {
	if !s.mayLiftPiece(at) {
		return false
	}
	s.liftPiece(s.pieceAt(at), at)
	return true
}

func (s *Screen) mayLiftPiece(at geometry.Point) bool {
	return s.state.Phase == sim.PlacingTerrain && plan.Allowed(s.state, sim.Action{Verb: sim.RemoveTerrain, Seat: s.seat(), N: s.pieceAt(at)})
}

func (s *Screen) liftPiece(n int, at geometry.Point) *placingTerrain {
	t := &s.state.Terrain[n-1]
	p := &placingTerrain{kind: t.Kind, round: t.Shape.Round(), facing: t.Shape.Facing(), grip: t.Shape.Center().Sub(at), replaces: n}
	p.width, p.depth = t.Shape.Size()
	s.enter(p)
	return p
}

// pieceAt returns the number of the topmost piece at a point, or 0.
func (s *Screen) pieceAt(at geometry.Point) int {
	n := len(s.state.Terrain)
	for n > 0 && !s.state.Terrain[n-1].Shape.ContainsPoint(at) {
		n--
	}
	return n
}

func (p *placingTerrain) terrain() sim.Terrain {
	if p.round {
		return sim.Terrain{Kind: p.kind, Shape: geometry.Disc(geometry.Circle{Center: p.at, Radius: p.width / 2})}
	}
	return sim.Terrain{Kind: p.kind, Shape: geometry.Rect(p.at, p.width, p.depth, p.facing)}
}

// actions returns what puts the piece down, and the referee's refusal.
func (p *placingTerrain) actions(s *sim.State, seat sim.Seat) (actions []sim.Action, err error) {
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

func (p *placingTerrain) point(s *Screen, f *ui.Frame, in pointer) {
	p.at = s.state.Rules.Table().Clamp(in.at.Add(p.grip)).Snap()
	switch {
	case in.over && in.released:
		actions, err := p.actions(s.state, s.seat())
		s.refuseFor(f, err)
		if err == nil || !p.loose {
			s.leaveMode()
			s.submit(actions...)
		}
	case in.secondary, !p.loose && !in.down:
		s.leaveMode()
	}
}

// turnByWheel turns a piece of terrain in hand, before the camera can take the wheel.
func (s *Screen) turnByWheel(f *ui.Frame) {
	if in[*placingTerrain](s) {
		s.turnBy(f, -geometry.Bearing(f.Notches(s.board.Area)))
	}
}

func (p *placingTerrain) draw(s *Screen, f *ui.Frame) {
	if !s.pointsAtBoard(f) {
		return
	}
	t, c := p.terrain(), ui.Good
	remark := plan.Remark{Text: terrainRules[t.Kind]}
	if _, err := p.actions(s.state, s.seat()); err != nil {
		c, remark = ui.Bad, plan.Remark{Text: s.reason(err), Tone: plan.Warning}
	}
	// Scenery is scattered by its place, so it is made at one and carried, or it would flicker.
	still := *p
	still.at = geometry.Point{}
	s.over(canvas.AppendAt(nil, canvas.At(p.at), scene.Piece(still.terrain()))...)
	s.over(canvas.Outline(&t.Shape).Edged(c, 2))
	s.callout(f, t.Shape.Bounds(), plan.Capital(t.Kind.String()), []plan.Remark{remark})
}

func (*placingTerrain) hint(*Screen) string {
	return "Put it down on the table · the wheel, Q and E turn it · Esc cancels"
}

func (*placingTerrain) panel(s *Screen, f *ui.Frame, r *ui.Rect) { s.terrainPanel(f, r) }
