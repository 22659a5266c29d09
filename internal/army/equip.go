package army

import (
	"slices"

	"github.com/kommandant/kommandant/internal/army/rules"
	"github.com/kommandant/kommandant/internal/cardrule"
	"github.com/kommandant/kommandant/sim"
)

// Equipped returns one of l's cards as it comes to the table: with the text of its rules, and of
// the faction that it has in this army. A list itself only names its rules, so that one which was
// kept gains from a newer library.
func (l *List) Equipped(p *sim.Profile) *sim.Profile {
	if own := l.armyFaction(); p.Faction != own && isPartisanOf(p, own) {
		p = new(*p)
		p.Faction = own
	}
	return Equip(p, l.Library())
}

// Equip returns a card with a library's rules. They replace what was guessed of a spell from its
// text. A card that they would take past a limit is returned as it is, with its rules by hand.
func Equip(bare *sim.Profile, library *rules.Library) *sim.Profile {
	bare = withWeaponRulesFromText(bare, library)
	p := bare
	for i, spell := range bare.Spells {
		if isGuessed(spell) && library.Find(rules.KindOf(spell), spell.Name, p.Name).Rule != nil {
			p = new(*p)
			p.Spells = slices.Clone(p.Spells)
			p.Spells[i].Changes, p.Spells[i].Grants = sim.Stats{}, 0
		}
	}
	equipped, err := library.Equip(p)
	if err != nil {
		return bare
	}
	return equipped
}

// RulesOn returns each rule on an entry's cards once, and whether the referee applies it.
func (l *List) RulesOn(e *Entry) []rules.Status {
	var all []rules.Status
	for _, m := range e.Members {
		for _, s := range l.Library().StatusOn(l.Equipped(m.Profile)) {
			if !slices.Contains(all, s) {
				all = append(all, s)
			}
		}
	}
	return all
}

// armyFaction returns the faction of l's first caster, or else the one that l states.
func (l *List) armyFaction() string {
	for _, e := range l.Entries {
		if p := e.Members[0].Profile; p.Type == sim.Caster && p.Faction != "" {
			return p.Faction
		}
	}
	return factionOf(l.Faction).name
}

func isPartisan(a sim.Ability) bool { return cardrule.SameName(a.Name, "Partisan") }

// isPartisanOf reports whether a model for hire counts as one of a faction's own in its armies.
func isPartisanOf(p *sim.Profile, faction string) bool {
	return slices.ContainsFunc(p.Abilities, func(a sim.Ability) bool {
		return isPartisan(a) && factionOf(a.Name).name == factionOf(faction).name
	})
}
