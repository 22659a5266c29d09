package sim

// destroy removes a model that has no box left, with all that follows.
func (g *Game) destroy(m *Model, by blame) {
	s := &g.state
	byEnemy := s.Opposes(by.seat, m.Seat)
	if m.is(Warbeast) && byEnemy && by.cause != ByTransfer && s.InControlRange(m) {
		if c := s.Model(m.Controller); c.leadsWith(Fury) {
			g.handOver(m, c, min(m.Pool, s.room(c)), ByReaving)
		}
	}
	g.emit(Event{Kind: Killed, Cause: by.cause, Seat: by.seat, Model: m.ID, Other: by.model})
	if byEnemy {
		g.scoreCaster(m, by.seat)
	}
	g.settleEstate(m)
}

// scoreCaster gives a seat the point for a model just destroyed, if it is worth one.
func (g *Game) scoreCaster(m *Model, seat Seat) {
	s := &g.state
	if m.is(Caster) && s.Phase == Playing && !s.Players[seat].Conceded && s.Rules.CasterPoints() > 0 &&
		(s.Rules.CasterPoint == EachCaster && s.heir(m) == nil || s.Caster(m.Seat) == nil) {
		g.emit(Event{Kind: Scored, Cause: ByCaster, Seat: seat, Model: m.ID, N: s.Rules.CasterPoints()})
	}
}

// remove takes a model from play without destroying it.
func (g *Game) remove(m *Model, seat Seat, cause Cause) {
	g.emit(Event{Kind: Left, Cause: cause, Seat: seat, Model: m.ID})
	g.settleEstate(m)
}

// settleEstate passes on or ends all that depended on a model which has left play.
func (g *Game) settleEstate(m *Model) {
	if heir := g.state.heir(m); heir != nil {
		g.bequeath(m, heir)
	}
	g.expireMarksOf(m)
	g.freeBattlegroup(m)
}

// freeBattlegroup turns the battlegroup of a fallen caster, or the warjack of a fallen marshal, autonomous.
func (g *Game) freeBattlegroup(caster *Model) {
	if !caster.Profile.Type.Leads() && !caster.Traits.Has(JackMarshal) {
		return
	}
	for i := range g.state.Models {
		if m := &g.state.Models[i]; m.Controller == caster.ID && m.InPlay() {
			g.changePool(m, -m.Pool, ByAutonomy, NoModel)
			g.setCondition(m, Autonomous, true, ByAutonomy)
		}
	}
}
