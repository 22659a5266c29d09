package sim

import (
	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/cardrule"
)

const (
	chargeBonus = 3 * geometry.Inch
	// chargeRunUp is how far a charge must go to earn its boost, or a slam to move its target.
	chargeRunUp = 3 * geometry.Inch
	// lineTolerance is how far a chosen point may be from where a rule wants it. A point
	// on the grid is seldom exactly on a slanting line.
	lineTolerance = geometry.Inch / 50
)

// ChargeStop returns where m stops if it charges straight at a target.
func (s *State) ChargeStop(m, target *Model) geometry.Point {
	return s.rushToward(m, target.Base.Center, gait{verb: Charge, target: target.ID})
}

// ChargeLimit returns how far m can go in a charge at a target.
func (s *State) ChargeLimit(m, target *Model) geometry.Length {
	return s.allowanceFor(m, gait{verb: Charge, target: target.ID})
}

// rushToward returns the last legal point of a charge or a slam that heads for a point.
func (s *State) rushToward(m *Model, toward geometry.Point, how gait) geometry.Point {
	return s.farthestWithin(m, toward, how, s.allowanceFor(m, how))
}

// charge starts a charge or a slam.
func (g *Game) charge(a *Action) error {
	s := &g.state
	m, err := s.mover(a)
	if err != nil {
		return err
	}
	r, err := s.planCharge(m, a, a.gait())
	if err != nil {
		return err
	}
	assaults := a.Verb == Charge && s.HasTrait(m, Assault) && m.hasGun() && !s.InMelee(m)
	g.activate(m)
	g.pay(m, s.priceAt(m, a.gait()), r.cause)
	if assaults {
		earned := m.event(AssaultEarned, ByCharge)
		earned.Other = a.Target
		g.emit(earned)
	}
	g.travel(m, r, nil)
	return nil
}

// planCharge checks a charge or a slam by a model that is free to make one.
func (s *State) planCharge(m *Model, a *Action, how gait) (route, error) {
	target, err := s.enemyTarget(m, a)
	if err != nil {
		return route{}, err
	}
	r := route{cause: ByCharge, arrival: step{target: target.ID}}
	move := how.stepOf(m)
	sc := s.duringMove(m, &move)
	if err := s.untargetable(&sc); err != nil {
		return r, err
	}
	if why := s.ruleMoveBar(m, how); why != "" {
		return r, refuse("%v cannot %v %v: %s", m.Recruit, a.Verb, target.Recruit, why)
	}
	ignored := s.gazeIn(m, &sc)
	if a.Verb == Slam {
		r.cause = BySlam
		r.arrival.options = a.Options
		if err := s.checkPowerAttackPrice(m, a); err != nil {
			return r, err
		}
	} else if s.HasTrait(m, Flight) {
		ignored = ignored.With(interveningBases)
	}
	if err := s.checkSight(ignored, m, target, a.Options); err != nil {
		return r, err
	}
	if r.to, r.cost, err = s.chargeEnd(m, target, a, how); err != nil {
		return r, err
	}
	r.facing = r.to.BearingTo(target.Base.Center)
	r.arrival.n = oneIf(m.ChargeKind(r.to) == ByCharge)
	if a.Verb == Charge && !a.Options.Has(WaiveImpact) {
		s.planImpact(m, target, &r)
	}
	return r, nil
}

// enemyTarget returns the target of a charge or a power attack, which cannot be a friend.
func (s *State) enemyTarget(m *Model, a *Action) (*Model, error) {
	target, err := s.target(m, a.Target)
	if err == nil && !s.Opposes(m.Seat, target.Seat) && target.Status != Built {
		return nil, refuse("%v cannot %v %v, which is a friend", m.Recruit, a.Verb, target.Recruit)
	}
	return target, err
}

// chargeEnd returns where a charge or a slam stops, and what the move costs.
func (s *State) chargeEnd(m, target *Model, a *Action, how gait) (geometry.Point, geometry.Length, error) {
	switch len(a.Path) {
	case 0:
		to := s.rushToward(m, target.Base.Center, how)
		return to, s.costOver(m, s.slowedBy(m, how), to), nil
	case 1:
		to := a.Path[0]
		cost, err := s.checkPath(m, a.Path, how)
		if err != nil {
			return to, 0, err
		}
		if a.Verb == Slam {
			return to, cost, s.checkSlamLine(m, target, to)
		}
		return to, cost, s.checkChargeLine(m, target, to, how)
	default:
		return geometry.Point{}, 0, refuse("a %v is straight, so it takes one point at most", a.Verb)
	}
}

