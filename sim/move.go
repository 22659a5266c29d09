package sim

import "github.com/kommandant/kommandant/geometry"

// Allowance returns how far m may go by a verb of movement.
func (m *Model) Allowance(verb Verb) geometry.Length {
	switch spd := inches(m.Stat(SPD)); verb {
	case Run:
		return 2 * spd
	case Charge, Slam:
		return spd + chargeBonus
	default:
		return spd
	}
}

// moveCost returns the points that m pays to move by a verb.
func (m *Model) moveCost(verb Verb) int {
	return oneIf(verb == Slam || (verb == Run || verb == Charge) && (m.is(Warjack) || m.is(Warbeast)))
}

// CanMove reports whether m may start to move by a verb, wherever to.
func (s *State) CanMove(m *Model, verb Verb) bool {
	return s.CanActivate(m) && (!s.full() || s.moveBar(m, verb) == "" && m.moveCost(verb) <= s.Spendable(m)) &&
		(verb != Charge && verb != Slam || !s.barred(m, fullMove, nil))
}

// moveBar returns why m cannot move by a verb, if there is a reason but points.
func (s *State) moveBar(m *Model, verb Verb) string {
	if why := m.ownMoveBar(verb); why != "" {
		return why
	}
	if s.unitHasAttacked(m) {
		return "its unit has begun its attacks"
	}
	return ""
}

// ownMoveBar is the part of [State.moveBar] that does not depend on other models.
func (m *Model) ownMoveBar(verb Verb) string {
	switch fast := verb == Run || verb == Charge || verb == Slam; {
	case m.Act.Moved != NoCause:
		return "it has already used its movement"
	case m.Act.Fought || m.Act.Shot:
		return "it has already attacked"
	case verb == Run && m.Act.Cast:
		return "it has used a spell or feat"
	case fast && m.Crippled.Has(Movement):
		return "its movement is crippled"
	case m.Down() && verb != Move && verb != Run:
		return "to stand up it must give up its move or its attacks"
	}
	return ""
}

// mover returns the action's model, if it may start that kind of move.
func (s *State) mover(a *Action) (*Model, error) {
	m, err := s.actor(a)
	if err != nil {
		return nil, err
	}
	if why := s.moveBar(m, a.Verb); why != "" {
		return nil, refuse("%v cannot %v: %s", m.Recruit, a.Verb, why)
	}
	return m, s.checkPay(m, m.moveCost(a.Verb), "that move")
}

func (g *Game) move(a *Action) error {
	s := &g.state
	if len(a.Path) == 0 {
		return refuse("%v takes at least one point", a.Verb)
	}
	if !s.full() {
		return g.drag(a)
	}
	m, err := s.mover(a)
	if err != nil {
		return err
	}
	r := route{to: a.Path[len(a.Path)-1], facing: a.finalFacing(m), cause: ByAdvance}
	if r.cost, err = s.checkPath(m, a.Path, a.Verb); err != nil {
		return err
	}
	if a.Verb == Run {
		r.cause = ByRun
	}
	g.activate(m)
	g.getUp(m, ByStanding)
	g.pay(m, m.moveCost(a.Verb), r.cause)
	g.travel(m, r, a.Path[:len(a.Path)-1])
	return nil
}

// finalFacing is the action's own, or else along the last leg that has a length.
func (a *Action) finalFacing(m *Model) geometry.Bearing {
	from, last := m.Base.Center, geometry.Segment{}
	for _, to := range a.Path {
		if to != from {
			last, from = geometry.Segment{From: from, To: to}, to
		}
	}
	if a.Faces || last.From == last.To {
		return a.facingOr(m.Facing)
	}
	return last.From.BearingTo(last.To)
}

// drag is a move under the scenario referee: any model, wherever it fits.
func (g *Game) drag(a *Action) error {
	m, err := g.state.onTable(a.Model)
	if err != nil {
		return err
	}
	to := a.Path[len(a.Path)-1]
	if err := g.state.checkFits(m, to); err != nil {
		return err
	}
	g.emit(Event{Kind: MoveBegan, Cause: ByAdvance, Seat: a.Seat, Model: m.ID, Length: g.state.Cost(m, a.Path...)})
	g.moveTo(m, to, a.finalFacing(m), ByAdvance)
	return nil
}

func (g *Game) aim(a *Action) error {
	m, err := g.state.mover(a)
	if err == nil {
		g.activate(m)
		g.emit(m.event(MoveBegan, ByAim))
	}
	return err
}

// route is a move that has been checked.
type route struct {
	to      geometry.Point
	facing  geometry.Bearing
	cost    geometry.Length
	cause   Cause
	target  ModelID
	options Set[Option]
}

// travel sends m through waypoints to the end of a route, past the free strikes
// on the way.
func (g *Game) travel(m *Model, r route, waypoints []geometry.Point) {
	began := m.event(MoveBegan, r.cause)
	began.Other, began.Length = r.target, r.cost
	g.emit(began)

	var room [8]parting
	partings := g.state.appendPartings(room[:0], m, waypoints, r.to)
	from, runUp := m.Base.Center, m.ChargeKind(r.to) == ByCharge
	for leg := 0; leg <= len(waypoints); leg++ {
		walk := step{kind: stepWalk, cause: r.cause, model: m.ID, at: r.to, facing: r.facing}
		if leg < len(waypoints) {
			walk.at, walk.facing = waypoints[leg], from.BearingTo(waypoints[leg])
		}
		for ; len(partings) > 0 && partings[0].leg == leg; partings = partings[1:] {
			g.planFreeStrike(m, geometry.Segment{From: from, To: walk.at}, partings[0], r.cause)
		}
		g.runOrQueue(&walk)
		from = walk.at
	}
	g.runOrQueue(&step{
		kind: stepArrive, cause: r.cause, model: m.ID, target: r.target, options: r.options,
		n: oneIf(runUp),
	})
}

func (g *Game) moveTo(m *Model, at geometry.Point, facing geometry.Bearing, cause Cause) {
	e := m.event(Moved, cause)
	e.At, e.Facing = at, facing
	g.emit(e)
}

func (g *Game) arrive(st *step) {
	switch m := g.state.Model(st.model); {
	case !m.OnTable() || m.Down() || st.cause == ByRun:
		g.exhaust(m)
	case st.cause != ByAdvance:
		g.landCharge(m, st)
	}
}
