package sim

import "github.com/kommandant/kommandant/geometry"

// SprayTemplate returns a spray of that length from a point on a base's edge.
// It widens from a quarter of an inch by a fifth of its length.
func SprayTemplate(from geometry.Point, toward geometry.Bearing, length geometry.Length) geometry.Shape {
	const nozzle = geometry.Inch / 4
	return geometry.Wedge(from, toward, length, nozzle, nozzle+length/5)
}

// spray plans a roll to hit against each model under the template.
func (g *Game) spray(st *step, length geometry.Length) {
	s := &g.state
	origin, target := s.origin(st), s.Model(st.target)
	e := s.Model(st.model).event(TemplatePlaced, BySpray)
	e.Other = target.ID
	e.At = origin.Base.Span(target.Base).From
	e.Length = length
	e.Facing = origin.Base.Center.BearingTo(target.Base.Center)
	g.emit(e)

	each := *st
	each.cause = BySpray
	template := SprayTemplate(e.At, e.Facing, e.Length)
	if template.Within(target.Base, 0) || st.options.Has(WaiveRange) {
		g.then(each)
	}
	// Bases and clouds hide nobody from a spray.
	sc := s.during(st)
	ignored := s.gazeIn(origin, &sc).With(interveningBases).With(clouds)
	nozzle := *origin
	nozzle.Facing = e.Facing
	catch := func(o *Model) {
		if o.ID != target.ID && o.ID != origin.ID && template.Within(o.Base, 0) && s.seesPast(ignored, &nozzle, o) {
			g.then(each.against(o.ID))
		}
	}
	for o := range s.Standing() {
		catch(o)
	}
	for o := range s.Structures() {
		catch(o)
	}
}
