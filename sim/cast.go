package sim

import (
	"cmp"

	"github.com/kommandant/kommandant/internal/cardrule"
)

// lendsTo reports whether m is a warbeast whose animus a caster can cast.
func (m *Model) lendsTo(caster *Model) bool { return m.is(Warbeast) && m.Controller == caster.ID }

// CanChannel reports whether a caster can cast a spell from an arc node now.
func (s *State) CanChannel(caster, node *Model) bool {
	return node.OnTable() && s.channellingBar(caster, node) == "" && s.controls(caster, node, s.leash(caster, node))
}

func (s *State) channellingBar(caster, node *Model) string {
	switch {
	case s.book != nil && s.channelsByRule(caster, node):
	case !s.HasTrait(node, ArcNode) || s.crippled(node).Has(Node):
		return "it is no working arc node"
	case !s.actAsOne(caster, node.Controller) || !caster.Profile.Type.Leads() || node.Conditions.Has(Autonomous):
		return "it is not in that caster's battlegroup"
	}
	switch {
	case node.Down():
		return "it is down"
	case node.Conditions.Has(Disrupted):
		return "it is disrupted"
	case s.engaged(node) && !s.under(node, cardrule.ChannelsEngaged):
		return "it is engaged in melee"
	}
	return s.banBy(cardrule.CannotChannel, node, &scope{attacker: caster})
}

// checkBorrowing checks the arc node and the warbeast that a spell goes through.
func (s *State) checkBorrowing(m *Model, st *step) error {
	if st.lender != NoModel && !s.borrowsByRule(st) {
		beast, err := s.onTable(st.lender)
		if err != nil {
			return err
		}
		if !beast.lendsTo(m) {
			return refuse("%v is no warbeast of %v's", beast.Recruit, m.Recruit)
		}
		if _, err := s.controller(beast); err != nil {
			return err
		}
	}
	if st.via == NoModel {
		return nil
	}
	node, err := s.onTable(st.via)
	if err != nil {
		return err
	}
	if why := s.channellingBar(m, node); why != "" {
		return refuse("%v cannot channel for %v: %s", node.Recruit, m.Recruit, why)
	}
	return checkWithin(s.ControlOrigin(m), node, s.leash(m, node), "control range")
}

// castingBar returns why m cannot cast a spell or use a feat now, points aside.
func (s *State) castingBar(m *Model) string {
	switch {
	case m.downBar() != "":
		return m.downBar()
	case m.Act.fellShort:
		return "its charge failed"
	case s.mustHurry(m):
		return "its unit is under the order to run or charge"
	case m.is(Warbeast) && m.Act.Cast:
		return "a warbeast is forced for its animus once in an activation"
	}
	return ""
}

// spellBar is castingBar for one spell.
func (s *State) spellBar(m *Model, spell *Spell, st *step) string {
	why := s.castingBar(m)
	switch {
	case spell.Feat && m.Conditions.Has(FeatUsed):
		return "it has used its feat"
	case spell.Affects == OnEnemy:
		why = cmp.Or(why, s.anyAttackBar(m))
	}
	if why != "" || s.book == nil {
		return why
	}
	return cmp.Or(s.ruledSpellBar(m, spell, st), s.magicActionBar(m, st))
}

func (s *State) planCast(a *Action) (step, error) {
	st := step{
		kind: stepStrike, cause: BySpell, model: a.Model, target: a.Model, spell: a.Spell,
		via: a.Via, lender: a.Lender, options: a.Options.Without(BoostDamage),
	}
	m, err := s.actor(a)
	if err != nil {
		return st, err
	}
	if err := cmp.Or(s.checkBorrowing(m, &st), st.adjust(a)); err != nil {
		return st, err
	}
	spell := s.card(&st).Spell(a.Spell)
	if spell == nil {
		return st, refuse("%v has no such spell", m.Recruit)
	}
	if why := s.spellBar(m, spell, &st); why != "" {
		return st, refuse("%v cannot use %s: %s", m.Recruit, spell.Name, why)
	}
	if spell.Affects == OnFriend || spell.Affects == OnEnemy {
		s.castFromAfar(m, &st)
	}
	price := 0
	switch rule := s.castingOf(spell); {
	case a.Via != NoModel && spell.Affects != OnFriend && spell.Affects != OnEnemy:
		return st, refuse("%s is cast on %v itself, and cannot be channelled", spell.Name, m.Recruit)
	case rule != nil:
		s.startCasting(&st, rule)
		price = rule.Casting().Price.Points
		if err := s.aimCall(&st, a, spell.Range); err != nil {
			return st, err
		}
	case len(a.Path) > 0:
		return st, refuse("%s takes no point", spell.Name)
	case spell.Affects == OnFriend || spell.Affects == OnEnemy:
		st.target = cmp.Or(a.Target, a.Model)
		if err := s.checkSpellTarget(m, spell, &st); err != nil {
			return st, err
		}
	}
	price += s.spellCost(&st, spell.Cost)
	if s.rollsToHit(&st) {
		return st, s.checkFunds(m, &st, price, spell.Name)
	}
	return st, s.checkPay(m, price, spell.Name)
}

