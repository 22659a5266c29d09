package sim

import (
	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/cardrule"
)

// shortestReach is the melee range of a head-butt, and of a gunfighter with no melee weapon.
const shortestReach = geometry.Inch / 2

func meleeRange(p *Profile, traits Set[Trait]) geometry.Length {
	if traits.Has(Gunfighter) {
		return max(p.MeleeRange(), shortestReach)
	}
	return p.MeleeRange()
}

// MeleeRange returns how far m's melee range reaches from its base: 0 if it has none.
func (s *State) MeleeRange(m *Model) geometry.Length {
	if s.book == nil {
		return m.reach
	}
	return s.ruledMeleeRange(m)
}

// Engages reports whether m has o in its melee range. [State.Engages] is the whole rule.
func (m *Model) Engages(o *Model) bool {
	return m.reach > 0 && m.Base.WithinFront(m.Facing, o.Base, m.reach) && !m.Down()
}

func (s *State) inMeleeRange(m, o *Model) bool {
	reach := s.MeleeRange(m)
	if reach > 0 && m.Base.WithinFront(m.Facing, o.Base, reach) {
		return true
	}
	return s.book != nil && reach > 0 && m.Base.Within(o.Base, reach) && s.under(m, cardrule.AllRound)
}

// backArcHolds reports whether something is completely in m's back arc, if m has one.
func (s *State) backArcHolds(m *Model, c geometry.Circle) bool {
	return m.Base.Behind(m.Facing, c) && m.Status != Built && !s.under(m, cardrule.AllRound)
}

// Engages reports whether m has o in its melee range and sight, and neither is down.
func (s *State) Engages(m, o *Model) bool {
	return !m.Down() && !o.Down() && s.inMeleeRange(m, o) && o.Status != Built && s.Sees(m, o)
}

// InMelee reports whether m engages an enemy, or an enemy engages it.
func (s *State) InMelee(m *Model) bool { return s.meleeWith(m) != nil }

// meleeWith returns an enemy with which m is in melee, or nil.
func (s *State) meleeWith(m *Model) *Model {
	for o := range s.near(s.around(m.Base, s.index.reach), s.Enemies(m.Seat)) {
		if m.Base.Within(o.Base, s.index.reach) && s.fighting(m, o) {
			return o
		}
	}
	return nil
}

// fighting reports whether either of two models engages the other.
func (s *State) fighting(a, b *Model) bool { return s.Engages(a, b) || s.Engages(b, a) }

// engaged reports whether an enemy engages m.
func (s *State) engaged(m *Model) bool {
	for o := range s.near(s.around(m.Base, s.index.reach), s.Enemies(m.Seat)) {
		if s.Engages(o, m) {
			return true
		}
	}
	return false
}

// engaging reports whether m engages an enemy.
func (s *State) engaging(m *Model) bool {
	for o := range s.near(s.around(m.Base, s.index.reach), s.Enemies(m.Seat)) {
		if s.Engages(m, o) {
			return true
		}
	}
	return false
}
