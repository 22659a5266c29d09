package sim

import (
	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/cardrule"
)

// wielded returns a weapon as card rules leave its range, blast and qualities for an attack.
// That is w itself, or a copy in room.
func (s *State) wielded(room, w *Weapon, sc *scope) *Weapon {
	if s.book == nil || !s.book.altersWeapons || sc.attacker == nil {
		return w
	}
	*room = *w
	s.wield(room, sc)
	return room
}

// wield changes a copy of a weapon as card rules say.
func (s *State) wield(w *Weapon, sc *scope) {
	m, printed := sc.attacker, w.Range
	if s.mayHold(s.sites(cardrule.GainQuality), m) {
		var gained few[holding]
		s.addHoldings(&gained, s.sites(cardrule.GainQuality), m, sc)
		for _, h := range gained.all() {
			w.Qualities = w.Qualities.With(Quality(h.effect.Word))
		}
	}
	if h, holds := s.firstHolding(s.sites(cardrule.SetRange), m, sc); holds {
		w.Range = max(geometry.Grid, h.value.length())
	}
	if w.Kind == Melee {
		w.Range = min(w.Range, max(longestRuleReach, printed))
		w.Qualities = w.Qualities.Without(Spray)
		return
	}
	if h, holds := s.firstHolding(s.sites(cardrule.SetBlast), m, sc); holds {
		w.Blast = max(0, min(h.value.length(), maxBlast))
	}
	if sc.step != nil && sc.step.facts.Has(sprayed) {
		w.Qualities = w.Qualities.With(Spray)
		w.Range = sc.step.length
	}
	if w.Qualities.Has(Spray) {
		w.Blast = 0
	} else {
		w.Range = max(geometry.Grid, w.Range+s.total(cardrule.AddRange, m, sc).length())
	}
}

// weaponIn is [State.wielded] for the weapon of a step.
func (s *State) weaponIn(room *Weapon, st *step) *Weapon {
	if s.book == nil {
		return s.weapon(st)
	}
	sc := s.during(st)
	return s.wielded(room, s.weapon(st), &sc)
}

// ruledMeleeRange is [State.MeleeRange] in a game with card rules.
func (s *State) ruledMeleeRange(m *Model) geometry.Length {
	if !s.book.hasPointBlank && !s.mayHold(s.book.standing[cardrule.SetRange], m) && !s.mayHold(s.book.traits[Gunfighter], m) {
		return m.reach
	}
	reach := shortestReach * geometry.Length(oneIf(s.HasTrait(m, Gunfighter)))
	st := step{cause: ByAttack, model: m.ID}
	sc := scope{step: &st, attacker: m, origin: m}
	for i := range m.Profile.Weapons {
		st.weapon = WeaponNumber(i + 1)
		w := &m.Profile.Weapons[i]
		if w.Kind != Melee || w.Qualities.Has(PointBlank) && !s.CanActivate(m) {
			continue
		}
		own := w.Range
		if h, holds := s.firstHolding(s.sites(cardrule.SetRange), m, &sc); holds {
			own = min(h.value.length(), max(longestRuleReach, own))
		}
		reach = max(reach, own)
	}
	return reach
}