func (s *State) checkSpellTarget(m *Model, spell *Spell, st *step) error {
	target, err := s.onTable(st.target)
	switch {
	case err != nil:
		return err
	case s.Opposes(m.Seat, target.Seat) != (spell.Affects == OnEnemy):
		return refuse("%s is cast on one %v, and %v is not one", spell.Name, spell.Affects, target.Recruit)
	case target.ID == s.origin(st).ID && !st.facts.Has(fromAfar):
		return nil
	}
	sc := s.during(st)
	if why := s.banBy(cardrule.CannotAttack, m, &sc); why != "" && spell.Affects == OnEnemy {
		return refuse("%v cannot attack with %s: %s", m.Recruit, spell.Name, why)
	}
	return s.checkReach(&Weapon{Name: spell.Name, Kind: Magic, Range: spell.Range}, st)
}

func (g *Game) cast(a *Action) error {
	s := &g.state
	st, err := s.planCast(a)
	if err != nil {
		return err
	}
	m, spell := s.Model(a.Model), s.card(&st).Spell(a.Spell)
	g.activate(m)
	g.spendMagicAction(m, &st)
	g.stand(m)
	g.pay(m, s.spellCost(&st, spell.Cost), BySpell)
	if st.call != nil {
		g.payFor(s.ruleOf(st.call).Rule, s.clauseOf(st.call), m)
	}
	e := m.event(SpellCast, BySpell)
	e.Other = st.target
	e.Lender = st.lender
	e.N = int(st.spell)
	if spell.Feat {
		e.Cause = ByFeat
		var room few[ModelID]
		for _, id := range s.circle(&room, m) {
			g.setCondition(s.Model(id), FeatUsed, true, ByFeat)
		}
	}
	g.emit(e)
	if spell.Lasts == WhileUpkept {
		g.lapse(m, spell.Name, BySpell)
	}
	if s.book == nil {
		g.takeEffect(&st)
	} else {
		g.openAttack(st, stepCasting)
	}
	return nil
}

// takeEffect carries out a spell that only marks, or has it roll to hit.
func (g *Game) takeEffect(st *step) {
	s := &g.state
	m := s.Model(st.model)
	switch spell := s.card(st).Spell(st.spell); {
	case s.rollsToHit(st) && s.book == nil:
		g.then(*st)
	case s.rollsToHit(st):
		g.thenAs(stepDeclared, st)
	case st.call != nil:
		g.thenAs(stepRule, st)
	case spell.Affects == OnFriends || spell.Affects == OnEnemies:
		from := s.controlBase(m)
		for o := range s.Standing() {
			if s.Opposes(m.Seat, o.Seat) == (spell.Affects == OnEnemies) && from.Within(o.Base, s.controlRange(m)) {
				g.markWith(st, o)
			}
		}
	case s.standing(st.target) != nil:
		g.markWith(st, s.Model(st.target))
	}
}

// markWith puts a step's spell on a model.
func (g *Game) markWith(st *step, target *Model) {
	s := &g.state
	caster, spell := s.Model(st.model), s.card(st).Spell(st.spell)
	k := Mark{Name: spell.Name, Model: target.ID, By: caster.ID, Seat: caster.Seat, Effect: spell.Effect, Origin: s.spellOrigin(st)}
	if k.Lasts == WhileUpkept {
		k.By = s.head(caster)
	}
	k.Rule = "" // It has none that the referee applies.
	k.Unit = target.Recruit.Unit != "" && (spell.Affects == OnFriend || spell.Affects == OnEnemy)
	g.makeRoomFor(&k)
	g.putMark(k, BySpell)
}

func (s *State) spellOrigin(st *step) Origin {
	card := s.card(st)
	switch spell := card.Spell(st.spell); {
	case spell != nil && spell.Feat:
		return FromFeat
	case card.Type == Warbeast && !st.facts.Has(ruleSpell):
		return FromAnimus
	default:
		return FromSpell
	}
}
