package sim

import (
	"slices"

	"github.com/kommandant/kommandant/internal/cardrule"
)

// namedBoosts are the models whose rolls are to be boosted, in an attack on several.
// Its keys are part of the save format.
type namedBoosts struct {
	Hits    []ModelID `json:"hits,omitempty"`
	Damages []ModelID `json:"damages,omitempty"`
}

// nameBoosts checks the models that an action's boosts name, and notes them in st.
func (s *State) nameBoosts(a *Action, st *step) error {
	if len(a.BoostHits) == 0 && len(a.BoostDamages) == 0 {
		return nil
	}
	var room Weapon
	w := s.weaponIn(&room, st)
	if !w.hasTemplate() && st.cause != ByTrample && st.cause != BySweep && !st.facts.Has(specialAttack) {
		return refuse("a boost names models only for a blast, a spray, a trample, a sweep or a special attack")
	}
	for _, ids := range [...][]ModelID{a.BoostHits, a.BoostDamages} {
		for i, id := range ids {
			if _, err := s.asTarget(id); err != nil {
				return err
			}
			if slices.Contains(ids[:i], id) {
				return refuse("%v is named twice, and a roll is boosted only once", s.Model(id).Recruit)
			}
		}
	}
	if w.Blast > 0 && slices.ContainsFunc(a.BoostHits, func(id ModelID) bool { return id != st.target }) {
		return refuse("a blast rolls to hit its target alone")
	}
	st.boosts = &namedBoosts{slices.Clone(a.BoostHits), slices.Clone(a.BoostDamages)}
	return nil
}

// against returns the step that carries an attack on to another model than its target.
// The boosts that name no model were for the target alone.
func (st *step) against(id ModelID) step {
	next := *st
	next.target = id
	next.options &= overridingOptions
	return next
}

func (st *step) boostsHit() bool {
	return st.options.Has(BoostHit) || st.boosts != nil && slices.Contains(st.boosts.Hits, st.target)
}

func (st *step) boostsDamage() bool {
	return st.options.Has(BoostDamage) || st.boosts != nil && slices.Contains(st.boosts.Damages, st.target)
}

// boostsPrice returns the most that the boosts asked for can cost. Each is paid only if
// its roll is made.
func (s *State) boostsPrice(st *step) int {
	boosts := 0
	if st.boosts != nil {
		boosts = len(st.boosts.Hits) + len(st.boosts.Damages)
	}
	if st.options&(1<<BoostHit|1<<BoostDamage) == 0 {
		return boosts * boostPrice
	}
	if st.target == NoModel {
		return (boosts + oneIf(st.options.Has(BoostHit)) + oneIf(st.options.Has(BoostDamage))) * boostPrice
	}
	r := s.reckon(st)
	boosts += oneIf(st.options.Has(BoostHit) && !r.cannotMiss() && r.freeHitBoost() == "")
	boosts += oneIf(st.options.Has(BoostDamage) && r.canBoostDamage())
	return boosts * boostPrice
}

// freeHitBoost returns the rule that boosts the roll to hit without a point, if one does.
func (r *reckoning) freeHitBoost() string {
	switch {
	case r.step.cause == ByFrenzy:
		return "boost"
	case r.step.facts.Has(chargeAttack) && r.state.HasTrait(r.attacker, Cavalry):
		return "cavalry charge"
	case r.step.facts&SetOf(boostedByRule, boostPaid) != 0:
		return "boost"
	default:
		return r.ruleFor(cardrule.BoostHit)
	}
}

// freeDamageBoost is freeHitBoost for the damage roll.
func (r *reckoning) freeDamageBoost() string {
	switch {
	case r.ruleFor(cardrule.Unboostable) != "":
		return ""
	case r.step.facts.Has(chargeAttack) && !r.qualities.Has(PointBlank):
		return "charge"
	case r.step.cause == ByFreeStrike || r.step.cause == ByFrenzy || r.step.facts&SetOf(boostedByRule, boostPaid) != 0:
		return "boost"
	default:
		return r.ruleFor(cardrule.BoostDamage)
	}
}

// canBoostDamage reports whether a point would add a die to the damage roll.
func (r *reckoning) canBoostDamage() bool {
	return r.freeDamageBoost() == "" && r.ruleFor(cardrule.Unboostable) == ""
}

// canBoost reports whether m can still pay for a boost that was asked for.
func (s *State) canBoost(m *Model, st *step) bool {
	return m.OnTable() && (s.Spendable(m) >= boostPrice || s.book != nil && s.purseOf(m, cardrule.BoostsWithTokens, st).count > 0)
}

// addBoost adds a boost that is free. The log names it if a card rule gave it.
func (r *reckoning) addBoost(f Figure, rule string) {
	r.add(f, rule, 1)
	if r.notes != nil && (rule == r.ruleFor(cardrule.BoostHit) || rule == r.ruleFor(cardrule.BoostDamage)) {
		r.note(rule, "boosted")
	}
}

func (g *Game) payBoost(m *Model, st *step) {
	g.payOne(m, cardrule.BoostsWithTokens, st, ByBoost)
	st.facts = st.facts.With(boostPaid)
}
