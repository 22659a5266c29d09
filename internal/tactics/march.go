package tactics

import (
	"cmp"
	"slices"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/sim"
)

// Posting is where a model is wanted.
type Posting struct {
	Model sim.ModelID
	Via   []geometry.Point // waypoints that it should keep to, if it can
	To    geometry.Point
}

// March returns moves that take the troopers of a unit to their postings, in an order in
// which none blocks another. The verb is [sim.Move] or [sim.Run]. A trooper that cannot get
// there goes as near as it can, one that is out of formation heads for its leader, and one
// that cannot move is left out. Free strikes are not its concern.
//
// The front ranks are tried first. Whoever has a straight way takes it, which opens ways
// for those behind. Only when nobody has one does a trooper go round.
func March(s *sim.State, verb sim.Verb, postings []Posting) []sim.Action {
	c := column{table: s.Clone()}
	var stragglers []Posting
	for _, p := range frontFirst(s, postings) {
		switch m := s.Model(p.Model); {
		case !s.CanMove(m, verb) && !s.CanMove(m, sim.Move):
		case s.Straggles(m):
			stragglers = append(stragglers, p)
		default:
			c.waiting = append(c.waiting, p)
		}
	}
	verbOf := func(m *sim.Model) sim.Verb {
		if s.CanMove(s.Model(m.ID), verb) {
			return verb
		}
		return sim.Move // it is standing up, say
	}
	for moved := true; moved; {
		moved = c.moveOne(verbOf, c.straight) || c.moveOne(verbOf, c.round) || c.moveOne(verbOf, c.asNearAsItCan)
	}
	for _, p := range stragglers {
		m := c.table.Model(p.Model)
		c.regroup(m, verbOf(m), p)
	}
	return c.moves
}

// frontFirst orders postings by how far each model already is along the unit's way.
func frontFirst(s *sim.State, postings []Posting) []Posting {
	var heading geometry.Point
	for _, p := range postings {
		heading = heading.Add(p.To.Sub(s.Model(p.Model).Base.Center))
	}
	ahead := func(p Posting) geometry.Length {
		at := s.Model(p.Model).Base.Center
		return at.X/geometry.Grid*(heading.X/geometry.Grid) + at.Y/geometry.Grid*(heading.Y/geometry.Grid)
	}
	return slices.SortedStableFunc(slices.Values(postings), func(a, b Posting) int { return cmp.Compare(ahead(b), ahead(a)) })
}

// column is a unit part of the way through its moves.
type column struct {
	table   *sim.State // a copy, on which those who have moved stand in their new places
	waiting []Posting
	moves   []sim.Action
}

// A pathfinder returns a path for a model within a limit, or nil.
type pathfinder func(m *sim.Model, p Posting, limit geometry.Length) []geometry.Point

// moveOne moves the first waiting trooper for whom a path is found, and reports whether there was one.
func (c *column) moveOne(verbOf func(*sim.Model) sim.Verb, find pathfinder) bool {
	for i, p := range c.waiting {
		m := c.table.Model(p.Model)
		verb := verbOf(m)
		if path := find(m, p, c.table.MoveLimit(m, verb)); path != nil {
			c.waiting = slices.Delete(c.waiting, i, i+1)
			c.move(m, verb, path)
			return true
		}
	}
	return false
}

func (c *column) move(m *sim.Model, verb sim.Verb, path []geometry.Point) {
	c.moves = append(c.moves, sim.Action{Verb: verb, Seat: m.Seat, Model: m.ID, Path: path})
	// The model fits there, so the event does.
	_ = c.table.Apply(sim.Event{Kind: sim.Moved, Seat: m.Seat, Model: m.ID, At: path[len(path)-1], Facing: m.Facing})
}

func (c *column) straight(m *sim.Model, p Posting, limit geometry.Length) []geometry.Point {
	if path := append(slices.Clip(p.Via), p.To); Walkable(c.table, m, path, limit) {
		return path
	}
	return nil
}

func (c *column) round(m *sim.Model, p Posting, limit geometry.Length) []geometry.Point {
	path, _, _ := Shortest(c.table, m, p.To, limit)
	return path
}

// asNearAsItCan heads for the free place nearest to the posting. It keeps off the others'
// postings, or each trooper would push the next out of its place.
func (c *column) asNearAsItCan(m *sim.Model, p Posting, limit geometry.Length) []geometry.Point {
	place, _ := Nearest(p.To, func(at geometry.Point) bool {
		return c.table.Fits(m, at) && !slices.ContainsFunc(c.waiting, func(o Posting) bool {
			return o.Model != m.ID && at.Within(o.To, m.Base.Radius+c.table.Model(o.Model).Base.Radius)
		})
	})
	const detour = 2 * geometry.Inch // how much longer than straight a way round may be
	return StopShort(c.table, m, Way(c.table, m, nil, place, m.Base.Center.Distance(place)+detour), limit)
}

// regroup moves a trooper that began out of formation. It takes its posting if it may, and
// otherwise goes straight toward its leader.
func (c *column) regroup(m *sim.Model, verb sim.Verb, p Posting) {
	leader := c.table.Leader(m).Base.Center
	if verb == sim.Move {
		path := c.asNearAsItCan(m, p, c.table.MoveLimit(m, verb))
		if path != nil && path[len(path)-1].Distance(leader) <= m.Base.Center.Distance(leader) {
			c.move(m, verb, path)
			return
		}
	}
	c.move(m, verb, []geometry.Point{c.table.Farthest(m, leader, verb)})
}
