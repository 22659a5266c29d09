package rules

import (
	"slices"

	"github.com/kommandant/kommandant/internal/cardrule"
	"github.com/kommandant/kommandant/sim"
)

// Status is a rule on a card, and whether the referee applies all of it.
type Status struct {
	Name    string
	Kind    Kind
	Applied bool
	Why     string // it is left by hand, if the library says
}

// StatusOn returns each rule of an equipped card once. It leaves out those that have no effect at
// the table, and a campaign's stratagems.
func (l *Library) StatusOn(p *sim.Profile) []Status {
	var all []Status
	add := func(kind Kind, written string, applied bool) {
		s := Status{Name: readTitle(written).name, Kind: kind, Applied: applied}
		entry := l.Describe(kind, written, cardName(p))
		if entry != nil && !applied {
			s.Why = entry.ByHand
		}
		if (entry == nil || !entry.ListOnly) && !slices.Contains(all, s) {
			all = append(all, s)
		}
	}
	for _, a := range p.Abilities {
		if r := cardrule.First(a.Rule); r == nil || !r.IsStratagem() {
			add(Ability, a.Name, a.Applied)
		}
	}
	for _, w := range p.Weapons {
		written, _ := cardrule.Compile(w.Rules) // The profile has been checked.
		isOwn := func(r *cardrule.Rule) bool { return w.Kind == sim.Magic && cardrule.SameName(r.Name, w.Name) }
		own := slices.IndexFunc(written, isOwn)
		// Words that no rule accounts for are by hand.
		plain := w.Text == "" || len(written) > 0
		switch {
		case w.Kind != sim.Magic && !plain:
			add(Weapon, w.Name, false)
		case w.Kind != sim.Magic || isAbility(p, w.Name):
		case own >= 0:
			add(Spell, w.Name, !written[own].ByHand)
		case p.StandIn: // Its spell is on no card.
		default:
			entry := l.Describe(Spell, w.Name, cardName(p))
			add(Spell, w.Name, plain && (entry == nil || entry.ByHand == ""))
		}
		for _, r := range written {
			listedAsAbility := w.Qualities.Has(sim.PointBlank) && isAbility(p, r.Name)
			if !isOwn(r) && !listedAsAbility {
				add(Weapon, r.Name, !r.ByHand)
			}
		}
	}
	for _, spell := range p.Spells {
		applied := spell.Text == "" && (spell.Changes != sim.Stats{} || spell.Grants != 0)
		if r := cardrule.First(spell.Rule); r != nil {
			applied = !r.ByHand
		}
		add(KindOf(spell), spell.Name, applied)
	}
	return all
}

// Describe returns the entry for a rule as a card names it, or nil. Unlike [Library.Find], it
// compiles nothing, so it suits a whole catalog.
func (l *Library) Describe(kind Kind, name, cardName string) *Entry {
	entry, _ := l.lookUp(kind, readTitle(name), cardName)
	return entry
}

// KindOf returns [Spell] or [Feat].
func KindOf(spell sim.Spell) Kind {
	if spell.Feat {
		return Feat
	}
	return Spell
}

// isAbility reports whether a card has an ability of that name. [Library.Equip] makes weapons of some.
func isAbility(p *sim.Profile, name string) bool {
	return slices.ContainsFunc(p.Abilities, func(a sim.Ability) bool { return cardrule.SameName(readTitle(a.Name).name, name) })
}
