package sim

import "github.com/kommandant/kommandant/geometry"

// checkThrowingAt refuses a model at which a victim cannot be thrown.
func (s *State) checkThrowingAt(m, victim *Model, a *Action) error {
	mark, err := s.target(m, a.Toward)
	switch {
	case err != nil:
		return err
	case mark.ID == victim.ID:
		return refuse("%v cannot be thrown at itself", victim.Recruit)
	case a.Options.Has(WaiveSight):
		return nil
	}
	// The thrower has lifted the victim, so that one blocks nothing.
	lifted := s.Clone()
	lifted.Model(victim.ID).Conditions = SetOf(KnockedDown)
	return lifted.checkSight(s.ignoredBy(m), m, mark, 0)
}

// throw resolves a throw that has hit: a contest of strength, and then the flight.
func (g *Game) throw(st *step) {
	s := &g.state
	m, victim := s.Model(st.model), s.Model(st.target)
	strength := s.StatOf(m, STR)
	mine := g.rollFor(m, ByStrength, 1+oneIf(s.openFists(m) > 1), strength)
	if !g.test(victim, ByStrength, 1, s.StatOf(victim, STR), mine.Sum()+strength+1) {
		g.hurl(st, inches(strength)/2)
	}
}

// hurl sends a step's target through the air. It passes over smaller bases, and hits
// all that it touches where it lands. It reports whether the target was stopped short.
func (g *Game) hurl(st *step, distance geometry.Length) bool {
	s := &g.state
	m, victim := s.Model(st.model), s.Model(st.target)
	if s.standsFirm(victim, ByThrow) {
		g.land(st, victim.Base.Center, false)
		return false
	}
	way := geometry.Segment{From: victim.Base.Center, To: g.throwingAim(st, distance)}
	at, met := s.lastLegal(victim, way, 1, passage{smaller: true, through: m.ID}, unlimited)
	short := met.model != nil || met.terrain != nil
	var struck []*Model
	for o := range s.near(s.around(victim.baseAt(at), Contact), AllSeats) {
		if o.ID == victim.ID || !victim.baseAt(at).Within(o.Base, Contact) || o.ID == m.ID && !victim.baseAt(at).Overlaps(o.Base) {
			continue
		}
		short = short || o.Base.Radius >= victim.Base.Radius && !s.HasTrait(o, Incorporeal)
		if o.Base.Radius <= victim.Base.Radius {
			struck = append(struck, o)
		}
	}
	g.land(st, at, short)
	for _, o := range struck {
		g.bowlOver(o, st)
	}
	return short
}

// throwingAim returns the point for which a thrown model heads.
func (g *Game) throwingAim(st *step, distance geometry.Length) geometry.Point {
	s := &g.state
	m, victim := s.Model(st.model), s.Model(st.target)
	from := victim.Base.Center
	mark := s.exposed(st.other)
	if mark == nil {
		return from.Toward(m.Base.Center, -distance)
	}
	gap := victim.Base.Gap(mark.Base)
	if gap > distance {
		return from.Toward(mark.Base.Center, distance)
	}
	if g.rollToHit(&step{cause: ByThrow, model: m.ID, target: mark.ID}).Kind == Hit {
		return from.Toward(mark.Base.Center, max(0, gap-geometry.Grid))
	}
	dice := g.rollFor(m, ByDeviation, 2, 0)
	wide := min(inches(asD3(dice.Faces[0])), gap/2)
	return mark.Base.Center.Step(scatter(from.BearingTo(mark.Base.Center), dice.Faces[1]), wide)
}
