package sim

import (
	"cmp"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/cardrule"
)

// hugePowerReach is the reach of a slam or a head-butt by a huge base.
const hugePowerReach = 2 * geometry.Inch

// powerReach is the melee range of a slam or a head-butt, whatever m's weapons.
func (m *Model) powerReach() geometry.Length {
	if m.huge() {
		return hugePowerReach
	}
	return shortestReach
}

// powerCause returns the cause of a power attack's events.
func (v Verb) powerCause() Cause {
	switch v {
	case Slam:
		return BySlam
	case Throw:
		return ByThrow
	case HeadButt:
		return ByHeadButt
	case Trample:
		return ByTrample
	case PowerStrike:
		return ByPowerStrike
	case Sweep:
		return BySweep
	default:
		return NoCause
	}
}

// buildBar returns why a model of m's build never makes a kind of power attack.
func (s *State) buildBar(m *Model, verb Verb) string {
	switch {
	case verb == Trample && s.under(m, cardrule.MayTrample), verb == Slam && s.under(m, cardrule.MaySlam):
	case !m.Profile.Type.Serves():
		return "only warjacks, warbeasts and horrors make power attacks"
	case m.is(Warbeast) && m.Profile.Base == smallBase:
		return "a lesser warbeast makes no power attack"
	case verb == Trample && m.Profile.Base < largeBase:
		return "that takes a base of 50 mm or more"
	case (verb == PowerStrike || verb == Sweep) && !m.huge():
		return "that takes a huge base"
	case (verb == Throw || verb == PowerStrike) && m.Profile.firstWith(OpenFist) == AnyWeapon:
		return "it has no open fist"
	}
	return ""
}

// powerAttackBar returns why m cannot make a kind of power attack now, points and targets aside.
func (s *State) powerAttackBar(m *Model, verb Verb) string {
	if why := cmp.Or(s.buildBar(m, verb), s.anyAttackBar(m), s.actionBar(m)); why != "" {
		return why
	}
	switch {
	case m.Act.charging():
		return "it has charged"
	case m.Act.Fought || m.Act.Shot && !s.mixesAttacks(m) || m.Act.Overpowered:
		return "that takes the place of its attacks, and it has used them"
	case (verb == Throw || verb == PowerStrike) && s.openFists(m) == 0:
		return "its open fist is crippled"
	case s.book != nil:
		sc := scope{step: &step{cause: verb.powerCause(), model: m.ID}, attacker: m, origin: m}
		return cmp.Or(s.banBy(cardrule.NoPowerAttack, m, &sc), s.banBy(cardrule.CannotAttack, m, &sc))
	}
	return ""
}

func (s *State) isWorkingFist(m *Model, w *Weapon) bool {
	return w.Qualities.Has(OpenFist) && !s.crippled(m).Has(w.Mount)
}

func (s *State) openFists(m *Model) int {
	fists := 0
	for i := range m.Profile.Weapons {
		fists += oneIf(s.isWorkingFist(m, &m.Profile.Weapons[i]))
	}
	return fists
}

// grip returns the weapon by whose reach m makes a power attack on a target: the open fist
// that comes nearest to reaching it, or m's own bulk. The target may be nil.
func (s *State) grip(m *Model, verb Verb, target *Model) Weapon {
	grip := Weapon{Name: verb.String(), Kind: Melee, Range: m.powerReach()}
	if verb != Throw && verb != PowerStrike {
		return grip
	}
	grip.Range = 0
	for i := range m.Profile.Weapons {
		w := &m.Profile.Weapons[i]
		if !s.isWorkingFist(m, w) {
			continue
		}
		if target != nil && w.inRange(m, target, w.Range) {
			return *w
		}
		if w.Range > grip.Range {
			grip = *w
		}
	}
	return grip
}

// powerAttacker returns the action's model, if it may make that power attack where it stands.
func (s *State) powerAttacker(a *Action) (*Model, error) {
	m, err := s.actor(a)
	if err != nil {
		return nil, err
	}
	if why := s.powerAttackBar(m, a.Verb); why != "" {
		return nil, refuse("%v cannot %v: %s", m.Recruit, a.Verb, why)
	}
	return m, nil
}

