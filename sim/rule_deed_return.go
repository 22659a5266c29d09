package sim

import (
	"slices"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/cardrule"
)

// addGrunt brings a new trooper into a model's unit.
func (g *Game) addGrunt(st *step, e *cardrule.Effect, mate *Model) {
	s := &g.state
	sc := s.scopeOf(st)
	pattern, near := s.gruntOf(mate), s.firstOf(&e.Near, &sc)
	if pattern == nil || near == nil || len(s.Models) >= MaxModels || !s.groupInPlay(mate) {
		return
	}
	// With no id, the newcomer is in everyone's way, and everyone in its.
	newcomer := Model{Base: pattern.Base}
	at, room := s.NearestFit(&newcomer, near.Base.Center)
	if !room {
		return
	}
	facing := near.Facing
	grunt := g.addModel(Recruit{Name: s.freshName(pattern.Name()), Seat: pattern.Seat, Profile: pattern.Profile, Unit: pattern.Recruit.Unit}, ByReturning)
	g.put(grunt, at, facing, grunt.Seat, ByReturning)
	st.setActor(grunt.ID)
}

// replace places m where another stood, if there is room for it there.
func (g *Game) replace(st *step, e *cardrule.Effect, m *Model) {
	s := &g.state
	sc := s.scopeOf(st)
	st.setActor(NoModel)
	gone := s.firstOf(&e.Of, &sc)
	if gone != nil && m.Status == Gone && m.ID != sc.self.ID {
		at, room := s.NearestFit(m, gone.Base.Center)
		if room {
			st.setActor(g.bringIn(m, at, gone.Facing))
		}
		return
	}
	if gone == nil || !m.OnTable() || s.placingBar(m, &sc) != "" || !s.Fits(m, gone.Base.Center) {
		return
	}
	g.put(m, gone.Base.Center, m.Facing, m.Seat, ByRule)
	st.setActor(m.ID)
}

// bringBack returns a destroyed model to the table, with one box.
func (g *Game) bringBack(m *Model, at geometry.Point, facing geometry.Bearing) {
	if m.BoxesLeft() == 0 {
		g.restore(m, 1, m.Seat, ByReturning)
	}
	g.put(m, at, facing, m.Seat, ByReturning)
}

// returnGrunts brings destroyed troopers of a model's unit back beside their leader.
func (g *Game) returnGrunts(st *step, e *cardrule.Effect, mate *Model) {
	s := &g.state
	sc := s.scopeOf(st)
	var leader *Model
	for m := range s.Group(mate) {
		if leader == nil && m.OnTable() {
			leader = m
		}
	}
	if leader == nil {
		return
	}
	left := g.rollAmount(&e.Amount, &sc).whole()
	for m := range s.Group(mate) {
		wanted := s.isGrunt(m) || e.Op == cardrule.ReturnTroopers && !m.Traits.Has(Officer)
		if left <= 0 || m.Status != Destroyed || !wanted {
			continue
		}
		at, room := s.NearestFit(m, leader.Base.Center)
		if !room {
			return
		}
		g.bringBack(m, at, leader.Facing)
		st.setActor(m.ID)
		left--
	}
}

// bringIn puts a whole model with another's card on the table: one that is off it, or else a new one.
func (g *Game) bringIn(pattern *Model, at geometry.Point, facing geometry.Bearing) ModelID {
	s := &g.state
	i := int(pattern.ID) - 1
	if pattern.InPlay() {
		i = slices.IndexFunc(s.Models, func(m Model) bool {
			return m.Seat == pattern.Seat && m.Profile.Name == pattern.Profile.Name && m.Base.Radius == pattern.Base.Radius && !m.InPlay()
		})
	}
	if i < 0 {
		i = len(s.Models)
		g.addModel(Recruit{Name: s.freshName(pattern.Name()), Seat: pattern.Seat, Profile: pattern.Profile}, ByReturning)
	}
	m := &s.Models[i]
	if m.Damage > 0 {
		g.restore(m, m.Damage, m.Seat, ByReturning)
	}
	g.put(m, at, facing, m.Seat, ByReturning)
	return m.ID
}

// spareModel returns a model that is off the table and has a rule for its card, or NoModel. One that
// was removed earlier serves again, so that a rule which is used each turn does not fill the game.
func (g *Game) spareModel(st *step, card *cardrule.Rule, name string) ModelID {
	s := &g.state
	sc := s.scopeOf(st)
	seat := sc.self.Seat
	for i := range s.Models {
		if m := &s.Models[i]; m.Seat == seat && m.Status == Gone && m.Profile.Name == card.Name {
			return m.ID
		}
	}
	profile := s.profileFrom(card, &sc)
	if len(s.Models) >= MaxModels || profile.Check() != nil {
		return NoModel
	}
	return g.addModel(Recruit{Name: s.freshName(name), Seat: seat, Profile: profile}, ByRule).ID
}

// profileFrom returns a card that has a rule, and prints what that says without a condition.
func (s *State) profileFrom(r *cardrule.Rule, sc *scope) *Profile {
	p := &Profile{
		Name: r.Name, Base: smallBase, Boxes: 1, Faction: sc.self.Profile.Faction,
		Abilities: []Ability{{Name: r.Name, Applied: true, Rule: r.Text}},
	}
	for i := range r.Clauses {
		c := &r.Clauses[i]
		if c.Kind != cardrule.Standing || c.Marked || !c.Who.Empty() || len(c.If) > 0 {
			continue
		}
		for j := range c.Effects {
			s.printOn(p, &c.Effects[j], sc)
		}
	}
	return p
}

func (s *State) printOn(p *Profile, e *cardrule.Effect, sc *scope) {
	n := max(0, s.whole(&e.Amount, sc))
	switch e.Op {
	case cardrule.SetStat:
		p.Stats[e.Word] = int8(min(n, MaxStat))
	case cardrule.GainTrait:
		p.Traits = p.Traits.With(Trait(e.Word))
	case cardrule.HasBoxes:
		p.Boxes = max(1, n)
	case cardrule.IsModel:
		p.Base = geometry.Length(n) * geometry.Millimetre
		if e.Second.Given() {
			p.Weapons = append(p.Weapons, Weapon{Name: "weapon", Kind: Melee, Range: geometry.Inch, POW: s.whole(&e.Second, sc)})
		}
	default:
	}
}
