package sim

import "github.com/kommandant/kommandant/geometry"

// blast lays the template after the roll to hit. Every model under it is hit: the target
// first, and directly unless the shot missed.
func (g *Game) blast(st *step, w *Weapon, direct bool) {
	s := &g.state
	m, target := s.Model(st.model), s.Model(st.target)
	template := geometry.Circle{Center: target.Base.Center, Radius: w.Blast / 2}
	if !direct {
		template.Center = g.deviate(st, w.Range, template.Radius)
	}
	e := m.event(TemplatePlaced, ByBlast)
	e.Other = target.ID
	e.At = template.Center
	e.Length = 2 * template.Radius
	g.emit(e)

	splash := func(o *Model) {
		next := st.against(o.ID)
		next.cause = ByBlast
		next.options = 0
		next.n = 0
		next.at = s.Rules.Table().Clamp(template.Center)
		g.then(next)
	}
	if direct {
		g.then(*st)
	} else if template.Within(target.Base, 0) {
		splash(target)
	}
	for o := range s.Standing() {
		if o.ID != target.ID && template.Within(o.Base, 0) {
			splash(o)
		}
	}
	for o := range s.Structures() {
		if o.ID != target.ID && template.Within(o.Base, 0) {
			splash(o)
		}
	}
	if st.call != nil {
		g.afterBlast(st, template)
	}
}

// deviate returns where a blast that missed comes down.
func (g *Game) deviate(st *step, reach, radius geometry.Length) geometry.Point {
	s := &g.state
	from := s.origin(st).Base
	target := s.Model(st.target).Base
	aim, shot := target.Center, from.Gap(target)
	if shot > reach && !st.options.Has(WaiveRange) {
		aim, shot = from.Center.Toward(aim, from.Radius+reach), reach
	}
	dice := g.rollFor(s.Model(st.model), ByDeviation, 2, 0)
	distance := min(inches(int(dice.Faces[0])), shot/2)
	landing := func(die Face) geometry.Circle {
		return geometry.Circle{Center: aim.Step(scatter(from.Center.BearingTo(target.Center), die), distance), Radius: radius}
	}
	return landing(s.deviationFor(st, aim, dice.Faces[1], landing)).Center
}

// scatter returns one of six directions by a die: a 1 is straight on, and the rest go clockwise.
func scatter(straightOn geometry.Bearing, die Face) geometry.Bearing {
	return straightOn.Turn(geometry.Bearing(die-1) * 360 * geometry.Degree / dieFaces)
}
