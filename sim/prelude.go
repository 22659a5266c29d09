package sim

// An action that opens an activation first ends what was open: the control phase
// or another activation. Mostly that is bookkeeping. When it has consequences (a
// frenzy, a killbox penalty) it is a prelude, and the action is judged after it.

func (s *State) needsPrelude(a *Action) bool {
	m := s.Model(a.Model)
	if !a.Verb.activates() || m == nil || m.Group == s.Active || !s.CanActivate(m) || !s.full() {
		return false
	}
	if s.InControl {
		return s.controlOutstanding()
	}
	open := s.Model(s.Active)
	return open != nil && (s.killboxStrikes(open) || len(s.house) > 0)
}

func (g *Game) performAfterPrelude(a *Action) error {
	s := &g.state
	g.backup.copyFrom(s)
	cup, recorded := g.cup, g.recorded
	g.closeControl()
	g.closeActivation()
	g.resolve()
	g.checkVictory()

	// Once dice are out, a refusal would show them and take them back. So an
	// action that was sound stands, even if the prelude leaves it undone.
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
