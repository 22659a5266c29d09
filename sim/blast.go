package sim

import "github.com/kommandant/kommandant/geometry"

// blast lays the template after the roll to hit, and plans its damage rolls.
func (g *Game) blast(st *step, hit bool) {
	s := &g.state
	m := s.Model(st.model)
	w := s.weapon(st)
	target := s.Model(st.target)
	template := geometry.Circle{Center: target.Base.Center, Radius: w.Blast / 2}
	if hit {
		g.thenDamage(*st)
	} else {
		template.Center = g.deviate(st)
	}
	e := m.event(TemplatePlaced, ByBlast)
	e.Other = target.ID
	e.At = template.Center
	e.Length = w.Blast
	g.emit(e)

	splash := step{cause: ByBlast, model: m.ID, weapon: st.weapon, via: st.via, lender: st.lender}
	if !hit && template.Within(target.Base, 0) {
		splash.target = target.ID
		g.thenDamage(splash)
	}
	for o := range s.Standing() {
		if o.ID != target.ID && template.Within(o.Base, 0) {
			splash.target = o.ID
			g.thenDamage(splash)
		}
	}
}

// deviate returns where a blast that missed comes down.
func (g *Game) deviate(st *step) geometry.Point {
	s := &g.state
	from := s.origin(st).Base
	target := s.Model(st.target).Base
	reach := s.weapon(st).Range
	aim, shot := target.Center, from.Gap(target)
	if shot > reach && !st.options.Has(WaiveRange) {
		aim, shot = from.Center.Toward(aim, from.Radius+reach), reach
	}
	dice := g.rollFor(s.Model(st.model), ByDeviation, 2, 0)
	distance := min(inches(int(dice.Faces[0])), shot/2)
	direction := from.Center.BearingTo(target.Center).Turn(geometry.Bearing(dice.Faces[1]-1) * 60 * geometry.Degree)
	return aim.Step(direction, distance)
}
