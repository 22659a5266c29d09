package sim

import (
	"slices"
	"strings"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/cardrule"
)

// passes reports whether m passes one test of a set, its "not" aside.
func (s *State) passes(t *cardrule.Test, m *Model, sc *scope) bool {
	switch c := t.Check; {
	case c.IsRole():
		role := sc.role(s, c)
		return role != nil && role.ID == m.ID
	case c.IsRelation():
		return s.relatesToAny(t, m, sc)
	case c.IsOfStep():
		return sc.step != nil && s.stepPasses(t, sc)
	case m.Status == Built:
		return false // It is no model of any kind.
	case c == cardrule.Faction:
		// Not firstOf: a pointer returned within this recursion would move every scope to the heap.
		return s.isOfFaction(m, sc.model(s, s.firstID(&t.Of, sc)))
	case c.AsksOtherRules():
		inner := s.deeper()
		return inner.passesByRules(t, m, sc)
	default:
		return s.passesPlainly(t, m, sc)
	}
}

// passesPlainly is for the tests that no other rule can change.
func (s *State) passesPlainly(t *cardrule.Test, m *Model, sc *scope) bool {
	self, p := sc.self, m.Profile
	switch t.Check {
	case cardrule.AnyModel, cardrule.Anywhere:
		return true
	case cardrule.Friend:
		return s.Team(self.Seat).Has(m.Seat)
	case cardrule.Enemy:
		return s.Opposes(self.Seat, m.Seat)
	case cardrule.InArmy:
		return m.Seat == self.Seat
	case cardrule.Other:
		return m.ID != self.ID
	case cardrule.Mate:
		return m.Group == self.Group && m.ID != self.ID
	case cardrule.Keyword:
		return s.hasKeywords(m, t.Keywords)
	case cardrule.Warrior:
		return !p.Type.Serves() && !m.huge()
	case cardrule.Warjack:
		return m.is(Warjack)
	case cardrule.Warbeast:
		return m.is(Warbeast)
	case cardrule.Horror:
		return m.is(Horror)
	case cardrule.Solo:
		return m.is(Solo) || m.is(Junior)
	case cardrule.Trooper:
		return m.is(Trooper)
	case cardrule.Grunt:
		return s.isGrunt(m) && s.Leader(m).ID != m.ID
	case cardrule.Caster:
		return m.is(Caster)
	case cardrule.Junior:
		return m.is(Junior)
	case cardrule.Warcaster:
		return m.is(Caster) && p.Resource == Focus
	case cardrule.Warlock:
		return m.is(Caster) && p.Resource == Fury
	case cardrule.UsesFocus, cardrule.UsesFury:
		wanted := Focus
		if t.Check == cardrule.UsesFury {
			wanted = Fury
		}
		return (p.Type.Leads() || p.Type.Serves()) && m.Resource() == wanted
	case cardrule.Huge:
		return m.huge()
	default:
		return s.standsSo(t, m, sc)
	}
}

