package sim

// A player never has to say that the control phase or an activation is over: the next
// model's first action ends it. Mostly that is bookkeeping. But it can have consequences:
// a warbeast tests for frenzy as the control phase closes, and a caster takes the killbox's
// damage as its activation ends. Those are the action's prelude. They are resolved first,
// and the action is judged in the state that they leave.
//
// That breaks the usual order, in which a rule checks everything before it emits anything.
// So the game is copied first, and a refusal goes back to the copy.

func (s *State) needsPrelude(a *Action) bool {
	m := s.Model(a.Model)
	if m == nil || m.Group == s.Active || !s.CanActivate(m) || !s.full() || !s.activates(a) {
		return false
	}
	if s.opensWithEffects(m) {
		return true
	}
	if s.InControl {
		return s.controlOutstanding()
	}
	open := s.Model(s.Active)
	return open != nil && (s.killboxStrikes(open) || len(s.house) > 0)
}

// opensWithEffects reports whether m's activation changes, as it opens, what m can do in it.
func (s *State) opensWithEffects(m *Model) bool {
	if s.book != nil {
		return true
	}
	for mate := range s.Group(m) {
		if mate.Conditions.Has(Corporeal) {
			return true
		}
	}
	return false
}

func (g *Game) performAfterPrelude(a *Action) error {
	s := &g.state
	g.backup.copyFrom(s)
	cup, recorded := g.cup, g.recorded
	g.closeControl()
	g.closeActivation()
	g.resolve()
	g.checkVictory()
	if m := s.Model(a.Model); s.Question == nil && s.CanActivate(m) && s.opensWithEffects(m) {
		g.activate(m)
		g.resolve()
		g.checkVictory()
	}

	// If the prelude rolled dice, a refusal would let the player see them and then take
	// them back. So the action is refused only if it was illegal before the prelude. If it
	// was the prelude that made it impossible (a frenzied beast killed its target, say),
	// the prelude stands and the action is dropped.
	binding := g.rolled || s.Question != nil || s.Phase == Over
	var err error
	if binding {
		before := NewGame(&g.backup, &Cup{})
		err = before.perform(a)
	}
	if err == nil {
		if err = s.checkMoment(a); err == nil {
			err = g.perform(a)
		}
		if err != nil && binding {
			g.emit(s.Model(a.Model).event(Forestalled, NoCause))
			return nil
		}
	}
	if err != nil {
		g.Rewind(&g.backup)
		g.cup, g.recorded = cup, recorded
	}
	return err
}
