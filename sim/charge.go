package sim

import (
	"cmp"

	"github.com/kommandant/kommandant/geometry"
)

const (
	chargeBonus = 3 * geometry.Inch
	// chargeRunUp is how far a charge must go to earn its boost, or a slam its push.
	chargeRunUp = 3 * geometry.Inch
)

// ChargeStop returns where m stops if it charges straight at a target.
func (s *State) ChargeStop(m, target *Model) geometry.Point {
	return s.Farthest(m, target.Base.Center, Charge)
}

// charge starts a charge or a slam.
func (g *Game) charge(a *Action) error {
	s := &g.state
	m, err := s.mover(a)
	if err != nil {
		return err
	}
	target, err := s.target(m, a.Target)
	if err != nil {
		return err
	}
	r := route{cause: ByCharge, target: target.ID}
	if a.Verb == Slam {
		r.cause = BySlam
		r.options = a.Options
		err = s.checkPowerAttack(m, target, a)
	}
	if err = cmp.Or(err, s.checkSight(m, target, a.Options)); err != nil {
		return err
	}
	switch len(a.Path) {
	case 0:
		r.to = s.ChargeStop(m, target)
		r.cost = s.Cost(m, r.to)
	case 1:
		r.to = a.Path[0]
		if r.cost, err = s.checkPath(m, a.Path, a.Verb); err != nil {
			return err
		}
	default:
		return refuse("a %v is straight, so it takes one point at most", a.Verb)
	}
	r.facing = r.to.BearingTo(target.Base.Center)
	g.activate(m)
	g.pay(m, m.moveCost(a.Verb), r.cause)
	g.travel(m, r, nil)
	return nil
}

// landCharge settles a charge, a slam or a frenzy whose move is over.
func (g *Game) landCharge(m *Model, st *step) {
	target, reach := g.state.Model(st.target), m.reach
	if st.cause == BySlam {
		reach = m.powerReach()
	}
	e := m.event(ChargeLanded, st.cause)
	e.Other = target.ID
	switch {
	case !target.OnTable() || reach == 0 || !m.Base.Within(target.Base, reach) ||
		st.cause != ByCharge && g.state.barred(m, meleeAttack, target):
		e.Kind, e.Length = ChargeFailed, max(0, m.Base.Gap(target.Base)-reach)
		g.emit(e)
		g.exhaust(m)
	case st.cause == ByFrenzy:
		g.frenzyAttack(m, target)
	case st.cause == BySlam:
		strike := *st
		strike.kind = stepStrike
		g.declare(strike)
	default:
		e.N = st.n
		g.emit(e)
	}
}
