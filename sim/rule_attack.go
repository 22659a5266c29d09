package sim

import (
	"cmp"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/cardrule"
)

// wielded returns a weapon as card rules leave its range, blast and qualities for an attack.
// That is w itself, or a copy in room.
func (s *State) wielded(room, w *Weapon, sc *scope) *Weapon {
	if s.book == nil || !s.book.altersWeapons || sc.attacker == nil {
		return w
	}
	*room = *w
	s.wield(room, sc)
	return room
}

// wield changes a copy of a weapon as card rules say.
func (s *State) wield(w *Weapon, sc *scope) {
	m, printed := sc.attacker, w.Range
	if s.mayHold(s.sites(cardrule.GainQuality), m) {
		var gained few[holding]
		s.addHoldings(&gained, s.sites(cardrule.GainQuality), m, sc)
		for _, h := range gained.all() {
			w.Qualities = w.Qualities.With(Quality(h.effect.Word))
		}
	}
	if h, holds := s.firstHolding(s.sites(cardrule.SetRange), m, sc); holds {
		w.Range = max(geometry.Grid, h.value.length())
	}
	if w.Kind == Melee {
		w.Range = min(w.Range, max(longestRuleReach, printed))
		w.Qualities = w.Qualities.Without(Spray)
		return
	}
	if h, holds := s.firstHolding(s.sites(cardrule.SetBlast), m, sc); holds {
		w.Blast = max(0, min(h.value.length(), maxBlast))
	}
	if sc.step != nil && sc.step.facts.Has(sprayed) {
		w.Qualities = w.Qualities.With(Spray)
		w.Range = sc.step.length
	}
	if w.Qualities.Has(Spray) {
		w.Blast = 0
	} else {
		w.Range = max(geometry.Grid, w.Range+s.total(cardrule.AddRange, m, sc).length())
	}
}

// weaponIn is [State.wielded] for the weapon of a step.
func (s *State) weaponIn(room *Weapon, st *step) *Weapon {
	if s.book == nil {
		return s.weapon(st)
	}
	sc := s.during(st)
	return s.wielded(room, s.weapon(st), &sc)
}

// ruledMeleeRange is [State.MeleeRange] in a game in which a rule can change a weapon's range.
func (s *State) ruledMeleeRange(m *Model) geometry.Length {
	reach := shortestReach * geometry.Length(oneIf(m.Traits.Has(Gunfighter)))
	st := step{cause: ByAttack, model: m.ID}
	sc := scope{step: &st, attacker: m, origin: m}
	for i := range m.Profile.Weapons {
		st.weapon = WeaponNumber(i + 1)
		w := &m.Profile.Weapons[i]
		if w.Kind != Melee || w.Qualities.Has(PointBlank) && !s.CanActivate(m) {
			continue
		}
		own := w.Range
		if h, holds := s.firstHolding(s.sites(cardrule.SetRange), m, &sc); holds {
			own = min(h.value.length(), max(longestRuleReach, own))
		}
		reach = max(reach, own)
	}
	return reach
}

// choiceSite returns an attack type or a special attack of that name that m has, or nil.
func (s *State) choiceSite(m *Model, name string) *site {
	for i := 0; s.book != nil && i < len(s.book.choices); i++ {
		at := &s.book.choices[i]
		if cardrule.SameName(at.rule.Name, name) && s.bears(m, at.rule, &scope{}) {
			return at
		}
	}
	return nil
}

// chooseRule has a step's attack use the rule of a name, if its model and weapon have one. A
// spell that is a special attack needs no name. It returns how the model has the rule.
func (s *State) chooseRule(m *Model, st *step, name string) (holding, bool) {
	if w := s.weapon(st); name == "" && w.Kind == Magic && w.Rules != "" {
		name = w.Name
	}
	for i := 0; s.book != nil && name != "" && i < len(s.book.choices); i++ {
		at := &s.book.choices[i]
		if !s.mayBear(at, m, st) || !cardrule.SameName(at.rule.Name, name) {
			continue
		}
		var room few[bearing]
		for _, b := range s.bearings(&room, at, m, &scope{step: st, attacker: m}) {
			if !b.fits(s, st) {
				continue
			}
			st.using = at.rule.Rule
			if at.clause.Kind == cardrule.SpecialAttack {
				st.facts = st.facts.With(specialAttack)
			}
			return holding{site: at, bearing: b}, true
		}
	}
	return holding{}, false
}

