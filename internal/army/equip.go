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
	equipped, err := rules.Shipped().Equip(p)
	if err != nil {
		return p // Its rules would take it past a limit, so they stay by hand.
	}
	return equipped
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
