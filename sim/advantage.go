package sim

import (
	"cmp"

	"github.com/kommandant/kommandant/internal/cardrule"
)

// HasTrait reports whether a trait holds for m now. It can differ from [Model.Traits],
// since some traits are lost for a time, and a colossal can never have others.
func (s *State) HasTrait(m *Model, t Trait) bool {
	// Set.Has would make this too large to inline.
	return (m.Traits>>t&1 != 0 || s.book != nil) && s.traitHolds(m, t, nil)
}

// traitHolds is [State.HasTrait] with an attack or a move in hand, unless the scope is nil.
func (s *State) traitHolds(m *Model, t Trait, sc *scope) bool {
	has := m.Traits.Has(t)
	if s.book != nil && s.mayHold(s.book.traits[t], m) {
		has = s.ruledTrait(m, t, cmp.Or(sc, &scope{}))
	}
	switch t {
	case Incorporeal:
		return has && !m.Conditions.Has(Corporeal)
	case Stealth, AdvanceDeployment:
		return has && !m.colossal()
	default:
		return has
	}
}

// StatOf returns one of m's stats as it is now.
func (s *State) StatOf(m *Model, stat Stat) int {
	if s.book == nil {
		return int(m.Stats[stat])
	}
	return s.statByRules(m, stat)
}

func (s *State) statByRules(m *Model, stat Stat) int {
	if !s.mayHold(s.book.stats[stat], m) {
		return m.Stat(stat)
	}
	return s.ruledStat(m, stat, &scope{})
}

// living reports whether m is neither a construct, as every warjack is, nor undead.
func (s *State) living(m *Model) bool {
	return !m.is(Warjack) && !s.HasTrait(m, Construct) && !s.HasTrait(m, Undead)
}

// immovable reports whether pushes, slams and throws leave m where it is.
func (s *State) immovable(m *Model) bool {
	return m.colossal() || m.Status == Built || s.HasTrait(m, Incorporeal)
}

// standsFirm reports whether a slam or a throw leaves m where it is.
func (s *State) standsFirm(m *Model, by Cause) bool {
	return s.immovable(m) || s.ruleGiving(cardrule.Unslammable, m, &scope{step: &step{cause: by, target: m.ID}}) != ""
}

// immunities pairs each type of damage with the trait that stops it.
var immunities = [...]struct {
	damage Quality
	trait  Trait
}{
	{FireDamage, ImmuneToFire},
	{CorrosionDamage, ImmuneToCorrosion},
	{ColdDamage, ImmuneToCold},
	{ElectricalDamage, ImmuneToElectricity},
}

// immunity returns why m takes no damage of those types, or NoCause.
func (s *State) immunity(m *Model, damage Set[Quality]) Cause {
	if !damage.Has(Magical) && s.HasTrait(m, Incorporeal) {
		return ByIncorporeal
	}
	for _, pair := range immunities {
		if damage.Has(pair.damage) && s.HasTrait(m, pair.trait) {
			return ByImmunity
		}
	}
	return NoCause
}

// completelyIn returns a piece of terrain of that kind that holds all of m's base, or nil.
func (s *State) completelyIn(m *Model, kind TerrainKind) *Terrain {
	for t := range s.terrainNear(s.around(m.Base, 0), kind.tags()) {
		if t.Kind == kind && t.Shape.Contains(m.Base) {
			return t
		}
	}
	return nil
}

// submerged reports whether m is amphibious and completely in water.
func (s *State) submerged(m *Model) bool {
	return s.HasTrait(m, Amphibious) && s.completelyIn(m, Water) != nil
}