// standsSo is for the tests of what has happened to a model.
func (s *State) standsSo(t *cardrule.Test, m *Model, sc *scope) bool {
	switch t.Check {
	case cardrule.WithTokens:
		return int(m.Tokens[t.Word]) >= s.whole(&t.Amount, sc)
	case cardrule.WithPoints:
		return m.Pool >= s.whole(&t.Amount, sc)
	case cardrule.WithCrippled:
		return m.Crippled.Has(System(t.Word))
	case cardrule.WithWeaponCrippled:
		w := s.weaponOfRule(sc)
		return w != nil && m.Crippled.Has(w.Mount)
	case cardrule.AboutToCharge:
		return s.CanActivate(m) && !m.Act.usedAction() && (m.Act.Moved == NoCause || m.Act.Moved == ByCharge)
	case cardrule.Fallen:
		return m.Status == Destroyed
	case cardrule.PassedWithin:
		if sc.step == nil || !sc.step.facts.Has(moving) {
			return false
		}
		way := geometry.Segment{From: sc.step.at, To: sc.attacker.Base.Center}
		return way.Within(m.Base.Center, s.length(&t.Amount, sc)+m.Base.Radius+sc.attacker.Base.Radius)
	case cardrule.CameWithin:
		return sc.step != nil && sc.step.facts.Has(moving) && cameWithin(sc, s.length(&t.Amount, sc))
	case cardrule.Suffering:
		return m.Conditions.Has(Condition(t.Word))
	case cardrule.Down:
		return m.Down()
	case cardrule.Floored:
		return m.Act.floored
	case cardrule.Damaged:
		return m.Damage > 0
	case cardrule.MarkedNamed, cardrule.MarkedByThis, cardrule.MarkedByUnit, cardrule.MarkedByWeapon, cardrule.UnderEnemySpell:
		return s.isMarked(t, m, sc)
	case cardrule.Active:
		return s.Active == m.Group || s.isAboutToActivate(m, sc.step)
	case cardrule.YetToActivate:
		return s.Active != m.Group && !m.Act.Done
	case cardrule.Ran:
		return m.Act.Moved == ByRun
	case cardrule.Charged:
		return m.Act.Moved == ByCharge
	case cardrule.Aimed:
		return m.Act.Moved == ByAim
	case cardrule.Advanced:
		return m.Act.Moved == ByAdvance
	case cardrule.UsedMove:
		return m.Act.Moved != NoCause || m.Act.forfeits.Has(ownMove)
	case cardrule.UsedAction:
		return m.Act.usedAction()
	case cardrule.OnlyBasicAttacks:
		return m.Act.usedAction() && !m.Act.Overpowered && m.Act.specialActions == 0
	case cardrule.Returned:
		return m.Act.returned
	case cardrule.InArea, cardrule.CompletelyInArea:
		return s.inArea(m, t.Check == cardrule.CompletelyInArea, sc)
	case cardrule.InTerrain:
		return s.completelyIn(m, TerrainKind(t.Word)) != nil
	case cardrule.Between, cardrule.CompletelyBetween:
		return s.between(m, t, sc)
	case cardrule.OwnTurn:
		return s.Turn == sc.self.Seat
	default:
		return false
	}
}

// passesByRules is for the tests whose answers other rules can change.
func (s *State) passesByRules(t *cardrule.Test, m *Model, sc *scope) bool {
	switch t.Check {
	case cardrule.Living:
		return s.living(m) || sc.reaping && s.under(m, cardrule.YieldsSoul)
	case cardrule.Small:
		return s.apparentBase(m) == smallBase
	case cardrule.Medium:
		return s.apparentBase(m) == mediumBase
	case cardrule.Large:
		return s.apparentBase(m) >= largeBase && !m.huge()
	case cardrule.FromReserve:
		return s.under(m, cardrule.StartsInReserve)
	case cardrule.WithRoom:
		return s.tokenRoom(m, Token(t.Word)) > 0
	case cardrule.AbleToCharge:
		return !s.crippled(m).Has(Movement) && s.ruleMoveBar(m, gait{verb: Charge}) == ""
	case cardrule.Construct:
		return m.is(Warjack) || s.HasTrait(m, Construct)
	case cardrule.Undead:
		return s.HasTrait(m, Undead)
	case cardrule.WithTrait:
		return s.HasTrait(m, Trait(t.Word))
	case cardrule.WithRule:
		return s.hasRule(m, t.Name, sc)
	case cardrule.Concealed:
		return s.shelterOf(m, m.Base, &scope{}).concealed
	default:
		return s.InCommand(m)
	}
}

// isOfFaction reports whether m is a friend of o's, and of its faction.
func (s *State) isOfFaction(m, o *Model) bool {
	if o == nil || !s.Team(o.Seat).Has(m.Seat) {
		return false
	}
	if m.Profile.sharesFaction(o.Profile) {
		return true
	}
	inner := s.deeper()
	return inner.adoptsFactionOf(m, o) || inner.adoptsFactionOf(o, m)
}

