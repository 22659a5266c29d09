package sim

import "github.com/kommandant/kommandant/geometry"

// route is a move that has been checked.
type route struct {
	to     geometry.Point
	facing geometry.Bearing
	cost   geometry.Length
	cause  Cause
	// arrival is what the step that follows the move needs to know, if it is a charge or a slam.
	arrival step
}

// travel uses m's movement on a route.
func (g *Game) travel(m *Model, r route, waypoints []geometry.Point) {
	began := m.event(MoveBegan, r.cause)
	began.Other = r.arrival.target
	began.Length = r.cost
	g.emit(began)
	g.walk(m, &r, waypoints)
}

// walk sends m through waypoints to the end of a route, past the free strikes on the way.
func (g *Game) walk(m *Model, r *route, waypoints []geometry.Point) {
	var room [8]parting
	partings := g.state.appendPartings(room[:0], m, waypoints, r.to)
	from := m.Base.Center
	for leg := 0; leg <= len(waypoints); leg++ {
		walk := step{kind: stepWalk, cause: r.cause, model: m.ID, at: r.to, facing: r.facing}
		if leg < len(waypoints) {
			walk.at = waypoints[leg]
			walk.facing = from.BearingTo(walk.at)
		}
		for ; len(partings) > 0 && partings[0].leg == leg; partings = partings[1:] {
			g.planFreeStrike(m, geometry.Segment{From: from, To: walk.at}, partings[0], r.cause)
		}
		g.runOrQueue(&walk)
		from = walk.at
	}
	r.arrival.kind = stepArrive
	r.arrival.cause = r.cause
	r.arrival.model = m.ID
	g.runOrQueue(&r.arrival)
}

func (g *Game) moveTo(m *Model, at geometry.Point, facing geometry.Bearing, cause Cause) {
	e := m.event(Moved, cause)
	e.At = at
	e.Facing = facing
	g.emit(e)
}

func (g *Game) arrive(st *step) {
	switch m := g.state.Model(st.model); {
	case !m.OnTable() || m.Down() || st.cause == ByRun:
		g.exhaust(m)
	case st.facts.Has(withImpact):
		g.impact(m, st)
	case st.cause != ByAdvance:
		g.landCharge(m, st)
	}
}
