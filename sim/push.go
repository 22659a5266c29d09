package sim

import "github.com/kommandant/kommandant/geometry"

// push moves m straight away from a point, or toward it by a negative distance. It stops at
// any base, wall or obstruction, and draws no free strikes.
func (g *Game) push(m *Model, from geometry.Point, distance geometry.Length, seat Seat, cause Cause) {
	s := &g.state
	if s.immovable(m) {
		return
	}
	way := geometry.Segment{From: m.Base.Center, To: m.Base.Center.Toward(from, -distance)}
	at, _ := s.forcedStop(m, way, passage{})
	g.emit(Event{Kind: Moved, Cause: cause, Seat: seat, Model: m.ID, At: at, Facing: m.Facing})
	g.noteMove(m, way.From, cause)
}

func (g *Game) overridePush(m *Model, a Action) error {
	s := &g.state
	from, err := s.target(m, a.Target)
	switch {
	case err != nil:
		return err
	case a.Length <= 0 || a.Length > s.Rules.TableSize:
		return refuse("a push is more than 0 in and at most %v, not %v", s.Rules.TableSize, a.Length)
	case s.immovable(m):
		return refuse("%v cannot be pushed: to move it anyway, place it", m.Recruit)
	}
	distance := a.Length
	if a.Yes {
		distance = -min(distance, m.Base.Gap(from.Base))
	}
	g.push(m, from.Base.Center, distance, a.Seat, ByOverride)
	return nil
}
