package narrate

import (
	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/sim"
)

// cardRule tells the use of a rule on a card, and what only such rules do.
func (t *teller) cardRule(e *sim.Event) {
	switch name := func() string { return t.name(e.Model) }; e.Kind {
	case sim.RuleUsed:
		t.ruleUsed(e)
	case sim.TokensChanged:
		verb, n := "gains", e.N
		if n < 0 {
			verb, n = "gives up", -n
		}
		t.say(Minor, "%s %s %s", name(), verb, Count(n, sim.Token(e.Bonus).String()+" token"))
	case sim.Forfeited:
		t.say(Minor, "%s gives up its %s", name(), [...]string{"move", "attacks"}[e.N&1])
	case sim.MagicActionGained:
		t.say(Minor, "%s may cast once more", name())
	case sim.ShotsRolled:
		gun := t.s.Model(e.Model).Profile.Weapon(sim.WeaponNumber(e.N))
		t.say(Ordinary, "%s has %s", name(), Count(e.Bonus, "shot")).note("%s", gun.Name).note("%s", t.rule)
	case sim.ActionRegained:
		t.say(Ordinary, "%s may act again", name())
	case sim.Inherited:
		t.say(Minor, "%s now serves %s", name(), t.name(e.Other))
	case sim.BaseChanged:
		t.say(Ordinary, "%s goes on foot", name()).note("%d mm", e.Length/geometry.Millimetre)
	case sim.Offered:
		t.say(Minor, "%s may use %s", name(), e.Detail.Question.Rule)
	case sim.RuleOrderGiven:
		order := "as usual"
		if e.N == 1 {
			order = sim.Order(e.Bonus).String()
		}
		t.say(Minor, "%s gives a standing order", t.player(e.Seat)).note("%s: %s", e.Detail.Rule, order)
	default:
	}
}

func (t *teller) ruleUsed(e *sim.Event) {
	// What a trigger does is told next, so its own line is only a label.
	kind := Minor
	if e.N > 0 {
		kind = Ordinary
	}
	t.rule = e.Detail.Rule
	l := t.say(kind, "%s uses %s", t.name(e.Model), t.rule)
	if t.payer == e.Model {
		t.spent(l)
	}
	if e.Other != sim.NoModel && e.Other != e.Model {
		t.measure(l.note("on %s", t.name(e.Other)), e.Model, e.Other)
	} else {
		t.together(l, "use "+t.rule)
	}
}

// rulesOf returns the card rules that an event names, in words.
func rulesOf(e *sim.Event) string {
	if e.Detail == nil {
		return ""
	}
	return e.Detail.Rule
}

// reason says why an event happened, where its headline does not.
func (t *teller) reason(e *sim.Event) string {
	if e.Cause == sim.ByRule || e.Cause == sim.ByRuleMove || e.Cause == sim.ByRuleAttack {
		return t.rule
	}
	return reasons[e.Cause]
}
