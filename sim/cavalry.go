package sim

import "github.com/kommandant/kommandant/geometry"

// planImpact has a cavalry charge stop for its impact attacks, if it ends by touching an
// enemy after its run-up. It makes none if a friend would be among those attacked.
func (s *State) planImpact(m, target *Model, r *route) {
	mount := m.Profile.Weapon(m.Profile.firstWith(CavalryMount))
	if mount == nil || !s.HasTrait(m, Cavalry) || r.arrival.n == 0 {
		return
	}
	way := geometry.Segment{From: m.Base.Center, To: r.to}
	rider := m.StandingAt(r.to)
	rider.Facing = r.facing
	if !rider.Base.Within(target.Base, mount.Range) {
		rider.Facing = way.From.BearingTo(way.To)
	}
	touches := false
	for _, o := range s.struckBy(rider, mount) {
		if !s.Opposes(m.Seat, o.Seat) {
			return
		}
		touches = touches || rider.Base.Within(o.Base, Contact)
	}
	if !touches {
		return
	}
	r.facing = rider.Facing
	r.arrival.facts = SetOf(withImpact)
	r.arrival.length = s.ChargeLimit(m, target) - r.cost
	// It would go on along the same line, no farther than abreast of its target.
	line := lineThrough(way, target)
	near, _ := target.Base.Sweep(geometry.Segment{From: line.From, To: line.From.Toward(line.To, 2*line.Length())}, m.Base.Radius+s.MeleeRange(m)+1)
	abreast := geometry.Length(float64(near.From+near.To) * float64(line.Length()))
	r.arrival.at = s.Rules.Table().Clamp(way.From.Toward(way.To, max(abreast, way.Length())))
}

// struckBy returns the models in reach of a weapon that attacks all at once. Bases hide none of them.
func (s *State) struckBy(m *Model, w *Weapon) []*Model {
	var struck []*Model
	for o := range s.near(s.around(m.Base, w.Range), AllSeats) {
		if o.ID != m.ID && w.inRange(m, o, w.Range) && s.seesPast(s.ignoredBy(m).With(interveningBases), m, o) {
			struck = append(struck, o)
		}
	}
	return struck
}

// impact attacks every model in the mount's range, and then lets the charge go on.
func (g *Game) impact(m *Model, st *step) {
	s := &g.state
	mount := m.Profile.firstWith(CavalryMount)
	if mount == AnyWeapon {
		return
	}
	onward := *st
	onward.facts = 0
	landed := false
	struck := s.struckBy(m, m.Profile.Weapon(mount))
	for _, o := range struck {
		landed = landed || o.ID == st.target
	}
	if landed {
		g.landCharge(m, &onward)
	}
	for _, o := range struck {
		g.declare(step{kind: stepStrike, cause: ByImpact, model: m.ID, target: o.ID, weapon: mount})
	}
	if !landed {
		onward.kind = stepChargeOn
		g.then(onward)
	}
}

// chargeOn continues a charge as far as the way is now clear.
func (g *Game) chargeOn(st *step) {
	s := &g.state
	m, target := s.Model(st.model), s.Model(st.target)
	if !m.OnTable() || m.Down() {
		g.exhaust(m)
		return
	}
	to := s.farthestWithin(m, st.at, gait{verb: Charge, target: target.ID}, st.length)
	g.walk(m, &route{to: to, facing: to.BearingTo(target.Base.Center), cause: ByCharge, resumed: true, arrival: step{target: target.ID, n: 1}}, nil)
}
