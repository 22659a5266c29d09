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
	grunt := g.addModel(Recruit{Name: s.freshName(pattern), Seat: pattern.Seat, Profile: pattern.Profile, Unit: pattern.Recruit.Unit}, ByReturning)
	g.put(grunt, at, facing, grunt.Seat, ByReturning)
	st.setActor(grunt.ID)
}

// replace places m where another stood, if there is room for it there.
func (g *Game) replace(st *step, e *cardrule.Effect, m *Model) {
	s := &g.state
	sc := s.scopeOf(st)
	st.setActor(NoModel)
	gone := s.firstOf(&e.Of, &sc)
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
	i := slices.IndexFunc(s.Models, func(m Model) bool {
		return m.Seat == pattern.Seat && m.Profile.Name == pattern.Profile.Name && m.Base.Radius == pattern.Base.Radius && !m.InPlay()
	})
	if i < 0 {
		i = len(s.Models)
		g.addModel(Recruit{Name: s.freshName(pattern), Seat: pattern.Seat, Profile: pattern.Profile}, ByReturning)
	}
	m := &s.Models[i]
	if m.Damage > 0 {
		g.restore(m, m.Damage, m.Seat, ByReturning)
	}
	g.put(m, at, facing, m.Seat, ByReturning)
	return m.ID
}
