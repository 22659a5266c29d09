package sim

import (
	"cmp"
	"fmt"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/support/enum"
)

// Spell is a spell, animus or feat that leaves a mark. One that rolls damage is
// a [Weapon].
type Spell struct {
	Name, Text string
	Cost       int
	Range      geometry.Length
	Affects    Scope
	Feat       bool // once a game
	Effect
}

// Scope is whom a spell marks.
type Scope uint8

// The scopes. A spell on a trooper marks its unit.
const (
	OnSelf    Scope = iota
	OnFriend        // in range and sight
	OnEnemy         // likewise, after a magic attack roll
	OnFriends       // all in control range, the caster too
	OnEnemies       // all in control range
)

var scopeNames = []string{"self", "friend", "enemy", "friends", "enemies"}

func (s Scope) String() string { return enum.Name(s, scopeNames) }

// SpellNumber counts a profile's spells from 1.
type SpellNumber uint8

// Spell returns the spell of that number, or nil.
func (p *Profile) Spell(n SpellNumber) *Spell {
	if n == 0 || int(n) > len(p.Spells) {
		return nil
	}
	return &p.Spells[n-1]
}

func (sp *Spell) check() error {
	err := cmp.Or(checkRange("the length of its name", len(sp.Name), 1, 4*MaxNameLength), checkName("name", sp.Name),
		checkText(sp.Name, sp.Text), checkRange("cost", sp.Cost, 0, MaxStat),
		checkLength("range", sp.Range, 0, geometry.MaxExtent), sp.Effect.check())
	if err != nil {
		return fmt.Errorf("spell %.40q: %w", sp.Name, err)
	}
	return nil
}

// lendsTo reports whether m is a warbeast whose animus a caster can cast.
func (m *Model) lendsTo(caster *Model) bool { return m.is(Warbeast) && m.Controller == caster.ID }

// CanChannel reports whether a caster can cast a spell from an arc node now.
func (s *State) CanChannel(caster, node *Model) bool {
	return node.Traits.Has(ArcNode) && s.checkBorrowing(caster, &Action{Via: node.ID}) == nil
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
	switch {
	case err != nil:
		return err
	case node.Seat != m.Seat || node.ID == m.ID || !node.Traits.Has(ArcNode) || node.Crippled.Has(Node) || !m.Profile.Type.Leads():
		return refuse("%v is no working arc node for %v", node.Recruit, m.Recruit)
	case node.ID == a.Target:
		return refuse("%v cannot be the target of a spell that it channels", node.Recruit)
	case s.InMelee(node):
		return refuse("%v is in melee, and cannot channel", node.Recruit)
	}
	return checkWithin(m, node, m.ControlRange(), "control range")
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
	switch {
	case spell == nil:
		return st, refuse("%v has no such spell", m.Recruit)
	case spell.Feat && m.Conditions.Has(FeatUsed):
		return st, refuse("%v has used its feat", m.Recruit)
	case spell.Affects == OnFriend || spell.Affects == OnEnemy:
		st.target = cmp.Or(a.Target, a.Model)
		if err := s.checkSpellTarget(m, spell, &st); err != nil {
			return st, err
		}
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
	case target.ID == m.ID:
		return nil
	}
	return s.checkReach(s.origin(st), &Weapon{Name: spell.Name, Kind: Magic, Range: spell.Range}, target, st.options)
}

func (g *Game) cast(a *Action) error {
	s := &g.state
	st, err := s.planCast(a)
	if err != nil {
		return err
	}
	m, spell := s.Model(a.Model), s.card(&st).Spell(a.Spell)
	g.activate(m)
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
		g.markWith(m, spell, s.Model(st.target))
	case OnEnemy:
		g.then(st)
	case OnFriends, OnEnemies:
		for o := range s.Standing() {
			if s.Opposes(m.Seat, o.Seat) == (spell.Affects == OnEnemies) && m.Base.Within(o.Base, m.ControlRange()) {
				g.markWith(m, spell, o)
			}
		}
	}
	return nil
}

func (g *Game) markWith(caster *Model, spell *Spell, target *Model) {
	unit := target.Recruit.Unit != "" && (spell.Affects == OnFriend || spell.Affects == OnEnemy)
	g.putMark(Mark{Name: spell.Name, Model: target.ID, Unit: unit, By: caster.ID, Seat: caster.Seat, Effect: spell.Effect, Origin: FromSpell}, BySpell)
}
