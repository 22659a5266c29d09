package sim

import (
	"cmp"
	"slices"

	"github.com/kommandant/kommandant/internal/cardrule"
)

// castingOf returns the rule by which the referee applies a spell, or nil.
func (s *State) castingOf(sp *Spell) *bookRule {
	if s.book == nil || sp.Rule == "" {
		return nil
	}
	if r := s.book.known[sp.Rule]; r != nil && r.Casting() != nil {
		return r
	}
	return nil
}

// startCasting gives a spell's step the call that will carry out its rule.
func (s *State) startCasting(st *step, r *bookRule) {
	line := slices.IndexFunc(r.Clauses, func(c cardrule.Clause) bool { return c.Kind == cardrule.Cast })
	st.call = &call{Rule: r.Text, Line: line, Bearing: bearing{Model: st.model}, It: st.model, Origin: s.spellOrigin(st), Begun: true}
}

// ruledSpellBar returns why a card rule keeps m from casting a spell that only marks.
func (s *State) ruledSpellBar(m *Model, spell *Spell, st *step) string {
	sc := s.during(st)
	if why := cmp.Or(s.banBy(cardrule.CannotCast, m, &sc), s.animusBar(st)); why != "" && !spell.Feat {
		return why
	}
	r := s.castingOf(spell)
	if r == nil {
		return ""
	}
	clause := r.Casting()
	inner := sc.within(s, r.Rule, bearing{Model: m.ID}, m)
	if clause.On.Empty() && !s.allHold(clause.If, &inner) {
		return "its conditions do not hold"
	}
	return s.clauseBar(r.Rule, clause, m)
}

// animusBar returns why the warbeast whose card has a step's spell has lost it.
func (s *State) animusBar(st *step) string {
	if beast := s.Model(cmp.Or(st.lender, st.model)); beast.is(Warbeast) {
		return s.banBy(cardrule.NoAnimus, beast, &scope{})
	}
	return ""
}

// spellCost returns what a step's spell costs its caster, given the cost on the card.
func (s *State) spellCost(st *step, printed int) int {
	if s.book == nil || printed == 0 {
		return printed
	}
	sc := s.during(st)
	if loan, lent := s.spellLoan(st); lent {
		return loan.price(s, &sc)
	}
	if h, holds := s.firstHolding(s.sites(cardrule.FreeSpells), sc.attacker, &sc); holds && printed <= h.value.whole() {
		return 0
	}
	cost := printed
	if s.ruleGiving(cardrule.DoubleSpellCost, sc.attacker, &sc) != "" {
		cost *= 2
	}
	return max(1, cost+s.total(cardrule.AddSpellCost, sc.attacker, &sc).whole())
}

// spellLoan returns the rule by which a model casts the spell of another's card that a step names.
func (s *State) spellLoan(st *step) (holding, bool) {
	m, lender := s.Model(st.model), s.standing(st.lender)
	if lender == nil || len(s.sites(cardrule.BorrowsSpells)) == 0 || lender.ID == m.ID {
		return holding{}, false
	}
	loan, lent := s.holdsToward(cardrule.BorrowsSpells, m, lender, &scope{})
	if !lent {
		return loan, false
	}
	if spell := lender.Profile.Spell(st.spell); spell != nil {
		aimed := spell.Affects == OnFriend || spell.Affects == OnEnemy
		return loan, aimed && !spell.Feat && spell.Lasts != WhileUpkept && spell.Cost <= loan.value.whole()
	}
	w := lender.Profile.Weapon(st.weapon)
	return loan, w != nil && w.Kind == Magic && w.Cost > 0 && w.Cost <= loan.value.whole() && !cardrule.KeepsUp(w.Rules)
}

func (loan *holding) price(s *State, sc *scope) int {
	inner := sc.within(s, loan.rule.Rule, loan.bearing, sc.attacker)
	return s.whole(&loan.effect.Second, &inner)
}

