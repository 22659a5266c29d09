package sim

import "github.com/kommandant/kommandant/internal/cardrule"

// holding is a standing effect that holds for a model now.
type holding struct {
	*site
	bearing bearing
	value   quantity
}

// applies reports whether the standing clause at a site reaches m by a bearing.
func (s *State) applies(at *site, b bearing, m *Model, sc *scope) bool {
	c := at.clause
	if !s.suits(at, b, at.effect.Op.OnAttacks(), sc.step) {
		return false
	}
	if c.Who.Empty() && len(c.If) == 0 {
		return true
	}
	inner := sc.within(s, at.rule.Rule, b, m)
	return s.inSet(&c.Who, m, &inner) && s.allHold(c.If, &inner)
}

// suits reports whether a clause can hold during a step. One of an attack type needs an attack
// that is made using it, and one that is about attacks needs the weapon that has it.
func (s *State) suits(at *site, b bearing, aboutAttacks bool, st *step) bool {
	c := at.clause
	if at.rule.picked && !c.Marked && (st == nil || st.model != b.Model || st.using == nil || st.using.Text != at.rule.Text) {
		return false
	}
	switch {
	case !aboutAttacks || c.AnyMeans:
		return true
	case c.Who.Empty():
		return b.fits(s, st)
	default:
		return (&bearing{}).fits(s, st) // An aura is tied to no weapon of those that it affects.
	}
}

// holdingAt returns the effect at a site, if it holds for m. However many bearers give it, it counts once.
func (s *State) holdingAt(at *site, m *Model, sc *scope) (holding, bool) {
	if (at.clause.Who.Empty() || at.clause.Marked) && !s.mayBear(at, m, sc.step) {
		return holding{}, false
	}
	if at.onTarget && (sc.target == nil || !s.mayBear(at, sc.target, sc.step)) {
		return holding{}, false
	}
	var found few[bearing]
	s.findBearingsFor(&found, at, m, sc)
	for _, b := range found.all() {
		if (b.Model == m.ID || !s.misses(at, sc.model(s, b.Model), m)) && s.applies(at, b, m, sc) {
			return holding{at, b, s.valueAt(at, b, m, sc)}, true
		}
	}
	return holding{}, false
}

func (s *State) valueAt(at *site, b bearing, m *Model, sc *scope) quantity {
	if !at.effect.Amount.Given() {
		return 0
	}
	inner := sc.within(s, at.rule.Rule, b, m)
	return s.amount(&at.effect.Amount, 0, &inner)
}

// holdings returns the effects at some sites that hold for m. They are kept in room.
func (s *State) holdings(room *few[holding], sites []site, m *Model, sc *scope) []holding {
	room.n = 0
	s.addHoldings(room, sites, m, sc)
	return room.all()
}

// addHoldings counts two rules of one name once.
func (s *State) addHoldings(found *few[holding], sites []site, m *Model, sc *scope) {
	if !s.mayHold(sites, m) {
		return
	}
	for i := range sites {
		if s.lacks(&sites[i], m) {
			continue
		}
		if h, holds := s.holdingAt(&sites[i], m, sc); holds && !repeats(found.all(), h.site) {
			found.add(h)
		}
	}
}

// lacks is a test small enough to inline, for the commonest reason why an effect does not hold.
func (s *State) lacks(at *site, m *Model) bool {
	return at.clause.Marked && len(at.clause.Who.Tests) == 0 && !m.marked.mayHave(at.rule.id)
}

func repeats(found []holding, at *site) bool {
	for _, h := range found {
		if h.line == at.line && h.place == at.place && cardrule.SameName(h.rule.Name, at.rule.Name) {
			return true
		}
	}
	return false
}

func (s *State) firstHolding(sites []site, m *Model, sc *scope) (holding, bool) {
	if !s.mayHold(sites, m) {
		return holding{}, false
	}
	for i := range sites {
		if h, holds := s.holdingAt(&sites[i], m, sc); holds {
			return h, true
		}
	}
	return holding{}, false
}

// sites returns where the game's rules have a standing effect of a kind.
func (s *State) sites(op cardrule.Op) []site {
	if s.book == nil {
		return nil
	}
	return s.book.standing[op]
}

// under reports whether a standing effect holds for m, with no attack or move in hand.
func (s *State) under(m *Model, op cardrule.Op) bool {
	return s.book != nil && s.isUnder(m, op)
}

