package sim

import (
	"cmp"
	"slices"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/cardrule"
)

// watches reports whether any rule of the game goes off at a moment.
func (s *State) watches(moment cardrule.Moment) bool {
	return s.book != nil && len(s.book.triggers[moment]) > 0
}

// fire sets off the triggers of a moment that happens to a model in a step. Their conditions
// are judged now, and their effects follow the step in hand.
func (g *Game) fire(moment cardrule.Moment, it ModelID, st *step) {
	if g.state.watches(moment) && it != NoModel {
		g.fireSome(moment, g.state.Model(it), st, sieve{})
	}
}

// fireFor is fire for a moment that is no part of an attack or a move.
func (g *Game) fireFor(moment cardrule.Moment, m *Model) {
	if m.mayGoOff(moment) {
		g.fireSome(moment, m, &step{cause: ByRule, model: m.ID}, sieve{})
	}
}

// fireBoth fires a moment of an attack for the attacker, and then for the target.
func (g *Game) fireBoth(attackers, targets cardrule.Moment, st *step) {
	g.fire(attackers, st.model, st)
	g.fire(targets, st.target, st)
}

// fireForArmy fires a moment of the turn for each model of its player, or of the game for all.
func (g *Game) fireForArmy(moment cardrule.Moment) {
	for m := range g.state.Standing() {
		if m.Seat == g.state.Turn || moment == cardrule.BeginsGame {
			g.fireFor(moment, m)
		}
	}
}

func (g *Game) thenMoment(moment cardrule.Moment) {
	if g.state.watches(moment) {
		g.then(step{kind: stepMoment, n: int(moment)})
	}
}

// sieve picks some of a moment's triggers.
type sieve struct {
	redirects bool       // those that have another model hit instead, and else the others
	area      markSerial // if it is set, those of that mark
}

func (g *Game) fireSome(moment cardrule.Moment, it *Model, st *step, only sieve) {
	s := &g.state
	if g.chain >= maxRuleChain || !it.mayGoOff(moment) {
		return
	}
	var calls []call
	outer := s.during(st)
	if moment.NeedsTarget() && outer.target != nil && outer.target.Status == Built {
		return
	}
	for i := range s.book.triggers[moment] {
		at := &s.book.triggers[moment][i]
		if at.redirects != only.redirects || (at.clause.Who.Empty() || at.clause.Marked) && !s.mayBear(at, it, st) {
			continue
		}
		var room few[bearing]
		for _, b := range s.bearingsFor(&room, at, it, &outer) {
			if (only.area == 0 || b.Mark == only.area) && s.goesOff(at, b, it, &outer) {
				calls = s.addCall(calls, s.callOf(at, b, it))
			}
		}
	}
	if len(calls) > 1 {
		s.sortByTurn(calls)
	}
	for _, c := range s.keepNearestTakers(calls, st, cmp.Or(outer.target, it)) {
		c.Boosts = st.options.Has(BoostDamage)
		next := st.carrying(c)
		next.chain = g.chain + 1
		if !s.clauseOf(&c).AfterAttack || !g.putAfterAttack(next) {
			g.then(next)
		}
	}
}

func (s *State) goesOff(at *site, b bearing, it *Model, outer *scope) bool {
	c := at.clause
	if !s.suits(at, b, c.Moment.OfAttacker(), outer.step) {
		return false
	}
	sc := outer.within(s, at.rule.Rule, b, it)
	sc.reaping = at.reaps
	return s.inSet(&c.Who, it, &sc) && s.allHold(c.If, &sc) && s.clauseBar(at.rule.Rule, c, sc.self) == ""
}

func (s *State) callOf(at *site, b bearing, it *Model) call {
	c := call{Rule: at.rule.Text, Line: at.line, Bearing: b, It: it.ID, Origin: FromRule}
	moment := at.clause.Moment
	ownEnd := b.Model == it.ID && (moment.IsDying() && moment.OfTarget() || moment == cardrule.IsDestroyed || moment == cardrule.LeavesPlay)
	mark := s.markOfSerial(b.Mark)
	c.Outlives = ownEnd || mark != nil && mark.Area != nil
	if b.Weapon != AnyWeapon && s.Model(b.Card).Profile.Weapon(b.Weapon).Kind == Magic {
		c.Origin = s.spellOrigin(&step{model: b.Card})
	}
	return c
}

