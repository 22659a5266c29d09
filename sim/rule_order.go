package sim

import (
	"slices"

	"github.com/kommandant/kommandant/internal/cardrule"
)

// ruleOrder is a player's standing order for the card rules of one name.
type ruleOrder struct {
	entry int // see [Player.Entry]
	rule  string
	order Order
}

// maxRuleOrders is how many standing orders for card rules a game can hold.
const maxRuleOrders = 1000

// RuleOrder returns a player's standing order for a card rule, if they have given one. Without
// one, the rule is used unasked if that is free and there is nothing to choose.
func (s *State) RuleOrder(seat Seat, rule string) (order Order, given bool) {
	for _, o := range s.ruleOrders {
		if o.entry == s.Players[seat].Entry && cardrule.SameName(o.rule, rule) {
			return o.order, true
		}
	}
	return Ask, false
}

func (g *Game) giveRuleOrder(a *Action) error {
	switch err := checkName("rule", a.Rule); {
	case err != nil:
		return refuse("%v", err)
	case len(g.state.ruleOrders) >= maxRuleOrders && !a.Yes:
		return refuse("the game holds %d standing orders, which is the limit", maxRuleOrders)
	}
	e := Event{Kind: RuleOrderGiven, Seat: a.Seat, Detail: &Detail{Rule: a.Rule}}
	// With Yes the order is taken back, and the action's text does not hold one.
	if !a.Yes {
		e.N = 1
		e.Bonus = int(a.Order)
	}
	g.emit(e)
	return nil
}

func (s *State) applyRuleOrder(e *Event) {
	given := ruleOrder{s.Players[e.Seat].Entry, e.Detail.Rule, Order(e.Bonus)}
	s.ruleOrders = slices.DeleteFunc(slices.Clone(s.ruleOrders), func(o ruleOrder) bool {
		return o.entry == given.entry && cardrule.SameName(o.rule, given.rule)
	})
	if e.N == 1 {
		s.ruleOrders = append(s.ruleOrders, given)
	}
}

// OptionalRules returns the names of the card rules in the game for which a standing order
// would count, of those that a seat's models have or can be given.
func (s *State) OptionalRules(seat Seat) []string {
	var names []string
	for i := 0; s.book != nil && i < len(s.book.rules); i++ {
		r := s.book.rules[i]
		theirs := len(r.onCards) == 0 && s.castsAny(seat, r) ||
			slices.ContainsFunc(r.onCards, func(b bearing) bool { return s.Model(b.Model).Seat == seat })
		if theirs && slices.ContainsFunc(r.Clauses, func(c cardrule.Clause) bool { return c.IsOptional() }) && !slices.Contains(names, r.Name) {
			names = append(names, r.Name)
		}
	}
	slices.Sort(names)
	return names
}

// castsAny reports whether a seat's cards hold a rule as a spell, or as one that another grants.
func (s *State) castsAny(seat Seat, r *bookRule) bool {
	holds := func(text string) bool { return cardrule.Defines(text, r.Name) }
	for m := range s.Army(seat) {
		p := m.Profile
		if slices.ContainsFunc(p.Spells, func(sp Spell) bool { return holds(sp.Rule) }) ||
			slices.ContainsFunc(p.Abilities, func(a Ability) bool { return holds(a.Rule) }) {
			return true
		}
	}
	return false
}
