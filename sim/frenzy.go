package sim

import (
	"cmp"
	"slices"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/cardrule"
)

func (s *State) mayFrenzy(m *Model) bool {
	return m.is(Warbeast) && m.OnTable() && !m.Act.settled && !m.Act.Done && (m.furyAtRisk() > 0 || s.under(m, cardrule.Frenzies))
}

// furyAtRisk is the fury that counts in m's threshold check. By the rules shaking comes after
// the check, so the fury for that is left out.
func (m *Model) furyAtRisk() int { return m.Pool - int(m.Act.shaken) }

// testThreshold makes a warbeast frenzy if 2d6 and its fury exceed its threshold.
func (g *Game) testThreshold(m *Model) {
	s := &g.state
	if h, forced := s.firstHolding(s.sites(cardrule.Frenzies), m, &scope{}); forced {
		g.emit(h.rule.used(m, NoModel, 0))
	} else if m.furyAtRisk() <= 0 || !g.test(m, ByThreshold, 2, m.furyAtRisk(), s.StatOf(m, Threshold)+1) {
		return
	}
	g.setCondition(m, KnockedDown, false, ByFrenzy)
	g.setCondition(m, Stationary, false, ByFrenzy)
	if s.watches(cardrule.FrenzyBegins) {
		g.fireFor(cardrule.FrenzyBegins, m)
		g.then(step{kind: stepFrenzy, model: m.ID})
	} else {
		g.frenzy(m)
	}
}

func (g *Game) frenzy(m *Model) {
	s := &g.state
	if target := s.closestSeen(m); target != nil {
		to := m.Base.Center
		if !s.crippled(m).Has(Movement) {
			to = s.ChargeStop(m, target)
		}
		arrival := step{target: target.ID}
		if s.under(m, cardrule.SlamsInFrenzy) {
			arrival.n = oneIf(m.ChargeKind(to) == ByCharge)
		}
		g.travel(m, route{to: to, facing: to.BearingTo(target.Base.Center), cause: ByFrenzy, arrival: arrival}, nil)
	}
	g.then(step{kind: stepFrenzyEnd, model: m.ID})
}

// closestSeen returns the nearest model that m can see, friend or enemy.
func (s *State) closestSeen(m *Model) *Model {
	type other struct {
		*Model
		gap geometry.Length
	}
	ring := make([]other, 0, 16)
	// The nearest first, as long lines of sight through a crowd are the dearest.
	for inner, outer := geometry.Length(-1), inches(2); inner < 2*s.Rules.TableSize; inner, outer = outer, 2*outer {
		ring = ring[:0]
		for o := range s.near(s.around(m.Base, outer), AllSeats) {
			if gap := m.Base.Gap(o.Base); o.ID != m.ID && inner < gap && gap <= outer {
				ring = append(ring, other{o, gap})
			}
		}
		slices.SortStableFunc(ring, func(a, b other) int { return cmp.Compare(a.gap, b.gap) })
		for _, o := range ring {
			if s.Sees(m, o.Model) {
				return o.Model
			}
		}
	}
	return nil
}

func (g *Game) frenzyAttack(m, target *Model) {
	if weapon := m.Profile.strongest(m.Base.Gap(target.Base)); weapon != AnyWeapon {
		g.declare(step{kind: stepStrike, cause: ByFrenzy, model: m.ID, target: target.ID, weapon: weapon})
	}
}

func (g *Game) endFrenzy(m *Model) {
	g.changePool(m, -m.Pool, ByFrenzy, NoModel)
	g.noteActivationEnd(m)
	g.emit(m.event(ActivationEnded, ByFrenzy))
}
