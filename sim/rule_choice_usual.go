package sim

import (
	"cmp"
	"slices"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/cardrule"
)

// usualPick returns what a bare yes stands for, and whether the choice can be taken at all.
func (s *State) usualPick(st *step) (pick, bool) {
	switch s.kindOf(st.call) {
	case Picking:
		return s.usualModel(st, s.candidates(st))
	case Attacking, Charging:
		return s.usualVictim(st, s.candidates(st))
	case Advancing, Placing:
		return s.usualMove(st)
	case Laying:
		return pick{}, s.standing(st.call.Actor) != nil
	case Confirming:
	}
	return pick{}, true
}

// usualModel picks the cheapest of its player's own models, since most such rules give one up,
// or else the dearest.
func (s *State) usualModel(st *step, ids []ModelID) (pick, bool) {
	if len(ids) == 0 {
		return pick{}, false
	}
	loss := func(id ModelID) int {
		m := s.Model(id)
		worth := m.Recruit.Cost + MaxBoxes*oneIf(m.is(Caster))
		if s.Opposes(m.Seat, s.decider(st.call)) {
			return -worth
		}
		return worth
	}
	return pick{Target: slices.MinFunc(ids, func(a, b ModelID) int { return loss(a) - loss(b) })}, true
}

// completed returns a pick with the usual answer to what it leaves out.
func (s *State) completed(st *step, p pick) pick {
	if s.answers(st, &p) && (s.kindOf(st.call) != Charging || p.Target != NoModel) {
		return p
	}
	usual, _ := s.usualPick(st)
	p.Target = cmp.Or(p.Target, usual.Target)
	if len(p.Path) == 0 {
		p.Path = usual.Path
	}
	return p
}

// usualVictim picks the target that an attack is likeliest to destroy, or else to hurt most.
func (s *State) usualVictim(st *step, ids []ModelID) (pick, bool) {
	if len(ids) == 0 {
		return pick{}, false
	}
	e, actor := s.effectOf(st.call), s.Model(st.call.Actor)
	if len(ids) == 1 || e.Op == cardrule.Charge {
		return pick{Target: ids[0]}, true
	}
	odds := func(id ModelID) Odds {
		strike, _ := s.planRuleAttack(st, e, actor, id, &pick{}) // It has been planned once already.
		r := s.reckon(&strike)
		return r.odds()
	}
	return pick{Target: slices.MaxFunc(ids, func(a, b ModelID) int {
		first, second := odds(a), odds(b)
		return cmp.Or(cmp.Compare(first.Kill(), second.Kill()), cmp.Compare(first.MeanDamage(), second.MeanDamage()))
	})}, true
}

// usualMove returns where a model goes if its player names no point: toward what the rule
// names, or else away from the enemy that set the rule off. With neither, it stays.
func (s *State) usualMove(st *step) (pick, bool) {
	c, e := st.call, s.effectOf(st.call)
	sc := s.scopeOf(st)
	m := s.Model(c.Actor)
	to, anchor := m.Base.Center, s.anchorOf(e, m, m.Base.Center, &sc)
	if e.Op == cardrule.BringIn {
		newcomer := Model{Base: m.Base}
		at, room := s.NearestFit(&newcomer, anchor.Base.Center.Step(anchor.Facing, anchor.Base.Radius+m.Base.Radius+geometry.Grid))
		return pick{Path: []geometry.Point{at}}, room
	}
	if anchor == nil || m.OnTable() == (e.Op == cardrule.Return) {
		return pick{}, false
	}
	if e.Op == cardrule.Return {
		for mate := range s.Group(m) {
			if mate.OnTable() {
				anchor = mate
				break
			}
		}
	}
	if e.Op != cardrule.Advance {
		if anchor.ID != m.ID {
			to, _ = s.NearestFit(m, anchor.Base.Center.Toward(to, anchor.Base.Radius+m.Base.Radius+geometry.Grid))
		}
		return pick{Path: []geometry.Point{to}}, s.placingBar(m, &sc) == ""
	}
	reach := s.advanceAllowed(e, m, &sc)
	switch threat := sc.attacker; {
	case anchor.ID != m.ID:
		to = s.farthestWithin(m, anchor.Base.Center, givenAdvance, reach)
	case threat != nil && s.Opposes(threat.Seat, m.Seat) && !s.leadsOn(c) && (e.How.Has(cardrule.Safely) || !s.engaged(m)):
		away := s.Rules.Table().Clamp(to.Toward(threat.Base.Center, -reach))
		to = s.farthestWithin(m, away, givenAdvance, reach)
	}
	return pick{Path: []geometry.Point{to}}, (reach > 0 || e.Amount.IsZero()) && s.givenMoveBar(m, givenAdvance) == ""
}