func (p *Profile) sharesFaction(o *Profile) bool {
	return p.Faction == "" || o.Faction == "" || strings.EqualFold(p.Faction, o.Faction)
}

// adoptsFactionOf reports whether a rule gives m its army's faction, and that is o's.
func (s *State) adoptsFactionOf(m, o *Model) bool {
	if !s.under(m, cardrule.AnyFaction) {
		return false
	}
	caster := s.Caster(m.Seat)
	return caster == nil || o.Profile.sharesFaction(caster.Profile) || s.under(o, cardrule.AnyFaction)
}

// apparentBase returns the size of base that m counts as having.
func (s *State) apparentBase(m *Model) geometry.Length {
	if m.Profile.Base != smallBase && s.under(m, cardrule.CountsAsSmall) {
		return smallBase
	}
	return m.Profile.Base
}

// crippled returns the systems whose loss m suffers from.
func (s *State) crippled(m *Model) Set[System] {
	if m.Crippled == 0 {
		return 0
	}
	return s.stillCrippled(m)
}

// stillCrippled is apart so that [State.crippled] is small enough to inline.
func (s *State) stillCrippled(m *Model) Set[System] {
	if s.under(m, cardrule.IgnoresCrippling) {
		return 0
	}
	return m.Crippled
}

// tokenRoom returns how many more tokens of a kind m's own rules would let it gain.
func (s *State) tokenRoom(m *Model, token Token) int {
	most := 0
	var outer, sc scope
	for i := 0; s.book != nil && i < len(s.book.takers); i++ {
		if at := &s.book.takers[i]; Token(at.effect.Word) == token && s.bears(m, at.rule, &outer) {
			sc = outer.within(s, at.rule.Rule, bearing{Model: m.ID}, m)
			most = max(most, s.whole(&at.effect.Second, &sc))
		}
	}
	return max(0, most-int(m.Tokens[token]))
}

func (s *State) hasKeywords(m *Model, wanted []string) bool {
	if s.book == nil {
		return false
	}
	for _, word := range wanted {
		if !slices.Contains(s.book.cards[m.ID-1].keywords, word) {
			return false
		}
	}
	return true
}

// isAboutToActivate reports whether a step that is only being asked about would open m's activation.
func (s *State) isAboutToActivate(m *Model, st *step) bool {
	if st == nil || st.model != m.ID || !s.CanActivate(m) {
		return false
	}
	return st.cause != ByRule && st.cause != ByFreeStrike && st.cause != ByFrenzy && st.facts&SetOf(givenMove, givenAttack) == 0
}

// isGrunt reports whether m is a trooper with the commonest card of its unit. Of cards that
// are as common, the one with the fewest abilities counts, and then the one listed last, since the first is the leader's.
func (s *State) isGrunt(m *Model) bool {
	pattern := s.gruntOf(m)
	return pattern != nil && pattern.Profile.isLike(m.Profile)
}

// gruntOf returns a model with the commonest card of m's unit, wherever it is, or nil.
func (s *State) gruntOf(m *Model) *Model {
	if m.Recruit.Unit == "" {
		return nil
	}
	var commonest *Model
	most := 0
	unit := s.Models[m.Group-1 : s.Model(m.Group).groupEnd]
	for i := range unit {
		like := 0
		for j := range unit {
			like += oneIf(unit[j].Group == m.Group && unit[j].Profile.isLike(unit[i].Profile))
		}
		plainer := commonest == nil || len(unit[i].Profile.Abilities) <= len(commonest.Profile.Abilities)
		if unit[i].Group == m.Group && (like > most || like == most && plainer) && !unit[i].Traits.Has(Officer) {
			commonest, most = &unit[i], like
		}
	}
	return commonest
}

// isLike reports whether two cards are those of one kind of trooper. Names are left out, as
// a position names each model for itself.
func (p *Profile) isLike(o *Profile) bool {
	return p == o || p.Stats == o.Stats && p.Boxes == o.Boxes && p.Traits == o.Traits &&
		slices.Equal(p.Abilities, o.Abilities) && slices.Equal(p.Weapons, o.Weapons)
}
