package sim

import "strconv"

const tithe = 1

// fillHorrors gives each horror its stat in essence, as the game opens.
func (g *Game) fillHorrors() {
	for i := range g.state.Models {
		if m := &g.state.Models[i]; m.is(Horror) && m.InPlay() {
			g.changePool(m, g.state.room(m), ByRefill, NoModel)
		}
	}
}

// OwesTithe reports whether m must hold a point of essence as its player's turn ends, or leave.
func (m *Model) OwesTithe() bool {
	return m.is(Horror) && m.OnTable() && !m.Conditions.Has(Autonomous) && !m.Act.tithed
}

func (g *Game) collectTithes() {
	s := &g.state
	for m := range s.Army(s.Turn) {
		switch {
		case !m.OwesTithe() || !s.full():
		case m.Pool >= tithe && !m.Act.waived:
			g.changePool(m, -tithe, ByTithe, NoModel)
		default:
			g.remove(m, s.Turn, ByTithe)
		}
	}
}

// chooseTithe lets a player give up a horror that could pay, or think again.
func (g *Game) chooseTithe(a *Action) error {
	m, err := g.state.own(a)
	switch {
	case err != nil:
		return err
	case !m.OwesTithe():
		return refuse("%v owes no tithe", m.Recruit)
	case a.Yes != m.Act.waived:
		return refuse("that is already the choice for %v's tithe", m.Recruit)
	}
	e := m.event(TitheWaived, ByTithe)
	e.N = oneIf(!a.Yes)
	g.emit(e)
	return nil
}

func (g *Game) sacrifice(master *Model, a Action) error {
	s := &g.state
	victim, err := s.onTable(a.Target)
	switch {
	case err != nil:
		return err
	case !master.leadsWith(Essence):
		return refuse("%v is no infernal master", master.Recruit)
	case victim.Seat != master.Seat || victim.ID == master.ID:
		return refuse("%v can sacrifice only another friendly model", master.Recruit)
	case !s.living(victim) || s.HasTrait(victim, Soulless):
		return refuse("a sacrifice must be living and have a soul, and %v is not or has none", victim.Recruit)
	case !s.InCommand(victim):
		return refuse("%v is out of formation, and cannot be sacrificed", victim.Recruit)
	case s.RefillRoom(master) == 0:
		return refuse("%v has regained all the essence that it can", master.Recruit)
	}
	if err := checkWithin(s.ControlOrigin(master), victim, s.controlRange(master), "control range"); err != nil {
		return err
	}
	g.remove(victim, master.Seat, BySacrifice)
	g.changePool(master, s.RefillRoom(master), BySacrifice, victim.ID)
	return nil
}

// summoningBar returns why a master cannot summon a horror of that card now.
func (s *State) summoningBar(master, horror *Model) string {
	switch {
	case !master.leadsWith(Essence):
		return "it is no infernal master"
	case horror == nil || !horror.is(Horror) || horror.Seat != master.Seat:
		return "only a horror of its own army can be copied"
	case horror.Profile.Stats[Power] == 0:
		return "that horror's card gives no essence stat, which is its price"
	case master.Act.hasSummoned:
		return "it has summoned in this activation"
	case len(s.Models) >= MaxModels:
		return "the game has as many models as it can hold"
	}
	return master.downBar()
}

// summon puts a new horror in place of a marked soul.
func (g *Game) summon(a *Action) error {
	s := &g.state
	master, err := s.actor(a)
	if err != nil {
		return err
	}
	pattern := s.Model(a.Lender)
	if why := s.summoningBar(master, pattern); why != "" {
		return refuse("%v cannot summon: %s", master.Recruit, why)
	}
	soul, err := s.target(master, a.Target)
	switch {
	case err != nil:
		return err
	case soul.Seat != master.Seat || !s.HasTrait(soul, MarkedSoul):
		return refuse("%v is no marked soul of %v's", soul.Recruit, master.Seat)
	}
	if err := checkWithin(master, soul, s.commandRange(master), "command range"); err != nil {
		return err
	}
	price := int(pattern.Profile.Stats[Power])
	if err := s.checkPay(master, price, "that horror"); err != nil {
		return err
	}
	// The horror's base, under the soul's id, fits wherever only the soul is in the way.
	standIn := *soul
	standIn.Base.Radius = pattern.Base.Radius
	at, room := s.NearestFit(&standIn, soul.Base.Center)
	if !room || !at.Within(soul.Base.Center, max(0, pattern.Base.Radius-soul.Base.Radius)) {
		return refuse("there is no room for %s where %v stands", pattern.Profile.Name, soul.Recruit)
	}
	g.activate(master)
	g.stand(master)
	g.pay(master, price, BySummoning)
	g.remove(soul, master.Seat, BySummoning)
	facing := soul.Facing
	horror := g.addModel(Recruit{Name: s.freshName(pattern.Name()), Seat: master.Seat, Profile: pattern.Profile, Controller: master.Name()}, BySummoning)
	g.put(horror, at, facing, a.Seat, BySummoning)
	g.changePool(horror, 1, BySummoning, NoModel)
	return nil
}

// addModel brings a new model into the game, off the table. It may move [State.Models],
// so pointers to models that were taken before are not to be used after it.
func (g *Game) addModel(r Recruit, cause Cause) *Model {
	g.emit(Event{Kind: Added, Cause: cause, Seat: r.Seat, Detail: &Detail{Recruit: &r}})
	return &g.state.Models[len(g.state.Models)-1]
}

// freshName returns an id that no model has: the wanted one, or else that with a number.
func (s *State) freshName(wanted string) string {
	const roomForNumber = 6
	if wanted != "" && s.Named(wanted) == nil {
		return wanted
	}
	stem := []rune(wanted)
	stem = stem[:min(len(stem), MaxNameLength-roomForNumber)]
	for n := 2; ; n++ {
		if name := string(stem) + "." + strconv.Itoa(n); s.Named(name) == nil {
			return name
		}
	}
}
