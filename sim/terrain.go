package sim

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/support/enum"
)

// Terrain is a piece of scenery.
type Terrain struct {
	Kind  TerrainKind
	Shape geometry.Shape
	Owner Seat // who placed it, or NoSeat for the organiser
}

// TerrainKind is what a piece of terrain is.
type TerrainKind uint8

// The kinds of terrain.
const (
	Forest TerrainKind = iota
	Hill
	Rubble
	Water
	Trench
	Wall
	Obstruction
	Cloud
	// Card rules make these three. The last two do only what their rule says.
	RoughGround
	Hazard
	MarkedArea
)

var terrainNames = []string{"forest", "hill", "rubble", "water", "trench", "wall", "obstruction", "cloud", "rough", "hazard", "area"}

func (k TerrainKind) String() string { return enum.Name(k, terrainNames) }

// Rough reports whether each inch through such terrain costs two.
func (k TerrainKind) Rough() bool { return k.tags()&roughGround != 0 }

// Solid reports whether no base may stop on such terrain.
func (k TerrainKind) Solid() bool { return k.tags()&solidGround != 0 }

const (
	minTerrainSide = 10 * geometry.Grid
	// smallPiece is the size that the settings must leave room for.
	smallPiece = geometry.Inch
)

func (t *Terrain) check(r *Settings) error {
	if t == nil || t.Kind.String() == "" {
		return errors.New("the terrain is of no known kind")
	}
	if !r.Table().ContainsPoint(t.Shape.Center()) {
		return fmt.Errorf("the %v at %v is off the table", t.Kind, t.Shape.Center())
	}
	width, depth := t.Shape.Size()
	return cmp.Or(checkLength("its width", width, minTerrainSide, r.TableSize),
		checkLength("its depth", depth, minTerrainSide, r.TableSize))
}

// TerrainToPlace returns how many pieces a seat has yet to place in set-up.
func (s *State) TerrainToPlace(seat Seat) int {
	if s.Phase != PlacingTerrain || !s.Rules.Seats().Has(seat) {
		return 0
	}
	left := s.Rules.TerrainPieces
	for i := range s.Terrain {
		left -= oneIf(s.Terrain[i].Owner == seat)
	}
	return left
}

// CheckTerrain refuses a shape that a seat may not place in set-up.
func (s *State) CheckTerrain(seat Seat, shape *geometry.Shape) error {
	r := s.Rules
	if width, depth := shape.Size(); max(width, depth) > r.TerrainSize {
		return refuse("a piece may be %v across, and this one is %v", r.TerrainSize, max(width, depth))
	}
	if !r.quadrant(seat).ContainsShape(shape) {
		return refuse("a piece must lie wholly in %v's quadrant", seat)
	}
	for _, zone := range s.Zones() {
		if shape.WithinShape(&zone.Shape, Contact) {
			return refuse("a piece may not touch the zone")
		}
	}
	for _, flag := range s.AllFlags() {
		if shape.Within(flag.Base, Contact) {
			return refuse("a piece may not touch a flag")
		}
	}
	for i := range s.Terrain {
		if t := &s.Terrain[i]; t.Shape.Bounds().Within(shape.Bounds(), Contact) && shape.WithinShape(&t.Shape, Contact) {
			return refuse("a piece may not touch another: the %v at %v", t.Kind, t.Shape.Center())
		}
	}
	return nil
}

func (g *Game) placeTerrain(a *Action) error {
	s := &g.state
	if err := cmp.Or(a.Terrain.check(s.Rules), checkRange("the number of pieces", len(s.Terrain)+1, 1, MaxTerrain)); err != nil {
		return refuse("%v", err)
	}
	piece, cause := *a.Terrain, ByOverride
	piece.Owner = a.Seat
	if s.Phase == PlacingTerrain {
		cause = ByDeployment
		switch {
		case a.Seat != s.Turn:
			return refuse("it is %v's turn to place terrain, not %v's", s.Turn, a.Seat)
		case s.TerrainToPlace(a.Seat) == 0:
			return refuse("%v has placed all %d terrain pieces", a.Seat, s.Rules.TerrainPieces)
		}
		if err := s.CheckTerrain(a.Seat, &piece.Shape); err != nil {
			return err
		}
	}
	for m := range s.Standing() {
		if piece.Kind.Solid() && piece.Shape.Overlaps(m.Base) {
			return refuse("the %v would stand on %v", piece.Kind, m.Recruit)
		}
	}
	g.emit(Event{Kind: TerrainPlaced, Cause: cause, Seat: a.Seat, Detail: &Detail{Terrain: &piece}})
	return nil
}

func (g *Game) removeTerrain(a *Action) error {
	s, cause := &g.state, ByOverride
	if a.N < 1 || a.N > len(s.Terrain) {
		return refuse("there is no terrain piece %d: the table has %d", a.N, len(s.Terrain))
	}
	if s.Phase == PlacingTerrain {
		cause = ByDeployment
		if a.Seat != s.Turn || s.Terrain[a.N-1].Owner != a.Seat {
			return refuse("in set-up a player can take back only their own pieces, in their own turn")
		}
	}
	g.emit(Event{Kind: TerrainRemoved, Cause: cause, Seat: a.Seat, N: a.N})
	return nil
}

// checkRoomForTerrain refuses settings under which a player could not place even small pieces.
func (r *Settings) checkRoomForTerrain() error {
	empty := State{Rules: r, objectives: &objectives{zones: r.Zones(), flags: r.Flags()}}
	if r.OwnZones == "" && r.OwnFlags == "" {
		// The published table is alike in every quadrant.
		if !empty.roomForTerrain(SW) {
			return fmt.Errorf("terrain_pieces is %d: there is no room for them beside a zone_diameter of %v on a table_size of %v",
				r.TerrainPieces, r.ZoneDiameter, r.TableSize)
		}
		return nil
	}
	for seat := range r.Seats().All() {
		if !empty.roomForTerrain(seat) {
			return fmt.Errorf("terrain_pieces is %d: there is no room for them beside the zones and flags in %v's quadrant",
				r.TerrainPieces, seat)
		}
	}
	return nil
}

func (s *State) roomForTerrain(seat Seat) bool {
	const pitch = smallPiece + 2*Contact
	r, room := s.Rules, 0
	for x := pitch / 2; x < r.TableSize/2 && room < r.TerrainPieces; x += pitch {
		for y := pitch / 2; y < r.TableSize/2 && room < r.TerrainPieces; y += pitch {
			piece := geometry.Disc(geometry.Circle{Center: r.FromCorner(seat, x, y), Radius: smallPiece / 2})
			room += oneIf(s.CheckTerrain(seat, &piece) == nil)
		}
	}
	return room >= r.TerrainPieces
}
