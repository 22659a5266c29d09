package sim

import "github.com/kommandant/kommandant/internal/cardrule"

// leech sets how much fury is taken from a warbeast in all this turn. A warlock or a master
// leeches from itself.
func (g *Game) leech(m *Model, a Action) error {
	if m.leechesFromItself() {
		return g.bleed(m, a.N)
	}
	if err := g.state.checkLeeching(m, a.N); err != nil {
		return err
	}
	g.handOver(m, g.state.Model(m.Controller), a.N-int(m.Act.Leeched), ByLeeching)
	return nil
}

func (m *Model) leechesFromItself() bool { return m.leadsWith(Fury) || m.leadsWith(Essence) }

func (s *State) checkLeeching(m *Model, n int) error {
	if !m.is(Warbeast) {
		return refuse("%v is no warbeast, warlock or infernal master", m.Recruit)
	}
	c, err := s.controller(m)
	switch more := n - int(m.Act.Leeched); {
	case err != nil:
		return err
	case !c.leadsWith(Fury):
		return refuse("%v is no warlock, and cannot leech", c.Recruit)
	case more > 0 && (s.under(m, cardrule.NoRefill) || s.under(c, cardrule.NoRefill)):
		return refuse("a card rule keeps %v from leeching from %v", c.Recruit, m.Recruit)
	case n < 0 || more > m.Pool-int(m.Act.shaken):
		return refuse("%v has %d fury to leech in all, not %d", m.Recruit, m.Pool-int(m.Act.shaken)+int(m.Act.Leeched), n)
	case more == 0:
		return refuse("%d is already leeched from %v", n, m.Recruit)
	case more > s.RefillRoom(c):
		return refuse("%v has had %d fury of %d, with no room for %d more", c.Recruit, s.StatOf(c, Power)-s.RefillRoom(c), s.StatOf(c, Power), more)
	case -more > c.Pool:
		return refuse("%v has only %d fury to give back", c.Recruit, c.Pool)
	}
	return nil
}

// bleed regains a warlock's or a master's points at one damage each, which cannot be passed on.
func (g *Game) bleed(m *Model, n int) error {
	room := g.state.RefillRoom(m)
	if n < 1 || n > room {
		return refuse("%v can regain up to %d %v, not %d", m.Recruit, room, m.Resource(), n)
	}
	g.changePool(m, n, ByRefill, NoModel)
	g.wound(m, n, blame{m.Seat, m.ID, ByLeeching})
	return nil
}

// RefillRoom returns how many more points a caster can gain in its control phase. By the
// rules it refills before it spends, so what it has already paid out counts as still held.
func (s *State) RefillRoom(m *Model) int {
	spent := int(m.Act.upkept) + int(m.Act.shaken) + max(0, -int(m.Act.Allocated))
	return max(0, s.room(m)-spent)
}

// spiritBond gives a warlock a point for each warbeast, lesser ones aside, that it has lost.
func (g *Game) spiritBond(warlock *Model) {
	lost := 0
	for i := range g.state.Models {
		m := &g.state.Models[i]
		lost += oneIf(m.lendsTo(warlock) && !m.InPlay() && m.Profile.Base >= mediumBase)
	}
	g.changePool(warlock, min(lost, g.state.room(warlock)), BySpiritBond, NoModel)
}

// rile forces a warbeast for nothing but the fury.
func (g *Game) rile(a *Action) error {
	m, err := g.state.actor(a)
	switch {
	case err != nil:
		return err
	case !m.is(Warbeast):
		return refuse("%v is no warbeast, and cannot be riled", m.Recruit)
	case a.N < 1:
		return refuse("rile for at least 1 fury, not %d", a.N)
	}
	if err := g.state.checkPay(m, a.N, "riling"); err != nil {
		return err
	}
	g.activate(m)
	g.pay(m, a.N, ByRiling)
	return nil
}

// shed has a warlock discard fury.
func (g *Game) shed(a *Action) error {
	m, err := g.state.actor(a)
	switch {
	case err != nil:
		return err
	case !m.leadsWith(Fury):
		return refuse("%v is no warlock, and sheds no fury", m.Recruit)
	case a.N < 1 || a.N > m.Pool:
		return refuse("%v can shed 1 to %d fury, not %d", m.Recruit, m.Pool, a.N)
	}
	g.activate(m)
	g.pay(m, a.N, ByShedding)
	return nil
}
