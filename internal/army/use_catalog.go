package army

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/kommandant/kommandant/sim"
)

// UseCatalog gives a catalog's stats to the entries that have only stand-ins.
func (l *List) UseCatalog(catalog *Catalog) {
	for _, e := range l.Entries {
		if e.Members != nil && !e.StandIn() {
			continue
		}
		if l.takeCompanion(e) {
			continue
		}
		o := catalog.find(e.Name, e.hints.tag, l.Faction)
		if o == nil || !o.fits(e) {
			continue
		}
		e.takeCard(o)
		if key(o.name) != key(e.Name) {
			l.remark(e.line, "%s has the stats of the card %s", e.Name, o.name)
		}
		if cost := o.cost(e.Models()); e.Points != 0 && e.Points != cost {
			l.warn(e.line, "%s costs %d here and %d in the catalog; the list's cost counts", e.Name, e.Points, cost)
		}
		if e.BattlegroupPoints != 0 && e.BattlegroupPoints != o.battlegroupPoints {
			l.warn(e.line, "%s has %d battlegroup points here and %d in the catalog; the list's count",
				e.Name, e.BattlegroupPoints, o.battlegroupPoints)
		}
	}
}

// fits reports whether o can be what a list means. A name may be a caster's in one
// edition and a solo's in another, and a unit's name is often a solo's in the plural.
func (o *catalogCard) fits(e *Entry) bool {
	isUnit := o.profile().Type == sim.Trooper && !o.attaches
	switch {
	case e.hints.caster || e.BattlegroupPoints > 0:
		return o.profile().Type.Leads()
	case e.hints.size == smallest || e.hints.size == largest:
		return isUnit || o.maxModels > 1
	case e.hints.size == unsized && isUnit && isPlural(o.name):
		return isPlural(e.Name) || key(e.Name) == key(o.name)
	}
	return true
}

// Adopt gives an entry the models of the card of that name. Its own name and cost stay.
func (l *List) Adopt(e *Entry, name string, catalog *Catalog) error {
	o := catalog.find(name, "", l.Faction)
	if o == nil {
		return fmt.Errorf("the catalog has no card named %q", name)
	}
	e.takeCard(o)
	return nil
}

func (e *Entry) takeCard(o *catalogCard) {
	models := o.models
	switch e.hints.size {
	case largest:
		models = o.maxModels
	case counted:
		models = e.hints.models
	case copies:
		models = e.hints.models
		if len(o.members) > 1 && o.models == o.maxModels && models < o.models {
			models *= o.models
		}
	case guessed:
		if o.models == 1 {
			models = e.hints.models
		} else if e.Points > o.points {
			models = o.maxModels
		}
	default:
	}
	e.Members, e.card = o.sized(models), o
	first := *e.Members[0].Profile
	first.Name, e.Members[0].Profile = e.Name, &first
	// Some solos may join a unit instead.
	if first.Type == sim.Solo && e.Under != nil && e.Under.hasTroopers() {
		first.Type = sim.Trooper
	}
}

// takeCompanion moves a model from the card above to the free line that names it
// again, so that it is not fielded twice.
func (l *List) takeCompanion(e *Entry) bool {
	if e.Under == nil || e.Points > 0 || e.Under.hasTroopers() {
		return false
	}
	for i, m := range e.Under.Members {
		const enough = 0.55
		if i > 0 && trigramsOf(m.Profile.Name).likeness(trigramsOf(e.Name)) >= enough {
			p := *m.Profile
			p.Name = e.Name
			e.Members, e.Under.Members = []Member{{m.Count, &p}}, slices.Delete(e.Under.Members, i, i+1)
			return true
		}
	}
	return false
}

// sized returns o's members with so many models in all.
func (o *catalogCard) sized(models int) []Member {
	members := slices.Clone(o.members)
	members[o.grunts].Count += models - o.models
	if members[o.grunts].Count < 1 {
		members = members[:min(models, len(members))]
		for i := range members {
			members[i].Count = 1
		}
	}
	return members
}

// cost returns what so many models of o come to.
func (o *catalogCard) cost(models int) int {
	switch {
	case models <= o.models:
		return o.points
	case o.maxModels > o.models:
		return o.maxPoints
	}
	return min(o.points*models/o.models, maxPoints)
}

// Faction returns the faction of e's card in a catalog, if it has one.
func (e *Entry) Faction() string { return cmp.Or(e.card, &catalogCard{}).faction }

// StandIn reports whether e's stats are a guess.
func (e *Entry) StandIn() bool { return e.Members[0].Profile.StandIn }

func sumCounts(members []Member) int {
	n := 0
	for _, m := range members {
		n += m.Count
	}
	return n
}

func hasType(members []Member, t sim.Type) bool {
	return slices.ContainsFunc(members, func(m Member) bool { return m.Profile.Type == t })
}