// addCall adds a call, unless its bearer has that rule twice, or it joins another's rivals.
func (s *State) addCall(calls []call, c call) []call {
	for i := range calls {
		old := &calls[i]
		if !s.sameClause(old, &c) {
			continue
		}
		isBearer := func(b bearing) bool { return b.Model == c.Bearing.Model }
		if isBearer(old.Bearing) || slices.ContainsFunc(old.Rivals, isBearer) {
			return calls
		}
		if s.clauseOf(&c).OneOfThem && s.decider(old) == s.decider(&c) {
			if old.Rivals == nil {
				old.Rivals = []bearing{old.Bearing}
			}
			old.Rivals = append(old.Rivals, c.Bearing)
			return calls
		}
	}
	return append(calls, c)
}

func (s *State) sameClause(a, b *call) bool {
	return a.Line == b.Line && cardrule.SameName(s.ruleOf(a).Name, s.ruleOf(b).Name)
}

// sortByTurn puts calls in the order of their players' turns, from the one whose turn it is.
func (s *State) sortByTurn(calls []call) {
	order := s.sequenceOf(s.Round)
	now := slices.Index(order[:], s.Turn)
	wait := func(c *call) int {
		return (slices.Index(order[:], s.Model(c.Bearing.Model).Seat) - now + SeatCount) % SeatCount
	}
	slices.SortStableFunc(calls, func(a, b call) int { return wait(&a) - wait(&b) })
}

// keepNearestTakers leaves, of the calls that would take a model's token, the nearest with
// room for each kind.
func (s *State) keepNearestTakers(calls []call, st *step, from *Model) []call {
	var nearest [tokenCount]*call
	gap := func(c *call) geometry.Length {
		if s.clauseOf(c).First {
			return -unlimited
		}
		return from.Base.Gap(s.Model(c.Bearing.Model).Base)
	}
	var kept []call
	for i := range calls {
		c := &calls[i]
		if !s.clauseOf(c).NearestOnly {
			kept = append(kept, *c)
			continue
		}
		e, taking := s.effectOf(c), st.carrying(*c)
		sc := s.scopeOf(&taking)
		taker := s.firstOf(&e.Set, &sc)
		if taker == nil || int(taker.Tokens[e.Word]) >= s.whole(&e.Second, &sc) || Token(e.Word) == Soul && s.keepsSoul(from) {
			continue
		}
		if best := nearest[e.Word]; best == nil || gap(c) < gap(best) {
			nearest[e.Word] = c
		}
	}
	for _, c := range nearest {
		if c != nil {
			kept = append(kept, *c)
		}
	}
	return kept
}

// keepsSoul reports whether nobody gains a soul token for m's death.
func (s *State) keepsSoul(m *Model) bool {
	return s.HasTrait(m, Soulless) || s.under(m, cardrule.YieldsNoSoul)
}

// noteMove fires the moments of a model that has just gone straight from a point, or been
// placed from there.
func (g *Game) noteMove(m *Model, from geometry.Point, cause Cause) {
	s := &g.state
	if s.book == nil || from == m.Base.Center {
		return
	}
	g.bringAreasAlong(m)
	st := step{cause: cause, model: m.ID, at: from, facts: SetOf(moving)}
	if !cause.isOwnMove() {
		st.facts = st.facts.With(givenMove)
	}
	g.fire(cardrule.Moves, m.ID, &st)
	way := geometry.Segment{From: from, To: m.Base.Center}
	for i := 0; i < len(s.Marks) && s.watches(cardrule.EntersArea); i++ {
		k := &s.Marks[i]
		if k.Area == nil || k.Area.Shape.Within(m.baseAt(from), 0) {
			continue
		}
		_, crosses := k.Area.Shape.Sweep(way, m.Base.Radius)
		if crosses && cause != ByRule || k.Area.Shape.Within(m.Base, 0) {
			g.fireSome(cardrule.EntersArea, m, &st, sieve{area: k.serial})
		}
	}
}

func (g *Game) fireSpending(m *Model, n int, cause Cause) {
	st := step{cause: ByRule, model: m.ID, n: n}
	if cause == BySpell {
		st.cause = BySpell
		st.facts = SetOf(ruleSpell)
	}
	g.fire(cardrule.SpendsPoints, m.ID, &st)
}
