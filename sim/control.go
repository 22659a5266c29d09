package sim

import (
	"cmp"

	"github.com/kommandant/kommandant/internal/cardrule"
)

// controlDefaults is the control phase as most players would play it. They can
// change it until their first activation.
func (g *Game) controlDefaults() {
	s := &g.state
	for m := range s.Army(s.Turn) {
		if m.leadsWith(Focus) && !s.under(m, cardrule.NoRefill) {
			keeper := s.Keeper(m)
			g.changePool(keeper, max(0, s.StatOf(m, Power)-keeper.Pool), ByRefill, NoModel)
		}
	}
	for m := range s.Army(s.Turn) {
		if !m.Profile.Type.Serves() {
			continue
		}
		switch c := s.standing(m.Controller); {
		case !s.InControlRange(m) || s.under(m, cardrule.NoRefill):
		case m.is(Warjack) && s.takesFocus(m) && m.Pool < s.poolLimit(m):
			g.changePool(m, 1, ByPowerUp, c.ID)
		case m.is(Warbeast) && c.leadsWith(Fury) && !s.under(c, cardrule.NoRefill):
			g.handOver(m, c, min(m.Pool, s.room(c)), ByLeeching)
		}
	}
	for m := range s.Army(s.Turn) {
		if m.leadsWith(Fury) {
			g.spiritBond(m)
		}
	}
	for m := range s.Army(s.Turn) {
		if s.paysAtOnce(m) {
			g.payUpkeeps(m)
		}
	}
}

// controlOutstanding reports whether closing the control phase has consequences.
func (s *State) controlOutstanding() bool {
	for m := range s.Army(s.Turn) {
		if s.mayFrenzy(m) || s.owesUpkeeps(m) {
			return true
		}
	}
	return false
}

func (g *Game) closeControl() {
	s := &g.state
	if !s.InControl {
		return
	}
	g.emit(Event{Kind: ControlEnded, Seat: s.Turn})
	if !s.full() {
		return
	}
	for m := range s.Army(s.Turn) {
		if s.owesUpkeeps(m) {
			g.payUpkeeps(m)
		}
		if s.mayFrenzy(m) {
			g.then(step{kind: stepThreshold, model: m.ID})
		}
	}
}

func (s *State) checkInControl(v Verb) error {
	if !s.InControl {
		return refuse("it is too late for %v: that comes before the turn's first activation", v)
	}
	return nil
}

func (g *Game) ready() error {
	err := g.state.checkInControl(Ready)
	if err == nil {
		g.closeControl()
	}
	return err
}

// inControl takes an action of the control phase, by a model of the seat's own.
func (g *Game) inControl(a *Action, take modelRule) error {
	m, err := g.state.own(a)
	if err = cmp.Or(err, g.state.checkInControl(a.Verb)); err != nil {
		return err
	}
	return take(g, m, *a)
}

// controller returns m's caster, if m is in its control range.
func (s *State) controller(m *Model) (*Model, error) {
	c := s.standing(m.Controller)
	if c == nil || m.Conditions.Has(Autonomous) {
		return nil, refuse("%v is autonomous: it has no caster", m.Recruit)
	}
	if s.marshalled(m) {
		return nil, refuse("%v is marshalled: it takes benefits, and no focus", m.Recruit)
	}
	return c, checkWithin(s.ControlOrigin(c), m, s.leash(c, m), "control range")
}

func (g *Game) allocate(m *Model, a Action) error {
	if err := g.state.checkAllocation(m, a.N); err != nil {
		return err
	}
	g.handOver(g.state.allocator(m), m, a.N, ByAllocation)
	return nil
}

// allocator returns the model whose points are handed to m, which has a caster.
func (s *State) allocator(m *Model) *Model { return s.payer(s.treasurer(s.Model(m.Controller))) }

func (s *State) checkAllocation(m *Model, n int) error {
	if !m.is(Warjack) && !m.is(Horror) {
		return refuse("%v is a %v: only warjacks and horrors are handed points", m.Recruit, m.Profile.Type)
	}
	if _, err := s.controller(m); err != nil {
		return err
	}
	c := s.allocator(m)
	switch back := min(m.Pool, int(m.Act.Allocated)); {
	case s.crippled(m).Has(Cortex):
		return refuse("%v has a crippled cortex, and takes no focus", m.Recruit)
	case !s.takesFocus(m):
		return refuse("%v is disrupted, and takes no focus", m.Recruit)
	case n == 0:
		return refuse("allocate at least 1 point")
	case n < -back:
		return refuse("%v has %d to hand back, not %d", m.Recruit, back, -n)
	case n > s.poolLimit(m)-m.Pool:
		return refuse("%v holds %d, and %d more is over the limit of %d", m.Recruit, m.Pool, n, s.poolLimit(m))
	case n > c.Pool:
		return refuse("%v has %d %v, not %d", c.Recruit, c.Pool, c.Resource(), n)
	}
	return nil
}

const shakePrice = 1

// shake ends one condition. Stationary goes first, since a knockdown can be ended by standing.
func (g *Game) shake(m *Model, a Action) error {
	if rule := g.state.ruleToShake(m); rule != "" && !m.Down() && !a.Yes {
		return g.use(&Action{Verb: Use, Seat: a.Seat, Model: m.ID, Rule: rule})
	}
	condition := m.firstToShake()
	if a.Yes {
		condition = a.Condition
	}
	if err := g.state.checkShake(m, condition); err != nil {
		return err
	}
	g.pay(m, shakePrice, ByShaking)
	g.setCondition(m, condition, false, ByShaking)
	return nil
}

func (m *Model) firstToShake() Condition {
	if m.Conditions.Has(Stationary) {
		return Stationary
	}
	return KnockedDown
}

func (s *State) checkShake(m *Model, c Condition) error {
	switch t := m.Profile.Type; {
	case !m.Down():
		return refuse("%v is neither knocked down nor stationary", m.Recruit)
	case c != KnockedDown && c != Stationary || !m.Conditions.Has(c):
		return refuse("%v cannot shake %v: only a knockdown or stationary that it has", m.Recruit, c)
	case c == KnockedDown && m.Act.floored:
		return refuse("%v was knocked down in its own turn, and stays down until its next", m.Recruit)
	case !t.Leads() && !t.Serves():
		return refuse("only a caster or its battlegroup can shake, and %v is a %v", m.Recruit, t)
	}
	return s.checkPay(m, shakePrice, "shaking")
}
