package sim

// Engages reports whether m has o in its melee range.
func (m *Model) Engages(o *Model) bool {
	return m.reach > 0 && m.Base.WithinFront(m.Facing, o.Base, m.reach) && !m.Down()
}

// InMelee reports whether m has an enemy in its melee range, or is in an enemy's.
func (s *State) InMelee(m *Model) bool { return s.meleeWith(m, NoModel) != nil }

// meleeWith returns an enemy, other than one, with which m is in melee.
func (s *State) meleeWith(m *Model, except ModelID) *Model {
	for o := range s.near(s.around(m.Base, s.index.reach), s.Enemies(m.Seat)) {
		if m.Base.Within(o.Base, max(m.reach, o.reach)) && o.ID != except && (m.Engages(o) || o.Engages(m)) {
			return o
		}
	}
	return nil
}
