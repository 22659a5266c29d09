package sim

// Absent reports whether a player would suffer the absence penalty if their turn ended
// now: they have no model of their own in a zone. With no zone there is no such penalty.
func (s *State) Absent(seat Seat) bool {
	return s.Round >= s.Rules.PenaltyFromRound && len(s.Zones()) > 0 && !s.SeatsInZone().Has(seat)
}

// absence strikes a player who is absent as their turn ends.
func (g *Game) absence() {
	s := &g.state
	if !s.Absent(s.Turn) {
		return
	}
	if caster := s.Caster(s.Turn); caster != nil {
		g.penalise(caster, ByAbsence)
	}
}

// penalise deals damage that no point can reduce or pass on, and bans healing.
func (g *Game) penalise(caster *Model, cause Cause) {
	ban := caster.event(HealingBanned, cause)
	ban.N = g.state.Round + 1
	g.emit(ban)
	g.wound(caster, g.state.Rules.PenaltyDamage, blame{seat: NoSeat, cause: cause})
}

// liftBans ends the healing bans that last until this turn.
func (g *Game) liftBans() {
	s := &g.state
	for m := range s.Army(s.Turn) {
		if !m.CanHeal() && m.banRound <= s.Round {
			g.emit(m.event(HealingAllowed, NoCause))
		}
	}
}