// checkChosenRule is [State.chooseRule] for an attack that is really made.
func (s *State) checkChosenRule(m *Model, st *step, name string) error {
	h, has := s.chooseRule(m, st, name)
	if !has && name != "" {
		return refuse("%v has no attack type or special attack %.80q for %s", m.Recruit, name, s.weapon(st).Name)
	}
	if !has {
		return nil
	}
	outer := s.during(st)
	sc := outer.within(s, h.rule.Rule, h.bearing, m)
	why := s.chosenRuleBar(m, st)
	if why == "" && !s.allHold(h.clause.If, &sc) {
		why = "its conditions do not hold"
	}
	if why != "" {
		return refuse("%v cannot attack using %s: %s", m.Recruit, h.rule.Name, why)
	}
	return nil
}

// chosenRuleBar returns why m cannot attack using a step's rule, whatever the target.
func (s *State) chosenRuleBar(m *Model, st *step) string {
	if st.using == nil || st.using.Choice() == nil {
		return ""
	}
	if why := s.clauseBar(st.using, st.using.Choice(), m); why != "" || !st.facts.Has(specialAttack) {
		return why
	}
	if s.weapon(st).Kind != Magic && (st.cause != ByAttack || m.Act.usedAction()) {
		return "that takes the place of its attacks, and it has used them"
	}
	return s.banBy(cardrule.NoSpecialAttack, m, &scope{step: st, attacker: m})
}

// untargetable refuses an attack, a spell or a charge that a card rule keeps from its target.
func (s *State) untargetable(sc *scope) error {
	if sc.target == nil {
		return nil
	}
	if rule := s.ruleGiving(cardrule.Untargetable, sc.target, sc); rule != "" {
		return refuse("%v cannot be the target of that: it has %s", sc.target.Recruit, rule)
	}
	return nil
}

// stepWith returns the step of a plain attack with one of m's own weapons.
func (m *Model) stepWith(w *Weapon, target *Model) step {
	st := step{cause: ByAttack, model: m.ID, target: target.ID}
	for i := range m.Profile.Weapons {
		if w == &m.Profile.Weapons[i] {
			st.weapon = WeaponNumber(i + 1)
		}
	}
	if st.weapon == AnyWeapon && w.Kind == Magic {
		st.facts = SetOf(ruleSpell)
	}
	return st
}

// reachesByRules is [State.Reaches] in a game with card rules.
func (s *State) reachesByRules(m *Model, w *Weapon, target *Model, st *step) bool {
	sc := scope{step: st, attacker: m, origin: m, target: target}
	var room Weapon
	w = s.wielded(&room, w, &sc)
	if !m.Base.Within(target.Base, w.Range) {
		return false
	}
	looking := s.gazeIn(m, &sc)
	return w.inArc(looking, m, target) && (w.Kind != Ranged || s.pinnedIn(&sc) == nil) && s.seesPast(looking, m, target) &&
		(w.Kind != Melee || !s.barred(m, meleeAttack, target)) &&
		s.ruleGiving(cardrule.Untargetable, target, &sc) == "" && s.ruleGiving(cardrule.CannotAttack, m, &sc) == ""
}

// mixesAttacks reports whether m can both shoot and fight in one activation.
func (s *State) mixesAttacks(m *Model) bool { return s.under(m, cardrule.MixesAttacks) }

// AttacksLeft is [Model.AttacksLeft] as card rules leave it.
func (s *State) AttacksLeft(m *Model, n WeaponNumber) int {
	if s.book == nil || !m.Act.Fought && !m.Act.Shot || !s.mixesAttacks(m) {
		return m.AttacksLeft(n)
	}
	fresh := *m
	fresh.Act.Fought = false
	fresh.Act.Shot = false
	if w := m.Profile.Weapon(n); w != nil && w.Kind == Ranged && m.Act.Fought {
		fresh.Act.Overpowered = false
	}
	return fresh.AttacksLeft(n)
}

// canBuyWith reports whether m can buy another attack with a step's weapon, points aside.
func (s *State) canBuyWith(m *Model, st *step) bool {
	kind := s.weapon(st).Kind
	if kind != Ranged || len(s.sites(cardrule.BuysShots)) == 0 {
		return kind == Melee
	}
	bought := max(0, int(m.Act.used[st.weapon-1])-max(1, s.weapon(st).ROF))
	return bought < maxROF && bought < s.total(cardrule.BuysShots, m, &scope{step: st, attacker: m, origin: m}).whole()
}

// purse is what a card rule lets a model boost or buy with, when it has no points of its own.
type purse struct {
	holding // the effect that allows it
	holder  ModelID
	count   int
}

// purseOf returns the first purse that is not empty. Op is BoostsWithTokens or BuysWithTokens.
func (s *State) purseOf(m *Model, op cardrule.Op, st *step) purse {
	sc := scope{step: st, attacker: m, origin: m, target: s.Model(st.target)}
	ops := []cardrule.Op{op, cardrule.SpendsPointsOf, cardrule.BoostsWithPointsOf, cardrule.BoostsForDamage}
	if op == cardrule.BuysWithTokens {
		ops = ops[:2]
	}
	var room few[holding]
	for _, op := range ops {
		for _, h := range s.holdings(&room, s.sites(op), m, &sc) {
			if p := s.purseFrom(h, m, &sc); p.count > 0 {
				return p
			}
		}
	}
	return purse{}
}

