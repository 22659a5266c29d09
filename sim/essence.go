package sim

func (m *Model) owesTithe() bool {
	return m.is(Horror) && m.OnTable() && !m.Conditions.Has(Autonomous) && !m.Act.tithed && !m.Act.settled
}

// payTithe has a horror pay what it owes, with a point from its master if need be.
func (g *Game) payTithe(m *Model) {
	if !m.owesTithe() || m.Act.waived {
		return
	}
	if c := g.state.standing(m.Controller); m.Pool == 0 && g.state.InControlRange(m) && c.Pool > 0 {
		g.handOver(c, m, 1, ByAllocation)
	}
	if m.Pool > 0 {
		g.changePool(m, -1, ByTithe, NoModel)
	}
}

// chooseTithe lets a master keep the point, and lose the horror, or think again.
func (g *Game) chooseTithe(m *Model, a Action) error {
	pay := a.Yes
	switch {
	case !m.owesTithe() && !m.Act.tithed:
		return refuse("%v owes no tithe", m.Recruit)
	case pay != m.Act.waived:
		return refuse("that is already the choice for %v's tithe", m.Recruit)
	}
	e := m.event(TitheWaived, ByTithe)
	e.N = oneIf(!pay)
	g.emit(e)
	if pay {
		g.payTithe(m)
	} else if m.Act.tithed {
		g.changePool(m, 1, ByTithe, NoModel)
		if c := g.state.standing(m.Controller); c != nil {
			g.handOver(m, c, max(0, min(m.Pool, int(m.Act.Allocated), c.room())), ByAllocation)
		}
	}
	return nil
}

func (g *Game) sacrifice(master *Model, a Action) error {
	victim, err := g.state.onTable(a.Target)
	switch {
	case err != nil:
		return err
	case !master.leadsWith(Essence):
		return refuse("%v is no infernal master", master.Recruit)
	case victim.Seat != master.Seat || victim.ID == master.ID:
		return refuse("%v can sacrifice only another friendly model", master.Recruit)
	case master.essenceRoom() == 0:
		return refuse("%v has regained all the essence that it can", master.Recruit)
	}
	if err := checkWithin(master, victim, master.ControlRange(), "control range"); err != nil {
		return err
	}
	g.destroy(victim, blame{master.Seat, master.ID, BySacrifice})
	g.changePool(master, master.essenceRoom(), BySacrifice, victim.ID)
	g.payTithes(master)
	return nil
}

// bleed regains a master's essence at one damage a point.
func (g *Game) bleed(master *Model, n int) error {
	if room := master.essenceRoom(); n < 1 || n > room {
		return refuse("%v can regain up to %d essence, not %d", master.Recruit, room, n)
	}
	g.changePool(master, n, ByRefill, NoModel)
	g.wound(master, n, blame{master.Seat, master.ID, ByLeeching})
	g.payTithes(master)
	return nil
}

// essenceRoom counts what has been handed out as still held: by the rules a
// master refills first, although the default tithes are paid at once.
func (m *Model) essenceRoom() int { return max(0, m.room()+min(0, int(m.Act.Allocated))) }

func (g *Game) payTithes(master *Model) {
	for m := range g.state.Army(master.Seat) {
		g.payTithe(m)
	}
}
