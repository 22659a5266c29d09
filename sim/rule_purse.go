package sim

import (
	"github.com/kommandant/kommandant/internal/cardrule"
)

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
		if o := s.standing(id); o != nil && o.ID != m.ID && s.Keeper(o).Pool > 0 {
			return purse{h, s.Keeper(o).ID, s.Keeper(o).Pool}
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
