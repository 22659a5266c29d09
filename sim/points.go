package sim

import (
	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/cardrule"
)

// maxWarjackPool is the most focus that a warjack can be handed.
const maxWarjackPool = 3

// poolLimit returns the most that a warjack or a horror can be handed. A horror whose card
// gives no essence stat has a warjack's limit.
func (m *Model) poolLimit() int {
	if m.is(Horror) && m.Stat(Power) > 0 {
		return m.Stat(Power)
	}
	return maxWarjackPool
}

// poolLimit is [Model.poolLimit] as card rules leave it.
func (s *State) poolLimit(m *Model) int {
	if !s.mayHold(s.sites(cardrule.HoldsPoints), m) {
		return m.poolLimit()
	}
	h, _ := s.firstHolding(s.sites(cardrule.HoldsPoints), m, &scope{})
	return max(m.poolLimit(), min(h.value.whole(), MaxStat))
}

// takesFocus reports whether a warjack or a horror can gain points at all.
func (s *State) takesFocus(m *Model) bool {
	return !s.crippled(m).Has(Cortex) && !m.Conditions.Has(Disrupted)
}

// ControlRange is [Model.ControlRange] as card rules leave it.
func (s *State) ControlRange(m *Model) geometry.Length { return s.controlRange(m) }

func (s *State) controlRange(m *Model) geometry.Length {
	if s.book == nil {
		return m.ControlRange()
	}
	return max(0, inches(2*s.StatOf(m, Power))+s.total(cardrule.AddControlRange, m, &scope{}).length())
}

// leash returns how far from its caster m counts as in control range.
func (s *State) leash(caster, m *Model) geometry.Length {
	if s.under(m, cardrule.DoubleLeash) {
		return 2 * s.controlRange(caster)
	}
	return s.controlRange(caster)
}

// InControlRange reports whether m is in its caster's control range.
func (s *State) InControlRange(m *Model) bool {
	c := s.standing(m.Controller)
	switch {
	case c == nil || !c.Profile.Type.Leads() || m.Conditions.Has(Autonomous):
		return false
	case s.book == nil:
		return c.Base.Within(m.Base, c.ControlRange())
	default:
		return s.controls(c, m, s.leash(c, m))
	}
}

// Spendable returns how many points m can pay now: those it holds or, for a
// warbeast, the times it can be forced.
func (s *State) Spendable(m *Model) int {
	switch {
	case m.Crippled&SetOf(Spirit, Cortex) != 0 && s.crippled(m) != 0:
		return 0
	case !m.is(Warbeast):
		return s.payer(m).Pool
	case s.InControlRange(m), s.under(m, cardrule.Forceable) && !m.Conditions.Has(Autonomous):
		return max(0, s.StatOf(m, Power)-m.Pool)
	default:
		return 0
	}
}

// Resource returns what m's points are.
func (m *Model) Resource() Resource {
	switch m.Profile.Type {
	case Warjack:
		return Focus
	case Warbeast:
		return Fury
	case Horror:
		return Essence
	default:
		return m.Profile.Resource
	}
}

// checkPay refuses unless m can pay n points for what.
func (s *State) checkPay(m *Model, n int, what string) error {
	if n <= s.Spendable(m) {
		return nil
	}
	switch c := s.standing(m.Controller); {
	case m.Conditions.Has(Autonomous):
		return refuse("%v is autonomous, and has no points for %s", m.Recruit, what)
	case s.crippled(m).Has(Cortex):
		return refuse("%v has a crippled cortex, and no focus for %s", m.Recruit, what)
	case s.crippled(m).Has(Spirit):
		return refuse("%v has a crippled spirit, and cannot be forced for %s", m.Recruit, what)
	case s.payer(m) != s.Keeper(m):
		return checkWithin(s.ControlOrigin(m), m, s.controlRange(m), "control range, so it cannot spend focus")
	case !m.is(Warbeast):
		return refuse("%v needs %d %v for %s, and has %d", m.Recruit, n, m.Resource(), what, s.payer(m).Pool)
	case c == nil:
		return refuse("%v has no warlock on the table to force it", m.Recruit)
	case !s.InControlRange(m):
		return checkWithin(s.ControlOrigin(c), m, s.leash(c, m), "control range, so it cannot be forced")
	default:
		return refuse("%v would gain %d fury for %s, and holds %d of %d", m.Recruit, n, what, m.Pool, s.StatOf(m, Power))
	}
}

// pay spends m's points, or forces a warbeast.
func (g *Game) pay(m *Model, n int, cause Cause) {
	if n > 0 && g.state.watches(cardrule.SpendsPoints) {
		g.fireSpending(m, n, cause)
	}
	if !m.is(Warbeast) {
		n = -n
	}
	if payer := g.state.payer(m); payer != m {
		g.changePool(payer, n, cause, m.ID)
	} else {
		g.changePool(m, n, cause, NoModel)
	}
}

func (g *Game) changePool(m *Model, by int, cause Cause, other ModelID) {
	if by != 0 {
		g.emit(Event{Kind: PoolChanged, Cause: cause, Seat: m.Seat, Model: m.ID, Other: other, N: by})
	}
}

// handOver moves points from one model to another, or back if n is negative.
func (g *Game) handOver(from, to *Model, n int, cause Cause) {
	g.changePool(from, -n, cause, to.ID)
	g.changePool(to, n, cause, from.ID)
}

// room returns how many more points m's stat lets it hold.
func (s *State) room(m *Model) int { return max(0, s.StatOf(m, Power)-m.Pool) }

// leadsWith reports whether m is a caster or junior with that resource.
func (m *Model) leadsWith(r Resource) bool { return m.Profile.Type.Leads() && m.Profile.Resource == r }
