package sim

import (
	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/cardrule"
)

// hugeSlamBonus is how much farther a huge base sends a smaller one.
const hugeSlamBonus = 2 * geometry.Inch

// slam resolves a slam or a power strike that has hit.
func (g *Game) slam(st *step) {
	s := &g.state
	m, target := s.Model(st.model), s.Model(st.target)
	blow := *st
	blow.n = 0
	if st.cause == BySlam && st.n == 0 {
		g.thenDamage(blow) // It had no run-up.
		return
	}
	var distance geometry.Length
	if !s.standsFirm(target, BySlam) {
		dice := g.rollFor(m, ByPush, 1, 0)
		sc := s.during(st)
		distance = max(0, slamDistance(m, target, inches(dice.Sum()))+s.total(cardrule.AddSlamDistance, m, &sc).length())
	}
	g.slide(&blow, distance)
}

func slamDistance(m, target *Model, rolled geometry.Length) geometry.Length {
	switch {
	case target.Base.Radius > m.Base.Radius:
		return rolled / 2
	case target.Base.Radius < m.Base.Radius && m.huge():
		return rolled + hugeSlamBonus
	default:
		return rolled
	}
}

// slide slams a step's target along the ground, straight away from the attack's origin.
// The step's damage is rolled where it stops. It reports whether the target was stopped short.
func (g *Game) slide(st *step, distance geometry.Length) bool {
	s := &g.state
	target := s.Model(st.target)
	if s.standsFirm(target, BySlam) {
		distance = 0
	}
	way := geometry.Segment{From: target.Base.Center, To: target.Base.Center.Toward(s.origin(st).Base.Center, -distance)}
	var met obstacle
	way.To, met = s.forcedStop(target, way, passage{smaller: true})
	short := met.model != nil || met.terrain != nil
	if s.watches(cardrule.Slams) {
		slammed := *st
		slammed.cause = BySlam
		slammed.length = way.Length()
		g.fire(cardrule.Slams, st.model, &slammed)
	}
	g.land(st, way.To, short)
	for o := range s.Standing() {
		overrun := o.Base.Radius < target.Base.Radius && way.InteriorWithin(o.Base.Center, o.Base.Radius+target.Base.Radius)
		if overrun || o == met.model && o.Base.Radius == target.Base.Radius {
			g.bowlOver(o, st)
		}
	}
	return short
}

// forcedStop returns where a model that is slammed or pushed along a way comes to rest, and
// what stopped it. Rough ground slows it, whatever its own rules of movement.
func (s *State) forcedStop(m *Model, way geometry.Segment, pass passage) (geometry.Point, obstacle) {
	if way.From == way.To {
		return way.From, obstacle{}
	}
	return s.lastLegal(m, way, s.affordable(m, way, way.Length(), everyKind), pass, unlimited)
}

// land puts down a model that was slammed or thrown, and plans its damage roll.
func (g *Game) land(st *step, at geometry.Point, short bool) {
	target := g.state.Model(st.target)
	if at != target.Base.Center {
		g.moveTo(target, at, target.Facing, ByPush)
	}
	g.knockDown(target, st.cause)
	if !st.facts.Has(unrolled) {
		blow := *st
		blow.n = oneIf(short)
		g.thenDamage(blow)
	}
}

// bowlOver knocks down a model that a slammed or thrown one has hit, and shifts it clear.
func (g *Game) bowlOver(o *Model, st *step) {
	s := &g.state
	at, room := s.NearestFit(o, o.Base.Center)
	if !room {
		g.destroy(o, s.blame(st.model, ByCollision))
		return
	}
	if at != o.Base.Center {
		g.moveTo(o, at, o.Facing, ByShift)
	}
	if !s.HasTrait(o, Incorporeal) {
		g.knockDown(o, ByCollision)
		g.thenDamage(step{cause: ByCollision, model: st.model, target: o.ID, pow: st.pow})
	}
}
