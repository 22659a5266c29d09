package sim

import "cmp"

// controlDefaults is the control phase as most players would play it. They can
// change it until their first activation.
func (g *Game) controlDefaults() {
	s := &g.state
	for m := range s.Army(s.Turn) {
		if m.leadsWith(Focus) {
			g.changePool(m, m.room(), ByRefill, NoModel)
		}
	}
	for m := range s.Army(s.Turn) {
		if !m.Profile.Type.Serves() {
			continue
		}
		switch c := s.standing(m.Controller); {
		case m.is(Horror):
			g.payTithe(m)
		case !s.InControlRange(m):
		case m.is(Warjack) && !m.Crippled.Has(Cortex):
			g.changePool(m, 1, ByPowerUp, c.ID)
		case m.is(Warbeast) && c.leadsWith(Fury):
			g.handOver(m, c, min(m.Pool, c.room()), ByLeeching)
		}
	}
	g.payUpkeeps(false)
}

// controlOutstanding reports whether closing the control phase has consequences.
func (s *State) controlOutstanding() bool {
	for m := range s.Army(s.Turn) {
		if m.owesTithe() || m.mayFrenzy() || m.paysLate() && len(s.Marks) > 0 {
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
	g.payUpkeeps(true)
	for m := range s.Army(s.Turn) {
		g.payTithe(m)
		if m.owesTithe() {
			g.remove(m, s.Turn, ByTithe)
		}
		if m.mayFrenzy() {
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
	return c, checkWithin(c, m, c.ControlRange(), "control range")
}

func (g *Game) allocate(m *Model, a Action) error {
	if err := g.state.checkAllocation(m, a.N); err != nil {
		return err
	}
	g.handOver(g.state.Model(m.Controller), m, a.N, ByAllocation)
	return nil
}

func (s *State) checkAllocation(m *Model, n int) error {
	if !m.is(Warjack) && !m.is(Horror) {
		return refuse("%v is a %v: only warjacks and horrors are handed points", m.Recruit, m.Profile.Type)
	}
	c, err := s.controller(m)
	switch back := min(m.Pool, int(m.Act.Allocated)); {
	case err != nil:
		return err
	case m.Crippled.Has(Cortex):
		return refuse("%v has a crippled cortex, and takes no focus", m.Recruit)
	case n == 0:
		return refuse("allocate at least 1 point")
	case n < -back:
		return refuse("%v has %d to hand back, not %d", m.Recruit, back, -n)
	case n > maxServantPool-m.Pool:
		return refuse("%v holds %d, and %d more is over the limit of %d", m.Recruit, m.Pool, n, maxServantPool)
	case n > c.Pool:
		return refuse("%v has %d %v, not %d", c.Recruit, c.Pool, c.Resource(), n)
	}
	return nil
}

// leech sets how much fury is taken from a warbeast in all this turn.
func (g *Game) leech(m *Model, a Action) error {
	if m.leadsWith(Essence) {
		return g.bleed(m, a.N)
	}
	if err := g.state.checkLeeching(m, a.N); err != nil {
		return err
	}
	g.handOver(m, g.state.Model(m.Controller), a.N-int(m.Act.Leeched), ByLeeching)
	return nil
}

func (s *State) checkLeeching(m *Model, n int) error {
	if !m.is(Warbeast) {
		return refuse("%v is neither a warbeast nor an infernal master", m.Recruit)
	}
	c, err := s.controller(m)
	switch more := n - int(m.Act.Leeched); {
	case err != nil:
		return err
	case !c.leadsWith(Fury):
		return refuse("%v is no warlock, and cannot leech", c.Recruit)
	case n < 0 || more > m.Pool:
		return refuse("%v has %d fury to leech in all, not %d", m.Recruit, m.Pool+int(m.Act.Leeched), n)
	case more == 0:
		return refuse("%d is already leeched from %v", n, m.Recruit)
	case more > c.room():
		return refuse("%v holds %d fury of %d, with no room for %d more", c.Recruit, c.Pool, c.Stat(Power), more)
	case -more > c.Pool:
		return refuse("%v has only %d fury to give back", c.Recruit, c.Pool)
	default:
		return nil
	}
}

const shakePrice = 1

func (g *Game) shake(m *Model, _ Action) error {
	if err := g.state.checkShake(m); err != nil {
		return err
	}
	g.pay(m, shakePrice, ByShaking)
	g.getUp(m, ByShaking)
	return nil
}

func (s *State) checkShake(m *Model) error {
	switch t := m.Profile.Type; {
	case !m.Down():
		return refuse("%v is neither knocked down nor stationary", m.Recruit)
	case !t.Leads() && !t.Serves():
		return refuse("only a caster or its battlegroup can shake, and %v is a %v", m.Recruit, t)
	}
	return s.checkPay(m, shakePrice, "shaking")
}