// checkChargeLine refuses a chosen end that would make a charge a move in any direction.
func (s *State) checkChargeLine(m, target *Model, to geometry.Point, how gait) error {
	reach := s.MeleeRange(m)
	way := geometry.Segment{From: m.Base.Center, To: to}
	inRange := m.baseAt(to).Within(target.Base, reach)
	if way.From == way.To {
		if inRange || s.rushToward(m, target.Base.Center, how).Within(to, lineTolerance) {
			return nil
		}
		return refuse("%v cannot end a charge where it stands, out of melee range of %v", m.Recruit, target.Recruit)
	}
	// One unit more, as a tie is within.
	touch := m.Base.Radius + target.Base.Radius + reach + 1
	passed := m.baseAt(to).Behind(way.From.BearingTo(to), target.Base)
	if way.Within(target.Base.Center, touch-1) && (!inRange || passed) {
		return refuseAlong(way, "%v would have %v in melee range and then leave it again", m.Recruit, target.Recruit)
	}
	if inRange {
		return nil
	}
	if !lineThrough(way, target).Within(target.Base.Center, touch) {
		return refuseAlong(way, "%v's charge must head for %v, and this line never brings it into melee range", m.Recruit, target.Recruit)
	}
	if !s.stopsAtItsEnd(m, way, how) {
		return refuseAlong(way, "%v cannot stop short of %v by choice: a charge goes on until it is in melee range, is blocked, or has gone %v",
			m.Recruit, target.Recruit, s.allowanceFor(m, how))
	}
	return nil
}

// lineThrough draws a way on until it is past a target.
func lineThrough(way geometry.Segment, target *Model) geometry.Segment {
	way.To = way.From.Toward(way.To, way.From.Distance(target.Base.Center)+target.Base.Radius)
	return way
}

// stopsAtItsEnd reports whether a charging model could go no farther along a way.
func (s *State) stopsAtItsEnd(m *Model, way geometry.Segment, how gait) bool {
	beyond := way.From.Toward(way.To, s.allowanceFor(m, how)+geometry.Inch)
	return s.rushToward(m, beyond, how).Distance(way.From) <= way.Length()+lineTolerance
}

func (s *State) checkSlamLine(m, target *Model, to geometry.Point) error {
	line := geometry.Segment{From: m.Base.Center, To: target.Base.Center}
	if !line.Within(to, lineTolerance) {
		return refuseAlong(line, "a slam heads straight for its target, and %v is off the line from %v to %v", to, m.Recruit, target.Recruit)
	}
	return checkWithin(m.StandingAt(to), target, m.powerReach(), "a slam")
}

// landCharge settles a charge, a slam or a frenzy whose move is over.
func (g *Game) landCharge(m *Model, st *step) {
	s := &g.state
	target, reach := s.Model(st.target), s.MeleeRange(m)
	if st.cause == BySlam {
		reach = m.powerReach()
	}
	e := m.event(ChargeLanded, st.cause)
	e.Other = target.ID
	reached := target.exposed() && reach > 0 && m.Base.Within(target.Base, reach) && s.Sees(m, target)
	switch {
	case !reached || st.cause != ByCharge && s.barred(m, meleeAttack, target):
		e.Kind = ChargeFailed
		e.Length = max(0, m.Base.Gap(target.Base)-reach)
		g.emit(e)
		// An assault's shot is all that is left of a failed charge.
		if m.Act.assault == NoModel {
			g.exhaust(m)
		}
	case st.cause == ByFrenzy && s.under(m, cardrule.SlamsInFrenzy) && m.Base.Within(target.Base, m.powerReach()):
		g.declare(step{kind: stepStrike, cause: BySlam, model: m.ID, target: target.ID, n: st.n, facts: SetOf(givenAttack, boostedByRule)})
	case st.cause == ByFrenzy:
		g.frenzyAttack(m, target)
	case st.cause == BySlam:
		g.declare(step{kind: stepStrike, cause: BySlam, model: m.ID, target: target.ID, options: st.options, n: st.n})
	default:
		e.N = st.n
		g.emit(e)
	}
}

// hasChargeAttack reports whether m's next attack with w on a target would be its charge attack.
func (m *Model) hasChargeAttack(w *Weapon, target ModelID) bool {
	return w.Kind == Melee && m.Act.Charged == target && m.Act.mustStrike == target
}

// boundTo returns the charge target that m must attack first, if it still can.
func (s *State) boundTo(m *Model) *Model {
	target := s.exposed(m.Act.mustStrike)
	if target == nil || !s.inMeleeRange(m, target) || !s.Sees(m, target) || s.barred(m, meleeAttack, target) {
		return nil
	}
	return target
}

func (m *Model) hasGun() bool {
	for i := range m.Profile.Weapons {
		if m.Profile.Weapons[i].Kind == Ranged {
			return true
		}
	}
	return false
}
