package sim

import (
	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/cardrule"
)

// route is a move that has been checked.
type route struct {
	to     geometry.Point
	facing geometry.Bearing
	cost   geometry.Length
	cause  Cause
	// arrival is what the step that follows the move needs to know, if it is a charge or a slam.
	arrival step
	allowed geometry.Length // if it is an advance or a run
	safe    bool            // it draws no free strikes
	resumed bool            // it is the rest of a charge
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
	var partings []parting
	if !r.safe && (r.cause != ByCharge || !g.state.hasTraitAt(m, Parry, gait{verb: Charge, target: r.arrival.target})) {
		partings = g.state.appendPartings(room[:0], m, waypoints, r.to)
	}
	start := m.Base.Center
	from := start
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
	// A charge is settled before anyone answers it. Any other move is answered first, since its
	// arrival can end the activation or make an attack.
	if r.cause != ByCharge {
		g.thenAdvanced(m, start, r)
	}
	g.runOrQueue(&r.arrival)
	if r.cause == ByCharge && !r.resumed {
		g.thenAdvanced(m, start, r)
	}
}

// thenAdvanced plans the moment at which m has ended an advance that began at a point.
func (g *Game) thenAdvanced(m *Model, from geometry.Point, r *route) {
	if !g.state.watches(cardrule.EndsAdvance) {
		return
	}
	st := step{kind: stepAdvanced, cause: r.cause, model: m.ID, target: r.arrival.target, at: from, facts: SetOf(moving)}
	st.length = max(0, r.allowed-r.cost)
	if r.cause == ByRuleMove {
		st.facts = st.facts.With(givenMove)
	}
	g.then(st)
}

func (g *Game) moveTo(m *Model, at geometry.Point, facing geometry.Bearing, cause Cause) {
	from := m.Base.Center
	e := m.event(Moved, cause)
	e.At = at
	e.Facing = facing
	g.emit(e)
	g.noteMove(m, from, cause)
}

func (g *Game) arrive(st *step) {
	switch m := g.state.Model(st.model); {
	case st.cause == ByRuleMove:
	case !m.OnTable() || m.Down() || st.cause == ByRun:
		g.exhaust(m)
	case st.facts.Has(withImpact):
		g.impact(m, st)
	case st.cause != ByAdvance:
		g.landCharge(m, st)
	}
}
