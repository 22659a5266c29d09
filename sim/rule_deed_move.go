package sim

import (
	"cmp"
	"slices"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/cardrule"
)

// pushEach pushes or pulls some models, in an order in which they do not block each other.
func (g *Game) pushEach(st *step, e *cardrule.Effect, ids []ModelID) {
	s := &g.state
	sc := s.scopeOf(st)
	from := s.firstOf(&e.Of, &sc)
	if from == nil {
		return
	}
	slices.SortStableFunc(ids, func(a, b ModelID) int {
		return cmp.Compare(from.Base.Gap(s.Model(a).Base), from.Base.Gap(s.Model(b).Base))
	})
	if e.Op == cardrule.Push {
		slices.Reverse(ids)
	}
	for _, id := range ids {
		m := s.standing(id)
		if m == nil || m.Base.Center == from.Base.Center || s.ruleGiving(cardrule.Unpushable, m, &sc) != "" {
			continue
		}
		distance := max(0, min(g.rollAmount(&e.Amount, &sc).length(), s.Rules.TableSize))
		if e.Op == cardrule.Pull {
			distance = -min(distance, max(0, m.Base.Gap(from.Base)))
		}
		g.push(m, from.Base.Center, distance, s.doer(st.call).Seat, ByPushBack)
	}
}

// fling slams or throws a model by a rule. If an attack has just hit it, that attack's
// damage is rolled where it stops.
func (g *Game) fling(st *step, e *cardrule.Effect, m *Model, distance geometry.Length) {
	s := &g.state
	sc := s.scopeOf(st)
	blow := step{cause: ByRule, model: sc.self.ID, target: m.ID, facts: SetOf(unrolled)}
	if st.model == blow.model {
		blow.via = st.via
	}
	from := s.origin(&blow)
	if from.Base.Center == m.Base.Center {
		return
	}
	blow.pow = int8(max(0, min(s.whole(&e.Second, &sc), MaxStat)))
	distance = min(distance, s.Rules.TableSize)
	if e.How.Has(cardrule.HalfIfLarger) && m.Base.Radius > sc.self.Base.Radius {
		distance /= 2
	}
	var short bool
	if e.Op == cardrule.ThrowAway {
		short = g.hurl(&blow, distance)
	} else {
		short = g.slide(&blow, distance)
	}
	if hit, _ := g.pending(); short && hit.kind == stepLanded && hit.target == m.ID {
		hit.facts = hit.facts.With(stoppedShort)
	}
}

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

// setActor makes a model "that model" for the rest of a call.
func (st *step) setActor(id ModelID) {
	c := *st.call
	c.Actor = id
	st.call = &c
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

// afterBlast does the deed that a call left with an attack, now that its template has landed.
func (g *Game) afterBlast(st *step, template geometry.Circle) {
	s := &g.state
	e, sc := s.effectOf(st.call), s.scopeOf(st)
	if e.Op != cardrule.ScatterBlast {
		g.makeArea(st.call, e, st.model, s.discAt(template.Center, 2*template.Radius))
		return
	}
	dice := g.rollFor(sc.attacker, ByDeviation, 2, 0)
	way := scatter(sc.origin.Base.Center.BearingTo(sc.target.Base.Center), dice.Faces[1])
	second := geometry.Circle{Center: template.Center.Step(way, inches(int(dice.Faces[0]))), Radius: min(s.length(&e.Amount, &sc), maxBlast) / 2}
	g.emit(Event{Kind: TemplatePlaced, Cause: ByBlast, Seat: sc.attacker.Seat, Model: st.model, Other: st.target, At: second.Center, Length: 2 * second.Radius})
	for o := range s.Standing() {
		if second.Within(o.Base, 0) {
			blow := s.ruleDamage(st.call, e, o.ID, max(0, s.whole(&e.Second, &sc)))
			blow.facts |= SetOf(blastDamage, areaAttack)
			blow.qualities |= s.weapon(st).Qualities & damageQualities
			g.thenDamage(blow)
		}
	}
}

const damageQualities Set[Quality] = 1<<Magical | 1<<FireDamage | 1<<CorrosionDamage | 1<<ColdDamage | 1<<ElectricalDamage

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
