package sim

import "cmp"

// lendsTo reports whether m is a warbeast whose animus a caster can cast.
func (m *Model) lendsTo(caster *Model) bool { return m.is(Warbeast) && m.Controller == caster.ID }

// CanChannel reports whether a caster can cast a spell from an arc node now.
func (s *State) CanChannel(caster, node *Model) bool {
	return node.OnTable() && s.channellingBar(caster, node) == "" && s.InControlRange(node)
}

func (s *State) channellingBar(caster, node *Model) string {
	switch {
	case !s.HasTrait(node, ArcNode) || node.Crippled.Has(Node):
		return "it is no working arc node"
	case node.Controller != caster.ID || !caster.Profile.Type.Leads() || node.Conditions.Has(Autonomous):
		return "it is not in that caster's battlegroup"
	case node.Down():
		return "it is down"
	case node.Conditions.Has(Disrupted):
		return "it is disrupted"
	case s.engaged(node):
		return "it is engaged in melee"
	}
	return ""
}

// checkBorrowing checks the arc node and the warbeast that a spell goes through.
func (s *State) checkBorrowing(m *Model, a *Action) error {
	if a.Lender != NoModel {
		beast, err := s.onTable(a.Lender)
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
	if a.Via == NoModel {
		return nil
	}
	node, err := s.onTable(a.Via)
	if err != nil {
		return err
	}
	if why := s.channellingBar(m, node); why != "" {
		return refuse("%v cannot channel for %v: %s", node.Recruit, m.Recruit, why)
	}
	_, err = s.controller(node)
	return err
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
func (s *State) spellBar(m *Model, spell *Spell) string {
	switch {
	case spell.Feat && m.Conditions.Has(FeatUsed):
		return "it has used its feat"
	case spell.Affects == OnEnemy:
		return cmp.Or(s.castingBar(m), s.anyAttackBar(m))
	default:
		return s.castingBar(m)
	}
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
	if err := s.checkBorrowing(m, a); err != nil {
		return st, err
	}
	spell := s.card(&st).Spell(a.Spell)
	if spell == nil {
		return st, refuse("%v has no such spell", m.Recruit)
	}
	if why := s.spellBar(m, spell); why != "" {
		return st, refuse("%v cannot use %s: %s", m.Recruit, spell.Name, why)
	}
	switch {
	case spell.Affects == OnFriend || spell.Affects == OnEnemy:
		st.target = cmp.Or(a.Target, a.Model)
		if err := s.checkSpellTarget(m, spell, &st); err != nil {
			return st, err
		}
	case a.Via != NoModel:
		return st, refuse("%s is cast on %v itself, and cannot be channelled", spell.Name, m.Recruit)
	}
	return st, s.checkPay(m, spell.Cost+oneIf(spell.Affects == OnEnemy && a.Options.Has(BoostHit)), spell.Name)
}

func (s *State) checkSpellTarget(m *Model, spell *Spell, st *step) error {
	target, err := s.onTable(st.target)
	switch {
	case err != nil:
		return err
	case s.Opposes(m.Seat, target.Seat) != (spell.Affects == OnEnemy):
		return refuse("%s is cast on one %v, and %v is not one", spell.Name, spell.Affects, target.Recruit)
	case target.ID == s.origin(st).ID:
		return nil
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
	g.stand(m)
	g.pay(m, spell.Cost, BySpell)
	e := m.event(SpellCast, BySpell)
	e.Other = st.target
	e.Lender = st.lender
	e.N = int(st.spell)
	if spell.Feat {
		e.Cause = ByFeat
		g.setCondition(m, FeatUsed, true, ByFeat)
	}
	g.emit(e)
	if spell.Lasts == WhileUpkept {
		g.lapse(m, spell.Name, BySpell)
	}
	switch spell.Affects {
	case OnSelf, OnFriend:
		g.markWith(&st, s.Model(st.target))
	case OnEnemy:
		g.then(st)
	case OnFriends, OnEnemies:
		for o := range s.Standing() {
			if s.Opposes(m.Seat, o.Seat) == (spell.Affects == OnEnemies) && m.Base.Within(o.Base, s.controlRange(m)) {
				g.markWith(&st, o)
			}
		}
	}
	return nil
}

// markWith puts a step's spell on a model.
func (g *Game) markWith(st *step, target *Model) {
	s := &g.state
	caster, spell := s.Model(st.model), s.card(st).Spell(st.spell)
	k := Mark{Name: spell.Name, Model: target.ID, By: caster.ID, Seat: caster.Seat, Effect: spell.Effect, Origin: s.spellOrigin(st)}
	k.Unit = target.Recruit.Unit != "" && (spell.Affects == OnFriend || spell.Affects == OnEnemy)
	g.makeRoomFor(&k)
	g.putMark(k, BySpell)
}

func (s *State) spellOrigin(st *step) Origin {
	card := s.card(st)
	switch spell := card.Spell(st.spell); {
	case spell != nil && spell.Feat:
		return FromFeat
	case card.Type == Warbeast:
		return FromAnimus
	default:
		return FromSpell
	}
}
