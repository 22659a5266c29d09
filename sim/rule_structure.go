package sim

import (
	"iter"
	"slices"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/cardrule"
)

// A structure is an area that can be attacked and charged. As terrain, it is a mark's area like
// any other. That mark is on a [Model], which gives it an id, a card and boxes, and whose status
// is [Built] for as long as the mark lasts. Such a model is neither on the table nor in play, so
// it holds no zone, engages nobody and is in no rule's set. Only the checks of a target find it.

// Builds reports whether k's area is a structure: see [State.Structures].
func (k *Mark) Builds() bool { return k.Area != nil && k.Gives }

// Structures yields the terrain that can be the Target of an attack or a charge, each piece as a
// model whose base is its outline.
func (s *State) Structures() iter.Seq[*Model] {
	return func(yield func(*Model) bool) {
		for i := range s.Marks {
			if k := &s.Marks[i]; k.Builds() && s.Model(k.Model).Status == Built && !yield(s.Model(k.Model)) {
				return
			}
		}
	}
}

// IsStructure reports whether m stands for such terrain, or did until that was gone.
func (s *State) IsStructure(m *Model) bool {
	if m.Status != Gone || s.book == nil {
		return m.Status == Built
	}
	buildsIt := func(e cardrule.Effect) bool { return e.Builds() && e.Rule.Name == m.Profile.Name }
	for _, r := range s.book.rules {
		for i := range r.Clauses {
			if slices.ContainsFunc(r.Clauses[i].Effects, buildsIt) {
				return true
			}
		}
	}
	return false
}

// exposed reports whether an attack can reach m.
func (m *Model) exposed() bool { return m.Status == OnTable || m.Status == Built }

// exposed is [State.standing] for a structure too.
func (s *State) exposed(id ModelID) *Model {
	if m := s.Model(id); m != nil && m.exposed() {
		return m
	}
	return nil
}

// asTarget is [State.onTable] for a structure too.
func (s *State) asTarget(id ModelID) (*Model, error) {
	if m := s.exposed(id); m != nil {
		return m, nil
	}
	return s.onTable(id)
}

// consistsOf reports whether m is the structure that a piece of terrain is.
func (m *Model) consistsOf(t *Terrain) bool { return m.Status == Built && t.Shape.Bounds() == m.Base }

// hasRoomFor reports whether what is on the table lets an effect's area lie there.
func (s *State) hasRoomFor(e *cardrule.Effect, shape *geometry.Shape) bool {
	switch {
	case e.How.Has(cardrule.ClearOfBases):
		return s.isClear(shape)
	case !e.Builds():
		return !TerrainKind(e.Word).Solid() || s.isClear(shape)
	}
	for m := range s.Standing() {
		if shape.Overlaps(m.Base) {
			return false
		}
	}
	return true
}

// raise makes the model of a new mark the structure that the mark builds.
func (s *State) raise(k *Mark) {
	if m := s.Model(k.Model); m.Status == Gone {
		m.Status = Built
		m.Base = k.Area.Shape.Bounds()
	}
}

// raze undoes [State.raise] for a mark that has ended, and leaves its model whole for the next.
func (s *State) raze(k *Mark) {
	if m := s.Model(k.Model); m.Status == Built {
		m.Status = Gone
		m.Damage = 0
		m.Base.Radius = m.Profile.Base / 2
	}
}

// batter marks a structure's boxes. With the last it is gone, and that is no death.
func (g *Game) batter(m *Model, n int, by blame) {
	g.emit(Event{Kind: Damaged, Cause: by.cause, Seat: by.seat, Model: m.ID, Other: by.model, N: n})
	if m.BoxesLeft() == 0 {
		g.demolish(m, ByAttack)
	}
}

func (g *Game) demolish(m *Model, cause Cause) {
	g.expire(func(k *Mark) bool { return k.Model == m.ID }, cause)
}