func (s *State) isUnder(m *Model, op cardrule.Op) bool {
	return s.mayHold(s.book.standing[op], m) && s.ruleGiving(op, m, &scope{}) != ""
}

// ruleGiving returns the name of a rule by which a standing effect holds for m, or "".
func (s *State) ruleGiving(op cardrule.Op, m *Model, sc *scope) string {
	if !s.mayHold(s.sites(op), m) {
		return ""
	}
	if h, holds := s.firstHolding(s.sites(op), m, sc); holds {
		return h.rule.Name
	}
	return ""
}

// total returns the sum of the amounts of a kind of effect on m.
func (s *State) total(op cardrule.Op, m *Model, sc *scope) quantity {
	if !s.mayHold(s.sites(op), m) {
		return 0
	}
	var found few[holding]
	var sum quantity
	s.addHoldings(&found, s.sites(op), m, sc)
	for _, h := range found.all() {
		sum += h.value
	}
	return sum
}

// holdsToward returns an effect on m whose set has another model in it, as "passes through
// friends" has a friend.
func (s *State) holdsToward(op cardrule.Op, m, other *Model, sc *scope) (holding, bool) {
	sites := s.sites(op)
	if !s.mayHold(sites, m) {
		return holding{}, false
	}
	var found few[bearing]
	var inner scope
	for i := range sites {
		at := &sites[i]
		s.findBearingsFor(&found, at, m, sc)
		for _, b := range found.all() {
			inner = sc.within(s, at.rule.Rule, b, m)
			if s.applies(at, b, m, sc) && s.inSet(&at.effect.Set, other, &inner) {
				return holding{at, b, s.amount(&at.effect.Amount, 0, &inner)}, true
			}
		}
	}
	return holding{}, false
}

// ruledTrait is the part of [State.HasTrait] that card rules decide. Losing beats gaining.
func (s *State) ruledTrait(m *Model, t Trait, sc *scope) bool {
	has := m.Traits.Has(t)
	sites := s.book.traits[t]
	for i := range sites {
		if at := &sites[i]; !has && at.effect.Op == cardrule.GainTrait {
			_, has = s.holdingAt(at, m, sc)
		}
	}
	for i := range sites {
		if at := &sites[i]; has && at.effect.Op == cardrule.LoseTrait {
			_, lost := s.holdingAt(at, m, sc)
			has = !lost
		}
	}
	return has
}

// ruledStat is [State.StatOf] in a game with card rules.
func (s *State) ruledStat(m *Model, stat Stat, sc *scope) int {
	if !s.mayHold(s.book.stats[stat], m) {
		return m.Stat(stat)
	}
	var found few[holding]
	s.addHoldings(&found, s.book.stats[stat], m, sc)
	changes := found.all()
	printed := int(m.Profile.Stats[stat])
	value := baseStat(printed, changes) + m.Stat(stat) - printed
	for _, h := range changes {
		if h.effect.Op == cardrule.AddStat {
			value += h.value.whole()
		}
	}
	return max(0, min(value, MaxStat))
}

// baseStat returns a card's number as rules replace it, the lowest winning, and then double it.
func baseStat(printed int, changes []holding) int {
	base, replaced, factor := printed, false, 1
	for _, h := range changes {
		switch {
		case h.effect.Op == cardrule.DoubleStat:
			factor = 2
		case h.effect.Op == cardrule.SetStat && (!replaced || h.value.whole() < base):
			base, replaced = h.value.whole(), true
		}
	}
	return factor * base
}

// suffersNo reports whether a rule keeps a condition from m. The step can be nil.
func (s *State) suffersNo(m *Model, c Condition, st *step) bool {
	sites := s.sites(cardrule.ImmuneTo)
	if !s.mayHold(sites, m) {
		return false
	}
	for i := range sites {
		if Condition(sites[i].effect.Word) != c {
			continue
		}
		if _, holds := s.holdingAt(&sites[i], m, &scope{step: st}); holds {
			return true
		}
	}
	return false
}

// banBy returns the bar of a standing effect that holds for m, or "".
func (s *State) banBy(op cardrule.Op, m *Model, sc *scope) string {
	if !s.mayHold(s.sites(op), m) {
		return ""
	}
	if h, holds := s.firstHolding(s.sites(op), m, sc); holds {
		return h.rule.ban
	}
	return ""
}