func (s *State) checkPowerAttackPrice(m *Model, a *Action) error {
	st := step{cause: a.Verb.powerCause(), model: m.ID, target: a.Target, options: a.Options}
	if a.Verb == Trample || a.Verb == Sweep {
		st.target = NoModel
	}
	if err := s.nameBoosts(a, &st); err != nil {
		return err
	}
	return s.checkFunds(m, &st, s.priceAt(m, a.gait()), "that power attack")
}

// powerAttack makes a throw, a head-butt or a power strike.
func (g *Game) powerAttack(a *Action) error {
	s := &g.state
	m, err := s.powerAttacker(a)
	if err != nil {
		return err
	}
	target, err := s.enemyTarget(m, a)
	if err != nil {
		return err
	}
	st := step{kind: stepStrike, cause: a.Verb.powerCause(), model: m.ID, target: target.ID, options: a.Options}
	grip := s.grip(m, a.Verb, target)
	if err := cmp.Or(st.adjust(a), checkBaseSizes(m, target, a.Verb), s.checkReach(&grip, &st), s.checkPowerAttackPrice(m, a)); err != nil {
		return err
	}
	if a.Verb == Throw && a.Toward != NoModel {
		st.other = a.Toward
		if err := s.checkThrowingAt(m, target, a); err != nil {
			return err
		}
	}
	g.beginPowerAttack(m, a)
	g.declare(st)
	return nil
}

func (g *Game) beginPowerAttack(m *Model, a *Action) {
	verb := a.Verb
	g.activate(m)
	g.standFor(m, verb.powerCause())
	g.pay(m, g.state.priceAt(m, a.gait()), verb.powerCause())
}

func checkBaseSizes(m, target *Model, verb Verb) error {
	mine, its := m.Profile.Base/geometry.Millimetre, target.Profile.Base/geometry.Millimetre
	switch {
	case its > mine:
		return refuse("%v's base is %d mm, larger than %v's %d mm", target.Recruit, its, m.Recruit, mine)
	case its == mine && verb == PowerStrike:
		return refuse("a power strike takes a smaller base, and %v's is %d mm too", target.Recruit, its)
	}
	return nil
}

// overpower resolves a power attack that has hit.
func (g *Game) overpower(st *step) {
	switch st.cause {
	case BySlam, ByPowerStrike:
		g.slam(st)
	case ByThrow:
		g.throw(st)
	case ByHeadButt:
		g.knockDown(g.state.Model(st.target), ByHeadButt)
		g.thenDamage(*st)
	default:
		g.thenDamage(*st)
	}
}

// sweeps reports whether w is an arm with which m can sweep.
func (s *State) sweeps(m *Model, w *Weapon) bool {
	return w.Kind == Melee && (w.Mount == LeftArm || w.Mount == RightArm) && !s.crippled(m).Has(w.Mount)
}

// sweep attacks every model that one arm of a huge base reaches.
func (g *Game) sweep(a *Action) error {
	s := &g.state
	m, err := s.powerAttacker(a)
	if err != nil {
		return err
	}
	arm := m.Profile.Weapon(a.Weapon)
	if arm == nil || !s.sweeps(m, arm) {
		return refuse("a sweep takes one of %v's melee weapons on a working left or right arm", m.Recruit)
	}
	struck := s.struckBy(m, arm)
	if len(struck) == 0 {
		return refuse("no model is within reach of %v's %s", m.Recruit, arm.Name)
	}
	st := step{kind: stepStrike, cause: BySweep, model: m.ID, options: a.Options}
	if err := cmp.Or(s.checkPowerAttackPrice(m, a), s.nameBoosts(a, &st)); err != nil {
		return err
	}
	g.beginPowerAttack(m, a)
	for _, o := range struck {
		st.target = o.ID
		g.declare(st)
	}
	return nil
}
