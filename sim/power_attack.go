package sim

import (
	"cmp"

	"github.com/kommandant/kommandant/geometry"
)

// powerReach is the melee range of a slam or a throw, which need no weapon.
func (m *Model) powerReach() geometry.Length { return max(m.reach, geometry.Inch/2) }

func (m *Model) makesPowerAttacks() bool { return m.is(Warjack) || m.is(Warbeast) }

func (m *Model) usedAttacks() bool { return m.Act.Fought || m.Act.Shot || m.gaveUpAttacks() }

func (s *State) checkPowerAttack(m, target *Model, a *Action) error {
	switch {
	case !m.makesPowerAttacks():
		return refuse("only warjacks and warbeasts can %v, and %v is a %v", a.Verb, m.Recruit, m.Profile.Type)
	case target.Base.Radius > m.Base.Radius:
		return refuse("%v's base is %d mm, larger than %v's %d mm",
			target.Recruit, target.Profile.Base/geometry.Millimetre, m.Recruit, m.Profile.Base/geometry.Millimetre)
	case m.usedAttacks():
		return refuse("a %v takes the place of %v's attacks, and it has used them", a.Verb, m.Recruit)
	}
	st := step{cause: BySlam, model: m.ID, target: target.ID, options: a.Options}
	return s.checkPay(m, s.attackCost(&st)+s.boostCost(&st), "that power attack")
}

func (g *Game) throw(a *Action) error {
	s := &g.state
	m, err := s.actor(a)
	if err != nil {
		return err
	}
	target, err := s.target(m, a.Target)
	if err != nil {
		return err
	}
	grip := Weapon{Name: "grip", Kind: Melee, Range: m.powerReach()}
	if err := cmp.Or(s.checkPowerAttack(m, target, a), s.checkReach(m, &grip, target, a.Options)); err != nil {
		return err
	}
	g.activate(m)
	g.standToAttack(m)
	g.pay(m, 1, ByThrow)
	g.declare(step{kind: stepStrike, cause: ByThrow, model: m.ID, target: target.ID, options: a.Options})
	return nil
}

// overpower resolves a slam or a throw that has hit.
func (g *Game) overpower(st *step) {
	m, target := g.state.Model(st.model), g.state.Model(st.target)
	var distance geometry.Length
	if st.cause == ByThrow {
		mine := g.rollFor(m, ByStrength, 1, m.Stat(STR))
		if g.test(target, ByStrength, 1, target.Stat(STR), mine.Sum()+m.Stat(STR)) {
			return
		}
		distance = inches(m.Stat(STR)) / 2
	} else if st.n == 1 {
		dice := g.rollFor(m, ByPush, 1, 0)
		distance = inches(dice.Sum())
	}
	g.push(st, distance)
}

// push sends a step's target straight away from its attacker.
func (g *Game) push(st *step, distance geometry.Length) {
	s := &g.state
	m, target := s.Model(st.model), s.Model(st.target)
	way := geometry.Segment{From: target.Base.Center, To: target.Base.Center.Toward(m.Base.Center, -distance)}
	var met obstacle
	way.To, met = s.lastLegal(target, way, 1, passage{smaller: true}, unlimited)
	g.moveTo(target, way.To, target.Facing, ByPush)
	g.setCondition(target, KnockedDown, true, st.cause)
	blow := *st
	blow.n = oneIf(met.model != nil || met.terrain != nil)
	g.thenDamage(blow)

	// A thrown model flies over all but those that it lands on.
	if st.cause == ByThrow {
		way.From = way.To
	}
	for o := range s.Standing() {
		if o.Base.Radius < target.Base.Radius && way.InteriorWithin(o.Base.Center, o.Base.Radius+target.Base.Radius) {
			g.bowlOver(o, m)
		}
	}
}

// bowlOver knocks down a model in the way of one that was pushed, and shifts it clear.
func (g *Game) bowlOver(o, attacker *Model) {
	at, room := g.state.NearestFit(o, o.Base.Center)
	if !room {
		g.destroy(o, blame{attacker.Seat, attacker.ID, ByCollision})
		return
	}
	if at != o.Base.Center {
		g.moveTo(o, at, o.Facing, ByShift)
	}
	g.setCondition(o, KnockedDown, true, ByCollision)
	g.thenDamage(step{cause: ByCollision, model: attacker.ID, target: o.ID})
}
