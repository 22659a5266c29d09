package sim

import (
	"cmp"

	"github.com/kommandant/kommandant/geometry"
)

// Proposal is an attack that someone is only thinking of. Its models can be copies that
// stand elsewhere: see [Model.StandingAt].
type Proposal struct {
	Attacker, Target *Model
	Via              *Model // the arc node, if there is one

	// Kind is ByAttack for a weapon or a spell, ByCharge for the first attack after a
	// charge of 3 in or more, ByFreeStrike, ByBlast for a model that is only under a
	// template, or the cause of a power attack, such as BySlam.
	Kind    Cause
	Weapon  WeaponNumber // a free strike takes the best, whatever this says
	Spell   SpellNumber  // for one that must hit, and deals no damage
	Lender  ModelID
	Options Set[Option]

	Aimed    bool   // the attacker will have given up its move to aim
	Combined int    // the troopers in a combined attack, the attacker among them
	Rule     string // the attack type or special attack that it uses
}

// Estimate returns the odds of an attack from the code that rules on it. It is
// [State.Forecast] made cheap: it allocates nothing, names no modifier, and does not ask
// whether the attack is allowed.
func (s *State) Estimate(p *Proposal) Odds {
	st := step{
		cause: p.Kind, model: p.Attacker.ID, target: p.Target.ID,
		weapon: p.Weapon, spell: p.Spell, lender: p.Lender, options: p.Options, n: p.Combined,
	}
	switch p.Kind {
	case ByCharge:
		st.cause = ByAttack
		st.facts = SetOf(chargeAttack)
	case ByFreeStrike:
		st.weapon = s.freeStrikeWeapon(p.Attacker, p.Attacker.reach)
	case ByBlast:
		st.at = p.Target.Base.Center
	case ByTrample:
		st.at = p.Attacker.Base.Center
	case BySweep:
		st.weapon = AnyWeapon
	default:
	}
	r := reckoning{state: s, step: &st, attacker: p.Attacker, origin: p.Attacker, target: p.Target, weapon: s.weapon(&st)}
	if p.Via != nil {
		r.origin = p.Via
	}
	r.aimed = p.Aimed || p.Attacker.Act.Moved == ByAim
	if p.Kind == ByAttack && p.Attacker.hasChargeAttack(r.weapon, p.Target.ID) {
		st.facts = SetOf(chargeAttack)
	}
	if s.book != nil {
		s.chooseRule(p.Attacker, &st, p.Rule)
		if p.Via == nil {
			s.castFromAfar(p.Attacker, &st)
			r.origin = cmp.Or(s.Model(st.via), r.origin)
		}
		if p.Combined > 1 {
			st.facts = st.facts.With(combinedAttack)
		}
	}
	r.arm()
	odds := r.odds()
	if p.Kind == ByBlast {
		odds.Certain = true
		odds.Hopeless = false
	}
	return odds
}

// ChargeThreat returns how far from its base m can strike with a charge in its next
// activation, if its player shakes and pays for it. It is 0 if m will not be able to charge.
func (s *State) ChargeThreat(m *Model) geometry.Length {
	next := *m
	next.Act = Activation{}
	hasPoints := m.Profile.Type.Leads() || m.Profile.Type.Serves() && s.canBeGivenPoints(m)
	if hasPoints {
		next.Conditions = next.Conditions.Without(KnockedDown).Without(Stationary)
	}
	if s.ownMoveBar(&next, Charge) != "" || s.effortPrice(&next, Charge) > 0 && !hasPoints {
		return 0
	}
	return s.allowance(m, Charge) + s.MeleeRange(m)
}

func (s *State) canBeGivenPoints(m *Model) bool {
	return !m.Conditions.Has(Autonomous) && s.takesFocus(m) && !s.crippled(m).Has(Spirit)
}

// ChargeKind returns the [Proposal.Kind] of m's first attack after a charge that stops at p.
func (m *Model) ChargeKind(p geometry.Point) Cause {
	if m.Base.Center.Within(p, chargeRunUp-1) {
		return ByAttack
	}
	return ByCharge
}

// Survival returns the chance that m is still on the table after damage that nothing can
// turn aside, as a penalty's is.
func (m *Model) Survival(damage int) float64 {
	switch {
	case damage < m.BoxesLeft():
		return 1
	case m.Traits.Has(Tough) && !m.Conditions.Has(KnockedDown):
		return float64(dieFaces-toughRoll+1) / dieFaces
	default:
		return 0
	}
}
