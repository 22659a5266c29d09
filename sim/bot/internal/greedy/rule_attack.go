package greedy

import (
	"slices"

	"github.com/kommandant/kommandant/internal/cardrule"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

// weighWays replaces a plain strike, which may have no target, by an attack type or a special attack that is worth more.
func (p *Planner) weighWays(me *view.Model, plain *sim.ActionOption, best *strike) {
	r := p.repertoireOf(me)
	kind, usual := p.cardFor(plain).Weapon(plain.Weapon).Kind, *best
	for i := 0; r.ways && i < len(r.options); i++ {
		o := &r.options[i]
		if o.Verb != sim.Attack || o.Rule == "" || o == plain || p.cardFor(o).Weapon(o.Weapon).Kind != kind {
			continue
		}
		rule := p.WayToAttack(me, o.Rule)
		if rule == nil {
			continue
		}
		special := rule.Choice().Kind == cardrule.SpecialAttack
		if o.Weapon != plain.Weapon && !special {
			continue
		}
		var st strike
		if usual.foe != nil {
			st = p.strikeAt(me, me, o, usual.foe)
		} else if o.Reach <= plain.Reach || !p.State.IsOpen(o) || !p.bestStrike(me, me, o, &st) {
			continue
		}
		st.value += p.riderWorth(rule, me, &st) - p.costOf(me, 0, o.Price)
		if special {
			// It takes the place of all the model's own attacks.
			st.value -= usual.value * worth(me.FreeAttacks(kind)-1)
		}
		if st.value > best.value && p.State.IsOpen(o) && p.canTarget(me, o, st.weapon, st.foe) {
			*best = st
		}
	}
}

// ridersOfSpell returns what the rules of an attack spell add to a strike with it.
func (p *Planner) ridersOfSpell(me *view.Model, st *strike) (sum worth) {
	rules, _ := cardrule.Compile(st.weapon.Rules) // The referee has checked them.
	for _, rule := range rules {
		if !p.keepsUp(me, rule.Name) {
			sum += p.riderWorth(rule, me, st)
		}
	}
	return sum
}

// riderWorth returns what a rule's triggers add to a strike, beyond its damage.
func (p *Planner) riderWorth(rule *cardrule.Rule, me *view.Model, st *strike) (sum worth) {
	const hitsPerCritical = 6
	u := ruleUse{Roles: view.Roles{Rule: rule, Bearer: me, Target: st.foe}}
	for i := range rule.Clauses {
		c := &rule.Clauses[i]
		if c.Kind != cardrule.Trigger || c.Marked || !c.Who.Empty() {
			continue
		}
		var chance int
		switch c.Moment {
		case cardrule.Attacks:
			chance = view.Sure
		case cardrule.Hits, cardrule.Damages:
			// Little is worth doing to a model that the blow destroys.
			chance = st.odds.Chance() - st.odds.Harm().Kill*oneIf(st.foe.Recruit.Unit == "" || !c.Does(cardrule.MarkUnit))
		default:
			continue
		}
		if slices.ContainsFunc(c.If, func(condition cardrule.Condition) bool { return condition.Set.Needs(cardrule.Critical) }) {
			chance /= hitsPerCritical
		}
		sum += p.deedsWorth(u, c.Effects).likely(chance)
	}
	return sum
}