// borrowsByRule reports whether a card rule lets a step's model cast the spell or the animus
// of its lender.
func (s *State) borrowsByRule(st *step) bool {
	if _, lent := s.spellLoan(st); lent {
		return true
	}
	lender := s.standing(st.lender)
	if lender == nil || !lender.is(Warbeast) || lender.ID == st.model {
		return false
	}
	_, lent := s.holdsToward(cardrule.BorrowsAnimi, s.Model(st.model), lender, &scope{})
	return lent
}

// magicAction returns the rule that makes a step's spell take the place of its caster's action.
func (s *State) magicAction(st *step) *bookRule {
	if st.facts.Has(specialAttack) && s.weapon(st).Kind == Magic {
		return s.book.known[st.using.Text]
	}
	if loan, lent := s.spellLoan(st); lent && !loan.effect.Second.Given() {
		return loan.rule
	}
	return nil
}

func (s *State) magicActionBar(m *Model, st *step) string {
	if s.book == nil || s.magicAction(st) == nil {
		return ""
	}
	return s.specialActionBar(m, true)
}

func (g *Game) spendMagicAction(m *Model, st *step) {
	if g.state.book == nil {
		return
	}
	if r := g.state.magicAction(st); r != nil {
		g.standFor(m, ByRule)
		g.emit(r.used(m, st.target, int(cardrule.SpecialAction)+1))
	}
}

// castFromAfar gives a spell that is not channelled the origin that a card rule names, if one does.
func (s *State) castFromAfar(m *Model, st *step) {
	if st.via != NoModel || !s.mayHold(s.sites(cardrule.CastsFrom), m) || s.weapon(st).Kind != Magic {
		return
	}
	var outer scope
	h, holds := s.firstHolding(s.sites(cardrule.CastsFrom), m, &outer)
	if !holds {
		return
	}
	sc := outer.within(s, h.rule.Rule, h.bearing, m)
	st.via = s.firstID(&h.effect.Set, &sc)
	if st.via != NoModel {
		st.facts = st.facts.With(fromAfar)
	}
}

// channelsByRule reports whether a card rule makes a model an arc node for a caster.
func (s *State) channelsByRule(caster, node *Model) bool {
	_, channels := s.holdsToward(cardrule.ChannelsFor, node, caster, &scope{})
	return channels && caster.ID != node.ID
}

// upkeepPriceOf returns what m pays to keep up a spell. Each rule that keeps one up for
// nothing does so for the first to which it applies.
func (s *State) upkeepPriceOf(m *Model, name string) int {
	if len(s.sites(cardrule.FreeUpkeep))+len(s.sites(cardrule.DoubleUpkeep)) == 0 {
		return upkeepPrice
	}
	var names [MaxSpells]string
	var spent few[holding]
	var room few[ModelID]
	for _, upkept := range s.appendUpkeeps(names[:0], m) {
		mark := s.Marks[slices.IndexFunc(s.Marks, func(k Mark) bool { return k.upkeptBy(m, upkept) })]
		sc := scope{attacker: m, target: s.Model(mark.Model)}
		before := spent.n
		for _, id := range s.circle(&room, m) {
			s.addHoldings(&spent, s.sites(cardrule.FreeUpkeep), s.Model(id), &sc)
		}
		spent.n = min(spent.n, before+1)
		switch {
		case !mark.upkeptBy(m, name):
		case spent.n > before:
			return 0
		case s.ruleGiving(cardrule.DoubleUpkeep, m, &sc) != "":
			return 2 * upkeepPrice
		}
	}
	return upkeepPrice
}

// upkeepWithToken has a token pay for one of m's upkeeps, if a card rule allows it.
func (g *Game) upkeepWithToken(m *Model) bool {
	s := &g.state
	var room few[holding]
	var outer scope
	for _, h := range s.holdings(&room, s.sites(cardrule.UpkeepsWithTokens), m, &outer) {
		sc := outer.within(s, h.rule.Rule, h.bearing, m)
		if holder := s.firstOf(&h.effect.Of, &sc); holder != nil && holder.Tokens[h.effect.Word] > 0 {
			g.emit(Event{Kind: TokensChanged, Cause: ByUpkeep, Seat: m.Seat, Model: holder.ID, Other: m.ID, N: -1, Bonus: int(h.effect.Word)})
			return true
		}
	}
	return false
}