func (s *State) purseFrom(h holding, m *Model, sc *scope) purse {
	switch h.effect.Op {
	case cardrule.BoostsWithTokens, cardrule.BuysWithTokens:
		return purse{h, m.ID, int(m.Tokens[h.effect.Word])}
	case cardrule.BoostsForDamage:
		return purse{h, m.ID, m.BoxesLeft()}
	default:
	}
	inner := sc.within(s, h.rule.Rule, h.bearing, m)
	var holders few[ModelID]
	s.addMembers(&holders, &h.effect.Set, &inner, MaxModels)
	for _, id := range holders.all() {
		if o := s.standing(id); o != nil && o.ID != m.ID && o.Pool > 0 {
			return purse{h, id, o.Pool}
		}
	}
	return purse{}
}

// Boosts returns how many boosts m can pay for now, in points or as a card rule allows.
func (s *State) Boosts(m *Model) int {
	if s.book == nil {
		return s.Spendable(m)
	}
	return s.Spendable(m) + s.purseOf(m, cardrule.BoostsWithTokens, &step{cause: ByAttack, model: m.ID, weapon: min(1, WeaponNumber(len(m.Profile.Weapons)))}).count
}

// checkFunds refuses unless m can pay for a step's boosts, and a price beside them.
func (s *State) checkFunds(m *Model, st *step, price int, what string) error {
	boosts := s.boostsPrice(st)
	if s.book == nil || price+boosts <= s.Spendable(m) {
		return s.checkPay(m, price+boosts, what)
	}
	forBoosts := s.purseOf(m, cardrule.BoostsWithTokens, st)
	if forBuying := s.purseOf(m, cardrule.BuysWithTokens, st); st.cause == ByBuying && forBuying.count > 0 && s.Spendable(m) < buyPrice {
		price -= buyPrice
		forBoosts.count -= oneIf(forBoosts.count > 0 && forBuying.holder == forBoosts.holder && forBuying.effect.Word == forBoosts.effect.Word)
	}
	return s.checkPay(m, price+max(0, boosts-forBoosts.count), what)
}

// payOne pays for a boost or a bought attack: with a point if m has one, or else from a purse.
func (g *Game) payOne(m *Model, op cardrule.Op, st *step, cause Cause) {
	s := &g.state
	if s.book == nil || s.Spendable(m) > 0 {
		g.pay(m, 1, cause)
		return
	}
	switch from := s.purseOf(m, op, st); {
	case from.count == 0:
	case from.holder != m.ID:
		g.changePool(s.Model(from.holder), -1, cause, m.ID)
	case from.effect.Op == cardrule.BoostsForDamage:
		sc := (&scope{}).within(s, from.rule.Rule, from.bearing, m)
		g.then(step{kind: stepWound, cause: ByRule, model: m.ID, target: m.ID, n: max(0, g.rollAmount(&from.effect.Amount, &sc).whole())})
	default:
		g.changeTokens(m, Token(from.effect.Word), -1)
	}
}

// payForAttack pays all that an attack costs but its boosts.
func (g *Game) payForAttack(m *Model, st *step) {
	s := &g.state
	if st.using != nil && st.using.Choice() != nil {
		g.payFor(st.using, st.using.Choice(), m)
	}
	if st.cause == ByBuying {
		g.payOne(m, cardrule.BuysWithTokens, st, ByBuying)
		return
	}
	g.pay(m, s.attackPrice(st), st.cause)
	if w := s.weapon(st); s.book != nil && w.Kind == Magic {
		g.spendMagicAction(m, st)
		g.lapse(m, w.Name, BySpell)
	}
}

// chosenPrice returns the points that a step's attack type or special attack costs.
func (st *step) chosenPrice() int {
	if st.using == nil {
		return 0
	}
	return cmp.Or(st.using.Choice(), &ownClause).Price.Points
}

// ruledAttackBar returns why a card rule forbids an attack.
func (s *State) ruledAttackBar(m *Model, w *Weapon, st *step) string {
	sc := scope{step: st, attacker: m, origin: s.origin(st), target: s.Model(st.target)}
	why := s.banBy(cardrule.CannotAttack, m, &sc)
	if why != "" || w.Kind != Magic {
		return why
	}
	return cmp.Or(s.banBy(cardrule.CannotCast, m, &sc), s.animusBar(st), s.magicActionBar(m, st))
}
